#include "engine/base/limits.h"
#include "engine/base/strings.h"
#include "engine/project/integer_row.h"

#include <nlohmann/json.hpp>

namespace footlight {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Names the slip that people make, where the parser would name a token.
Message explainSyntax(std::string_view before, std::string_view rest, std::string_view parserSays) {
    if (rest.empty())
        return trimmed(before).empty() ? "the file is empty"_msg : "the file ends before its brackets are closed"_msg;
    if (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF") ||
        (rest[0] == '\0' && before.size() <= 1 && !rest.starts_with({"\0\0", 2})))
        return "the file is UTF-16; save it as UTF-8"_msg;
    if (rest[0] == '\0')
        return "the file holds zero bytes where text should be; it may have been damaged by a crash"_msg;
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        return "the file holds a merge conflict; keep one side and delete the markers"_msg;
    if (rest[0] == '/' || rest[0] == '#')
        return "JSON has no comments; use a \"note\" key instead"_msg;
    if (mentions(parserSays, "UTF-8"))
        return "this text is not UTF-8; save the file as UTF-8"_msg;
    if (mentions(parserSays, "control character") || mentions(parserSays, "closing quote"))
        return "this text has no closing quote on its line, or holds a tab"_msg;
    if (mentions(parserSays, "invalid string"))
        return "this text has a backslash that JSON does not allow; write it twice"_msg;
    if (mentions(parserSays, "number overflow") || mentions(parserSays, "invalid number"))
        return "this number is malformed or too large"_msg;
    if (const std::size_t end = rest.find_first_of("'\n", 1); rest[0] == '\'' && end < rest.size() && rest[end] == '\'')
        return "keys and text need straight double quotes; write \"%1\""_msg(rest.substr(1, end - 1));
    if (mentions(parserSays, "invalid literal"))
        return "keys and text need straight double quotes"_msg;
    if ((rest[0] == '}' || rest[0] == ']') && trimmed(before).ends_with(','))
        return "there is a comma too many before '%1'"_msg(rest.substr(0, 1));
    return "a comma, colon, bracket or value is missing or out of place here"_msg;
}

/// Gives nlohmann/json the text from a position that its owner may move on.
struct TextReader {
    // NOLINTBEGIN(readability-identifier-naming): an iterator's traits.
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** position;

    reference operator*() const { return **position; }
    TextReader& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const TextReader& other) const { return *position == *other.position; }
};

/// nlohmann/json checks and decodes each token. This follows it through the text to learn where they stand.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::vector<SharedRow>& rows)
        : text_(text), cursor_(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0), unread_(text.data()),
          earlierRows_(rows) {}

    Result<Json> build() {
        const char* end = std::to_address(text_.end());
        if (nlohmann::json::sax_parse(TextReader{&unread_}, TextReader{&end}, this) &&
            !trimmed(text_.substr(cursor_)).empty())
            refuseSyntax({}); // The parser takes a zero byte for the end.
        if (error_)
            return fail(std::move(*error_));
        earlierRows_ = std::move(rows_);
        return std::move(root_);
    }

    bool null() override { return add(Json::null(), word()); }
    bool boolean(bool value) override { return add(Json::ofBoolean(value), word()); }
    bool number_integer(number_integer_t value) override { return number(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return number(value); }
    bool string(string_t& value) override { return add(Json::ofText(value), quoted()); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::object()); }
    bool start_array(std::size_t) override {
        if (!open(Json::list()))
            return false;
        takeRow(*open_.back());
        return true;
    }
    bool end_object() override { return keysAreUnique(*open_.back()) && close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        keySpan_ = quoted();
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        return refuseSyntax(error.what());
    }

private:
    std::size_t tokenStart() const { return std::min(text_.find_first_not_of(" \t\r\n,:", cursor_), text_.size()); }

    Span take(std::size_t begin, std::size_t end) {
        cursor_ = std::min(end, text_.size());
        return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(cursor_)};
    }

    Span bracket() { return take(tokenStart(), tokenStart() + 1); }

    Span word() {
        const std::size_t begin = tokenStart();
        return take(begin, text_.find_first_not_of("0123456789.-+eEtrufalsn", begin));
    }

    Span quoted() {
        const std::size_t begin = tokenStart();
        std::size_t end = begin + 1;
        while (text_[end] != '"')
            end += text_[end] == '\\' ? 2 : 1;
        return take(begin, end + 1);
    }

    bool number(double value) { return add(Json::ofNumber(value), word()); }

    bool add(Json value, Span span) {
        if (++count_ > limits::jsonValues)
            return refuse("the file holds more than the limit of %1 values"_msg(limits::jsonValues), span);
        value.span = span;
        value.key = std::exchange(key_, {});
        value.keySpan = std::exchange(keySpan_, {});
        last_ = open_.empty() ? &root_ : &open_.back()->items.emplace_back(Json());
        *last_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() >= limits::jsonDepth)
            return refuse("this is nested deeper than the limit of %1 levels"_msg(limits::jsonDepth), bracket());
        if (!add(std::move(container), bracket()))
            return false;
        open_.push_back(last_);
        return true;
    }

    /// If the list that has just been opened is a row, this takes its items, and leaves only its closing bracket.
    void takeRow(Json& list) {
        const std::string_view rest = text_.substr(list.span.begin);
        const bool isAsBefore =
            rows_.size() < earlierRows_.size() && rest.starts_with(earlierRows_[rows_.size()]->text);
        const SharedRow row = isAsBefore ? earlierRows_[rows_.size()] : readIntegerRow(rest);
        if (!row || count_ + row->numbers.size() > limits::jsonValues)
            return;
        count_ += row->numbers.size();
        cursor_ = list.span.begin + row->text.size() - 1;
        unread_ = &text_[cursor_];
        list.items = {row, list.span.begin};
        rows_.push_back(row);
    }

    bool close() {
        open_.back()->span.end = bracket().end;
        open_.pop_back();
        return true;
    }

    bool keysAreUnique(const Json& object) {
        keys_.clear();
        for (const Json& member : object.items)
            keys_.emplace_back(member.key, member.keySpan);
        std::ranges::sort(keys_);
        const auto twin = std::ranges::adjacent_find(keys_, {}, [](const auto& key) { return key.first; });
        return twin == keys_.end() || refuse("the key '%1' is repeated"_msg(twin->first), twin[1].second);
    }

    bool refuseSyntax(std::string_view parserSays) {
        const std::size_t at = tokenStart();
        return refuse(explainSyntax(text_.substr(0, at), text_.substr(at), parserSays), bracket());
    }

    bool refuse(Message message, Span span) {
        error_ = Diagnostic{std::move(message), {.span = span}};
        return false;
    }

    std::string_view text_;
    std::size_t cursor_;
    const char* unread_;
    std::vector<SharedRow>& earlierRows_;
    std::vector<SharedRow> rows_;
    Json root_;
    Json* last_ = nullptr;
    std::vector<Json*> open_;
    std::string key_;
    Span keySpan_;
    std::vector<std::pair<std::string_view, Span>> keys_;
    std::size_t count_ = 0;
    std::optional<Diagnostic> error_;
};

} // namespace

Result<Json> parseJson(std::string_view text) {
    std::vector<SharedRow> rows;
    return parseJsonAgain(text, rows);
}

Result<Json> parseJsonAgain(std::string_view text, std::vector<SharedRow>& rows) {
    return TreeBuilder(text, rows).build();
}

} // namespace footlight
