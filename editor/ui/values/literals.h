#pragma once

#include "engine/project/json_path.h"
#include "engine/project/type.h"

#include <functional>

/// A literal is a value in the form that declares its type, as in `vars`: an asset is {"sprite": "hero"}, an empty list
/// says what it is for, and a record has every field. A plain value has "hero" and [], as a table's row or Watch has.
namespace footlight {

/// From either form. What `value` leaves out is as in the literal `model`, which also gives the order of fields.
/// Nothing if it is of another type.
std::optional<Json> toLiteral(const Json& value, Type type, const Json& model = {});
Json toPlain(const Json& literal, Type type);

/// Zero, empty or null, with fields in the model's order.
Json blankLike(const Json& model, Type type);
/// What a new item of a list starts as.
Json blankItemOf(const Json& list, Type type);
/// The literal with these items in place of its own.
Json withItems(const Json& list, Type type, std::vector<Json> items);
Json withPart(Json whole, std::span<const JsonStep> path, Json part);

/// The names of the fields that lead to a part. Lists on the way are passed through, so it means that part of each
/// item.
using FieldPath = std::vector<std::string>;
/// Changes the fields of one record.
using FieldChange = std::function<void(std::vector<Json>& fields)>;

Json withFieldsChanged(Json literal, Type type, std::span<const std::string> records, const FieldChange& change);
/// Where a literal first spells a field.
JsonPath firstPathOf(const Json& literal, Type type, std::span<const std::string> field);

/// The step from an empty list to the literal that says what it is for.
inline constexpr std::string_view emptyListKey = "list";

} // namespace footlight
