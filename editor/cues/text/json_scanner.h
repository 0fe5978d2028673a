#pragma once

#include "editor/cues/code/tokens.h"
#include "engine/project/schema.h"

namespace footlight {

struct JsonToken {
    enum class Kind { Key, String, Word, Sign };

    Kind kind = Kind::Sign;
    int begin = 0;
    int end = 0;
    bool closed = false;            ///< For a key or a string: it has its closing quote.
    const Schema* schema = nullptr; ///< Of the value or, for a key, of its object. Null where that is not known.
    const Field* field = nullptr;   ///< That a key names.

    /// What stands between the quotes.
    QStringView content(QStringView line) const { return line.sliced(begin + 1, end - begin - 1 - closed); }
};

/// Reads JSON a line at a time, however broken, and knows from the schema what belongs at each place.
/// A copy is the state between two lines.
class JsonScanner {
public:
    explicit JsonScanner(const Schema* file) : levels_{{.schema = nullptr, .value = file}} {}

    std::vector<JsonToken> scan(QStringView line);

    bool expectsKey() const { return levels_.back().expectsKey; }
    /// Of the next value or, if a key is expected, of the object.
    const Schema* expected() const { return expectsKey() ? levels_.back().schema : levels_.back().value; }

    friend auto operator<=>(const JsonScanner&, const JsonScanner&) = default;

private:
    struct Level {
        const Schema* schema = nullptr;
        const Schema* value = nullptr;
        bool isObject = false;
        bool expectsKey = false;

        friend auto operator<=>(const Level&, const Level&) = default;
    };

    void takeSign(QChar sign);
    void takeKey(JsonToken& token, QStringView line);

    std::vector<Level> levels_;
};

/// The schema itself or, for a choice between schemas, each of them. Empty for null.
std::span<const Schema* const> alternativesOf(const Schema* const& schema);
/// A JSON string's content as the cue language's tokenizer should see it, with every character in its place.
QString codeIn(QStringView content);

} // namespace footlight
