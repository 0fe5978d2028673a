#pragma once

#include "engine/project/type.h"

namespace footlight {

enum class Builtin : std::uint8_t {
#define BUILTIN(id, ...) id,
#include "engine/cues/builtin_rows.h"
#undef BUILTIN
};

/// What a number stands for, so that the editor can offer the right widget.
enum class Unit : std::uint8_t { None, X, Y, Ticks, Share };

struct Parameter {
    std::string_view name;
    Type type;
    /// If set, the argument must be a quoted name of this kind. Assets have their own types instead.
    NameKind names = NameKind::None;
    std::string_view fallback{}; ///< The code that stands in if it is left out; empty if it cannot be.
    Unit unit = Unit::None;
    std::vector<std::string_view> choices{}; ///< If any, the argument must be one of these, quoted.
    bool mayBeComputed = false;              ///< Its name may also be any text, which is looked up in play.
};

struct BuiltinInfo {
    enum class Form : std::uint8_t {
        Function,
        Action,
        TimedAction, ///< Only in `steps`.
        Value,       ///< Read without brackets: `tick`, `pointer.x`.
        Setting,     ///< A value that can be assigned: `camera.x`.
    };
    /// What may stand before the dot.
    enum class Subject : std::uint8_t {
        None,
        Player,  ///< Any player; without one, the player that owns the code.
        Machine, ///< Any player; without one, it has a meaning of its own.
        List,
    };

    Builtin builtin;
    std::string_view name;
    Form form;
    Subject subject;
    Type result;
    std::vector<Parameter> parameters;
    Phrase help;
    std::string_view example; ///< A whole statement.
    Phrase title{};           ///< What the editor's form calls an action: "Play a sound".
    bool repeatsLast = false; ///< The last parameter may be given any number of times.

    bool takes(std::size_t argumentCount) const;
};

std::span<const BuiltinInfo> builtins();
const BuiltinInfo& describe(Builtin builtin);
const BuiltinInfo* findBuiltin(std::string_view name);
/// A player's `remove()` and a list's `remove(item)` share a name, and are told apart by their arguments.
const BuiltinInfo* findBuiltin(std::string_view name, std::size_t argumentCount);

enum class Trigger : std::uint8_t {
    Always,
    Press,
    Release,
    Click,
    Typed,
    After,
    Every,
    Message,
    Hit,
    Part,
    Squeezed,
    Portal,
    Beat,
    Done,
    AnimationEnd,
    Loaded
};

struct TriggerInfo {
    enum class Argument : std::uint8_t { None, Name, OptionalName, Ticks };

    Trigger trigger;
    std::string_view word; ///< Empty for a cue without `on`.
    Argument argument;
    NameKind names;
    Phrase help;
    std::string_view example;
};

std::span<const TriggerInfo> triggers();
const TriggerInfo* findTrigger(std::string_view word);

} // namespace footlight
