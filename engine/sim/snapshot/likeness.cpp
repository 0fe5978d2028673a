#include "engine/sim/snapshot/likeness.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/scenes/camera.h"

#include <bit>

namespace footlight {
namespace {

class Digest {
public:
    void add(double number) { mix(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(std::string_view text) { mix(std::hash<std::string_view>()(text)); }
    void mix(std::uint64_t bits) { state_ = (std::rotl(state_, 29) ^ bits ^ bits >> 32) * 0x9E3779B97F4A7C15; }
    std::uint32_t value() const { return static_cast<std::uint32_t>(state_ >> 32); }

private:
    std::uint64_t state_ = 1;
};

} // namespace

std::uint32_t likenessOf(const World& world) {
    const WorldState& state = world.state();
    const std::span<const Item> sprites = state.game->project.items(FileKind::Sprite);
    SpriteId lastSprite;
    std::uint64_t lastName = 0;
    Digest digest;
    for (const Stage& stage : state.stages) {
        digest.add(state.game->nameOf(stage.scene));
        digest.add(stage.camera.x);
        digest.add(stage.camera.y);
        digest.add(1.0 * zoomOf(state, stage));
        digest.add(stage.effects.darkness + stage.effects.shake.reach() + stage.effects.emitted);
        for (const Slot slot : stage.drawOrder) {
            const PropertyRow& row = state.cast.properties[slot];
            if (!row.is(Property::Visible))
                continue;
            using enum Property;
            digest.add(row[X]);
            digest.add(row[Y]);
            // One sum for the rest, since this runs for every player in every tick of a replay.
            digest.add(row[Frame] + 0.11 * row[FlipX] + 0.23 * row[FlipY] + 1.41 * row[Scale] + 1.73 * row[Angle] +
                       2.23 * row[Opacity] + 2.71 * row[Color]);
            if (const LookRow* look = findLook(state, slot)) {
                digest.add(row[Width]);
                // Ids are left out, since they change when something else is named.
                for (const Property property : {Shape, Height, ScaleX, ScaleY, Tint, Flash, Outline, Light})
                    digest.add((*look)[property]);
            }
            if (const Caption* caption = captionOf(state, slot)) {
                digest.add(caption->markup);
            } else if (const SpriteId sprite = row.sprite()) {
                // The players of a crowd mostly wear what their neighbours do.
                if (std::exchange(lastSprite, sprite) != sprite)
                    lastName = std::hash<std::string>()(sprites[sprite.index()].name);
                digest.mix(lastName);
            }
        }
    }
    digest.add(state.fade.darkness());
    if (const Dialogue* dialogue = state.dialogue()) {
        for (const std::string& text : dialogue->texts)
            digest.add(text);
        digest.add(dialogue->typing.text);
        digest.add(dialogue->page + dialogue->selected);
    }
    digest.add(static_cast<int>(state.status));
    for (const TickReport::StateEntered& entered : state.report.entered)
        digest.add(entered.state.name);
    for (const TickReport::Effect& effect : state.report.sounds)
        digest.add(state.game->nameOf(effect.sound));
    return digest.value();
}

} // namespace footlight
