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
    Terrain,
    Portal,
    Variable,
    State,
    Message,
    Input, ///< One of the game's inputs, or a key.
    Key,
    Table,
    Row,   ///< Of a table.
    Field, ///< Of a record, or a column of a table.
    Function,
    Sequence,
    Speaker,
    Mood, ///< Of a speaker.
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
        Record,
    };

    Base base = Base::Nothing;
    std::uint8_t depth = 0;   ///< 1 for a list of `base`, 2 for a list of lists.
    std::uint32_t record = 0; ///< Stands for the fields of a Record, and is the same in every run. See `recordOf`.

    constexpr Type() = default;
    constexpr Type(Base of, int lists = 0) : base(of), depth(static_cast<std::uint8_t>(lists)) {}

    constexpr bool isList() const { return depth > 0; }
    constexpr bool isAsset() const { return depth == 0 && base >= Base::Scene && base <= Base::Font; }
    /// Whether a value of it is held in one double.
    constexpr bool isScalar() const { return depth == 0 && base >= Base::Number && base <= Base::Font; }
    constexpr bool isRecord() const { return depth == 0 && base == Base::Record; }
    constexpr Type item() const { return inLists(depth - 1); }
    constexpr Type list() const { return inLists(depth + 1); }
    constexpr Type inLists(int lists) const {
        Type type = *this;
        type.depth = static_cast<std::uint8_t>(lists);
        return type;
    }
    friend constexpr auto operator<=>(Type, Type) = default;
};

struct RecordField {
    std::string name;
    Type type;

    friend bool operator==(const RecordField&, const RecordField&) = default;
};

/// Records with the same fields are of one type, in whatever order they are written.
Type recordOf(std::vector<RecordField> fields);
/// Of a record, or of those in a list. They are sorted by name, which is the order of a record's values, and last for
/// as long as the program runs.
std::span<const RecordField> recordFields(Type type);
/// Null if there is none.
const RecordField* findField(Type type, std::string_view name);
/// Whether it is of this base, or holds such values at any depth.
bool mayHold(Type type, Type::Base base);
/// How many lists and records lie within each other.
int nestingOf(Type type);

/// The field by which a record is found in a list, if it is a text.
inline constexpr std::string_view nameField = "name";
bool hasNamedItems(Type list);

/// For messages: "a number", "a list of text".
Message describe(Type type);
/// As files write it: "number", "text", "sprite". Empty for a type that no variable has.
std::string_view keyOf(Type::Base base);
/// The kind of name that an asset type has; None for other types.
NameKind namesOf(Type type);

/// The asset type that a key such as "sprite" marks; Nothing for any other.
Type assetMarkedBy(std::string_view key);
/// A first value that declares this type: zero, empty or null.
Json blankLiteral(Type type);

/// The type that a first value in `vars` declares. A diagnostic has a span but no file or line.
Result<Type> declaredType(const Json& literal);

} // namespace footlight
