#pragma once

#include "engine/base/diagnostic.h"

#include <QString>

namespace footlight {

/// A file's bytes as a text widget holds them, without a byte-order mark and with plain line ends, and the way between
/// the two. Bytes that the user does not touch are never written again, whatever they are.
class TextMap {
public:
    explicit TextMap(std::string_view bytes = {});

    const QString& text() const { return text_; }
    std::uint32_t offsetOf(int position) const;
    int positionOf(std::uint32_t offset) const;
    /// With the file's own line ends.
    std::string encode(QString text) const;

private:
    /// From one of these to the next, each character is one byte.
    struct Landmark {
        qsizetype position = 0;
        std::size_t offset = 0;
    };
    /// The next character comes from this offset.
    void mark(std::size_t offset);

    QString text_;
    std::vector<Landmark> landmarks_{1};
    bool endsLinesWithReturn_ = false;
};

/// From `begin`, `removed` characters of one text are `added` characters of another, and the rest is the same.
struct TextDifference {
    int begin = 0;
    int removed = 0;
    int added = 0;
};
TextDifference differenceBetween(const QString& before, const QString& after);

} // namespace footlight
