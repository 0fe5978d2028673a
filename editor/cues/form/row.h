#pragma once

#include "editor/cues/sentences/sentence_button.h"
#include "engine/project/json_path.h"

namespace footlight {

class MachinePage;
class SearchPopup;

/// One action or cue of a list, as a sentence or as code. It is clicked to open it, and dragged to move it.
/// Typing on an action begins the next one. With Shift, a click or an arrow selects several actions.
class FormRow : public SentenceButton {
    Q_OBJECT

public:
    FormRow(MachinePage& page, JsonPath path);

    const JsonPath& path() const { return path_; }
    /// Reads its action or its cue anew.
    void read();
    /// Lights it while the preview's game waits in its action.
    void setRunning(bool running);
    bool isRunning() const { return running_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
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
    QPoint pressedAt_;
    bool dragging_ = false;
    bool running_ = false;
};

} // namespace footlight
