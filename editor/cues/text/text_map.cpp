#include "editor/cues/text/text_map.h"

#include "engine/base/strings.h"

namespace footlight {

TextMap::TextMap(std::string_view bytes) {
    std::u16string text;
    text.reserve(bytes.size());
    offsets_.reserve(bytes.size() + 1);
    for (std::size_t offset = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0; offset < bytes.size();) {
        const auto begin = static_cast<std::uint32_t>(offset);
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
            text.push_back(unit);
            offsets_.push_back(begin);
        }
    }
    offsets_.push_back(static_cast<std::uint32_t>(bytes.size()));
    text_ = QString::fromStdU16String(text);
}

std::uint32_t TextMap::offsetOf(int position) const {
    return offsets_[std::clamp<qsizetype>(position, 0, text_.size())];
}

int TextMap::positionOf(std::uint32_t offset) const {
    return static_cast<int>(
        std::min(std::ranges::lower_bound(offsets_, offset) - offsets_.begin(), std::ssize(offsets_) - 1));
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
