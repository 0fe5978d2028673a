#pragma once

#include "editor/cues/code/tokens.h"
#include "engine/project/json_path.h"

#include <QAbstractButton>

namespace footlight {

class MachinePage;
class SearchPopup;

/// One action or cue of a list, as a line of code. It is clicked to open it, and dragged to move it.
/// Typing on an action begins the next one. With Shift, a click or an arrow selects several actions.
class FormRow : public QAbstractButton {
    Q_OBJECT

public:
    FormRow(MachinePage& page, JsonPath path);

    const JsonPath& path() const { return path_; }
    /// The pieces stand one after another.
    void setCode(std::vector<std::pair<QString, CodeKind>> pieces);
    /// Lights it while the preview's game waits in its action.
    void setRunning(bool running);
    bool isRunning() const { return running_; }
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect removeButton() const { return {width() - height(), 0, height(), height()}; }
    bool isAction() const { return parentOf(path_).back().key != "cues"; }
    SearchPopup& addBelow();
    void moveTo(const JsonPath& list, std::size_t index);
    void shift(bool later);
    void extendSelection(bool later);
    void makeFunction();
    void duplicate();
    void remove();

    MachinePage& page_;
    JsonPath path_;
    std::vector<std::pair<QString, CodeKind>> pieces_;
    QPoint pressedAt_;
    bool dragging_ = false;
    bool running_ = false;
};

} // namespace footlight
