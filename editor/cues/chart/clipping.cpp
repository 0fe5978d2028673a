#include "editor/cues/chart/clipping.h"

#include "editor/cues/chart/edits.h"
#include "editor/document/items.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using Renames = std::map<std::string, std::string>;

void findStateTests(const Syntax& syntax, std::vector<const Syntax*>& found) {
    if (syntax.kind == Syntax::Kind::Call && syntax.parts.size() == 2 && syntax.parts[0].kind == Syntax::Kind::Name &&
        syntax.parts[0].text == "in" && syntax.parts[1].kind == Syntax::Kind::Text && syntax.parts[1].parts.size() == 1)
        found.push_back(&syntax.parts[1]);
    for (const Syntax& part : syntax.parts)
        findStateTests(part, found);
}

void renameInCode(std::string& code, const Renames& renames) {
    Result<Syntax> syntax = parseStatement(code);
    if (!syntax)
        syntax = parseExpression(code);
    std::vector<const Syntax*> tests;
    if (syntax)
        findStateTests(*syntax, tests);
    std::ranges::reverse(tests);
    for (const Syntax* test : tests)
        if (const auto name = renames.find(test->parts[0].text); name != renames.end())
            code.replace(test->textSpan.begin, test->textSpan.size(), escapeForQuotes(name->second));
}

void renameStates(Json& value, std::string_view key, const Renames& renames) {
    if (key == "note" || key == "editor")
        return;
    for (Json& item : value.items)
        renameStates(item, value.kind == Json::Kind::List ? key : item.key, renames);
    if (value.kind != Json::Kind::Text)
        return;
    if (key != "name" && key != "to" && key != "initial")
        renameInCode(value.text, renames);
    else if (const auto name = renames.find(value.text); name != renames.end())
        value.text = name->second;
}

Json placed(Json item, std::optional<Point> at) {
    Json editor = item["editor"].is(Json::Kind::Object) ? item["editor"] : Json::object();
    std::erase_if(editor.items.values(), [](const Json& member) { return member.key == "at"; });
    if (at)
        editor.set("at", positionToJson(*at));
    std::erase_if(item.items.values(), [](const Json& member) { return member.key == "editor"; });
    if (!editor.items.empty())
        item.set("editor", std::move(editor));
    return item;
}

} // namespace

Json copyItems(const StateChart& chart, std::span<const ChartItem> items) {
    Json states = Json::list();
    Json cues = Json::list();
    for (const ChartItem item : outermost(chart, items))
        (item.cue ? cues : states).items.push_back(chart.json(item));
    Json clipping = Json::object();
    if (!states.items.empty())
        clipping.set(StateView::statesKey, std::move(states));
    if (!cues.items.empty())
        clipping.set(StateView::cuesKey, std::move(cues));
    return clipping;
}

std::vector<JsonPath> pasteItems(Edit& edit, const StateChart& chart, ChartStateId parent, Json clipping,
                                 std::optional<Point> corner) {
    const StateChart original(clipping, {}, {});
    Renames renames;
    std::set<std::string> given;
    for (const ChartState& state : original.states().subspan(1))
        if (chart.find(state.name)) {
            const auto isTaken = [&](const std::string& name) {
                return chart.find(name) || original.find(name) || given.contains(name);
            };
            given.insert(renames[state.name] = freeName(state.name, isTaken));
        }
    renameStates(clipping, {}, renames);

    const StateChart copy(clipping, {}, {});
    Point least{farthestPixel, farthestPixel};
    for (const ChartStateId state : copy[rootState].children) {
        const Point at = copy[state].at.value_or(Point{});
        least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    }
    std::vector<JsonPath> paths;
    const auto append = [&](std::string_view key, const Json& item, std::size_t count) {
        edit.append(chart.file(), chart.pathOf(parent) / key, item);
        paths.push_back(chart.pathOf(parent) / key / ((*chart[parent].json)[key].items.size() + count));
    };
    for (std::size_t count = 0; const ChartStateId state : copy[rootState].children) {
        const auto at = corner ? std::optional(*corner + copy[state].at.value_or(Point{}) - least) : std::nullopt;
        append(StateView::statesKey, placed(*copy[state].json, at), count++);
    }
    for (std::size_t count = 0; const ChartCueId cue : copy[rootState].cues)
        append(StateView::cuesKey, placed(*copy[cue].json, {}), count++);
    return paths;
}

} // namespace footlight
