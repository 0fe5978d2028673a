#include "engine/sim/slots/saved_sound.h"

#include "engine/sim/slots/minds.h"
#include "engine/sim/slots/saved_fields.h"

#include <algorithm>

namespace footlight {
namespace {

/// Null if the owner has gone.
const Kind* kindOf(const WorldState& world, const StateLoop& loop) {
    requireWhole((loop.owner.kind == Owner::Kind::Player) == static_cast<bool>(loop.owner.player));
    if (loop.owner.kind == Owner::Kind::Player)
        return world.cast.exists(loop.owner.player) ? &world.kindOf(loop.owner.player.slot) : nullptr;
    if (loop.owner.kind == Owner::Kind::Game)
        return world.code->game;
    const auto stage = std::ranges::find(world.stages, loop.stage, &Stage::id);
    return stage == world.stages.end() ? nullptr : world.code->scenes[stage->scene.index()].director;
}

} // namespace

Json writeLoops(SlotWriter& out) {
    Json loops = Json::list();
    for (const StateLoop& loop : out.world.sounding.loops) {
        Json& json = loops.items.emplace_back(writeObject(out, loop));
        if (loop.chart)
            addMember(json, "behaviour", Json::ofText(behaviourOf(out.code[loop.chart])));
    }
    return unlessEmpty(std::move(loops));
}

void readSound(const SlotReader& in, const Json& loops) {
    Sounding& sounding = in.world.sounding;
    requireWhole(sounding.music.age >= 0 && sounding.music.faded >= 0);
    sounding.music.id = sounding.nextId++;
    sounding.music.fadesFrom = std::clamp(sounding.music.fadesFrom, 0.0, 1.0);
    in.world.soundtrack.musicVolume = std::clamp(in.world.soundtrack.musicVolume, 0.0, 1.0);
    sounding.fadingOut.clear();
    sounding.loops.clear();
    for (const Json& json : loops.items) {
        StateLoop loop{.id = sounding.nextId++};
        readField(in, json, loop);
        loop.settings = loop.settings.bounded();
        requireWhole(loop.seconds >= 0 && loop.seconds < 1e9);
        const Kind* kind = kindOf(in.world, loop);
        if (!kind || !loop.sound)
            continue;
        const auto isMachine = [&](const std::string& behaviour) {
            const auto found = std::ranges::find_if(
                kind->charts, [&](const Chart* chart) { return behaviourOf(*chart) == behaviour; });
            loop.chart = found == kind->charts.end() ? ChartId() : (*found)->id;
            return static_cast<bool>(loop.chart);
        };
        if (!json["behaviour"] || in.follow(json["behaviour"].text, isMachine))
            sounding.loops.push_back(loop);
    }
}

} // namespace footlight
