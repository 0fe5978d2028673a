#include "editor/cues/chart/edits.h"

#include "editor/document/items.h"

namespace footlight {
namespace {

/// Sets a member of an item's `editor`, which is there only while it holds something.
void setEditorValue(Edit& edit, const StateChart& chart, ChartItem item, const char* key, const Json& value) {
    const Json& editor = chart.json(item)["editor"];
    const JsonPath path = chart.pathOf(item) / "editor";
    if (value && !sameValue(editor[key], value))
        edit.set(chart.file(), path / key, value);
    else if (!value && editor[key])
        edit.remove(chart.file(), editor.items.size() == 1 ? path : path / key);
}

/// Takes states out of a `to` or an `initial`.
void dropNames(Edit& edit, const StateChart& chart, ChartItem item, const char* key,
               const std::function<bool(ChartStateId)>& isGone) {
    std::vector<std::string> names = stateNamesIn(chart.json(item)[key]);
    if (std::erase_if(names, [&](const std::string& name) { return chart.find(name) && isGone(chart.find(name)); }) > 0)
        setOrRemove(edit, chart.file(), chart.pathOf(item) / key, namesToJson(names));
}

std::size_t lengthOf(const StateChart& chart, ChartStateId state, std::string_view list) {
    return (*chart[state].json)[list].items.size();
}

/// A state's path once `gone` have been taken out of their lists.
JsonPath pathWithout(const StateChart& chart, ChartStateId state, std::span<const ChartStateId> gone) {
    if (state == rootState)
        return chart.pathOf(state);
    const auto before = std::ranges::count_if(
        gone, [&](auto other) { return other < state && chart[other].parent == chart[state].parent; });
    return pathWithout(chart, chart[state].parent, gone) / StateView::statesKey / (chart[state].place - before);
}

void removeIfEmpty(Edit& edit, std::string_view file, const JsonPath& list) {
    if (valueAt(edit.json(file), list).items.empty())
        edit.remove(file, list);
}

} // namespace

void setOrRemove(Edit& edit, std::string_view file, const JsonPath& path, const Json& value) {
    if (value)
        edit.set(file, path, value);
    else
        edit.remove(file, path);
}

void removeFromList(Edit& edit, std::string_view file, const JsonPath& item) {
    edit.remove(file, item);
    const JsonPath list = parentOf(item);
    const bool isCuesOwn = list.size() >= 3 && list[list.size() - 3].key == StateView::cuesKey;
    // A branch of a `together` stays, even if it is empty.
    if (!list.back().index && list.back().key != "then" && (list.back().key != "do" || isCuesOwn))
        removeIfEmpty(edit, file, list);
}

Json namesToJson(std::span<const std::string> names) {
    Json list = Json::list();
    std::ranges::transform(names, std::back_inserter(list.items), Json::ofText);
    return names.empty() ? Json{} : names.size() == 1 ? list.items[0] : list;
}

std::string freeStateName(const StateChart& chart, std::string_view wanted) {
    return freeName(wanted, [&](const std::string& name) { return static_cast<bool>(chart.find(name)); });
}

JsonPath addState(Edit& edit, const StateChart& chart, ChartStateId parent, std::string_view name,
                  std::optional<Point> at) {
    Json state = Json::object();
    state.set("name", Json::ofText(name));
    if (at) {
        Json editor = Json::object();
        editor.set("at", positionToJson(*at));
        state.set("editor", std::move(editor));
    }
    setCollapsed(edit, chart, parent, false);
    edit.append(chart.file(), chart.pathOf(parent) / StateView::statesKey, state);
    return chart.pathOf(parent) / StateView::statesKey / lengthOf(chart, parent, StateView::statesKey);
}

JsonPath addCue(Edit& edit, const StateChart& chart, ChartStateId source, std::string_view target) {
    const ChartState& state = chart[source];
    const bool ends = lengthOf(chart, source, "steps") > 0 || std::ranges::any_of(state.children, [&](auto child) {
                          return chart[child].kind == StateKind::Final;
                      });
    const bool isHeard =
        std::ranges::any_of(state.cues, [&](auto cue) { return (*chart[cue].json)["on"].textOr() == "done"; });
    Json cue = Json::object();
    cue.set("on", Json::ofText(ends && !isHeard ? "done" : "after 1s"));
    if (!target.empty())
        cue.set("to", Json::ofText(target));
    edit.append(chart.file(), chart.pathOf(source) / StateView::cuesKey, cue);
    return chart.pathOf(source) / StateView::cuesKey / lengthOf(chart, source, StateView::cuesKey);
}

ChartStateId stateForSteps(const StateChart& chart, ChartItem item) {
    if (!item.cue)
        return item.state;
    const std::vector<ChartStateId>& targets = chart[item.cue].targets;
    return targets.size() == 1 && !chart[targets[0]].isHistory() ? targets[0] : ChartStateId{};
}

bool canHaveInterlude(const StateChart& chart, ChartItem cue) {
    const ChartStateId parent = cue.state == rootState ? rootState : chart[cue.state].parent;
    return cue.cue && !chart.json(cue)["to"] && chart[parent].kind == StateKind::Plain;
}

JsonPath addInterlude(Edit& edit, const StateChart& chart, ChartItem cue, std::string_view name,
                      std::string_view idle) {
    const ChartStateId parent = cue.state == rootState ? rootState : chart[cue.state].parent;
    const bool needsIdle = cue.state == rootState && chart[rootState].initial.empty();
    const std::string home = needsIdle ? freeStateName(chart, idle)
                                       : chart[cue.state == rootState ? chart[rootState].initial[0] : cue.state].name;
    const std::string own = freeStateName(chart, name);
    edit.set(chart.file(), chart.pathOf(cue) / "to", Json::ofText(own));
    if (needsIdle)
        addState(edit, chart, parent, home);
    addState(edit, chart, parent, own);
    JsonPath path =
        chart.pathOf(parent) / StateView::statesKey / (lengthOf(chart, parent, StateView::statesKey) + needsIdle);
    Json back = Json::object();
    back.set("on", Json::ofText("done"));
    back.set("to", Json::ofText(home));
    edit.append(chart.file(), path / StateView::cuesKey, back);
    return path;
}

void removeItems(Edit& edit, const StateChart& chart, std::span<const ChartItem> items) {
    std::vector<ChartItem> doomed = outermost(chart, items);
    const auto isGone = [&, chosen = doomed](ChartStateId state) {
        return std::ranges::any_of(chosen, [&](ChartItem item) { return !item.cue && chart.holds(item.state, state); });
    };
    for (ChartStateId state = rootState; state <= chart[rootState].last; ++state.value) {
        if (isGone(state))
            continue;
        dropNames(edit, chart, {state}, "initial", isGone);
        for (const ChartCueId cue : chart[state].cues) {
            if (!chart[cue].targets.empty() && std::ranges::all_of(chart[cue].targets, isGone))
                doomed.push_back({state, cue});
            else
                dropNames(edit, chart, {state, cue}, "to", isGone);
        }
    }
    // From the last to the first, so that the paths of those still to go stay true.
    doomed = outermost(chart, doomed);
    std::ranges::reverse(doomed);
    for (const ChartItem item : doomed)
        removeFromList(edit, chart.file(), chart.pathOf(item));
}

std::vector<JsonPath> nestStates(Edit& edit, const StateChart& chart, std::span<const ChartStateId> states,
                                 ChartStateId parent) {
    for (ChartStateId state = rootState; state <= chart[rootState].last; ++state.value) {
        const ChartStateId scope = chart[state].isHistory() ? chart[state].parent : state;
        const auto leaves = [&](ChartStateId initial) {
            return std::ranges::any_of(states, [&](ChartStateId moved) {
                return chart.holds(moved, initial) && !chart.holds(moved, scope) && !chart.holds(scope, parent);
            });
        };
        if (scope)
            dropNames(edit, chart, {state}, "initial", leaves);
    }
    std::vector<ChartStateId> gone;
    std::vector<ChartStateId> waiting(states.begin(), states.end());
    std::ranges::sort(waiting);
    for (const ChartStateId state : waiting) {
        edit.move(chart.file(), pathWithout(chart, state, gone),
                  pathWithout(chart, parent, gone) / StateView::statesKey, SIZE_MAX);
        gone.push_back(state);
        removeIfEmpty(edit, chart.file(), pathWithout(chart, chart[state].parent, gone) / StateView::statesKey);
    }
    const JsonPath list = pathWithout(chart, parent, gone) / StateView::statesKey;
    const std::size_t length = valueAt(edit.json(chart.file()), list).items.size();
    std::vector<JsonPath> paths;
    paths.reserve(gone.size());
    for (std::size_t i = 0; i < gone.size(); ++i)
        paths.push_back(list / (length - gone.size() + i));
    return paths;
}

JsonPath moveCue(Edit& edit, const StateChart& chart, ChartCueId cue, ChartStateId source) {
    const ChartItem item = chart.item(cue);
    if (item.state == source)
        return chart.pathOf(item);
    setPosition(edit, chart, item, {});
    edit.move(chart.file(), chart.pathOf(item), chart.pathOf(source) / StateView::cuesKey, SIZE_MAX);
    removeIfEmpty(edit, chart.file(), chart.pathOf(item.state) / StateView::cuesKey);
    return chart.pathOf(source) / StateView::cuesKey / lengthOf(chart, source, StateView::cuesKey);
}

JsonPath shiftItem(Edit& edit, const StateChart& chart, ChartItem item, bool later) {
    JsonPath path = chart.pathOf(item);
    const ChartStateId owner = item.cue ? item.state : chart[item.state].parent;
    if (!owner)
        return path;
    const std::size_t place = *path.back().index;
    if (later ? place + 1 == lengthOf(chart, owner, item.cue ? StateView::cuesKey : StateView::statesKey) : place == 0)
        return path;
    const std::size_t other = later ? place + 1 : place - 1;
    if (const auto& initial = chart[owner].initial; !item.cue && !initial.empty() && !(*chart[owner].json)["initial"] &&
                                                    chart[initial[0]].place == std::min(place, other))
        edit.set(chart.file(), chart.pathOf(owner) / "initial", Json::ofText(chart[initial[0]].name));
    edit.move(chart.file(), path, parentOf(path), later ? other + 1 : other);
    return parentOf(path) / other;
}

void retarget(Edit& edit, const StateChart& chart, ChartItem item, ChartStateId from, ChartStateId to) {
    const char* key = item.cue ? "to" : "initial";
    std::vector<std::string> names = stateNamesIn(chart.json(item)[key]);
    const auto replaced = std::ranges::find_if(names, [&](const std::string& name) {
        return from && chart.find(name) && chart.holds(from, chart.find(name));
    });
    if (replaced == names.end())
        names = {chart[to].name};
    else if (*replaced != chart[to].name && std::ranges::count(names, chart[to].name) > 0)
        names.erase(replaced);
    else
        *replaced = chart[to].name;
    if (item.cue)
        setPosition(edit, chart, item, {});
    edit.set(chart.file(), chart.pathOf(item) / key, namesToJson(names));
}

void makeInitial(Edit& edit, const StateChart& chart, ChartStateId state) {
    const ChartStateId parent = chart[state].parent;
    const bool isUsual = chart[parent].children[0] == state && !chart[state].isHistory();
    setOrRemove(edit, chart.file(), chart.pathOf(parent) / "initial",
                isUsual ? Json{} : Json::ofText(chart[state].name));
}

void setKind(Edit& edit, const StateChart& chart, ChartStateId state, StateKind kind) {
    const auto put = [&](const char* key, bool wanted, const Json& value) {
        setOrRemove(edit, chart.file(), chart.pathOf(state) / key, wanted ? value : Json{});
    };
    const bool isHistory = kind == StateKind::ShallowHistory || kind == StateKind::DeepHistory;
    put("parallel", kind == StateKind::Parallel, Json::ofBoolean(true));
    put("final", kind == StateKind::Final, Json::ofBoolean(true));
    put("history", isHistory, Json::ofText(kind == StateKind::DeepHistory ? "deep" : "shallow"));
    if (kind == StateKind::Parallel || isHistory != chart[state].isHistory())
        put("initial", false, {});
}

void setCollapsed(Edit& edit, const StateChart& chart, ChartStateId state, bool collapsed) {
    setEditorValue(edit, chart, {state}, "collapsed", collapsed ? Json::ofBoolean(true) : Json{});
}

void setPosition(Edit& edit, const StateChart& chart, ChartItem item, std::optional<Point> at) {
    setEditorValue(edit, chart, item, "at", at ? positionToJson(*at) : Json{});
}

void forgetPositions(Edit& edit, const StateChart& chart, ChartStateId state) {
    for (ChartStateId inner = state; inner <= chart[state].last; ++inner.value) {
        if (inner != state)
            setPosition(edit, chart, {inner}, {});
        for (const ChartCueId cue : chart[inner].cues)
            setPosition(edit, chart, {inner, cue}, {});
    }
}

std::vector<ChartItem> outermost(const StateChart& chart, std::span<const ChartItem> items) {
    std::vector<ChartItem> sorted(items.begin(), items.end());
    std::ranges::sort(sorted);
    std::vector<ChartItem> kept;
    for (const ChartItem item : sorted) {
        const bool isHeld =
            !kept.empty() && (kept.back().cue ? kept.back() == item : chart.holds(kept.back().state, item.state));
        if (!isHeld && item != ChartItem{rootState})
            kept.push_back(item);
    }
    return kept;
}

Json positionToJson(Point point) {
    return Json::list({Json::ofNumber(point.x), Json::ofNumber(point.y)});
}

} // namespace footlight
