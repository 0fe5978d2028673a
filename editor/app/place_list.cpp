#include "editor/app/place_list.h"

#include "editor/ui/conversions.h"
#include "editor/ui/empty_state.h"
#include "editor/ui/studio.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace footlight {

PlaceList::PlaceList(Studio& studio, const QString& emptyIcon, const QString& emptyText)
    : empty_(new EmptyState(emptyIcon, emptyText)) {
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    empty_->cover(viewport());

    const auto go = [this, &studio](QTreeWidgetItem* item) { studio.goTo(rows_[indexOfTopLevelItem(item)].place); };
    connect(this, &QTreeWidget::itemClicked, this, go);
    connect(this, &QTreeWidget::itemActivated, this, go);
    studio.actions().addTo(this, specOf(Common::Copy), [this] {
        if (const QTreeWidgetItem* item = currentItem())
            QApplication::clipboard()->setText(item->text(1) + ": " + item->text(0));
    });
}

void PlaceList::setRows(std::vector<Row> rows) {
    const int current = currentIndex().row();
    clear();
    rows_ = std::move(rows);
    QList<QTreeWidgetItem*> items;
    for (const Row& row : rows_) {
        const QString line = row.place.line > 0 ? ':' + QString::number(row.place.line) : QString();
        auto* item = new QTreeWidgetItem({row.text, toQt(row.place.file) + line});
        item->setIcon(0, row.icon);
        item->setToolTip(0, plainToolTip(row.text));
        items.append(item);
    }
    addTopLevelItems(items);
    setCurrentItem(topLevelItem(current));
    empty_->setVisible(rows_.empty());
}

void PlaceList::setEmptyText(const QString& text) {
    empty_->setText(text);
}

} // namespace footlight
