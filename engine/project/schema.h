#pragma once

#include "engine/project/game_files.h"
#include "engine/project/json.h"
#include "engine/project/type.h"

#include <limits>

namespace footlight {

enum class Shape {
    Null,
    Boolean,
    Number,
    Integer,
    Text,
    Markup,     ///< Text for the screen, with {expressions} and [tags].
    Color,      ///< "#rrggbb"
    Name,       ///< Of a thing of the kind `names`.
    Choice,     ///< One of `choices`.
    Point,      ///< [x, y]
    Size,       ///< [width, height]
    Rect,       ///< [x, y, width, height]
    Expression, ///< In the cue language, as are the next two.
    Trigger,
    Statement,
    Literal, ///< A variable's first value.
    List,    ///< Of `item`.
    Map,     ///< From any key to `item`. The keys are names of the kind `names`.
    Object,  ///< With `fields`.
    OneOf,   ///< Any of `alternatives`.
    Anything,
};

struct Schema;

struct Field {
    std::string_view key;
    const Schema* schema;
    Phrase help;
    std::string_view defaultJson{}; ///< Empty if it has none.
    bool required = false;
};

/// What may stand at one place in a file. Checks, the inspector, completion, JSON Schema and the reference read it.
struct Schema {
    Shape shape = Shape::Anything;
    NameKind names = NameKind::None;
    double lowest = std::numeric_limits<double>::lowest();
    double highest = std::numeric_limits<double>::max();
    std::vector<std::string_view> choices{};
    const Schema* item = nullptr;
    std::vector<const Schema*> alternatives{};
    std::string_view title{}; ///< Names an object, such as "state". Objects may hold themselves.
    std::vector<Field> fields{};

    const Field* field(std::string_view key) const;
    /// For OneOf, the alternative that a value is meant as, or null; otherwise this schema.
    const Schema* resolve(const Json& value) const;
};

/// Null for fonts, which have no JSON.
const Schema* schemaOf(FileKind kind);
/// Every object, in the order of the reference page.
std::span<const Schema* const> objectSchemas();
/// By title: "game", "scene", "player", "role", "portal", "zone", "machine", "state", "cue", "animation" and so on.
const Schema& objectSchema(std::string_view title);

/// Marks each value that does not fit as rejected, and says why. The diagnostics have spans but no file or line.
Diagnostics validate(Json& value, const Schema& schema);

} // namespace footlight
