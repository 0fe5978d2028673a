#include "editor/stage/canvas/text_in_place.h"

#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include "editor/stage/canvas/stage_geometry.h"
#include <QKeyEvent>

namespace footlight {

TextInPlace::TextInPlace(StageCanvas& canvas, std::size_t player)
    : QPlainTextEdit(&canvas), canvas_(canvas), before_(canvas.layout()), player_(player),
      edit_(canvas.context().document(), tr("Edit text")) {
    setAccessibleName(tr("Text"));
    setToolTip(tr("Enter keeps the text. Shift+Enter starts a new line."));
    setFont(codeFont());
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setPlainText(toQt(before_->value(player, "text").textOr()));
    selectAll();
    connect(this, &QPlainTextEdit::textChanged, this, &TextInPlace::showText);
    connect(&canvas, &PixelCanvas::viewChanged, this, &TextInPlace::place);
    connect(&edit_.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Preview || !edit_.isOpen())
            finish(false);
    });
    canvas.context().studio().showStatus(tr("Braces show a value, as in: Score {game.score}"));
    place();
    show();
    setFocus();
}

void TextInPlace::finish(bool keep) {
    if (std::exchange(finished_, true))
        return;
    if (keep)
        edit_.commit();
    else
        edit_.cancel();
    if (hasFocus())
        canvas_.setFocus();
    hide();
    deleteLater();
}

bool TextInPlace::event(QEvent* event) {
    // The stage's keys, such as Home and Delete, mean the text while it is being typed.
    if (event->type() == QEvent::ShortcutOverride &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

void TextInPlace::keyPressEvent(QKeyEvent* event) {
    const bool enters = isEnter(event->key());
    if (enters && event->modifiers().testFlag(Qt::ShiftModifier))
        insertPlainText("\n");
    else if (enters || event->key() == Qt::Key_Escape)
        finish(enters);
    else
        QPlainTextEdit::keyPressEvent(event);
    event->accept();
}

void TextInPlace::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish(true);
}

void TextInPlace::showText() {
    edit_.restart();
    setValue(edit_, placedPlayer(*before_, player_), {"text"}, Json::ofText(toPlainText().toStdString()));
    edit_.preview();
    place();
}

void TextInPlace::place() {
    constexpr int gap = 6;
    constexpr int padding = 16;
    const SharedLayout layout = canvas_.layout();
    if (finished_ || !layout)
        return;
    const QRect text = canvas_.toWidget(layout->bounds({ObjectKind::Player, player_})).toRect();
    const int width =
        std::min(std::max(200, fontMetrics().size(0, toPlainText()).width() + 2 * padding), canvas_.width());
    const QRect wrapped = fontMetrics().boundingRect(0, 0, width - padding, 0, Qt::TextWordWrap, toPlainText() + ' ');
    const int height = std::min(wrapped.height() + padding, canvas_.height() / 2);
    const int top = text.bottom() + gap + height <= canvas_.height() ? text.bottom() + gap : text.top() - gap - height;
    setGeometry(std::clamp(text.left(), 0, canvas_.width() - width), std::clamp(top, 0, canvas_.height() - height),
                width, height);
}

} // namespace footlight
