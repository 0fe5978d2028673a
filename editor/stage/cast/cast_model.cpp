#include "editor/stage/cast/cast_model.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

namespace footlight {

CastModel::CastModel(Thumbnails& thumbnails, QObject* parent) : QAbstractListModel(parent), thumbnails_(thumbnails) {}

void CastModel::setLayout(SharedLayout layout) {
    layout_ = std::move(layout);
    std::vector<Row> rows;
    const std::vector<std::size_t> order = layout_ ? layout_->backToFront() : std::vector<std::size_t>();
    partCount_ = 0;
    for (const std::size_t player : order)
        partCount_ += layout_->hasParts(player) ? layout_->withParts(player).size() - 1 : 0;
    for (const std::size_t player : order | std::views::reverse) {
        const Row row = rows.emplace_back(Row{{ObjectKind::Player, player}, 0, layout_->id(player)});
        if (layout_->hasParts(player) && isUnfolded(row.object))
            addParts(rows, row);
    }
    playerCount_ = static_cast<int>(rows.size());
    for (const ObjectKind kind : {ObjectKind::Portal, ObjectKind::Zone, ObjectKind::Wall}) {
        for (std::size_t index = 0; layout_ && index < layout_->count(kind); ++index)
            rows.push_back({{kind, index}});
    }
    // A reset would lose the view's place.
    const bool resets = rows.size() != rows_.size();
    if (resets)
        beginResetModel();
    rows_ = std::move(rows);
    if (resets)
        endResetModel();
    else if (!rows_.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void CastModel::addParts(std::vector<Row>& rows, const Row& owner) const {
    for (const PlayerId part : layout_->withParts(owner.object.index) | std::views::reverse) {
        if (layout_->world().parentOf(part) == owner.part)
            addParts(rows, Row(rows.emplace_back(Row{owner.object, owner.depth + 1, part})));
    }
}

bool CastModel::isUnfolded(SceneObject object) const {
    // The parts of a crowd would bury its players.
    constexpr std::size_t mostShownUnasked = 30;
    const auto chosen = unfolded_.find(layout_->name(object));
    return chosen == unfolded_.end() ? partCount_ <= mostShownUnasked : chosen->second;
}

void CastModel::setUnfolded(int row, bool unfolded) {
    unfolded_[std::string(layout_->name(objectAt(row)))] = unfolded;
    setLayout(layout_);
}

QVariant CastModel::dataOfPart(const Row& row, int role) const {
    const World& world = layout_->world();
    switch (role) {
    case Qt::DisplayRole: return toQt(world.name(row.part));
    case DepthRole: return row.depth;
    case Qt::DecorationRole:
        if (!world.property(row.part, Property::Text).text.empty())
            return icon("text");
        if (const Json sprite = world.property(row.part, Property::Sprite); sprite.is(Json::Kind::Text))
            return thumbnails_.icon({FileKind::Sprite, sprite.text}, toPixel(world.number(row.part, Property::Frame)));
        return icon("parts");
    default: return {};
    }
}

int CastModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant CastModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (isPart(index.row()))
        return dataOfPart(rows_[index.row()], role);
    const SceneObject object = objectAt(index.row());
    const bool isWall = object.kind == ObjectKind::Wall;
    switch (role) {
    case Qt::DisplayRole: return isWall ? tr("Wall %1").arg(object.index + 1) : toQt(layout_->name(object));
    case Qt::DecorationRole: return pictureOf(object);
    case DetailRole: return detailOf(object);
    case UnfoldedRole:
        return object.kind == ObjectKind::Player && layout_->hasParts(object.index) ? isUnfolded(object) : QVariant();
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
    if (const std::string_view shape = layout_->value(object.index, "shape").textOr("none"); shape != "none")
        return icon(shape == "box" ? "rectangle" : shape == "disc" ? "ellipse" : "line");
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
