#include "engine/draw/draw.h"

#include "engine/base/thread_storage.h"
#include "engine/draw/compositor.h"
#include "engine/draw/darkness.h"
#include "engine/draw/dialogue_box.h"
#include "engine/draw/dye.h"
#include "engine/draw/particle_order.h"
#include "engine/draw/pictures.h"
#include "engine/draw/save_pictures.h"
#include "engine/draw/screen_effects.h"
#include "engine/draw/zoom.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/effects/impact.h"
#include "engine/sim/scenes/camera.h"

#include <bit>

namespace footlight {
namespace {

Compositor& startDrawing(const WorldState& world, Frame& frame) {
    thread_local auto& compositor = keptForThread<Compositor>();
    compositor.begin(frame, world.tick);
    return compositor;
}

[[gnu::noinline]] void drawBackdrop(const WorldState& world, const Stage& stage, Point corner, bool isBottom,
                                    Compositor& compositor) {
    const SceneInfo& scene = world.game->scenes[stage.scene.index()];
    const Sprite* background = scene.background ? world.assets->backgrounds[scene.background.index()].get() : nullptr;
    const Rect screen = compositor.screen();
    const bool hidesColor = background && background->coverage(0) == Coverage::Solid &&
                            Rect::at(Point() - corner, background->sheet().frameSize).intersected(screen) == screen;
    const std::optional<Color>& color = scene.color;
    if (!hidesColor && (color || isBottom))
        compositor.fill(screen, color.value_or(Color{}));
    if (background)
        compositor.drawSprite(*background, 0, {{Point() - corner}});
}

/// Zero if the property has this very value. Comparing bits takes far fewer branches than comparing numbers.
std::uint64_t difference(const PropertyRow& row, Property property, double value) {
    return std::bit_cast<std::uint64_t>(row[property]) ^ std::bit_cast<std::uint64_t>(value);
}

/// Whether the player is no more than a sprite's frame at a place, as nearly all of a crowd are.
bool isPlainSprite(const PropertyRow& row, const Extras* extras) {
    return (difference(row, Property::Scale, 1) | difference(row, Property::Angle, 0) |
            difference(row, Property::Opacity, 1) | difference(row, Property::RepeatX, 0) |
            difference(row, Property::RepeatY, 0)) == 0 &&
           (!extras || (!extras->tiles && !extras->look && extras->caption.markup.empty() && extras->portal < 0 &&
                        extras->clip == everywhere && extras->parentClip == everywhere));
}

/// As `toPixel`, but sooner for a place within the scene, where cutting the fraction off is enough.
Point quickPixel(Vec2 place) {
    if (place.x >= 0 && place.y >= 0 && place.x + place.y < farthestPixel) [[likely]]
        return {static_cast<int>(place.x), static_cast<int>(place.y)};
    return toPixel(place);
}

/// A large cast does not fit in the processor's cache.
void prefetch(const PropertyRow& row) {
    const auto fetch = [&](Property property) { __builtin_prefetch(&row.cells[static_cast<std::size_t>(property)]); };
    fetch(Property::X);
    fetch(Property::Sprite);
    fetch(Property::Opacity);
}

/// With `fixedCorner` there is neither camera nor parallax.
[[gnu::flatten, gnu::noinline]] void drawPlayers(const WorldState& world, const Stage& stage,
                                                 std::span<const Slot> order, std::optional<Point> fixedCorner,
                                                 Compositor& compositor) {
    const Point usualCorner = fixedCorner.value_or(viewCorner(stage, 1));
    const Rect screen = compositor.screen();
    constexpr std::size_t lookAhead = 8;
    const std::span rows = world.cast.properties;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i + lookAhead < order.size())
            prefetch(rows[order[i + lookAhead]]);
        const Slot slot = order[i];
        const PropertyRow& row = rows[slot];
        if (!row.is(Property::Visible))
            continue;
        Point corner = usualCorner;
        if (difference(row, Property::Parallax, 1) != 0 && !fixedCorner) [[unlikely]]
            corner = viewCorner(stage, row[Property::Parallax]);
        if (!isPlainSprite(row, world.cast.extrasOf(slot))) [[unlikely]] {
            drawPicture(world, slot, corner, 1, compositor);
            continue;
        }
        if (stage.hasNudges)
            corner = corner - world.cast.nudges[slot];
        if (const Sprite* sprite = spriteOf(world, row))
            compositor.drawFrame(*sprite, static_cast<int>(row[Property::Frame]),
                                 {quickPixel(row.position()) - corner, sprite->sheet().origin, row.is(Property::FlipX),
                                  row.is(Property::FlipY)},
                                 {0, 0, screen.width, screen.height}, 255);
    }
}

void drawUnzoomed(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner, Darkness darkness,
                  Compositor& compositor, bool liesOverFrame) {
    thread_local auto& particles = keptForThread<ParticleOrder>();
    particles.begin(world, stage, fixedCorner);
    drawBackdrop(world, stage, fixedCorner.value_or(viewCorner(stage, 1)),
                 &stage == &world.stages.front() && !liesOverFrame, compositor);
    const std::span order = stage.drawOrder;
    std::size_t drawn = 0;
    while (const std::optional<std::size_t> behind = particles.playersBehindNext()) {
        drawPlayers(world, stage, order.subspan(drawn, *behind - drawn), fixedCorner, compositor);
        drawn = *behind;
        particles.drawNext(compositor);
    }
    drawPlayers(world, stage, order.subspan(drawn), fixedCorner, compositor);
    if (stage.effects.darkness > 0 && darkness == Darkness::Shown)
        drawDarkness(world, stage, fixedCorner, compositor);
    particles.drawRest(compositor);
}

void drawStage(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner, Darkness darkness,
               Compositor& compositor, bool liesOverFrame = false) {
    const int factor = fixedCorner ? 1 : zoomOf(world, stage);
    if (factor == 1) {
        drawUnzoomed(world, stage, fixedCorner, darkness, compositor, liesOverFrame);
        return;
    }
    thread_local auto& small = keptForThread<Compositor>();
    const auto beneath = &stage == &world.stages.front() ? Zoom::Beneath::Hidden : Zoom::Beneath::Shows;
    for (Zoom zoom(compositor.pixels(), compositor.screen().size(), factor, beneath); zoom.beginPass();
         zoom.endPass()) {
        small.begin(zoom.frame(), world.tick);
        drawUnzoomed(world, stage, {}, darkness, small, false);
        small.finish();
    }
}

/// Where on the screen the player is that the bottom scene is about, or else the middle.
Point focusOf(const WorldState& world) {
    const Stage& stage = world.stages.front();
    const PlayerId player = world.cast.exists(stage.followed) ? stage.followed : stage.arrival.traveller;
    if (!world.cast.exists(player))
        return {world.game->size.width / 2, world.game->size.height / 2};
    return sceneToScreen(world, stage, Rect::at(middleOfPicture(world, player.slot), {}), 1).corner();
}

void drawBottomScene(const WorldState& world, Frame& frame) {
    Compositor& compositor = startDrawing(world, frame);
    drawStage(world, world.stages.front(), {}, Darkness::Shown, compositor);
    compositor.finish();
}

/// The scene that a transition is leaving, or null. It stays good until the next call on this thread.
const Frame* drawFormerScene(const WorldState& world) {
    thread_local auto& frame = keptForThread<Frame>();
    const WorldState* former = world.formerWorld.get();
    if (!former)
        return nullptr;
    if (frame.size() != world.game->size)
        frame = Frame(world.game->size);
    drawBottomScene(*former, frame);
    return &frame;
}

} // namespace

void draw(const World& world, Frame& frame) {
    const WorldState& state = world.state();
    if (frame.size() != state.game->size)
        frame = Frame(state.game->size);
    prepareSavePictures(state, drawBottomScene);
    const Frame* former = drawFormerScene(state);
    Compositor& compositor = startDrawing(state, frame);
    for (const Stage& stage : state.stages) {
        drawStage(state, stage, {}, Darkness::Shown, compositor);
        if (const Point offset = shakeOffset(state, stage); offset != Point())
            shiftScreen({offset.x * zoomOf(state, stage), offset.y * zoomOf(state, stage)}, compositor);
        if (former && &stage == &state.stages.front()) {
            const ScreenEffects& screen = state.screen;
            drawTransition({screen.transition, (screen.transitionAge + 1.0) / (screen.transition.ticks + 1.0),
                            focusOf(*state.formerWorld), focusOf(state)},
                           *former, compositor);
        }
    }
    compositor.fill(compositor.screen(), {0, 0, 0, toAlpha(state.fade.darkness())});
    // A dialogue can be read in the dark.
    drawDialogue(state, compositor);
    compositor.finish();
}

void drawScene(const World& world, Point corner, Frame& frame, Darkness darkness) {
    Compositor& compositor = startDrawing(world.state(), frame);
    drawStage(world.state(), world.state().stages.front(), corner, darkness, compositor);
    compositor.finish();
}

void drawSceneOver(const World& world, Point corner, Frame& frame, Darkness darkness) {
    Compositor& compositor = startDrawing(world.state(), frame);
    drawStage(world.state(), world.state().stages.front(), corner, darkness, compositor, true);
    compositor.finish();
}

void drawPlayer(const World& world, PlayerId player, Point corner, double opacity, Frame& frame) {
    const WorldState& state = world.state();
    Compositor& compositor = startDrawing(state, frame);
    drawPicture(state, player.slot, corner, opacity, compositor);
    compositor.finish();
}

} // namespace footlight
