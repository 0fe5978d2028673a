#pragma once

#include "editor/ui/studio/item_ref.h"
#include "editor/ui/studio/window_ids.h"

#include <QWidget>

class QToolBar;

namespace footlight {

class Document;
class Studio;

/// The content of one tab: one view of one item. When the item is renamed the tab gets a new workspace, and when it is
/// deleted the tab closes; the old workspace hears of neither change. Give it a focus proxy, such as its canvas.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Studio& studio, ItemRef item);

    Studio& studio() const { return studio_; }
    Document& document() const;
    const ItemRef& item() const { return item_; }

    /// Brings a part of one of the item's files into view, for `Navigation::goTo` and after an undo.
    virtual void reveal(const Place&) {}
    /// Hands any half-typed value to the document. It is called before a save, and before the tab is left or closed.
    virtual void flush() {}

    /// Another item that is being edited here, as a sprite is on the stage. Undoing a change to it stays in this tab.
    std::optional<ItemRef> guest;

    /// Shown at the right of the status bar while this is the current tab: the pointer's position, the zoom.
    const QString& hint() const { return hint_; }
    void setHint(const QString& hint);

signals:
    void hintChanged();

private:
    Studio& studio_;
    ItemRef item_;
    QString hint_;
};

struct WorkspaceType {
    ViewId id = ViewId::Usual;
    QString title{}; ///< Translated: "Stage". Tabs and the browser's menu show it.
    QString icon{};
    std::vector<FileKind> usualFor{}; ///< A double click on such an item opens this view.
    std::vector<FileKind> alsoFor{};  ///< It can show these too.
    /// It may give null when it shows the item in some other way, as the preview does a take.
    std::function<Workspace*(const ItemRef&)> create{};
    bool showsText = false;  ///< `Navigation::goTo` comes here for a place in any JSON file.
    bool wantsPanels = true; ///< False gives it the room of the panels that are about the scene.
};

/// A tool bar with the editor's icon size and spacing, for use inside a workspace or a panel.
QToolBar* makeToolBar(QWidget* parent, Qt::Orientation orientation = Qt::Horizontal);

} // namespace footlight
