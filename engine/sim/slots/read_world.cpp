#include "engine/base/limits.h"
#include "engine/project/slot_keys.h"
#include "engine/sim/cast/attaching.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/sequences/sequences.h"
#include "engine/sim/slots/saved_fields.h"
#include "engine/sim/slots/saved_players.h"
#include "engine/sim/slots/saved_sound.h"
#include "engine/sim/slots/whole_world.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<int> integersIn(const Json& list) {
    std::vector<int> numbers;
    appendIntegers(numbers, list, list.items.size(), -1);
    return numbers;
}

/// Builds the world with the engine's own functions, and trusts the slot with no index.
class WorldReader {
public:
    WorldReader(LoadedWorld& loaded, const Json& json)
        : loaded_(loaded), world_(*loaded.state), cast_(world_.cast), json_(json), in_(world_, json["renamed"]) {}

    void read() {
        readSharedState();
        readStages();
        Runtime& runtime = Runtime::of(world_);
        for (const int generation : integersIn(json_["cast"]["generations"])) {
            requireWhole(generation >= 0 && cast_.identities.size() < limits::players);
            cast_.identities[addSlot(cast_)].generation = generation;
        }
        for (std::size_t i = 0; i < stages_.size(); ++i) {
            for (const Json& player : (*stages_[i])["players"].items)
                addPlayer(runtime, world_.stages[i], player);
        }
        finishCast();
        runtime.spawned.clear();
        readMinds();
        for (std::size_t i = 0; i < stages_.size(); ++i)
            arrange(runtime, world_.stages[i], *stages_[i]);
        for (const auto& [slot, json] : players_)
            addNewParts(runtime, slot, (*json)["mind"]["variables"]);
        loaded_.newPlayers = runtime.spawned;
        keepAwaitedDialogues();
        releaseKeys();
        readSound(in_, json_["loops"]);
        for (Slot slot = 0; slot < cast_.identities.size(); ++slot)
            layOutCaption(world_, slot);
        renewNotes(world_);
        renewAssets(world_);
    }

private:
    void readSharedState() {
        requireWhole(json_["format"].numberOr(0) == slotFormat);
        readField<PlainState>(in_, json_, world_);
        world_.nextId = std::max(world_.nextId, 2);
        world_.screen.frozenTicks = std::min(world_.screen.frozenTicks, limits::freezeTicks);
        // That would quit: the game was saved as it quit, or was bound for a scene that is gone.
        if (world_.departure && !world_.departure->to)
            world_.departure.reset();
        for (const Json& casting : json_["dismissed"].items) {
            if (const std::optional<CastingId> id = in_.casting(casting))
                world_.dismissed.insert(std::ranges::upper_bound(world_.dismissed, *id), *id);
        }
        for (int last = 0; Dialogue& dialogue : world_.dialogues) {
            requireWhole(std::exchange(last, dialogue.id) < dialogue.id && dialogue.id < world_.nextId &&
                         fitDialogue(*world_.game, dialogue));
        }
        for (const Variable& variable : in_.code.game->variables) {
            if (!variable.saved)
                world_.mind.variables.set(variable.type, variable.cell,
                                          in_.code.gameVariables.get(variable.type, variable.cell));
        }
        world_.mind.machines.clear();
        assignCharts(world_.mind, *in_.code.game, world_.clock);
    }

    Stage& addStage(SceneId scene, const Json& json) {
        requireWhole(world_.stages.size() <= limits::openScenes);
        loadSceneAssets(world_, scene);
        Stage stage = newStage(world_, scene);
        if (json) {
            --world_.nextId;
            readField(in_, json, stage);
            const double usualDarkness = stage.effects.darkness;
            readField(in_, json["darkness"], stage.effects.darkness, usualDarkness);
            requireWhole(stage.id > 0 && stage.id < world_.nextId &&
                         std::ranges::count(world_.stages, stage.id, &Stage::id) == 0);
        }
        for (const Json& name : json["lockedPortals"].items) {
            const int portal = findPortal(in_, scene, name);
            if (portal >= 0 && in_.code.scenes[scene.index()].portalConditions[portal])
                stage.lockedPortals[portal] = true;
        }
        const int entrance = findPortal(in_, scene, json["arrival"]["portal"]);
        stage.arrival.portal = entrance < 0 ? Symbol() : world_.game->scenes[scene.index()].portals[entrance].symbol;
        stage.arrival.walkingIn &= entrance >= 0;
        stages_.push_back(&json);
        return world_.stages.emplace_back(std::move(stage));
    }

    void readStages() {
        static const Json none;
        const Json& all = json_["stages"];
        requireWhole(all.is(Json::Kind::List) && !all.items.empty());
        std::vector<SceneId> known;
        for (const Json& stage : all.items)
            known.push_back({in_.file(FileKind::Scene, stage["scene"])});
        for (std::size_t i = 0; i < all.items.size(); ++i) {
            const bool isGone = !known[i];
            if (isGone && i > 0)
                continue;
            const SceneId scene = addStage(isGone ? world_.game->start : known[i], isGone ? none : all[i]).scene;
            // What the scene did not open before opens now.
            std::vector<SceneId> opened;
            readField(in_, isGone ? none : all[i]["opens"], opened);
            for (const SceneId panel : world_.game->scenesOpenedBy(scene)) {
                if (std::ranges::count(opened, panel) + std::ranges::count(known, panel) +
                        std::ranges::count(world_.stages, panel, &Stage::scene) ==
                    0)
                    addStage(panel, none).accompanies = true;
            }
        }
    }

    void addPlayer(Runtime& runtime, Stage& stage, const Json& json) {
        const PlayerId id = playerIn(json["id"]);
        requireWhole(id && id.slot < cast_.identities.size() && !cast_.identities[id.slot].present());
        const bool isPlaced = json["placed"].booleanOr(false);
        std::optional<CastingId> casting = in_.casting(json["casting"]);
        // A traveller does not depend on the scene that it set out from.
        if (!casting && !isPlaced) {
            Json ofRole = Json::object();
            addMember(ofRole, "role", json["casting"]["role"]);
            addMember(ofRole, "part", json["casting"]["part"]);
            casting = cast_.exists(playerIn(json["attachment"]["owner"])) || !ofRole["part"] ? in_.casting(ofRole)
                                                                                             : std::nullopt;
        }
        if (!casting)
            return;
        requireWhole(!isPlaced || (casting->scene == stage.scene && casting->part < 0));
        cast_.vacant = {id.slot};
        cast_.identities[id.slot].generation = id.generation - 1;
        createPlayer(runtime, stage, *casting);
        cast_.identities[id.slot].life = Identity::Life::Playing;
        cast_.identities[id.slot].placedIndex = isPlaced ? casting->index : -1;
        readPlayer(in_, json, id.slot);
        players_.emplace_back(id.slot, &json);
    }

    void finishCast() {
        readField(in_, json_["cast"], cast_);
        for (Stage& stage : world_.stages)
            stage.movers.clear();
        for (const auto& [slot, json] : players_) {
            Stage& stage = world_.stageOf(slot);
            cast_.created = std::max(cast_.created, cast_.identities[slot].serial);
            if (cast_.identities[slot].isMover)
                stage.movers.push_back(slot);
            noteProperties(world_, stage, slot);
        }
        for (const auto& [slot, json] : players_)
            readField(in_, (*json)["previous"], cast_.previous[slot], cast_.properties[slot].position());
        checkAttachments(world_);

        std::vector<char> isTaken;
        isTaken.reserve(cast_.identities.size());
        for (const Identity& identity : cast_.identities)
            isTaken.push_back(identity.present() ? 1 : 0);
        const auto vacate = [&](std::size_t slot) {
            if (slot < isTaken.size() && std::exchange(isTaken[slot], 1) == 0)
                cast_.vacant.push_back(static_cast<Slot>(slot));
        };
        std::ranges::for_each(integersIn(json_["cast"]["vacant"]), vacate);
        for (std::size_t slot = 0; slot < isTaken.size(); ++slot)
            vacate(slot);
    }

    void readMinds() {
        using Holder = CallOwner::Kind;
        readMind(in_, json_["mind"], {Holder::Game}, loaded_.catchUps);
        for (const auto& [slot, json] : players_)
            readMind(in_, (*json)["mind"], {Holder::Player, 0, toScalar(cast_.idOf(slot))}, loaded_.catchUps);
        for (std::size_t i = 0; i < stages_.size(); ++i)
            readMind(in_, (*stages_[i])["director"], {Holder::Director, world_.stages[i].id}, loaded_.catchUps);
    }

    bool isIn(const Stage& stage, PlayerId player) const {
        return cast_.exists(player) && cast_.identities[player.slot].stage == stage.id;
    }

    /// Puts the players in their order and their places, and adds those that are new in the scene.
    void arrange(Runtime& runtime, Stage& stage, const Json& json) {
        for (const Slot slot : integersIn(json["backToFront"])) {
            if (slot < cast_.identities.size() && isIn(stage, cast_.idOf(slot)))
                moveToEnd(world_, slot, true);
        }
        const SceneCode& scene = in_.code.scenes[stage.scene.index()];
        stage.placed.resize(scene.players.size());
        const auto isPlaced = [&](const std::string& name) {
            return scene.playerBySymbol.contains(in_.code.symbols.find(name).value);
        };
        for (const Json& member : json["placed"].items) {
            if (const std::optional<std::string> name = in_.followKey(json["placed"], member, isPlaced))
                stage.placed[scene.playerBySymbol.at(in_.code.symbols.find(*name).value)] = playerIn(member);
        }
        Slot behind = noSlot;
        for (CastingId id{stage.scene, 0}; id.index < std::ssize(scene.players); ++id.index) {
            PlayerId& player = stage.placed[id.index];
            if (!player && !std::ranges::binary_search(world_.dismissed, id)) {
                player = cast_.idOf(createPlayer(runtime, stage, id));
                cast_.identities[player.slot].placedIndex = id.index;
                unlink(cast_, stage, player.slot);
                link(cast_, stage, player.slot, behind);
                createParts(runtime, stage, player.slot);
            }
            behind = isIn(stage, player) ? player.slot : behind;
        }
        for (const Json& traveller : json["travellers"].items)
            stage.placed.push_back(playerIn(traveller));
        if (cast_.exists(stage.arrival.traveller) && !isIn(stage, stage.arrival.traveller))
            stage.arrival = {};
        std::ranges::sort(stage.stops);
    }

    /// A part is a variable of its owner, so one that the slot has no variable for is new.
    void addNewParts(Runtime& runtime, Slot owner, const Json& variables) {
        CastingId id = cast_.identities[owner].casting;
        const int ownerIndex = id.part;
        const std::vector<Casting>* parts = in_.code[CastingId{id.scene, id.index}].parts;
        for (id.part = 0; parts && id.part < std::ssize(*parts); ++id.part) {
            const Casting& part = (*parts)[id.part];
            const auto isThis = [&](const std::string& name) { return name == in_.code.symbols[part.name]; };
            const auto wasThis = [&](const Json& variable) {
                return in_.followKey(variables, variable, isThis).has_value();
            };
            if (part.owner == ownerIndex && std::ranges::none_of(variables.items, wasThis))
                addNewParts(runtime, createPart(runtime, world_.stageOf(owner), id, owner), {});
        }
    }

    /// Each dialogue has one step that waits for it, or is a sequence's.
    void keepAwaitedDialogues() {
        std::set<int> awaited;
        const std::function<void(const Steps&)> note = [&](const Steps& steps) {
            requireWhole(steps.waiting != Steps::Waiting::Dialogue || awaited.insert(steps.dialogue).second);
            std::ranges::for_each(steps.branches, note);
        };
        const auto noteAll = [&](const Mind& mind) {
            for (const Machine& machine : mind.machines)
                std::ranges::for_each(machine.steps, note);
        };
        noteAll(world_.mind);
        std::ranges::for_each(cast_.minds, noteAll);
        for (const Stage& stage : world_.stages)
            noteAll(stage.director);
        for (const int speech : speechOfSequences(world_))
            awaited.insert(speech);
        std::erase_if(world_.dialogues, [&](const Dialogue& dialogue) { return !awaited.contains(dialogue.id); });
    }

    /// Whoever was walking when the game was saved must hear that the key is up.
    void releaseKeys() {
        std::vector<Key> keys;
        readField(in_, json_["held"], keys);
        for (Stage& stage : world_.stages) {
            stage.missedReleases.insert(stage.missedReleases.end(), keys.begin(), keys.end());
            std::erase_if(stage.missedReleases, [&](Key key) { return world_.held[static_cast<std::size_t>(key)]; });
        }
    }

    LoadedWorld& loaded_;
    WorldState& world_;
    Cast& cast_;
    const Json& json_;
    const SlotReader in_;
    std::vector<const Json*> stages_; ///< Missing for one that is new.
    std::vector<std::pair<Slot, const Json*>> players_;
};

} // namespace

LoadedWorld readWholeWorld(const WorldState& current, const Json& json) {
    LoadedWorld loaded{std::make_unique<WorldState>(current)};
    WorldState& world = *loaded.state;
    world.cast = {};
    world.stages.clear();
    world.dismissed.clear();
    world.screen.former = {};
    world.formerWorld.reset();
    world.captionLayouts.clear();
    world.grownCaptions.clear();
    world.dialogueLayout.reset();
    world.askLayout.reset();
    WorldReader(loaded, json).read();
    return loaded;
}

void takeOver(Runtime& runtime, LoadedWorld loaded) {
    WorldState& world = *runtime.world;
    world = *loaded.state;
    runtime.forget();
    runtime.serve(world);
    runtime.reportsCalls = world.observed;
    world.report.sceneChanged = true;

    runtime.spawned = std::move(loaded.newPlayers);
    for (const CatchUp& work : loaded.catchUps)
        catchUp(runtime, work);
    if (runtime.companion)
        runtime.companion->slotLoaded(runtime);
    settlePhase(runtime);

    const Event event{Trigger::Loaded};
    dispatch(runtime, gameActor(world), event);
    for (Stage& stage : world.stages) {
        for (std::size_t i = 0, count = stage.turnOrder.size(); i < count; ++i)
            dispatch(runtime, {Owner::Kind::Player, &stage, stage.turnOrder[i]}, event);
        dispatch(runtime, {Owner::Kind::Director, &stage}, event);
    }
    settlePhase(runtime);
    changeOverlays(runtime);
}

} // namespace footlight
