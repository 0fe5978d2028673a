#pragma once

#include "engine/sim/state.h"

/// The one description of a world's plain state, which sizing, hashing, writing and reading all walk.
namespace footlight {

template <typename Self, typename Struct>
concept MaybeConst = std::same_as<std::remove_const_t<Self>, Struct>;

/// Lists all of a struct's fields, in order. A list that lacks one does not compile, and neither does a field that is
/// a pointer, or a struct that has no list. Save slots store each under the name that it has here, so never
/// change one: see slots/saved_fields.h.
#define FOOTLIGHT_FIELDS(Struct, ...)                                                                                  \
    constexpr std::string_view fieldNamesOf(const Struct*) {                                                           \
        return #__VA_ARGS__;                                                                                           \
    }                                                                                                                  \
    template <MaybeConst<Struct> Self>                                                                                 \
    auto fieldsOf(Self& self) {                                                                                        \
        auto& [__VA_ARGS__] = self;                                                                                    \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

FOOTLIGHT_FIELDS(Point, x, y)
FOOTLIGHT_FIELDS(Size, width, height)
FOOTLIGHT_FIELDS(Rect, x, y, width, height)
FOOTLIGHT_FIELDS(Vec2, x, y)
FOOTLIGHT_FIELDS(Box, left, top, right, bottom)

FOOTLIGHT_FIELDS(Type, base, depth, record)
FOOTLIGHT_FIELDS(Cells, numbers, objects)
FOOTLIGHT_FIELDS(Routine, entry)
FOOTLIGHT_FIELDS(TriggerSet, bits)
FOOTLIGHT_FIELDS(CastingId, scene, index, part)
FOOTLIGHT_FIELDS(PropertyRow, cells)
FOOTLIGHT_FIELDS(LookRow, cells)
FOOTLIGHT_FIELDS(TileMap, size, cells)

FOOTLIGHT_FIELDS(Payload, arg, other, normal)
FOOTLIGHT_FIELDS(FrameSize, numbers, objects)
FOOTLIGHT_FIELDS(CallOwner, kind, stage, player)
FOOTLIGHT_FIELDS(CallFrame, function, returnTo, base, owner)
FOOTLIGHT_FIELDS(Steps, state, next, frame, payload, waiting, dueTurn, dialogue, walker, speed, route, calls, branches)
FOOTLIGHT_FIELDS(ActiveState, index, enteredAt, entrance)
FOOTLIGHT_FIELDS(Duties, firstUpdate, firstUpdated, hasMoreUpdates, hasEventlessCues)
FOOTLIGHT_FIELDS(Machine, origin, dueTurn, duties, chart, active, timers, steps, histories, entrances)
FOOTLIGHT_FIELDS(Mind, variables, machines)

FOOTLIGHT_FIELDS(PlayerId, slot, generation)
FOOTLIGHT_FIELDS(Contact, other, name, side, kind, order)
FOOTLIGHT_FIELDS(Identity, casting, kind, name, generation, life, isMover, stage, placedIndex, serial, behind, ahead,
                 spawner)
FOOTLIGHT_FIELDS(Playhead, startTick, position, shownFor, ended)
FOOTLIGHT_FIELDS(Caption, markup, live, startTick, age, ended)
FOOTLIGHT_FIELDS(Extras, tiles, caption, clip, portal, beyondPortal, contacts, parentClip, look, hasStream)
FOOTLIGHT_FIELDS(Posture, position, angle, flipX, flipY, factors)
FOOTLIGHT_FIELDS(Attachment, parent, owner, point, children, relative, given, parentWas, hiddenByParent, gravity,
                 blocked)
FOOTLIGHT_FIELDS(Footing, tick, position, shape, squeezed, floor, ejected, dropTicks)
FOOTLIGHT_FIELDS(Cast, identities, properties, minds, playheads, previous, nudges, footings, extrasIndex, extras,
                 vacant, vacantExtras, created, attachments)

FOOTLIGHT_FIELDS(Burst, emitter, position, start, seed)
FOOTLIGHT_FIELDS(Stand, start, position, angle, flipX, flipY)
FOOTLIGHT_FIELDS(ParticleStream, emitter, source, seed, flows, end, layer, parallax, stands)
FOOTLIGHT_FIELDS(Shake, pixels, ticks, elapsed)
FOOTLIGHT_FIELDS(SceneEffects, darkness, shake, clock, emitted, hasEmitters, bursts, streams)
FOOTLIGHT_FIELDS(TransitionStyle, kind, ticks, direction)
FOOTLIGHT_FIELDS(FormerScene, cast, stage, tick)
FOOTLIGHT_FIELDS(ScreenEffects, impactStrength, fullScreen, frozenTicks, former, transition, transitionAge)

FOOTLIGHT_FIELDS(CameraAxis, isPlaced, aim, lead, place, playerPosition, playerPixel)
FOOTLIGHT_FIELDS(CameraState, zoom, smoothing, deadZoneWidth, deadZoneHeight, lookAheadX, lookAheadY, room, across,
                 down, lastRoom)
FOOTLIGHT_FIELDS(Arrival, traveller, portal, walkingIn)
FOOTLIGHT_FIELDS(Stage, id, scene, pausesThoseBeneath, accompanies, clock, director, camera, followed, cameraState,
                 effects, turnOrder, movers, drawOrder, placed, back, front, missedReleases, lockedPortals, arrival,
                 stops, orderChanged, isReordered, hasLayers, hasSolids, hasSprites, hasNudges, hasAttachments,
                 hasAnimations, hasCaptions, triggers)
FOOTLIGHT_FIELDS(Amount, hundredths)
FOOTLIGHT_FIELDS(ChosenKey, input, key)
FOOTLIGHT_FIELDS(Controls, amounts, chosen, lastDevice, lastKey, lastKeyTick, textSpeed, skipping)
FOOTLIGHT_FIELDS(Typing, text, letters, longest)
FOOTLIGHT_FIELDS(Speech, speaker, mood, shownName, question)
FOOTLIGHT_FIELDS(Conversation, backlog, justSpoken)
FOOTLIGHT_FIELDS(Dialogue, id, stage, kind, texts, speaker, ticks, age, page, firstLine, selected, answered, corner,
                 tailAt, typing, input, speech, textSpeed, lookBack)
FOOTLIGHT_FIELDS(Fade, from, to, elapsed, ticks)
FOOTLIGHT_FIELDS(Departure, to, traveller, arrive, transition)
FOOTLIGHT_FIELDS(Soundtrack, music, musicVolume, volume, allMusicVolume, allEffectsVolume)
FOOTLIGHT_FIELDS(MusicTrack, sound, id, age, fadesFrom, faded, fadeTicks)
FOOTLIGHT_FIELDS(Owner, kind, player)
FOOTLIGHT_FIELDS(PlaySettings, volume, pitch, pan)
FOOTLIGHT_FIELDS(StateLoop, sound, id, owner, stage, chart, entrance, source, settings, seconds)
FOOTLIGHT_FIELDS(Sounding, music, fadingOut, loops, nextId)
FOOTLIGHT_FIELDS(SaveSlot, number, order, label, time, packed, seal)
FOOTLIGHT_FIELDS(SlotShelf, filled, damaged, clock, toSave, toLoad)
FOOTLIGHT_FIELDS(PlainState, tick, status, staged, random, locale, clock, mind, cast, stages, nextId, departure,
                 dismissed, held, suspended, consumed, pointer, pointerDown, controls, dialogues, conversation, fade,
                 screen, soundtrack, sounding, lastSaved, shelf)

#undef FOOTLIGHT_FIELDS

template <typename Self>
    requires MaybeConst<Self, std::pair<typename Self::first_type, typename Self::second_type>>
auto fieldsOf(Self& pair) {
    return std::tie(pair.first, pair.second);
}

template <typename Tag>
auto fieldsOf(Id<Tag>& id) {
    return std::tie(id.value);
}

template <typename Tag>
auto fieldsOf(const Id<Tag>& id) {
    return std::tie(id.value);
}

template <typename T>
concept Integer = std::is_integral_v<T> || std::is_enum_v<T>;

/// Takes structs and arrays apart, and gives `visitor` all else: numbers, texts, containers, values and tile maps.
template <typename Part>
void visitFields(auto& visitor, Part& part) {
    if constexpr (requires { fieldsOf(part); }) {
        std::apply([&](auto&... fields) { (visitFields(visitor, fields), ...); }, fieldsOf(part));
    } else if constexpr (requires { typename std::tuple_size<std::remove_const_t<Part>>::type; }) {
        for (auto& item : part)
            visitFields(visitor, item);
    } else {
        visitor.visit(part);
    }
}

} // namespace footlight
