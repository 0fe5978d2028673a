#include "editor/stage/tiles/layer_growth.h"

#include "editor/document/written_numbers.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"

namespace footlight {

void LayerGrowth::grow(StageContext& context, QWidget* parent, std::size_t player, const TileGrid& grid,
                       const QString& label) {
    const SharedLayout layout = context.layout();
    const Project& project = context.document().project();
    const Point shift = Point() - grid.bounds().corner();
    const auto scene = SceneId::at(project.find(FileKind::Scene, context.studio().selection().scene())->index);
    const NumberUses uses = CodeUses(project).ofCells(scene, player, shift);

    const QString name = toQt(layout->name({ObjectKind::Player, player}));
    const DoubtfulUses doubts(context.studio(), name, uses.doubtful);
    const QString danger =
        tr("“%1” grows to the left or upward, so its corner moves and its cells get new columns and rows. "
           "This code cannot follow by itself:");
    const std::pair layer(std::string(layout->file()), name);
    if (agreed_ != layer && !doubts.confirm(parent, danger.arg(name)))
        return;
    if (!doubts.empty())
        agreed_ = layer;
    Edit edit(context.document(), label);
    const auto shifted = [&](const WrittenNumber& number) {
        return number.value + (number.means == WrittenNumber::Means::Column ? shift.x : shift.y);
    };
    writeNumbers(edit, changedNumbers(uses.proven, shifted));
    setTiles(edit, *layout, player, grid);
    if (edit.commit())
        doubts.listAfterEdit();
}

} // namespace footlight
