#pragma once

#include "engine/sim/slots/packing.h"
#include "engine/sim/slots/slot_coding.h"
#include "engine/sim/snapshot/fields.h"

/// Saves each field that snapshot/fields.h lists, under the name that it has there, unless it is listed below as kept
/// apart. A field is left out while it has its default. One that is of no type that `writeField` knows does not
/// compile.
namespace footlight {

/// The fields that stay outside slots, are worked out again, or have code of their own because they index something.
template <typename Struct>
inline constexpr std::string_view keptApart{};

#define FOOTLIGHT_KEPT_APART(Struct, ...)                                                                              \
    template <>                                                                                                        \
    inline constexpr std::string_view keptApart<Struct> = #__VA_ARGS__;

FOOTLIGHT_KEPT_APART(PlainState, tick, status, staged, locale, clock, mind, cast, stages, dismissed, held, suspended,
                     consumed, pointer, pointerDown, controls, lastSaved, shelf)
FOOTLIGHT_KEPT_APART(ScreenEffects, impactStrength, fullScreen, former, transition, transitionAge)
FOOTLIGHT_KEPT_APART(Soundtrack, volume, allMusicVolume, allEffectsVolume)
FOOTLIGHT_KEPT_APART(Sounding, fadingOut, loops, nextId)
FOOTLIGHT_KEPT_APART(MusicTrack, id)
FOOTLIGHT_KEPT_APART(StateLoop, id, chart)
FOOTLIGHT_KEPT_APART(Cast, identities, properties, minds, playheads, previous, nudges, footings, extrasIndex, extras,
                     vacant, vacantExtras, attachments)
FOOTLIGHT_KEPT_APART(Stage, scene, clock, director, turnOrder, movers, drawOrder, placed, back, front, lockedPortals,
                     orderChanged, isReordered, triggers)
FOOTLIGHT_KEPT_APART(SceneEffects, darkness, bursts, streams)
FOOTLIGHT_KEPT_APART(Identity, casting, kind, name, generation, life, stage, placedIndex, behind, ahead)
FOOTLIGHT_KEPT_APART(Playhead, startTick)
FOOTLIGHT_KEPT_APART(Footing, tick)
FOOTLIGHT_KEPT_APART(Extras, tiles, portal, look, hasStream)
FOOTLIGHT_KEPT_APART(Caption, live, startTick)
FOOTLIGHT_KEPT_APART(Mind, variables, machines)
FOOTLIGHT_KEPT_APART(Machine, origin, dueTurn, duties, chart, active, timers, steps, histories)
FOOTLIGHT_KEPT_APART(ActiveState, index)
FOOTLIGHT_KEPT_APART(Steps, state, next, frame, walker, calls, branches)
FOOTLIGHT_KEPT_APART(Payload, other)
FOOTLIGHT_KEPT_APART(CallOwner, player)

#undef FOOTLIGHT_KEPT_APART

/// What slots call an enumeration's values, in order.
template <typename Enumeration>
inline constexpr std::string_view wordsOf{};

// clang-format off
template <> inline constexpr std::string_view wordsOf<Side> = "none, left, right, up, down";
template <> inline constexpr std::string_view wordsOf<Direction> = "left, right, up, down";
template <> inline constexpr std::string_view wordsOf<Dialogue::Kind> = "say, choose, ask, rebind";
template <> inline constexpr std::string_view wordsOf<Steps::Waiting> = "turn, walk, dialogue, branches";
template <> inline constexpr std::string_view wordsOf<Owner::Kind> = "game, director, player";
template <> inline constexpr std::string_view wordsOf<CallOwner::Kind> = "machine, game, director, player";
template <> inline constexpr std::string_view wordsOf<TransitionStyle::Kind> = "none, fade, wipe, iris, dissolve, slide";

/// The kind of file that an id stands for.
template <typename Id> inline constexpr std::optional<FileKind> fileOf{};
template <> inline constexpr std::optional fileOf<SceneId> = FileKind::Scene;
template <> inline constexpr std::optional fileOf<SpriteId> = FileKind::Sprite;
template <> inline constexpr std::optional fileOf<SoundId> = FileKind::Sound;
template <> inline constexpr std::optional fileOf<FontId> = FileKind::Font;
// clang-format on

/// Of words with a comma and a space between them. Empty past the last.
constexpr std::string_view wordAt(std::string_view words, std::size_t index) {
    for (; index > 0 && !words.empty(); --index)
        words.remove_prefix(std::min(words.size() - 2, words.find(',')) + 2);
    return words.substr(0, words.find(','));
}

/// -1 if it is none of them.
constexpr int indexOfWord(std::string_view words, std::string_view word) {
    for (int index = 0; !wordAt(words, index).empty(); ++index) {
        if (wordAt(words, index) == word)
            return index;
    }
    return -1;
}

/// Calls `visit` with the name of each field that is saved, the field, and its default.
template <typename Struct, typename Usual>
void forEachSavedField(Struct& whole, const Usual& usual, const auto& visit) {
    const auto fields = fieldsOf(whole);
    const auto defaults = fieldsOf(usual);
    const auto visitOne = [&]<std::size_t Index>() {
        constexpr std::string_view name = wordAt(fieldNamesOf(static_cast<const Usual*>(nullptr)), Index);
        if constexpr (indexOfWord(keptApart<Usual>, name) < 0)
            visit(name, std::get<Index>(fields), std::get<Index>(defaults));
    };
    [&]<std::size_t... Indices>(std::index_sequence<Indices...>) {
        (visitOne.template operator()<Indices>(), ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(fields)>>());
}

template <typename T>
concept HasNamedFields = requires(const T* whole) { fieldNamesOf(whole); };
template <typename T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;
template <typename T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;
template <typename T>
concept IsPairOrArray = requires { typename std::tuple_size<T>::type; };

// The kinds of field that have no parts.
Json writePlain(SlotWriter& out, double number);
Json writePlain(SlotWriter& out, bool truth);
Json writePlain(SlotWriter& out, const std::string& text);
Json writePlain(SlotWriter& out, PlayerId player);
Json writePlain(SlotWriter& out, Symbol name);
Json writePlain(SlotWriter& out, KindId kind);
Json writePlain(SlotWriter& out, Key key);
void readPlain(const SlotReader& in, const Json& json, double& number);
void readPlain(const SlotReader& in, const Json& json, bool& truth);
void readPlain(const SlotReader& in, const Json& json, std::string& text);
void readPlain(const SlotReader& in, const Json& json, PlayerId& player);
void readPlain(const SlotReader& in, const Json& json, Symbol& name);
void readPlain(const SlotReader& in, const Json& json, KindId& kind);
void readPlain(const SlotReader& in, const Json& json, Key& key);

template <typename T>
concept IsPlain = requires(const SlotReader& in, const Json& json, T& field) { readPlain(in, json, field); };

Json writeWord(std::string_view words, int index);
Json writeRandom(const Random& random);
Random readRandom(const Json& json);

/// Missing while it is as `usual`.
template <typename T>
Json writeField(SlotWriter& out, const T& field, const T& usual = T()) {
    if constexpr (IsPlain<T>) {
        return field == usual ? Json() : writePlain(out, field);
    } else if constexpr (std::is_integral_v<T>) {
        return field == usual ? Json() : Json::ofNumber(static_cast<double>(field));
    } else if constexpr (!wordsOf<T>.empty()) {
        return field == usual ? Json() : writeWord(wordsOf<T>, static_cast<int>(field));
    } else if constexpr (fileOf<T>.has_value()) {
        return field == usual ? Json() : out.file(*fileOf<T>, field.value);
    } else if constexpr (std::same_as<T, Value>) {
        return field.type() == Type::Base::Null ? Json() : out.value(field, Type::Base::Any);
    } else if constexpr (std::same_as<T, Random>) {
        return writeRandom(field);
    } else if constexpr (HasNamedFields<T>) {
        Json object = Json::object();
        forEachSavedField(field, usual, [&](std::string_view name, const auto& part, const auto& itsUsual) {
            addMember(object, name, writeField(out, part, itsUsual));
        });
        return unlessEmpty(std::move(object));
    } else {
        Json list = Json::list();
        const auto add = [&](const auto& item) {
            Json json = writeField(out, item);
            list.items.push_back(json ? std::move(json) : Json::null());
        };
        if constexpr (IsVector<T>) {
            out.spend(field.size());
            std::ranges::for_each(field, add);
        } else if constexpr (IsOptional<T>) {
            if (field)
                add(*field);
        } else {
            static_assert(IsPairOrArray<T>, "Give this type a way into slots, or list the field as kept apart.");
            if (field != usual)
                std::apply([&](const auto&... items) { (add(items), ...); }, field);
        }
        return unlessEmpty(std::move(list));
    }
}

/// What the JSON lacks becomes as `usual`. The fields that are kept apart stay as they are.
template <typename T>
void readField(const SlotReader& in, const Json& json, T& field, const T& usual = T()) {
    if constexpr (HasNamedFields<T> && !IsPlain<T>) {
        forEachSavedField(field, usual, [&](std::string_view name, auto& part, const auto& itsUsual) {
            readField(in, json[name], part, itsUsual);
        });
    } else if (!json || json.is(Json::Kind::Null)) {
        field = usual;
    } else if constexpr (IsPlain<T>) {
        readPlain(in, json, field);
    } else if constexpr (std::is_integral_v<T>) {
        field = static_cast<T>(std::is_signed_v<T> ? wholeIn(json)
                                                   : std::clamp(json.number, 0.0, sizeof(T) > 4 ? 0x1p53 : UINT32_MAX));
    } else if constexpr (!wordsOf<T>.empty()) {
        requireWhole(indexOfWord(wordsOf<T>, json.text) >= 0);
        field = static_cast<T>(indexOfWord(wordsOf<T>, json.text));
    } else if constexpr (fileOf<T>.has_value()) {
        field = {in.file(*fileOf<T>, json)};
    } else if constexpr (std::same_as<T, Value>) {
        field = in.value(json, Type::Base::Any).value_or(Value());
    } else if constexpr (std::same_as<T, Random>) {
        field = readRandom(json);
    } else if constexpr (IsVector<T>) {
        field.clear();
        for (const Json& item : json.items)
            readField(in, item, field.emplace_back());
    } else if constexpr (IsOptional<T>) {
        readField(in, json[0], field.emplace());
    } else {
        int index = 0;
        std::apply([&](auto&... items) { (readField(in, json[index++], items), ...); }, field);
    }
}

/// An object, even if every field has its default, for those that are kept apart to be added to.
template <typename T>
Json writeObject(SlotWriter& out, const T& whole) {
    Json json = writeField(out, whole);
    return json ? json : Json::object();
}

} // namespace footlight
