#include "engine/sim/sequences/performance.h"

#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/sequences/curves.h"
#include "engine/sim/sound/effects.h"

#include <algorithm>

namespace footlight {
namespace {

using Cell = Sequence::Cell;
using Base = Type::Base;

/// Those after one tick, up to and with another.
std::span<const Sequence::Event> between(std::span<const Sequence::Event> events, int from, int to) {
    const auto after = [&](int tick) { return std::ranges::upper_bound(events, tick, {}, &Sequence::Event::tick); };
    return {after(from), after(to)};
}

/// An easing may overshoot what the property can hold.
double fitted(Property property, double number) {
    const Schema& schema = *describe(property).field.schema;
    return std::clamp(schema.shape == Shape::Integer ? std::round(number) : number, schema.lowest, schema.highest);
}

} // namespace

double& Performance::cell(Cell which) const {
    return runtime_.mindOf(owner_).variables.numbers[sequence_.firstCell + static_cast<std::uint32_t>(which)];
}

// A save slot may hold any number in these.
Performance::Mode Performance::mode() const {
    return static_cast<Mode>(std::clamp(toPixel(cell(Cell::Mode)), 0, static_cast<int>(Mode::Unawaited)));
}

int Performance::tick() const {
    return std::clamp(toPixel(cell(Cell::Tick)), 0, sequence_.length);
}

void Performance::start(bool loops) {
    stop();
    setMode(loops ? Mode::Looping : Mode::Once);
    pass(-1, 0, Sounds::Played);
}

void Performance::await() {
    if (isUnderWay())
        setMode(Mode::Awaited);
}

void Performance::advance() {
    if (mode() == Mode::Unawaited)
        stop();
    if (!isUnderWay())
        return;
    if (mode() == Mode::Awaited)
        setMode(Mode::Unawaited);
    pass(tick(), std::min(tick() + 1, sequence_.length), Sounds::Played);
    if (tick() < sequence_.length)
        return;
    if (mode() == Mode::Looping)
        start(true);
    else
        stop();
}

void Performance::skip() {
    if (!isUnderWay())
        return;
    pass(tick(), sequence_.length, Sounds::Left);
    stop();
}

void Performance::stop() {
    if (!isUnderWay())
        return;
    runtime_.spendSearches(sequence_.events.size());
    for (const Sequence::Event& event : between(sequence_.events, tick(), sequence_.length)) {
        if (event.since >= 0 && event.since <= tick())
            happen(event, Sounds::Left);
    }
    hush();
    setMode(Mode::Ended);
}

void Performance::pass(int from, int to, Sounds sounds) {
    cell(Cell::Tick) = to;
    for (const Sequence::Track& track : sequence_.tracks) {
        if (!track.curve.empty() && to >= track.curve.front().tick && from < track.curve.back().tick)
            glide(track, valueOnCurve(track.curve, to));
    }
    const std::span events = between(sequence_.events, from, to);
    runtime_.spendSearches(events.size() + sequence_.tracks.size());
    for (const Sequence::Event& event : events) {
        // An animation on the stage must know how long ago it began.
        if (world_.staged)
            world_.tick = event.tick;
        try {
            happen(event, sounds);
        } catch (Fault& fault) {
            fault.site = event.site;
            throw;
        }
    }
    if (!between(sequence_.speeches, from, to).empty())
        hush();
}

void Performance::glide(const Sequence::Track& track, Vec2 value) {
    if (track.kind == TrackKind::Camera) {
        owner_.stage->camera = value;
        placeCamera(owner_.stage->cameraState.across, value.x);
        placeCamera(owner_.stage->cameraState.down, value.y);
    } else if (track.kind == TrackKind::Fade) {
        world_.fade = {.to = std::clamp(value.x, 0.0, 1.0)};
    } else if (const PlayerId player = playerOf(track); player && track.kind == TrackKind::Path) {
        set(player.slot, Property::X, {Base::Number, value.x});
        set(player.slot, Property::Y, {Base::Number, value.y});
    } else if (player) {
        set(player.slot, track.property, {Base::Number, fitted(track.property, value.x)});
    }
}

void Performance::happen(const Sequence::Event& event, Sounds sounds) {
    const Sequence::Track& track = sequence_.tracks[event.track];
    const PlayerId player = playerOf(track);
    const auto id = static_cast<int>(event.value.number());
    if (track.kind == TrackKind::Message) {
        if (!world_.staged)
            send(runtime_, {id}, {}, {}, event.site);
    } else if (track.kind == TrackKind::Sound) {
        if (sounds == Sounds::Played)
            playSound(world_, {id}, {}, player);
    } else if (!player) {
        return;
    } else if (track.kind == TrackKind::Order) {
        moveToEnd(world_, player.slot, id != 0);
    } else if (track.kind == TrackKind::Property) {
        set(player.slot, track.property, event.value);
    } else if (event.since >= 0) {
        endWalk(player.slot);
    } else {
        set(player.slot, event.value.isText() ? Property::Animation : Property::FlipX, event.value);
    }
}

/// As in the files, the values of a role's part are from its owner.
void Performance::set(Slot slot, Property property, const Value& value) {
    const bool isOfPart = owner_.slot != noSlot && parentOf(world_.cast, slot) == world_.cast.idOf(owner_.slot);
    if (!isOfPart || !setRelative(world_, slot, property, value.number()))
        setProperty(world_, slot, property, value);
}

/// It looks as it did when it was placed.
void Performance::endWalk(Slot slot) {
    const PropertyRow& placed = world_.castingOf(slot).properties;
    const PropertyRow& now = world_.cast.properties[slot];
    const bool isAsPlaced = placed.sprite() == now.sprite();
    setProperty(world_, slot, Property::Frame, {Base::Number, (isAsPlaced ? placed : now)[Property::Frame]});
    if (const int animation = toPixel(placed[Property::Animation]); isAsPlaced && animation >= 0) {
        setProperty(world_, slot, Property::Animation,
                    Value(world_.game->sprites[placed.sprite().index()].animations[animation].name));
    }
}

void Performance::finishFrame() {
    if (mode() == Mode::Resting)
        return;
    for (const Sequence::Track& track : sequence_.tracks) {
        if (track.kind == TrackKind::Camera && !track.curve.empty() && tick() >= track.curve.front().tick)
            glide(track, valueOnCurve(track.curve, tick()));
    }
    const std::span captions = between(sequence_.captions, -1, tick());
    for (std::size_t track = 0; !captions.empty() && track < sequence_.tracks.size(); ++track) {
        if (sequence_.tracks[track].property != Property::Text)
            continue;
        const auto last = std::ranges::find_if(captions | std::views::reverse,
                                               [&](const Sequence::Event& event) { return event.track == track; });
        runtime_.spendSearches(static_cast<std::size_t>(last - captions.rbegin()));
        const PlayerId player = last == captions.rend() ? PlayerId() : playerOf(sequence_.tracks[track]);
        if (const std::string* text = player ? textOf(*last) : nullptr)
            setCaption(world_, world_.stageOf(player.slot), player.slot, *text);
    }
    if (isUnderWay())
        speak();
    else
        setMode(Mode::Resting);
}

void Performance::speak() {
    const std::span begun = between(sequence_.speeches, -1, tick());
    if (begun.empty() || tick() >= begun.back().until) {
        hush();
        return;
    }
    const Sequence::Event& line = begun.back();
    const Sequence::Track& track = sequence_.tracks[line.track];
    const PlayerId speaker = playerOf(track);
    if (cell(Cell::Speech) != 0 || (track.player && !speaker))
        return;
    if (const std::string* text = textOf(line)) {
        cell(Cell::Speech) = say(runtime_, *text, speaker, line.until - line.tick);
        world_.dialogues.back().age = tick() - line.tick;
    }
}

void Performance::hush() {
    const int speech = toPixel(std::exchange(cell(Cell::Speech), 0));
    std::erase_if(world_.dialogues,
                  [&](const Dialogue& dialogue) { return dialogue.id == speech && !dialogue.waits(); });
}

/// Null if it cannot be worked out, where that is no fault.
const std::string* Performance::textOf(const Sequence::Event& event) {
    runtime_.become(owner_);
    runtime_.machine = nullptr;
    runtime_.payload = &Runtime::noPayload;
    try {
        run(runtime_, event.text);
    } catch (const Fault& fault) {
        if (world_.staged || fault.readsRemovedPlayer)
            return nullptr;
        throw;
    }
    return &runtime_.buffer;
}

PlayerId Performance::playerOf(const Sequence::Track& track) const {
    PlayerId player;
    if (owner_.slot == noSlot)
        player = track.player ? findPlayer(world_, *owner_.stage, track.player) : PlayerId();
    else if (!track.player)
        player = world_.cast.idOf(owner_.slot);
    else if (const Variable* part = world_.kindOf(owner_.slot).variable(track.player);
             part && part->type == Base::Player)
        player = toPlayer(world_.cast.minds[owner_.slot].variables.numbers[part->cell]);
    return world_.cast.exists(player) ? player : PlayerId();
}

void Performance::pose(int tick) {
    setMode(Mode::Once);
    pass(-1, std::clamp(tick, 0, sequence_.length), Sounds::Left);
    finishFrame();
}

} // namespace footlight
