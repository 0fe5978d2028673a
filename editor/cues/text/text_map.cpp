#include "editor/cues/text/text_map.h"

#include "engine/base/strings.h"

#include <ranges>

namespace footlight {

TextMap::TextMap(std::string_view bytes) {
    text_.reserve(std::ssize(bytes));
    for (std::size_t offset = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0; offset < bytes.size();) {
        const std::size_t begin = offset;
        const auto isPlain = [](char byte) { return (byte & 0x80) == 0 && byte != '\r'; };
        offset = std::find_if_not(bytes.begin() + begin, bytes.end(), isPlain) - bytes.begin();
        if (offset > begin) {
            mark(begin);
            text_ += QLatin1String(&bytes[begin], static_cast<qsizetype>(offset - begin));
            continue;
        }
        char32_t character = nextCharacter(bytes, offset);
        if (character == U'\r') {
            endsLinesWithReturn_ = bytes.substr(offset).starts_with('\n');
            offset += endsLinesWithReturn_;
            character = U'\n';
        } else if (character == QChar::ParagraphSeparator || character == 0xFDD0 || character == 0xFDD1) {
            // QTextDocument would take these for the ends of its own blocks.
            character = QChar::ReplacementCharacter;
        }
        for (const char16_t unit : QChar::fromUcs4(character)) {
            mark(begin);
            text_ += QChar(unit);
        }
    }
    mark(bytes.size());
}

void TextMap::mark(std::size_t offset) {
    const Landmark& last = landmarks_.back();
    if (last.offset + (text_.size() - last.position) != offset)
        landmarks_.push_back({text_.size(), offset});
}

std::uint32_t TextMap::offsetOf(int position) const {
    const auto within = std::clamp<qsizetype>(position, 0, text_.size());
    const Landmark& last = std::ranges::upper_bound(landmarks_, within, {}, &Landmark::position)[-1];
    return static_cast<std::uint32_t>(last.offset + (within - last.position));
}

int TextMap::positionOf(std::uint32_t offset) const {
    const auto positions = std::views::iota(0, static_cast<int>(text_.size()));
    const auto found =
        std::ranges::lower_bound(positions, offset, {}, [this](int position) { return offsetOf(position); });
    return static_cast<int>(found - positions.begin());
}

std::string TextMap::encode(QString text) const {
    return (endsLinesWithReturn_ ? text.replace(u'\n', QStringLiteral("\r\n")) : text).toStdString();
}

TextDifference differenceBetween(const QString& before, const QString& after) {
    auto begin = std::ranges::mismatch(before, after).in1 - before.begin();
    begin -= begin > 0 && before[begin - 1].isHighSurrogate();
    const auto ends = std::mismatch(before.rbegin(), before.rend() - begin, after.rbegin(), after.rend() - begin);
    auto kept = ends.first - before.rbegin();
    kept -= kept > 0 && before[before.size() - kept].isLowSurrogate();
    return {static_cast<int>(begin), static_cast<int>(before.size() - begin - kept),
            static_cast<int>(after.size() - begin - kept)};
}

} // namespace footlight
