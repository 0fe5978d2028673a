#pragma once

#include "engine/project/json.h"

#include <optional>

namespace footlight {

/// The key of a member, or the index of an item.
struct JsonStep {
    std::string key{};
    std::optional<std::size_t> index{};

    JsonStep(const char* name) : key(name) {}
    JsonStep(std::string_view name) : key(name) {}
    JsonStep(std::string name) : key(std::move(name)) {}
    JsonStep(std::integral auto position) : index(static_cast<std::size_t>(position)) {}
    friend bool operator==(const JsonStep&, const JsonStep&) = default;
};

/// The way from a file's root to a value: {"players", 3, "x"}.
using JsonPath = std::vector<JsonStep>;

JsonPath operator/(JsonPath path, JsonStep step);
JsonPath operator/(JsonPath path, const JsonPath& rest);
/// Without its last step.
JsonPath parentOf(JsonPath path);

/// Missing if there is none. Unlike `[]`, it also finds a value that the schema rejected.
const Json& valueAt(const Json& root, const JsonPath& path);
/// To the innermost value, or member's key, that holds an offset of the file.
JsonPath pathAt(const Json& root, std::uint32_t offset);

} // namespace footlight
