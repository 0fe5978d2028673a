#include "editor/ui/conversions.h"

#include "engine/draw/frame.h"

#include <QCoreApplication>

namespace footlight {

Color fromQt(const QColor& color) {
    Color result = Color::fromRgb(color.rgb());
    result.a = static_cast<std::uint8_t>(color.alpha());
    return result;
}

QImage viewOf(const Frame& frame) {
    const auto [width, height] = frame.size();
    return {reinterpret_cast<const uchar*>(frame.pixels().data()), width, height, width * 4, QImage::Format_RGBX8888};
}

QImage viewOf(const Image& image) {
    // Qt would copy constant pixels when it is given the palette. Nothing here writes to them.
    QImage view(const_cast<uchar*>(image.pixels.data()), image.size.width, image.size.height,
                image.size.width * image.bytesPerPixel(),
                image.indexed() ? QImage::Format_Indexed8 : QImage::Format_RGBA8888);
    QList<QRgb> table;
    for (const Color color : image.palette)
        table.append(toQt(color).rgba());
    view.setColorTable(table);
    return view;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

std::string translatePhrase(Phrase phrase) {
    return QCoreApplication::translate("engine", phrase.english).toStdString();
}

QString translated(const Message& message) {
    return toQt(toText(message, translatePhrase));
}

QString translated(const Diagnostic& diagnostic) {
    return toQt(explain(diagnostic, translatePhrase));
}

QString toSentence(const Diagnostic& diagnostic) {
    QString text = translated(diagnostic);
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace footlight
