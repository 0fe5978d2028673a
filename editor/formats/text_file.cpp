#include "editor/formats/text_file.h"

#include <QStringDecoder>

namespace footlight {

Result<std::string> decodeTextFile(ByteView file) {
    const QByteArrayView bytes(file.data(), std::ssize(file));
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar(0)))
        return fail("this is not text in UTF-8; save it again, and choose UTF-8 as its encoding"_msg);
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::string fromWindows1252(ByteView file) {
    // Qt decodes it only where it was built with ICU. It is Latin-1 but for these.
    static constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 0x20);
    QString text;
    for (const std::uint8_t byte : file)
        text += QChar(byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80] : char16_t{byte});
    return text.toStdString();
}

} // namespace footlight
