#include "engine/sim/cast/captions.h"

#include "engine/base/limits.h"
#include "engine/cues/sheet_fonts.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/formatting.h"
#include "engine/sim/code/interpreter.h"

namespace footlight {
namespace {

/// The player's caption, which is no longer kept up to date.
Caption& fixedCaption(WorldState& world, Stage& stage, Slot slot) {
    Caption& caption = world.cast.needExtras(slot).caption;
    caption.live = {};
    notePlaceChange(world, slot);
    if (PlayerNote& note = world.notes[slot]; !note.has(Trait::Captioned)) {
        note.set(Trait::Captioned);
        ++world.recastings;
    }
    stage.hasCaptions = true;
    return caption;
}

void restartTypewriter(const WorldState& world, Caption& caption) {
    caption.startTick = world.tick;
    caption.age = 0;
    caption.ended = false;
}

} // namespace

void layOut(const Game& game, std::string_view markup, FontId font, TextStyle style, TextLayout& layout) {
    const auto named = [&game](std::string_view name) { return findFont(game, name); };
    style.font = font ? game.fonts[font.index()].get() : nullptr;
    const auto findSprite = [&game](std::string_view name) -> SharedSprite {
        const Item* item = game.project.find(FileKind::Sprite, name);
        return item ? game.load(SpriteId::at(item->index)).value_or(nullptr) : nullptr;
    };
    layOutText(markup, style, named, layout, findSprite);
}

void startLiveCaption(WorldState& world, Stage& stage, Slot slot) {
    Caption& caption = world.cast.needExtras(slot).caption;
    const Casting& casting = world.castingOf(slot);
    caption.live = casting.liveText;
    caption.startTick = world.tick;
    stage.hasCaptions = true;
    if (world.staged) {
        // It shows as it is written if its expressions turn out to be at fault.
        caption.markup = casting.text->text;
        caption.age = INT_MAX;
        layOutCaption(world, slot);
    }
}

void setCaption(WorldState& world, Stage& stage, Slot slot, const std::string& markup) {
    Caption& caption = fixedCaption(world, stage, slot);
    if (caption.markup == markup)
        return;
    caption.markup = markup;
    restartTypewriter(world, caption);
    layOutCaption(world, slot);
}

void appendToCaption(WorldState& world, Slot slot, std::string_view markup) {
    Caption& caption = fixedCaption(world, world.stageOf(slot), slot);
    if (markup.empty())
        return;
    limitText(caption.markup.size() + markup.size());
    caption.markup += markup;
    restartTypewriter(world, caption);
    world.grownCaptions.insert(slot);
}

void layOutGrownCaptions(WorldState& world) {
    while (!world.grownCaptions.empty())
        layOutCaption(world, *world.grownCaptions.begin());
}

void layOutCaption(const WorldState& world, Slot slot) {
    world.grownCaptions.erase(slot);
    if (!world.cast.extrasOf(slot))
        return;
    const Caption& caption = world.cast.extrasOf(slot)->caption;
    const PropertyRow& row = world.cast.properties[slot];
    const double typewriter = row[Property::Typewriter];
    const TextStyle style{.size = std::clamp(toPixel(row[Property::FontSize]), 0, limits::fontSize),
                          .color = Color::fromRgb(static_cast<std::uint32_t>(row[Property::Color])),
                          .align = static_cast<Align>(toPixel(row[Property::Align])),
                          .width = std::max(0, toPixel(row[Property::Width])),
                          .typewriter = typewriter > 0 ? std::min<double>(typewriter, limits::coordinate) : 0};
    world.captionLayouts.resize(world.cast.extras.size());
    layOut(*world.game, caption.markup, {toPixel(row[Property::Font])}, style,
           world.captionLayouts[world.cast.extrasIndex[slot]]);
}

void refreshCaption(Runtime& runtime, Stage& stage, Slot slot, bool lenient) {
    WorldState& world = *runtime.world;
    const Extras* extras = world.cast.extrasOf(slot);
    if (!extras || !extras->caption.live)
        return;
    runtime.becomePlayer(stage, slot);
    runtime.machine = nullptr;
    runtime.payload = &Runtime::noPayload;
    try {
        run(runtime, extras->caption.live);
    } catch (const Fault& stop) {
        if (lenient || stop.readsRemovedPlayer)
            return;
        throw;
    }
    if (runtime.buffer != extras->caption.markup) {
        world.cast.needExtras(slot).caption.markup = runtime.buffer;
        layOutCaption(world, slot);
    }
}

void advanceTypewriters(Runtime& runtime, Stage& stage) {
    Cast& cast = runtime.world->cast;
    for (const Slot slot : runtime.troupes.of(*runtime.world, stage, Trait::Captioned)) {
        if (!captionOf(*runtime.world, slot))
            continue;
        Caption& caption = cast.extras[cast.extrasIndex[slot]].caption;
        if (caption.ended || caption.startTick == runtime.world->tick)
            continue;
        const int duration = captionLayoutOf(*runtime.world, slot).duration;
        // Nobody could read what was typed unseen.
        if (duration != 0 && cast.properties[slot].is(Property::Visible) && ++caption.age >= duration) {
            caption.ended = true;
            caption.age = INT_MAX;
            runtime.playerEvents.push_back({slot, {Trigger::AnimationEnd}});
        }
    }
}

} // namespace footlight
