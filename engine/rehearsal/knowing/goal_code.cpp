#include "engine/rehearsal/knowing/goal_code.h"

#include "engine/cues/syntax.h"
#include "engine/sim/replay.h"

namespace footlight {
namespace {

std::string inQuotes(std::string_view name) {
    return '\'' + escapeForQuotes(name) + '\'';
}

void addStates(const World& world, const StateGoal& goal, std::vector<std::string>& codes) {
    for (const auto& [owner, state, cue] : world.report().entered) {
        if (state.source != SourceRef{goal.file, goal.span})
            continue;
        const std::string asks = "in(" + inQuotes(state.name) + ")";
        codes.push_back(owner.kind == Owner::Kind::Player && world.exists(owner.player)
                            ? world.name(owner.player) + '.' + asks
                            : asks);
    }
}

void addSpots(const Knowledge& knowledge, const World& world, Point spot, std::vector<std::string>& codes) {
    std::vector<Slot> steered;
    knowledge.findSteered(world.state(), steered);
    const auto past = [](int coordinate) { return std::to_string(coordinate + 1 + static_cast<int>(reachOfSpot)); };
    const auto before = [](int coordinate) { return std::to_string(coordinate - static_cast<int>(reachOfSpot)); };
    for (const Slot slot : steered) {
        const std::string& name = world.name(world.state().cast.idOf(slot));
        std::string& code = codes.emplace_back();
        for (const std::string& test : {".right >= " + before(spot.x), ".left <= " + past(spot.x),
                                        ".bottom >= " + before(spot.y), ".top <= " + past(spot.y)})
            code.append(code.empty() ? "" : " and ").append(name).append(test);
    }
}

} // namespace

std::string codeOfGoal(const Knowledge& knowledge, const World& world, const Goal& goal) {
    std::vector<std::string> codes;
    if (const auto* scene = std::get_if<SceneGoal>(&goal)) {
        codes.push_back("scene.name == " + inQuotes(world.game()->nameOf(scene->scene)));
        // Only its players tell that a scene is open on top.
        for (const Casting& player : world.game()->code->scenes[scene->scene.index()].players)
            codes.push_back("exists(" + world.game()->nameOf(player.name) + ")");
    } else if (const auto* state = std::get_if<StateGoal>(&goal)) {
        addStates(world, *state, codes);
    } else if (const auto* spot = std::get_if<SpotGoal>(&goal)) {
        addSpots(knowledge, world, spot->spot, codes);
    }
    const auto holds = [&](const std::string& code) { return evaluate(world, code).value_or(Json()).booleanOr(false); };
    const auto found = std::ranges::find_if(codes, holds);
    return found == codes.end() ? std::string() : *found;
}

} // namespace footlight
