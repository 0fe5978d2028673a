#include "editor/stage/cast/cast_model.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

namespace footlight {

CastModel::CastModel(Thumbnails& thumbnails, QObject* parent) : QAbstractListModel(parent), thumbnails_(thumbnails) {}

void CastModel::setLayout(SharedLayout layout) {
    Selection rows;
    if (layout) {
        const std::vector<std::size_t> order = layout->backToFront();
        for (const std::size_t player : order | std::views::reverse)
            rows.push_back({ObjectKind::Player, player});
        for (const ObjectKind kind : {ObjectKind::Portal, ObjectKind::Zone, ObjectKind::Wall}) {
            for (std::size_t index = 0; index < layout->count(kind); ++index)
                rows.push_back({kind, index});
        }
    }
    // A reset would lose the view's place.
    const bool resets = rows.size() != rows_.size();
    if (resets)
        beginResetModel();
    layout_ = std::move(layout);
    rows_ = std::move(rows);
    if (resets)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

int CastModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant CastModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SceneObject object = objectAt(index.row());
    const bool isWall = object.kind == ObjectKind::Wall;
    switch (role) {
    case Qt::DisplayRole: return isWall ? tr("Wall %1").arg(object.index + 1) : toQt(layout_->name(object));
    case Qt::DecorationRole: return pictureOf(object);
    case DetailRole: return detailOf(object);
    case HiddenRole: return isWall ? QVariant() : layout_->isHidden(object);
    case LockedRole: return isWall ? QVariant() : layout_->isLocked(object);
    default: return {};
    }
}

QIcon CastModel::pictureOf(SceneObject object) const {
    if (object.kind != ObjectKind::Player)
        return icon(object.kind == ObjectKind::Portal ? "portal" : object.kind == ObjectKind::Wall ? "wall" : "zone");
    if (layout_->isText(object.index))
        return icon("text");
    if (layout_->isTileLayer(object.index))
        return icon("tile_grid");
    const Item* sprite = layout_->sprite(object.index);
    if (!sprite)
        return icon("role");
    return thumbnails_.icon(ItemRef::of(*sprite),
                            toPixel(layout_->world().number(layout_->id(object.index), Property::Frame)));
}

QString CastModel::detailOf(SceneObject object) const {
    const Json& json = layout_->json(object);
    if (object.kind == ObjectKind::Portal)
        return json["to"] ? tr("→ %1").arg(toQt(json["to"].text)) : QString();
    if (object.kind != ObjectKind::Player)
        return describe(layout_->bounds(object));
    QStringList parts;
    if (const std::string_view role = json["role"].textOr(); !role.empty() && role != layout_->name(object))
        parts << toQt(role);
    if (layout_->value(object.index, "solid").booleanOr(true))
        parts << tr("solid");
    if (const double layer = layout_->value(object.index, "layer").number; layer != 0)
        parts << tr("layer %1").arg(layer);
    return parts.join(" · ");
}

} // namespace footlight
