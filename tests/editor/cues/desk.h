#pragma once

#include "editor/cues/diagram/view.h"
#include "editor/cues/form/view.h"
#include "editor/cues/text/view.h"
#include "editor/cues/workspace.h"
#include "editor/document/document.h"
#include "editor/ui/window/workbench.h"
#include "tests/editor/cues/machines.h"
#include "tests/support/test.h"

namespace footlight::test {

/// A window with the cue workspace of the hero's role, and a user's hands on it.
class Desk {
public:
    explicit Desk(std::string_view role);

    Document document;
    Studio studio{document};
    Workbench bench{studio};

    CueWorkspace& workspace() const { return *qobject_cast<CueWorkspace*>(bench.currentWorkspace()); }
    DiagramView& diagram() const { return *workspace().diagram(); }
    TextView& text() const { return workspace().text(); }
    const StateChart& chart() const { return workspace().machine().chart(); }
    /// The machine on one line, without what the editor remembers.
    QString machine() const;

    // Points are the diagram's own.
    Rect boxOf(std::string_view state) const;
    Point titleOf(std::string_view state) const;
    Point edgeOf(std::string_view state) const;
    const ArrowShape& arrowOf(std::string_view state, std::size_t cue = 0) const;
    void click(Point point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point point);
    void drag(Point from, Point to);

    /// The visible control of the form that has this accessible name. It throws if there is none.
    QWidget& control(const QString& name) const;
    void click(QWidget& widget);
    void click(const QString& name) { click(control(name)); }
    void drag(QWidget& from, QWidget& toTopOf);
    /// To whatever has the focus.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types, and presses Enter.
    void enter(const QString& text);
    /// The rows of the list that is open; empty if none is.
    QStringList offered() const;
    /// Clicks a control, and picks from the list that opens by typing.
    void pick(const QString& name, const QString& choice);
    /// Clicks a field, types over its text, and presses Enter.
    void fill(const QString& name, const QString& text);

private:
    QPoint inWindow(Point point);
    void dragInWindow(QPoint from, QPoint to);
    void settle();
};

} // namespace footlight::test
