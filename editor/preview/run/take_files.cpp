#include "editor/preview/run/take_files.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/preview/run/input_json.h"
#include "editor/preview/run/recording.h"
#include "engine/base/strings.h"
#include "engine/cues/syntax.h"
#include "engine/sim/replay.h"

namespace footlight {
namespace {

Json jsonOfExpectation(int tick, const std::string& code) {
    return Json::object().set("tick", Json::ofNumber(tick)).set("that", Json::ofText(code));
}

std::string quote(std::string_view text) {
    return '\'' + escapeForQuotes(text) + '\'';
}

std::string ifTrue(const World& world, std::string code) {
    const Result<Json> value = evaluate(world, code);
    return value && value->booleanOr(false) ? std::move(code) : std::string();
}

bool isSameRun(const Take& a, const Take& b) {
    const bool sameSaved = (a.saved.items.empty() && b.saved.items.empty()) || sameValue(a.saved, b.saved);
    return a.scene == b.scene && a.seed == b.seed && a.locale == b.locale && sameSaved &&
           Recording::lastSharedTick(a, b) == std::min(a.ticks, b.ticks);
}

std::string pathOfTake(const Edit& edit, std::string_view name) {
    const Item* item = edit.document().project().find(FileKind::Take, name);
    return item ? item->path : pathOf(FileKind::Take, name);
}

} // namespace

Json toJson(const Take& take) {
    Json json = Json::object();
    if (!take.scene.empty())
        json.set("scene", Json::ofText(take.scene));
    if (take.seed != 1)
        json.set("seed", Json::ofNumber(static_cast<double>(take.seed)));
    if (!take.locale.empty())
        json.set("locale", Json::ofText(take.locale));
    if (!take.saved.items.empty())
        json.set("saved", take.saved);
    return json.set("ticks", Json::ofNumber(take.ticks)).set("input", toJson(take.input));
}

Json toJsonWithExpectations(const Take& take) {
    Json expect = Json::list();
    for (const Expectation& expectation : take.expect)
        expect.items.push_back(jsonOfExpectation(expectation.tick, expectation.that));
    return take.expect.empty() ? toJson(take) : toJson(take).set("expect", std::move(expect));
}

std::string codeFor(const World& world, Owner owner, std::string_view member) {
    if (owner.kind != Owner::Kind::Player)
        return (owner.kind == Owner::Kind::Game ? "game." : "scene.") + std::string(member);
    const Subject subject = Subject::of(world, owner.player);
    return subject && !subject.id ? subject.name + "." + std::string(member) : std::string();
}

std::string expectValue(const World& world, const std::string& code) {
    const Json value = evaluate(world, code).value_or(Json());
    switch (value.kind) {
    case Json::Kind::Boolean: return value.number != 0 ? code : "not " + code;
    case Json::Kind::Number: return ifTrue(world, code + " == " + formatNumber(value.number));
    case Json::Kind::Text: return ifTrue(world, code + " == " + quote(value.text));
    case Json::Kind::Null: return ifTrue(world, code + " == null");
    case Json::Kind::List: return ifTrue(world, "len(" + code + ") == " + std::to_string(value.items.size()));
    case Json::Kind::Object: {
        std::string all;
        for (const Json& field : value.items) {
            if (const std::string one = expectValue(world, code + '.' + field.key); !one.empty())
                all.append(all.empty() ? "" : " and ").append(one);
        }
        return ifTrue(world, all);
    }
    default: return {};
    }
}

std::string expectState(const World& world, Owner owner, std::string_view state) {
    const std::string call = "in(" + quote(state) + ")";
    return ifTrue(world, owner.kind == Owner::Kind::Director ? call : codeFor(world, owner, call));
}

std::vector<std::string> describeMoment(const World& world, PlayerId player) {
    std::vector<std::string> said;
    const auto sayStates = [&](Owner owner) {
        for (const StateRef& state : world.activeStates(owner))
            if (state.leaf && !state.name.empty())
                said.push_back(expectState(world, owner, state.name));
    };
    if (world.exists(player)) {
        for (const char* property : {"x", "y"})
            said.push_back(expectValue(world, codeFor(world, Owner::of(player), property)));
        sayStates(Owner::of(player));
    }
    std::erase(said, "");
    if (said.empty()) {
        said.push_back(expectValue(world, "scene.name"));
        sayStates(Owner::director());
        for (const Json& variable : world.variables(Owner::game()).items)
            said.push_back(expectValue(world, codeFor(world, Owner::game(), variable.key)));
    }
    std::erase(said, "");
    return said;
}

std::string saveRun(Edit& edit, const Game& game, const Take& run, std::string_view takeName) {
    const Project& project = edit.document().project();
    const Json json = toJson(run);
    if (const Item* item = project.find(FileKind::Take, takeName)) {
        if (const Result<Take> saved = readTake(game, *item->source); saved && isSameRun(*saved, run)) {
            if (saved->ticks < run.ticks) {
                edit.set(item->path, {"ticks"}, json["ticks"]);
                const auto later = std::ranges::upper_bound(run.input, saved->ticks, {}, &TimedInput::tick);
                for (const Json& entry : toJson(std::span(later, run.input.end())).items)
                    edit.append(item->path, {"input"}, entry);
            }
            return item->name;
        }
    }
    const std::string name = freeItemName(project, FileKind::Take, "run");
    edit.writeJson(pathOf(FileKind::Take, name), json);
    return name;
}

void addExpectations(Edit& edit, std::string_view takeName, int tick, std::span<const std::string> expectations) {
    const std::string path = pathOfTake(edit, takeName);
    const Json known = edit.json(path)["expect"];
    for (const std::string& code : expectations) {
        const Json entry = jsonOfExpectation(tick, code);
        if (std::ranges::none_of(known.items, [&](const Json& other) { return sameValue(other, entry); }))
            edit.append(path, {"expect"}, entry);
    }
}

} // namespace footlight
