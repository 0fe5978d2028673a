#include "editor/cues/code/code_painter.h"

#include "editor/ui/look/theme.h"

#include <QPainter>

namespace footlight {

void paintCode(QPainter& painter, QPointF start, const QString& code, CodeKind kind) {
    const QFontMetricsF metrics(painter.font());
    QColor color = kind == CodeKind::None ? theme().dimText : theme().text;
    qsizetype begin = 0;
    const auto paintUpTo = [&](qsizetype end) {
        const QString run = code.sliced(begin, end - begin);
        painter.setPen(color);
        painter.drawText(start, run);
        start.rx() += metrics.horizontalAdvance(run);
        begin = end;
    };
    for (const CodeToken& token : tokenize(code, kind))
        if (colorOf(token.kind) != color) {
            paintUpTo(token.begin);
            color = colorOf(token.kind);
        }
    paintUpTo(code.size());
}

} // namespace footlight
