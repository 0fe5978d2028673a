#pragma once

#include "editor/ui/studio/item_ref.h"
#include "editor/ui/studio/window_ids.h"

#include <QTimer>
#include <QTreeWidget>

namespace footlight {

class Workbench;

/// The game's items by kind, with pictures. It follows the document, and its rows can be dragged.
class BrowserTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Entry {
        enum class Sort { Group, View, Item, Missing };

        Sort sort = Sort::Group;
        ItemRef item{};
        ViewId view{}; ///< For a view of the whole game.

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit BrowserTree(Workbench& workbench);

    void setSearch(const QString& search);
    std::optional<Entry> currentEntry() const;
    std::vector<ItemRef> selectedGameItems() const;
    /// Null if it is not listed.
    QTreeWidgetItem* rowOf(const Entry& entry) const;
    const Entry& entryOf(const QTreeWidgetItem* row) const;

signals:
    void renameRequested(const footlight::ItemRef& item, const QString& name);
    /// The plus beside a kind's heading was clicked.
    void addRequested(footlight::FileKind kind);

protected:
    QStringList mimeTypes() const override { return {itemsMimeType}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& rows) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Delegate;

    void rebuild();
    void addGroup(FileKind kind, const std::vector<std::pair<Entry, QString>>& members);
    void findFaults();
    QIcon pictureOf(const Entry& entry) const;
    QString toolTipOf(const Entry& entry) const;

    Workbench& workbench_;
    QString search_;
    std::set<FileKind> folded_{FileKind::Take};
    std::vector<ItemRef> missing_;
    std::map<ItemRef, QString> faults_; ///< The first error of each item that has any.
    QTimer settled_;
    bool awaitsCheck_ = false;
};

} // namespace footlight
