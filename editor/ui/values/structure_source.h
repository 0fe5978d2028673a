#pragma once

#include "editor/ui/values/literals.h"

#include <QString>

namespace footlight {

class Edit;
class Studio;

struct TypedLiteral {
    Type type{};
    Json literal{};
};

/// Gives a literal of the old type other fields.
using Reshaping = std::function<Json(Json literal)>;

/// Where the list or the record that is being edited comes from, and where its changes go.
struct StructureSource {
    QString name{};
    /// Nothing once it is gone.
    std::function<std::optional<TypedLiteral>()> read{};
    std::function<void(const Json& literal)> write{};
    bool isUndoable = true; ///< False for a value that is in no file.

    // Fields can be changed only where these are given.
    /// Changes every value that has this type for the same reason, such as all cells of a column.
    std::function<void(Edit&, const Reshaping&)> reshape{};
    std::string file{};
    JsonPath declaration{};
    bool mayHoldPlayers = false;
};

/// The literal at a path of a file, such as a variable's first value.
StructureSource declaredAt(Studio& studio, const std::string& file, const JsonPath& path);

/// Unlike `Edit::set`, it also follows the order of fields.
void setInOrder(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& value);

} // namespace footlight
