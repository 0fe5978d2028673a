#include "editor/app/place_list.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/empty_state.h"
#include "editor/ui/studio.h"
#include "editor/ui/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace footlight {
namespace {

QString fileAndLine(const Place& place) {
    return toQt(place.file) + (place.line > 0 ? ':' + QString::number(place.line) : QString());
}

/// The item, then the players and states that the place lies in: "main › ghost › dashing".
QString wayTo(const Document& document, const Place& place) {
    const std::optional<ItemRef> item = ItemRef::ofPath(place.file);
    if (!item)
        return fileAndLine(place);
    QStringList names{item->kind == FileKind::Game ? kindName(item->kind) : toQt(item->name)};
    const auto holdsPlace = [&](const Json& part) {
        return part.span.begin <= place.span.begin && place.span.begin < part.span.end;
    };
    for (const Json* json = place.file.ends_with(".json") ? &document.json(place.file) : nullptr; json;) {
        const auto inner = std::ranges::find_if(json->items, holdsPlace);
        json = inner == json->items.end() ? nullptr : &*inner;
        if (json && json->key.empty() && (*json)["name"].is(Json::Kind::Text))
            names.append(toQt((*json)["name"].text));
    }
    return names.join(" › ");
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

    const auto go = [this, &studio](QTreeWidgetItem* item) { studio.goTo(rows_[indexOfTopLevelItem(item)].place); };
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
