#include "player/headless/trace.h"

namespace footlight {
namespace {

Json leafStates(const World& world, Owner owner) {
    Json names = Json::list();
    for (const StateRef& state : world.activeStates(owner)) {
        if (state.leaf && !state.name.empty())
            names.items.push_back(Json::ofText(state.name));
    }
    return names;
}

Json describePlayer(const World& world, PlayerId player) {
    Json entry = Json::object();
    entry.set("name", Json::ofText(world.name(player)));
    entry.set("x", Json::ofNumber(world.number(player, Property::X)));
    entry.set("y", Json::ofNumber(world.number(player, Property::Y)));
    entry.set("frame", Json::ofNumber(world.number(player, Property::Frame)));
    entry.set("visible", Json::ofBoolean(world.number(player, Property::Visible) != 0));
    entry.set("states", leafStates(world, Owner::of(player)));
    entry.set("vars", world.variables(Owner::of(player)));
    return entry;
}

} // namespace

std::string traceLine(const World& world, const Frame& frame) {
    const Game& game = *world.game();
    Json sounds = Json::list();
    for (const TickReport::Effect& effect : world.report().sounds)
        sounds.items.push_back(Json::ofText(game.nameOf(effect.sound)));
    Json log = Json::list();
    for (const std::string& value : world.report().log)
        log.items.push_back(Json::ofText(value));
    Json players = Json::list();
    for (const PlayerId player : world.players())
        players.items.push_back(describePlayer(world, player));

    Json line = Json::object();
    line.set("tick", Json::ofNumber(world.tick()));
    line.set("scene", Json::ofText(game.nameOf(world.scene())));
    line.set("vars", world.variables(Owner::game()));
    line.set("states", leafStates(world, Owner::director()));
    line.set("sounds", std::move(sounds));
    line.set("log", std::move(log));
    line.set("hash", Json::ofText(frame.hash()));
    line.set("players", std::move(players));
    return toJsonText(line) + '\n';
}

} // namespace footlight
