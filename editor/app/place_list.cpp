#include "editor/app/place_list.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/widgets/empty_state.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace footlight {
namespace {

QString fileAndLine(const Place& place) {
    return toQt(place.file) + (place.line > 0 ? ':' + QString::number(place.line) : QString());
}

} // namespace

PlaceList::PlaceList(Studio& studio, const QString& emptyIcon, const QString& emptyText)
    : document_(studio.document()), empty_(new EmptyState(emptyIcon, emptyText)) {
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

    const auto go = [this, &studio](QTreeWidgetItem* item) {
        studio.navigation().goTo(rows_[indexOfTopLevelItem(item)].place);
    };
    connect(this, &QTreeWidget::itemClicked, this, go);
    connect(this, &QTreeWidget::itemActivated, this, go);
    studio.actions().addTo(this, specOf(Common::Copy), [this] {
        if (QTreeWidgetItem* item = currentItem())
            QApplication::clipboard()->setText(fileAndLine(rows_[indexOfTopLevelItem(item)].place) + ": " +
                                               item->text(0));
    });
}

void PlaceList::setRows(std::vector<Row> rows) {
    const int current = currentIndex().row();
    clear();
    rows_ = std::move(rows);
    QList<QTreeWidgetItem*> items;
    for (const Row& row : rows_) {
        auto* item = new QTreeWidgetItem({row.text, wayTo(document_, row.place)});
        item->setIcon(0, row.icon);
        item->setIcon(1, icon(kindIcon(ItemRef::ofPath(row.place.file).value_or(ItemRef{}).kind), &Theme::dimText));
        item->setToolTip(1, plainToolTip(fileAndLine(row.place)));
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
