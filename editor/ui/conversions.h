#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

#include <QColor>
#include <QImage>
#include <QRect>
#include <filesystem>

namespace footlight {

class Frame;

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString toQt(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}
inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

inline QPoint toQt(Point p) {
    return {p.x, p.y};
}
inline QPointF toQt(Vec2 p) {
    return {p.x, p.y};
}
inline QSize toQt(Size s) {
    return {s.width, s.height};
}
inline QRect toQt(Rect r) {
    return {r.x, r.y, r.width, r.height};
}
inline QRectF toQt(const Box& b) {
    return {b.left, b.top, b.width(), b.height()};
}
inline QColor toQt(Color c) {
    return {c.r, c.g, c.b, c.a};
}

inline Point fromQt(QPoint p) {
    return {p.x(), p.y()};
}
inline Vec2 fromQt(QPointF p) {
    return {p.x(), p.y()};
}
inline Size fromQt(QSize s) {
    return {s.width(), s.height()};
}
inline Rect fromQt(const QRect& r) {
    return {r.x(), r.y(), r.width(), r.height()};
}
Color fromQt(const QColor& color);

/// These borrow the pixels, which must outlive the result.
QImage viewOf(const Frame& frame);
QImage viewOf(const Image& image);

/// A tool tip that shows users' text as it is, which Qt would otherwise take for HTML.
QString plainToolTip(const QString& text);

/// In the user's language.
QString translated(const Message& message);
/// The message and its causes, without the place.
QString translated(const Diagnostic& diagnostic);
/// The same, beginning with a capital.
QString toSentence(const Diagnostic& diagnostic);
/// For the engine's `toText` and `explain`.
std::string translatePhrase(Phrase phrase);

} // namespace footlight
