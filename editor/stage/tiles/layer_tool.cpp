#include "editor/stage/tiles/layer_tool.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace footlight {
namespace {

constexpr const char* tilesMimeType = "application/x-footlight-tiles";

constexpr std::array<std::pair<const char*, Orientation>, 4> orientingCommands{
    {{"stage.flip_x", {.flipX = true}},
     {"stage.flip_y", {.flipY = true}},
     {"stage.rotate_right", Orientation::clockwise()},
     {"stage.rotate_left", Orientation::anticlockwise()}}};

} // namespace

void LayerTool::activated() {
    const SharedLayout layout = canvas().layout();
    if (onlyPlayer() && layout->isTileLayer(*onlyPlayer()))
        return;
    const std::vector<std::size_t> order = layout->backToFront();
    for (const std::size_t player : order | std::views::reverse) {
        if (layout->isTileLayer(player) && !layout->isLocked({ObjectKind::Player, player})) {
            studio().selection().select({{ObjectKind::Player, player}});
            return;
        }
    }
    studio().selection().select({});
}

bool LayerTool::takeCommand(const QString& id) {
    if (!target())
        return false;
    for (const auto& [command, orientation] : orientingCommands) {
        if (id != command)
            continue;
        if (orientation.fitting(palette_.sheet().frameSize) == orientation)
            orient(orientation);
        else
            studio().showError(tr("Only square tiles can be turned"));
        canvas().update();
        return true;
    }
    for (const Common command : {Common::Cut, Common::Copy, Common::Delete, Common::Duplicate, Common::SelectAll}) {
        if (id == specOf(command).id) {
            edit(command);
            canvas().update();
            return true;
        }
    }
    return id == specOf(Common::Paste).id && paste();
}

std::optional<std::size_t> LayerTool::target() const {
    const std::optional<std::size_t> player = onlyPlayer();
    const SharedLayout layout = canvas().layout();
    const Sheet* sheet = player && layout && layout->isTileLayer(*player) ? layout->sheet(*player) : nullptr;
    return sheet && sheet->frameCount() > 0 && !layout->isLocked({ObjectKind::Player, *player}) ? player : std::nullopt;
}

LayerTool::Draft LayerTool::beginDraft() const {
    const SharedLayout layout = canvas().layout();
    const std::size_t player = *target();
    TileGrid grid = TileGrid::fromJson(layout->value(player, PlayerView::tilesKey));
    return {layout, player, TileSpace(*layout, player), grid, std::move(grid)};
}

void LayerTool::show(const Draft& draft) {
    const SceneObject layer{ObjectKind::Player, draft.player};
    SceneLayout& shown = canvas().gestureLayout();
    shown.setTiles(draft.player, draft.grid.bounds().size(), draft.grid.numbers());
    shown.setPositions(std::array{std::pair(layer, draft.layout->position(layer))},
                       draft.space.shiftFor(draft.grid.bounds().corner()));
}

void LayerTool::commit(const Draft& draft, const QString& label) {
    canvas().endGesture();
    if (draft.grid == draft.before)
        return;
    if (draft.grid.bounds().corner() != Point()) {
        growth_.grow(context(), &canvas(), draft.player, draft.grid, label);
        return;
    }
    context().edit(label,
                   [&](Edit& edit, const SceneLayout& layout) { setTiles(edit, layout, draft.player, draft.grid); });
}

void LayerTool::report(const Result<>& done) const {
    if (!done)
        studio().showError(done.error());
}

void LayerTool::paintOutline(QPainter& painter, const TileSpace& space, const Box& cells) const {
    QPolygonF corners;
    for (const Vec2 corner : {Vec2{cells.left, cells.top},
                              {cells.right, cells.top},
                              {cells.right, cells.bottom},
                              {cells.left, cells.bottom},
                              {cells.left, cells.top}})
        corners << canvas().toWidget(space.inScene(corner));
    paintLine(painter, corners, Qt::white);
}

void LayerTool::orient(Orientation orientation) {
    if (palette_.brush().terrain == noTerrain)
        palette_.setPattern(palette_.brush().pattern.oriented(orientation));
    else
        studio().showStatus(tr("A terrain chooses its own tiles. Pick a tile to flip or turn"));
}

void LayerTool::edit(Common command) {
    if (command != Common::SelectAll) {
        studio().showStatus(tr("Select some tiles first (M), or the whole layer (S)"));
        return;
    }
    studio().actions().find("stage.tile_select")->trigger();
    canvas().tool()->takeCommand(specOf(command).id);
}

void LayerTool::copyToClipboard(const TileGrid& tiles) {
    auto* data = new QMimeData;
    data->setData(tilesMimeType, QByteArray::fromStdString(toJsonText(tiles.toJson())));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool LayerTool::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Json rows = parseJson(data ? data->data(tilesMimeType).toStdString() : "").value_or(Json());
    const auto isWhole = [&](const Json& row) { return row.items.size() == rows[0].items.size(); };
    if (rows[0].items.empty() || !std::ranges::all_of(rows.items, isWhole))
        return false;
    TileGrid tiles = TileGrid::fromJson(rows);
    if (std::ranges::any_of(tiles.numbers(), [this](int number) {
            return number < TileGrid::empty || number > TileCell::highest ||
                   TileCell::of(number).frame >= palette_.sheet().frameCount();
        })) {
        studio().showError(tr("The copied tiles are from another sprite, which has more frames"));
        return true;
    }
    studio().actions().find("stage.stamp")->trigger();
    palette_.setRandom(false);
    palette_.setPattern(std::move(tiles));
    return true;
}

} // namespace footlight
