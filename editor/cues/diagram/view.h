#pragma once

#include "editor/cues/diagram/hit.h"
#include "editor/cues/diagram/live_machine.h"
#include "editor/cues/diagram/painter.h"
#include "editor/cues/diagram/viewport.h"
#include "editor/cues/sentences/name_pictures.h"

class QLineEdit;

namespace footlight {

class OpenMachine;
class DiagramGesture;

/// A machine as boxes and arrows, which the pointer draws and rearranges.
class DiagramView : public DiagramViewport {
    Q_OBJECT

public:
    explicit DiagramView(OpenMachine& machine, QWidget* parent = nullptr);
    ~DiagramView() override;

    OpenMachine& machine() const { return machine_; }
    const ChartLayout& chartLayout();
    /// At first, actions are shown only if the whole diagram can then be read in the window.
    DiagramDetail detail() const { return detail_.value_or(DiagramDetail::Actions); }
    void setDetail(DiagramDetail detail);
    const DiagramMarks& marks() const { return marks_; }
    const LiveMachine& live() const { return live_; }
    /// Where the pointer is, or where its menu was opened; nothing if it is elsewhere.
    std::optional<Point> pointer() const { return pointer_; }

    /// Opens a field over the state's name.
    void startRenaming(ChartStateId state);
    void finishRenaming();
    /// Adds a state and asks for its name. With `source`, a new cue leads to it from there.
    void addStateAt(ChartStateId parent, std::optional<Point> centre, ChartStateId source = {});
    void toggleCollapsed(ChartStateId state);

signals:
    /// The user wants the form of what is selected.
    void editRequested();
    void menuRequested(QPoint globalPosition);
    void liveChanged();
    void detailChanged();

protected:
    void paintContent(QPainter& painter, Rect exposed) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    DiagramHit hitAt(QPointF position);
    void hover(const DiagramHit& hit);
    void paintHandles(QPainter& painter);
    QString toolTipAt(QPointF position);
    void followChart();
    void markSelection();
    void markProblems();
    void markBreakpoints();
    void markNeverRan();
    void markLive();

    OpenMachine& machine_;
    std::optional<ChartLayout> layout_; ///< Worked out when it is first needed.
    std::optional<DiagramDetail> detail_;
    DiagramMarks marks_;
    NamePictures pictures_;
    LiveMachine live_;
    std::unique_ptr<DiagramGesture> gesture_;
    QPointF pressedAt_;
    bool dragging_ = false;
    std::optional<Point> pointer_;
    QLineEdit* nameField_;
    QWidget* beginning_;
    ChartStateId renaming_;
    JsonPath cueToRenamed_; ///< The cue that was made with that state. Its trigger is asked for next.
};

} // namespace footlight
