#include "engine/draw/draw.h"

#include "engine/draw/compositor.h"
#include "engine/draw/dialogue_box.h"
#include "engine/sim/appearance.h"

namespace footlight {
namespace {

Compositor& startDrawing(const WorldState& world, Frame& frame) {
    thread_local Compositor compositor;
    compositor.begin(frame, world.tick);
    return compositor;
}

std::uint8_t toAlpha(double share) {
    return share >= 1 ? 255 : share > 0 ? static_cast<std::uint8_t>(toPixel(share * 255 + 0.5)) : 0;
}

/// `corner` is the scene's pixel at the top left of the screen.
void drawPicture(const WorldState& world, const Stage& stage, Slot slot, Point corner, double opacity,
                 Compositor& compositor) {
    const PropertyRow& row = world.cast.properties[slot];
    Pose pose{placementOf(world, slot), clipOf(world, slot).moved(Point() - corner),
              toAlpha(row[Property::Opacity] * opacity), row.is(Property::RepeatX), row.is(Property::RepeatY)};
    pose.placement.position = pose.placement.position - corner;
    if (pose.opacity == 0)
        return;
    if (const Caption* caption = captionOf(world, slot)) {
        compositor.drawText(caption->layout, caption->age, pose);
    } else if (const Sprite* sprite = spriteOf(stage, row)) {
        if (const TileMap* tiles = tilesOf(world, slot))
            compositor.drawTiles(*sprite, {tiles->size, tiles->cells}, pose);
        else
            compositor.drawSprite(*sprite, toPixel(row[Property::Frame]), pose);
    }
}

void drawBackdrop(const WorldState& world, const Stage& stage, Point corner, Compositor& compositor) {
    const Sprite* background = stage.assets->background.get();
    const Rect screen = compositor.screen();
    const bool hidesColor = background && background->coverage(0) == Coverage::Solid &&
                            Rect::at(Point() - corner, background->sheet().frameSize).intersected(screen) == screen;
    const std::optional<Color>& color = world.game->scenes[stage.scene.index()].color;
    if (!hidesColor && (color || &stage == &world.stages.front()))
        compositor.fill(screen, color.value_or(Color{}));
    if (background)
        compositor.drawSprite(*background, 0, {{Point() - corner}});
}

/// With `fixedCorner` there is neither camera nor parallax.
void drawStage(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner, Compositor& compositor) {
    const Point corner = fixedCorner.value_or(viewCorner(stage, 1));
    drawBackdrop(world, stage, corner, compositor);
    for (const Slot slot : stage.drawOrder) {
        const PropertyRow& row = world.cast.properties[slot];
        const double parallax = row[Property::Parallax];
        if (row.is(Property::Visible))
            drawPicture(world, stage, slot, parallax == 1 || fixedCorner ? corner : viewCorner(stage, parallax), 1,
                        compositor);
    }
}

} // namespace

void draw(const World& world, Frame& frame) {
    const WorldState& state = world.state();
    if (frame.size() != state.game->size)
        frame = Frame(state.game->size);
    Compositor& compositor = startDrawing(state, frame);
    for (const Stage& stage : state.stages)
        drawStage(state, stage, {}, compositor);
    compositor.fill(compositor.screen(), {0, 0, 0, toAlpha(state.fade.darkness())});
    // A dialogue can be read in the dark.
    if (const Dialogue* dialogue = state.dialogue())
        drawDialogue(*dialogue, state.game->dialogue, state.dialogueFrame.get(), compositor);
    compositor.finish();
}

void drawScene(const World& world, Point corner, Frame& frame) {
    Compositor& compositor = startDrawing(world.state(), frame);
    drawStage(world.state(), world.state().stages.front(), corner, compositor);
    compositor.finish();
}

void drawPlayer(const World& world, PlayerId player, Point corner, double opacity, Frame& frame) {
    const WorldState& state = world.state();
    Compositor& compositor = startDrawing(state, frame);
    drawPicture(state, state.stageOf(player.slot), player.slot, corner, opacity, compositor);
    compositor.finish();
}

} // namespace footlight
