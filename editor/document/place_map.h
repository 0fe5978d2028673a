#pragma once

#include "engine/project/json_path.h"

#include <map>

namespace footlight {

/// Says where the things of one version of a JSON file are in another, whatever made the one from the other: an edit,
/// an undo, typing or another program. Both versions must outlive it.
///
/// An item of a list is the one that has its name, or else the one that says the same, or else the one that was edited
/// in its place. A state or a cue is also followed to another parent in its machine.
class PlaceMap {
public:
    PlaceMap(const Json& before, const Json& after) : before_(before), after_(after) {}

    /// Nothing if it is gone.
    std::optional<JsonPath> operator()(const JsonPath& path);

private:
    /// For each item of an old list, its index in the new one.
    using Matches = std::vector<std::optional<std::size_t>>;

    std::optional<JsonPath> withinItsList(const JsonPath& item);
    std::optional<JsonPath> ofState(const JsonPath& state);
    std::optional<JsonPath> ofCue(const JsonPath& cue);

    const Json& before_;
    const Json& after_;
    std::map<const Json*, Matches> matches_; ///< By old list.
};

} // namespace footlight
