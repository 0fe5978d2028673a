#include "engine/sim/input/assignments.h"

#include "engine/cues/value_json.h"
#include "engine/sim/assignment.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/tick.h"

namespace footlight {
namespace {

/// Those that an assignment's name and scene may mean, oldest first within each running scene.
std::vector<Slot> playersMeant(const WorldState& world, const Assignment& assignment) {
    const Symbol name = world.code->symbols.find(assignment.owner);
    const SceneId scene = world.game->findScene(assignment.scene);
    std::vector<Slot> found;
    for (const Stage& stage : world.stages) {
        for (const Slot slot : stage.turnOrder) {
            const Identity& identity = world.cast.identities[slot];
            if (identity.present() && identity.name == name && (!scene || identity.casting.scene == scene))
                found.push_back(slot);
        }
    }
    return found;
}

Actor ownerOf(WorldState& world, const Assignment& assignment) {
    if (assignment.owner == Assignment::gameOwner)
        return gameActor(world);
    if (assignment.owner == Assignment::sceneOwner) {
        for (Stage& stage : world.stages) {
            if (assignment.scene.empty() || stage.scene == world.game->findScene(assignment.scene))
                return {Owner::Kind::Director, &stage};
        }
        fault("the scene '%1' is not running"_msg(assignment.scene));
    }
    const std::vector<Slot> players = playersMeant(world, assignment);
    const auto index = static_cast<std::size_t>(std::max(assignment.nth, 1) - 1);
    if (index >= players.size())
        fault("'%1' is not on stage"_msg(assignment.owner));
    return {Owner::Kind::Player, &world.stageOf(players[index]), players[index]};
}

Value valueFor(const WorldState& world, const Json& json, Type type) {
    using enum Type::Base;
    if (type == Player && json.is(Json::Kind::Text)) {
        const std::vector<Slot> named = playersMeant(world, {json.text});
        if (named.empty())
            fault("'%1' is not on stage"_msg(json.text));
        return {type, toScalar(world.cast.idOf(named.front()))};
    }
    // Of all properties, only `solid` has no one type.
    const Type wanted = type == Markup ? Text : type != Any ? type : json.is(Json::Kind::Text) ? Text : Boolean;
    std::optional<Value> value = valueFromJson(*world.game, json, wanted);
    if (!value)
        fault("expected %1"_msg(describe(wanted)));
    return std::move(*value);
}

void assign(Runtime& runtime, const Assignment& assignment) {
    WorldState& world = *runtime.world;
    const Actor owner = ownerOf(world, assignment);
    const Kind& kind = owner.kind == Owner::Kind::Player     ? world.kindOf(owner.slot)
                       : owner.kind == Owner::Kind::Director ? *world.code->scenes[owner.stage->scene.index()].director
                                                             : *world.code->game;
    if (const Variable* variable = kind.variable(world.code->symbols.find(assignment.member))) {
        runtime.mindOf(owner).variables.set(variable->type, variable->cell,
                                            valueFor(world, assignment.value, variable->type));
        return;
    }
    const PropertyInfo* info = owner.kind == Owner::Kind::Player ? findProperty(assignment.member) : nullptr;
    if (!info)
        fault("unknown variable '%1'"_msg(assignment.member));
    if (info->group == PropertyGroup::Derived)
        fault("'%1' can only be read"_msg(assignment.member));
    const bool isNone = isOptionalText(*info) && assignment.value.is(Json::Kind::Null);
    setProperty(world, owner.slot, info->property, isNone ? Value("") : valueFor(world, assignment.value, info->type));
}

Result<> tryToAssign(Runtime& runtime, const Assignment& assignment) {
    try {
        assign(runtime, assignment);
        return {};
    } catch (const Fault& stop) {
        return fail("'%1' cannot be changed: %2"_msg(assignment.place(), stop.message));
    }
}

} // namespace

void assignAll(Runtime& runtime, std::span<const InputEvent> input) {
    for (const InputEvent& event : input) {
        if (!event.assignment)
            continue;
        if (const Result<> done = tryToAssign(runtime, *event.assignment); !done)
            runtime.world->report.log.push_back(toText(done.error().message));
    }
}

Result<Assignment> assignmentTo(const World& world, Owner owner, std::string_view member, Json value) {
    const Game& game = *world.game();
    Assignment assignment{std::string(Assignment::gameOwner), std::string(member), std::move(value)};
    if (owner.kind == Owner::Kind::Director) {
        assignment.owner = Assignment::sceneOwner;
        assignment.scene = game.nameOf(world.scene());
    } else if (owner.kind == Owner::Kind::Player) {
        assignment.owner = world.name(owner.player);
        const SceneId home = world.state().cast.identities[owner.player.slot].casting.scene;
        assignment.scene = home ? game.nameOf(home) : "";
        const std::vector<Slot> players = playersMeant(world.state(), assignment);
        if (!home || players.size() > 1)
            assignment.nth = static_cast<int>(std::ranges::find(players, owner.player.slot) - players.begin()) + 1;
    }
    World trial = world;
    Result<> done;
    changeWorld(trial.state(), [&](Runtime& runtime) { done = tryToAssign(runtime, assignment); });
    return done.map([&] { return assignment; });
}

} // namespace footlight
