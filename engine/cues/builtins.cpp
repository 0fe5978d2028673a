#include "engine/cues/builtins.h"

#include "engine/project/schema.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<BuiltinInfo> makeTable() {
    using S = BuiltinInfo::Subject;
    using enum BuiltinInfo::Form;
    using enum Type::Base;
    const Parameter value{"value", Number};
    const Parameter degrees{"degrees", Number};
    const Parameter x{.name = "x", .type = Number, .unit = Unit::X};
    const Parameter y{.name = "y", .type = Number, .unit = Unit::Y};
    const Parameter ticks{.name = "ticks", .type = Number, .unit = Unit::Ticks};
    const Parameter volume{.name = "volume", .type = Number, .fallback = "1", .unit = Unit::Share};
    const Parameter pitch{.name = "pitch", .type = Number, .fallback = "1"};
    const Parameter pan{.name = "pan", .type = Number, .fallback = "0"};
    const Parameter who{"who", Text, NameKind::Label};
    const Parameter range{.name = "range", .type = Number, .fallback = "1000000000"};
    const Parameter terrain{"terrain", Text, NameKind::Terrain};
    const auto option = [](std::string_view name) {
        return Parameter{.name = name, .type = Boolean, .fallback = "false"};
    };
    const Parameter player{"player", Player};
    const Parameter sequence{"sequence", Text, NameKind::Sequence};
    const Parameter scene{"scene", Scene};
    const Parameter message{"message", Text, NameKind::Message};
    const Parameter anyInput{.name = "input", .type = Text, .names = NameKind::Input, .mayBeComputed = true};
    const Parameter payload{.name = "value", .type = Any, .fallback = "null"};
    const Parameter easing{.name = "easing",
                           .type = Text,
                           .fallback = "'linear'",
                           .choices = {"linear", "in", "out", "in_out", "back", "bounce"}};
    const Parameter transition{.name = "transition",
                               .type = Text,
                               .fallback = "'none'",
                               .choices = objectSchema("portal").field("transition")->schema->choices};
    const Parameter direction{.name = "direction",
                              .type = Text,
                              .fallback = "'right'",
                              .choices = objectSchema("portal").field("through")->schema->choices};
    constexpr bool repeats = true;
    return {
#define BUILTIN(id, function, ...) {Builtin::id, __VA_ARGS__},
#include "engine/cues/builtin_rows.h"
#undef BUILTIN
    };
}

} // namespace

std::span<const BuiltinInfo> builtins() {
    static const std::vector<BuiltinInfo> table = makeTable();
    return table;
}

const BuiltinInfo& describe(Builtin builtin) {
    return builtins()[static_cast<std::size_t>(builtin)];
}

const BuiltinInfo* findBuiltin(std::string_view name) {
    const auto found = std::ranges::find(builtins(), name, &BuiltinInfo::name);
    return found == builtins().end() ? nullptr : &*found;
}

const BuiltinInfo* findBuiltin(std::string_view name, std::size_t argumentCount) {
    const auto found = std::ranges::find_if(
        builtins(), [&](const BuiltinInfo& info) { return info.name == name && info.takes(argumentCount); });
    return found == builtins().end() ? findBuiltin(name) : &*found;
}

bool BuiltinInfo::takes(std::size_t argumentCount) const {
    const auto needed = std::ranges::count(parameters, std::string_view(), &Parameter::fallback);
    return argumentCount >= static_cast<std::size_t>(needed) && (repeatsLast || argumentCount <= parameters.size());
}

std::span<const TriggerInfo> triggers() {
    using A = TriggerInfo::Argument;
    using N = NameKind;
    // clang-format off
    static const std::vector<TriggerInfo> table{
        {Trigger::Always, "", A::None, N::None, "As soon as its condition holds. That is tried in each tick, and after every event."_msg, ""},
        {Trigger::Press, "press", A::Name, N::Input, "An input, a key or 'any' goes down. 'arg' is the key's name."_msg, "press space"},
        {Trigger::Release, "release", A::Name, N::Input, "An input, a key or 'any' goes up. 'arg' is the key's name."_msg, "release space"},
        {Trigger::Click, "click", A::OptionalName, N::Zone, "The pointer is pressed on this player's picture. For a director: in a zone, or anywhere, if no player took the click."_msg, "click"},
        {Trigger::Typed, "typed", A::None, N::None, "A character is typed, in the user's own layout or input method. 'arg' is that character."_msg, "typed"},
        {Trigger::After, "after", A::Ticks, N::None, "Once, when this state has lasted so long."_msg, "after 1.5s"},
        {Trigger::Every, "every", A::Ticks, N::None, "Again and again, with this long between, while this state lasts."_msg, "every 10"},
        {Trigger::Message, "message", A::Name, N::Message, "A message is sent or raised. 'arg' is its value and 'other' its sender."_msg, "message scored"},
        {Trigger::Hit, "hit", A::Name, N::Label, "Its box begins to overlap, or is stopped by, a player (by name, role or tag), a zone or 'wall'."_msg, "hit foe"},
        {Trigger::Part, "part", A::Name, N::Label, "Such a contact ends."_msg, "part foe"},
        {Trigger::Squeezed, "squeezed", A::None, N::None, "A blocked player begins to have no room for its box. 'other' is the solid that presses it, if any."_msg, "squeezed"},
        {Trigger::Portal, "portal", A::Name, N::Portal, "The player has gone wholly through a portal."_msg, "portal door"},
        {Trigger::Beat, "beat", A::None, N::None, "The music, if it is a tune, reaches a beat. 'arg' is the beat's number in its bar, from 1."_msg, "beat"},
        {Trigger::Done, "done", A::None, N::None, "This state's steps have ended, or it has reached a final state."_msg, "done"},
        {Trigger::AnimationEnd, "animation_end", A::None, N::None, "An animation that does not loop, or a typewriter, has ended."_msg, "animation_end"},
        {Trigger::Loaded, "loaded", A::None, N::None, "A save slot has been loaded, in which this machine was running."_msg, "loaded"},
    };
    // clang-format on
    return table;
}

const TriggerInfo* findTrigger(std::string_view word) {
    const auto found = std::ranges::find(triggers(), word, &TriggerInfo::word);
    return found == triggers().end() ? nullptr : &*found;
}

} // namespace footlight
