#pragma once

#include "engine/base/message.h"
#include "engine/project/json.h"

#include <optional>

namespace footlight {

/// The kinds of thing that have a name.
enum class NameKind : std::uint8_t {
    None,
    Scene,
    Role,
    Behaviour,
    Background,
    Sprite,
    Sound,
    Emitter,
    Font,
    Locale,
    Animation,
    Point, ///< Of a sprite.
    Variant,
    Player,
    Part, ///< Its references are those of a variable, which is how its owner holds it.
    Tag,
    Zone,
    Label, ///< Whatever `hit` can name: a player, role, tag or zone.
    Portal,
    Variable,
    State,
    Message,
    Input, ///< One of the game's inputs, or a key.
    Key,
};

/// The type of a variable or an expression.
struct Type {
    enum class Base : std::uint8_t {
        Nothing, ///< What an action gives.
        Number,
        Boolean,
        Player,
        Scene,
        Role,
        Sprite,
        Sound,
        Emitter,
        Font,
        Text,
        Markup, ///< Text on its way to the screen.
        Any,    ///< Known only in play, as `arg` is.
        Null,   ///< The word `null`, before it becomes a player or an asset.
    };

    Base base = Base::Nothing;
    std::uint8_t depth = 0; ///< 1 for a list of `base`, 2 for a list of lists.

    constexpr Type() = default;
    constexpr Type(Base of, int lists = 0) : base(of), depth(static_cast<std::uint8_t>(lists)) {}

    constexpr bool isList() const { return depth > 0; }
    constexpr bool isAsset() const { return depth == 0 && base >= Base::Scene && base <= Base::Font; }
    /// Whether a value of it is held in one double.
    constexpr bool isScalar() const { return depth == 0 && base >= Base::Number && base <= Base::Font; }
    constexpr Type item() const { return {base, depth - 1}; }
    constexpr Type list() const { return {base, depth + 1}; }
    friend constexpr auto operator<=>(Type, Type) = default;
};

/// For messages: "a number", "a list of text".
Message describe(Type type);
/// As files write it: "number", "text", "sprite". Empty for a type that no variable has.
std::string_view keyOf(Type::Base base);
/// The kind of name that an asset type has; None for other types.
NameKind namesOf(Type type);

/// The type that a first value in `vars` declares. A diagnostic has a span but no file or line.
Result<Type> declaredType(const Json& literal);

} // namespace footlight
