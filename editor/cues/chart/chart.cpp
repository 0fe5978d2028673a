#include "editor/cues/chart/chart.h"

namespace footlight {
namespace {

constexpr double farthestPosition = 200'000;

std::optional<Point> positionOf(const Json& json) {
    const Json& at = json["editor"]["at"];
    if (!at[0].is(Json::Kind::Number) || !at[1].is(Json::Kind::Number))
        return std::nullopt;
    const auto read = [&](int axis) {
        return toPixel(std::clamp(at[axis].number, -farthestPosition, farthestPosition));
    };
    return Point{read(0), read(1)};
}

StateKind kindOf(const Json& json) {
    if (json["history"])
        return json["history"].textOr() == "deep" ? StateKind::DeepHistory : StateKind::ShallowHistory;
    if (json["final"].booleanOr(false))
        return StateKind::Final;
    return json["parallel"].booleanOr(false) ? StateKind::Parallel : StateKind::Plain;
}

void forEachObject(const Json& list, const std::function<void(const Json&, std::size_t)>& visit) {
    for (std::size_t place = 0; list.is(Json::Kind::List) && place < list.items.size(); ++place)
        if (list.items[place].kind == Json::Kind::Object)
            visit(list.items[place], place);
}

} // namespace

StateChart::StateChart(const Json& root, std::string file, JsonPath path)
    : file_(std::move(file)), path_(std::move(path)) {
    read(valueAt(root, path_), {}, 0);
    for (ChartCue& cue : cues_)
        cue.targets = findAll((*cue.json)["to"]);
    for (ChartState& state : states_) {
        state.initial = findAll((*state.json)["initial"]);
        const auto first =
            std::ranges::find_if(state.children, [&](auto child) { return !(*this)[child].isHistory(); });
        if (state.initial.empty() && state.kind != StateKind::Parallel && first != state.children.end())
            state.initial = {*first};
    }
}

ChartStateId StateChart::read(const Json& json, ChartStateId parent, std::size_t place) {
    const auto id = ChartStateId::at(states_.size());
    states_.push_back({.json = &json,
                       .name = std::string(json["name"].textOr()),
                       .kind = kindOf(json),
                       .parent = parent,
                       .place = place,
                       .collapsed = parent && json["editor"]["collapsed"].booleanOr(false),
                       .at = positionOf(json)});
    if (parent)
        byName_.emplace(states_.back().name, id);
    forEachObject(StateView(json).cues(), [&](const Json& cue, std::size_t index) {
        states_[id.index()].cues.push_back(ChartCueId::at(cues_.size()));
        cues_.push_back({.json = &cue, .state = id, .place = index, .at = positionOf(cue)});
    });
    forEachObject(StateView(json).states(), [&](const Json& state, std::size_t index) {
        const ChartStateId child = read(state, id, index);
        states_[id.index()].children.push_back(child);
    });
    states_[id.index()].last = ChartStateId::at(states_.size() - 1);
    return id;
}

std::vector<ChartStateId> StateChart::findAll(const Json& names) const {
    std::vector<ChartStateId> found;
    for (const std::string& name : stateNamesIn(names))
        if (const ChartStateId state = find(name))
            found.push_back(state);
    return found;
}

ChartStateId StateChart::find(std::string_view name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? ChartStateId{} : found->second;
}

ChartStateId StateChart::shownAs(ChartStateId state) const {
    for (ChartStateId outer = state; outer; outer = (*this)[outer].parent)
        if ((*this)[outer].collapsed)
            state = outer;
    return state;
}

ChartItem StateChart::itemAt(std::uint32_t offset) const {
    if (!states_[0].json->span.contains(offset))
        return {};
    for (ChartStateId state = rootState;;) {
        for (const ChartCueId cue : (*this)[state].cues)
            if ((*this)[cue].json->span.contains(offset))
                return {state, cue};
        const auto& children = (*this)[state].children;
        const auto inner =
            std::ranges::find_if(children, [&](auto id) { return (*this)[id].json->span.contains(offset); });
        if (inner == children.end())
            return {state};
        state = *inner;
    }
}

JsonPath StateChart::pathOf(ChartItem item) const {
    if (item.cue)
        return pathOf(item.state) / StateView::cuesKey / (*this)[item.cue].place;
    const ChartState& state = (*this)[item.state];
    return state.parent ? pathOf(state.parent) / StateView::statesKey / state.place : path_;
}

ChartItem StateChart::itemAt(const JsonPath& path) const {
    if (path.size() < path_.size() || !std::equal(path_.begin(), path_.end(), path.begin()))
        return {};
    const Json& json = valueAt(*states_[0].json, JsonPath(path.begin() + std::ssize(path_), path.end()));
    if (const auto cue = std::ranges::find(cues_, &json, &ChartCue::json); cue != cues_.end())
        return item(ChartCueId::at(cue - cues_.begin()));
    const auto state = std::ranges::find(states_, &json, &ChartState::json);
    return state == states_.end() || (!json && path != path_) ? ChartItem{}
                                                              : ChartItem{ChartStateId::at(state - states_.begin())};
}

std::string_view blockKeyOf(const Json& action) {
    for (const std::string_view key : {"if", "repeat", "each", "while", "together", "choose"})
        if (action.member(key))
            return key;
    return {};
}

std::string codeIn(const Json& value) {
    return value.kind == Json::Kind::Text || value.kind == Json::Kind::Missing ? value.text : toJsonText(value);
}

std::string headlineOf(const Json& action) {
    const std::string_view key = blockKeyOf(action);
    if (key.empty())
        return codeIn(action);
    if (key == "together")
        return std::string(key);
    return std::string(key) + ' ' + codeIn(*action.member(key)) + (action["as"] ? " as " + action["as"].text : "");
}

std::vector<std::string> stateNamesIn(const Json& value) {
    if (value.is(Json::Kind::Text))
        return {value.text};
    std::vector<std::string> names;
    for (const Json& item : value.items)
        if (item.is(Json::Kind::Text))
            names.push_back(item.text);
    return names;
}

} // namespace footlight
