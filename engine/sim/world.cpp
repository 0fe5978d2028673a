#include "engine/sim/world.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/code/values.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/tick.h"

#include <ranges>

namespace footlight {
namespace {

const Mind& mindOf(const WorldState& world, Owner owner) {
    return owner.kind == Owner::Kind::Player     ? world.cast.minds[owner.player.slot]
           : owner.kind == Owner::Kind::Director ? world.stages[0].director
                                                 : world.mind;
}

const Kind& kindOf(const WorldState& world, Owner owner) {
    return owner.kind == Owner::Kind::Player     ? world.kindOf(owner.player.slot)
           : owner.kind == Owner::Kind::Director ? *world.code->scenes[world.stages[0].scene.index()].director
                                                 : *world.code->game;
}

Json variablesOf(const WorldState& world, Owner owner, bool onlySaved) {
    Json object = Json::object();
    const Cells& cells = mindOf(world, owner).variables;
    for (const Variable& variable : kindOf(world, owner).variables) {
        if (variable.saved || !onlySaved) {
            object.items.push_back(toJson(world, cells.get(variable.type, variable.cell)));
            object.items.back().key = world.code->symbols[variable.name];
        }
    }
    return object;
}

template <typename T>
std::size_t bytesOf(const std::vector<T>& items) {
    constexpr std::size_t allocatorOverhead = 16;
    return items.empty() ? 0 : items.size() * sizeof(T) + allocatorOverhead;
}

std::size_t bytesOf(const Mind& mind) {
    std::size_t bytes = bytesOf(mind.variables.numbers) + bytesOf(mind.variables.objects) + bytesOf(mind.machines);
    for (const Machine& machine : mind.machines)
        bytes +=
            bytesOf(machine.active) + bytesOf(machine.timers) + 2 * bytesOf(machine.steps) + bytesOf(machine.histories);
    return bytes;
}

} // namespace

World::World(std::unique_ptr<WorldState> state) : state_(std::move(state)) {}

World::World(SharedGame game, const StartOptions& options) : World(std::make_unique<WorldState>()) {
    begin(*state_, std::move(game), options);
}

World World::staged(SharedGame game, SceneId scene) {
    World world(std::make_unique<WorldState>());
    world.state_->staged = true;
    begin(*world.state_, std::move(game), {scene});
    return world;
}

World::World(const World& other) : World(std::make_unique<WorldState>(*other.state_)) {}

World::World(World&& other) noexcept = default;

World& World::operator=(const World& other) {
    return *this = World(other);
}

World& World::operator=(World&& other) noexcept = default;

World::~World() = default;

void World::step(std::span<const InputEvent> input) {
    playTick(*state_, input);
}

const SharedGame& World::game() const {
    return state_->game;
}

int World::tick() const {
    return state_->tick;
}

World::Status World::status() const {
    return state_->status;
}

const std::optional<Diagnostic>& World::fault() const {
    return state_->fault;
}

const TickReport& World::report() const {
    return state_->report;
}

Soundtrack World::soundtrack() const {
    return state_->soundtrack;
}

SceneId World::scene() const {
    return state_->stages[0].scene;
}

Vec2 World::camera() const {
    return state_->stages[0].camera;
}

std::vector<Key> World::heldKeys() const {
    std::vector<Key> held;
    for (std::size_t code = 0; code < keyCount; ++code) {
        if (state_->held[code] || state_->consumed[code])
            held.push_back(static_cast<Key>(code));
    }
    return held;
}

std::vector<PlayerId> World::players() const {
    std::vector<PlayerId> all;
    for (const Stage& stage : state_->stages) {
        for (const Slot slot : stage.drawOrder)
            all.push_back(state_->cast.idOf(slot));
    }
    return all;
}

bool World::exists(PlayerId player) const {
    return state_->cast.holds(player);
}

PlayerId World::find(std::string_view name) const {
    const PlayerId found = findPlayer(*state_, state_->stages[0], state_->code->symbols.find(name));
    return exists(found) ? found : PlayerId();
}

PlayerId World::playerAt(Point screen) const {
    for (const Stage& stage : std::views::reverse(state_->stages)) {
        for (const Slot slot : std::views::reverse(stage.drawOrder)) {
            const PropertyRow& row = state_->cast.properties[slot];
            if (row.is(Property::Visible) &&
                footlight::covers(*state_, slot, screen + viewCorner(stage, row[Property::Parallax])))
                return state_->cast.idOf(slot);
        }
    }
    return {};
}

const std::string& World::name(PlayerId player) const {
    return nameOf(*state_, player.slot);
}

int World::placedIndex(PlayerId player) const {
    return state_->cast.identities[player.slot].placedIndex;
}

double World::number(PlayerId player, Property property) const {
    if (static_cast<std::size_t>(property) < storedPropertyCount)
        return state_->cast.properties[player.slot][property];
    return getProperty(*state_, player.slot, property).number();
}

void World::setNumbers(std::span<const NumberChange> changes) {
    changeWorld(*state_, [&](Runtime&) {
        for (const auto& [player, property, value] : changes) {
            const Type type = property == Property::Solid ? Type::Base::Boolean : describe(property).type;
            setProperty(*state_, player.slot, property, {type, value});
        }
    });
}

Json World::property(PlayerId player, Property property) const {
    const Json value = toJson(*state_, getProperty(*state_, player.slot, property));
    return property == Property::Animation && value.text.empty() ? Json::null() : value;
}

Box World::box(PlayerId player) const {
    return boxOf(*state_, player.slot);
}

Rect World::pictureBounds(PlayerId player) const {
    return placementOf(*state_, player.slot).bounds(pictureOf(*state_, player.slot));
}

bool World::covers(PlayerId player, Point pixel) const {
    return footlight::covers(*state_, player.slot, pixel);
}

Json World::variables(Owner owner) const {
    return variablesOf(*state_, owner, false);
}

std::vector<StateRef> World::activeStates(Owner owner) const {
    std::vector<StateRef> states;
    for (const Machine& machine : mindOf(*state_, owner).machines) {
        const Chart& chart = state_->chartOf(machine);
        for (const ActiveState& active : machine.active) {
            const State& state = chart[active.index];
            states.push_back(
                {state_->code->symbols[state.name], {chart.file->path(), state.json->span}, state.isLeaf()});
        }
    }
    return states;
}

Json World::saved() const {
    return variablesOf(*state_, Owner::game(), true);
}

Result<Json> World::evaluate(const Expression& expression) const {
    // An expression has no actions, so all that it can change is the generator and working memory.
    const Random before = state_->random;
    Runtime& runtime = Runtime::of(*state_);
    runtime.use(expression.program);
    runtime.become({Owner::Kind::Director, state_->stages.data()});
    runtime.machine = nullptr;
    Result<Json> result;
    try {
        run(runtime, expression.routine);
        result = toJson(*state_, runtime.frame.objects[0]);
    } catch (const Fault& stop) {
        result = fail(Diagnostic{stop.message, stop.site.place()});
    }
    state_->random = before;
    return result;
}

void World::repaint(SharedGame game) {
    state_->game = std::move(game);
    changeWorld(*state_, [&](Runtime&) { renewAssets(*state_); });
}

std::size_t World::memoryBytes() const {
    const Cast& cast = state_->cast;
    std::size_t bytes = sizeof(WorldState) + bytesOf(state_->mind) + bytesOf(state_->stages) +
                        bytesOf(cast.identities) + bytesOf(cast.properties) + bytesOf(cast.minds) +
                        bytesOf(cast.playheads) + bytesOf(cast.previous) + bytesOf(cast.extrasIndex) +
                        bytesOf(cast.extras) + bytesOf(state_->dismissed);
    for (const Mind& mind : cast.minds)
        bytes += bytesOf(mind);
    for (const Extras& extras : cast.extras)
        bytes += bytesOf(extras.contacts) + extras.caption.markup.size();
    for (const Stage& stage : state_->stages)
        bytes += bytesOf(stage.director) + 2 * bytesOf(stage.turnOrder) + bytesOf(stage.placed) + bytesOf(stage.stops);
    return bytes;
}

} // namespace footlight
