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

} // namespace footlight
