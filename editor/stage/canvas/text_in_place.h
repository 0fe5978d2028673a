#pragma once

#include "editor/stage/canvas/stage_canvas.h"

#include <QPlainTextEdit>

namespace footlight {

/// A field on the stage, just below a text player, which shows what is typed as it is typed. Enter or a click
/// elsewhere keeps it, and Esc does not. It deletes itself.
class TextInPlace : public QPlainTextEdit {
    Q_OBJECT

public:
    TextInPlace(StageCanvas& canvas, std::size_t player);

    void finish(bool keep);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showText();
    void place();

    StageCanvas& canvas_;
    SharedLayout before_;
    std::size_t player_;
    Edit edit_;
    bool finished_ = false;
};

} // namespace footlight
