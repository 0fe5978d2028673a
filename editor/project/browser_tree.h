#pragma once

#include "editor/ui/studio/item_ref.h"
#include "editor/ui/studio/window_ids.h"

#include <QTimer>
#include <QTreeWidget>

namespace footlight {

class Workbench;

/// The game's items by kind and folder, with pictures. It follows the document, and its rows can be dragged.
class BrowserTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Entry {
        enum class Sort { Group, View, Item, Missing, Folder };

        Sort sort = Sort::Group;
        ItemRef item{};
        ViewId view{};        ///< For a view of the whole game.
        std::string folder{}; ///< A folder's path. Its item has only the kind.

        static Entry ofFolder(FileKind kind, std::string path) { return {Sort::Folder, {kind}, {}, std::move(path)}; }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit BrowserTree(Workbench& workbench);

    void setSearch(const QString& search);
    std::optional<Entry> currentEntry() const;
    std::vector<ItemRef> selectedGameItems() const;
    std::vector<Entry> selectedEntries(Entry::Sort sort) const;
    /// The folder that a row is, or lies in. Outside all folders, its path is empty.
    Entry folderAt(const QTreeWidgetItem* row) const;
    /// Makes it the current row, and opens the folders around it. False if it is not listed.
    bool reveal(const Entry& entry);
    /// Null if it is not listed.
    QTreeWidgetItem* rowOf(const Entry& entry) const;
    const Entry& entryOf(const QTreeWidgetItem* row) const;

signals:
    void renameRequested(const footlight::BrowserTree::Entry& entry, const QString& name);
    /// The selected rows were dropped there.
    void moveRequested(const footlight::BrowserTree::Entry& folder);
    /// The plus beside a kind's heading was clicked.
    void addRequested(footlight::FileKind kind);

protected:
    QStringList mimeTypes() const override { return {itemsMimeType}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& rows) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    void mousePressEvent(QMouseEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    void rebuild();
    void addGroup(FileKind kind, const std::vector<std::pair<Entry, QString>>& members);
    void noteFolding(const QTreeWidgetItem* row);
    /// Nothing if what is dragged cannot go there.
    std::optional<Entry> folderUnder(const QDropEvent& event) const;
    void findFaults();
    QIcon pictureOf(const Entry& entry) const;
    QString toolTipOf(const Entry& entry) const;

    Workbench& workbench_;
    QString search_;
    std::set<FileKind> folded_{FileKind::Take};
    std::set<std::pair<FileKind, std::string>> openFolders_;
    Json shownFolders_;
    std::optional<Entry> dropTarget_; ///< While the view's state is that of a drag.
    std::vector<ItemRef> missing_;
    std::map<ItemRef, QString> faults_; ///< The first error of each item that has any.
    QTimer settled_;
    bool awaitsCheck_ = false;
};

} // namespace footlight
