#include "editor/document/place_map.h"

#include "editor/document/list_matching.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

/// The machine that holds a state or a cue.
JsonPath machineOf(const JsonPath& path) {
    const auto isPart = [](const JsonStep& step) {
        return step.key == StateView::statesKey || step.key == StateView::cuesKey;
    };
    return {path.begin(), std::ranges::find_if(path, isPart)};
}

/// Calls `visit` with a machine or a state, and with each state inside it.
void forEachState(const Json& state, const JsonPath& path,
                  const std::function<void(StateView, const JsonPath&)>& visit) {
    visit(StateView(state), path);
    const std::vector<Json>& inner = StateView(state).states().items;
    for (std::size_t i = 0; i < inner.size(); ++i)
        forEachState(inner[i], path / StateView::statesKey / i, visit);
}

std::vector<JsonPath> statesNamed(std::string_view name, const Json& root, const JsonPath& machine) {
    std::vector<JsonPath> found;
    forEachState(valueAt(root, machine), machine, [&](StateView state, const JsonPath& path) {
        if (!name.empty() && state.name() == name)
            found.push_back(path);
    });
    return found;
}

std::vector<JsonPath> cuesLike(const Json& cue, const Json& root, const JsonPath& machine) {
    std::vector<JsonPath> found;
    forEachState(valueAt(root, machine), machine, [&](StateView state, const JsonPath& path) {
        for (std::size_t i = 0; i < state.cues().items.size(); ++i) {
            if (sameValue(state.cues().items[i], cue))
                found.push_back(path / StateView::cuesKey / i);
        }
    });
    return found;
}

} // namespace

std::optional<JsonPath> PlaceMap::operator()(const JsonPath& path) {
    if (path.empty())
        return path;
    if (!path.back().index) {
        const std::optional<JsonPath> parent = (*this)(parentOf(path));
        return parent ? std::optional(*parent / path.back()) : std::nullopt;
    }
    const std::string_view list = path.size() > 1 ? path[path.size() - 2].key : std::string_view();
    if (list == StateView::statesKey)
        return ofState(path);
    if (list == StateView::cuesKey)
        return ofCue(path);
    return withinItsList(path);
}

std::optional<JsonPath> PlaceMap::withinItsList(const JsonPath& item) {
    const Json& oldList = valueAt(before_, parentOf(item));
    const std::optional<JsonPath> list = (*this)(parentOf(item));
    if (!list || *item.back().index >= oldList.items.size())
        return std::nullopt;
    const auto [matches, isNew] = matches_.try_emplace(&oldList);
    if (isNew)
        matches->second = matchItems(oldList.items, valueAt(after_, *list).items);
    const std::optional<std::size_t> index = matches->second[*item.back().index];
    return index ? std::optional(*list / *index) : std::nullopt;
}

std::optional<JsonPath> PlaceMap::ofState(const JsonPath& state) {
    const JsonPath oldMachine = machineOf(state);
    const std::optional<JsonPath> machine = (*this)(oldMachine);
    if (!machine)
        return std::nullopt;
    const std::string_view name = StateView(valueAt(before_, state)).name();
    std::optional<JsonPath> inPlace = withinItsList(state);
    const std::string_view nameInPlace = inPlace ? StateView(valueAt(after_, *inPlace)).name() : std::string_view();
    if (inPlace && nameInPlace == name)
        return inPlace;
    if (const std::vector<JsonPath> moved = statesNamed(name, after_, *machine); !moved.empty())
        return moved.front();
    // What stands in its place is this one renamed, unless it has come from elsewhere in the machine.
    return statesNamed(nameInPlace, before_, oldMachine).empty() ? inPlace : std::nullopt;
}

std::optional<JsonPath> PlaceMap::ofCue(const JsonPath& cue) {
    if (std::optional<JsonPath> inPlace = withinItsList(cue))
        return inPlace;
    const JsonPath oldMachine = machineOf(cue);
    const std::optional<JsonPath> machine = (*this)(oldMachine);
    if (!machine)
        return std::nullopt;
    // It has moved to another state if an equal one is new there.
    const Json& json = valueAt(before_, cue);
    std::vector<JsonPath> equal = cuesLike(json, after_, *machine);
    for (const JsonPath& twin : cuesLike(json, before_, oldMachine)) {
        if (const std::optional<JsonPath> stayed = withinItsList(twin))
            std::erase(equal, *stayed);
    }
    return equal.empty() ? std::nullopt : std::optional(equal.front());
}

} // namespace footlight
