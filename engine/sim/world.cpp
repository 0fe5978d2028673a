#include "engine/sim/world.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/attaching.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/code/values.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/steps.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/slots/slots.h"
#include "engine/sim/space/obstacles.h"
#include "engine/sim/space/outline.h"
#include "engine/sim/tick.h"
#include "engine/sim/variable_of.h"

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
        // Those with a colon in their name hold the state of sequences.
        if (variable.saved || (!onlySaved && world.code->symbols[variable.name].find(':') == std::string::npos)) {
            object.items.push_back(toJson(world, cells.get(variable.type, variable.cell)));
            object.items.back().key = world.code->symbols[variable.name];
        }
    }
    return object;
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
    if (!state_)
        state_ = std::make_unique<WorldState>();
    if (this != &other)
        *state_ = *other.state_;
    return *this;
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

Rect World::view() const {
    const Stage& stage = state_->stages[0];
    return Rect::at(footlight::viewCorner(stage, 1), viewSizeOf(*state_, stage));
}

Box World::deadZone() const {
    return deadZoneOf(*state_, state_->stages[0]);
}

std::vector<ShownScene> World::scenes() const {
    std::vector<ShownScene> scenes;
    for (const Stage& stage : state_->stages) {
        ShownScene& shown = scenes.emplace_back(
            ShownScene{stage.scene, footlight::viewCorner(stage, 1), footlight::zoomOf(*state_, stage), {}});
        for (const Slot slot : stage.drawOrder)
            shown.players.push_back(state_->cast.idOf(slot));
    }
    return scenes;
}

std::optional<ShownDialogue> World::dialogue() const {
    const Dialogue* dialogue = state_->dialogue();
    return dialogue ? std::optional(ShownDialogue{dialogue->speaker, dialogue->waits()}) : std::nullopt;
}

Point World::pointer() const {
    return state_->pointer;
}

bool World::isPointerDown() const {
    return state_->pointerDown;
}

std::vector<Key> World::heldKeys() const {
    std::vector<Key> held;
    for (std::size_t code = 0; code < keyCount; ++code) {
        if (state_->held[code] || state_->suspended[code] || state_->consumed[code])
            held.push_back(static_cast<Key>(code));
    }
    return held;
}

std::span<const std::pair<Key, Amount>> World::keyAmounts() const {
    return state_->controls.amounts;
}

std::vector<Key> World::keysOfInput(std::size_t input) const {
    return footlight::keysOfInput(*state_, input);
}

bool World::hearsKey(Key key) const {
    return footlight::hearsKey(*state_, key);
}

bool World::hearsTyping() const {
    return footlight::hearsTyping(*state_);
}

bool World::wantsFullScreen() const {
    return state_->screen.fullScreen;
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
                footlight::covers(*state_, slot, screenToScene(*state_, stage, screen, row[Property::Parallax])))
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

PlayerId World::parentOf(PlayerId player) const {
    return footlight::parentOf(state_->cast, player.slot);
}

PlayerId World::wholeOf(PlayerId player) const {
    return state_->cast.idOf(footlight::wholeOf(state_->cast, player.slot));
}

std::vector<PlayerId> World::partsOf(PlayerId player) const {
    std::vector<PlayerId> parts;
    std::ranges::copy_if(childrenOf(state_->cast, player.slot), std::back_inserter(parts),
                         [&](PlayerId child) { return isPart(state_->cast, child.slot); });
    return parts;
}

bool World::isRound(PlayerId player) const {
    return footlight::isRound(*state_, player.slot);
}

bool World::wasSpawned(PlayerId player) const {
    return !state_->cast.identities[player.slot].casting.scene;
}

SceneId World::sceneOf(PlayerId player) const {
    return state_->stageOf(player.slot).scene;
}

int World::zoomOf(PlayerId player) const {
    return footlight::zoomOf(*state_, state_->stageOf(player.slot));
}

Point World::viewCorner(PlayerId player) const {
    return footlight::viewCorner(state_->stageOf(player.slot), number(player, Property::Parallax));
}

double World::number(PlayerId player, Property property) const {
    if (static_cast<std::size_t>(property) < storedPropertyCount || isLook(property))
        return storedNumber(*state_, player.slot, property);
    return getProperty(*state_, player.slot, property).number();
}

void World::setNumbers(std::span<const NumberChange> changes) {
    changeWorld(*state_, [&](Runtime&) {
        for (const auto& [player, property, value] : changes) {
            if (isLook(property) && describe(property).type == Type::Base::Text) {
                storeNumber(*state_, player.slot, property, value);
                continue;
            }
            const Type type = property == Property::Solid ? Type::Base::Boolean : describe(property).type;
            setProperty(*state_, player.slot, property, {type, value});
        }
    });
}

Json World::property(PlayerId player, Property property) const {
    const Json value = toJson(*state_, getProperty(*state_, player.slot, property));
    return isOptionalText(describe(property)) && value.text.empty() ? Json::null() : value;
}

Box World::box(PlayerId player) const {
    return boxOf(*state_, player.slot);
}

bool World::hasTiles(PlayerId player) const {
    return tilesOf(*state_, player.slot) != nullptr;
}

std::vector<World::SolidPart> World::solidPartsNear(PlayerId player, const Box& area) const {
    std::vector<SolidPart> parts;
    if (state_->cast.properties[player.slot].is(Property::Solid))
        forEachObstacleOf(*state_, player.slot, area, [&](const Obstacle& obstacle) {
            parts.push_back(
                {cornersOf(obstacle.box, obstacle.wedge), obstacle.topOnly ? Solidity::Top : Solidity::Whole});
        });
    return parts;
}

void World::setTiles(PlayerId player, Size size, std::span<const int> numbers) {
    Shared<TileMap>& shared = state_->cast.needExtras(player.slot).tiles;
    if (!shared)
        shared = Shared(TileMap());
    auto& tiles = shared.change<TileMap>();
    tiles.size = size;
    tiles.cells.assign(numbers.begin(), numbers.end());
}

Rect World::pictureBounds(PlayerId player) const {
    return placementOf(*state_, player.slot).bounds(pictureOf(*state_, player.slot));
}

Point World::middleOfPicture(PlayerId player) const {
    return footlight::middleOfPicture(*state_, player.slot);
}

bool World::covers(PlayerId player, Point pixel) const {
    return footlight::covers(*state_, player.slot, pixel);
}

Json World::variables(Owner owner) const {
    return variablesOf(*state_, owner, false);
}

const Variable* variableOf(const World& world, Owner owner, std::string_view name) {
    return kindOf(world.state(), owner).variable(world.state().code->symbols.find(name));
}

std::vector<StateRef> World::activeStates(Owner owner) const {
    std::vector<StateRef> states;
    for (const Machine& machine : mindOf(*state_, owner).machines) {
        const Chart& chart = state_->chartOf(machine);
        for (const ActiveState& active : machine.active) {
            const State& state = chart[active.index];
            states.push_back(
                {state_->code->symbols[state.name], {chart.file->path(), state.json->span}, state.isLeaf()});
            if (const auto steps = std::ranges::find(machine.steps, active.index, &Steps::state);
                steps != machine.steps.end())
                states.back().waitsIn = functionsWaitedIn(*state_->code, *steps);
        }
    }
    return states;
}

Json World::saved() const {
    Json saved = variablesOf(*state_, Owner::game(), true);
    if (!state_->controls.chosen.empty())
        saved.set(chosenKeysName, toJson(*game(), state_->controls.chosen));
    addSlots(state_->shelf, saved);
    return saved;
}

Result<Json> World::evaluate(const Expression& expression) const {
    // Unless it acts, all that an expression can change is the generator and working memory. It gets its own.
    const auto copy = expression.acts ? std::make_unique<WorldState>(*state_) : nullptr;
    WorldState& world = copy ? *copy : *state_;
    Random random = world.random;
    Runtime runtime;
    runtime.serve(world);
    runtime.random = &random;
    // A window waits for the answer, and may ask in every tick.
    constexpr long long mostPasses = 200'000;
    runtime.passes = limits::loopPasses - mostPasses;
    runtime.use(expression.program);
    runtime.become({Owner::Kind::Director, world.stages.data()});
    try {
        run(runtime, expression.routine);
        return toJson(world, runtime.frame.objects[0]);
    } catch (const Fault& stop) {
        const bool isEndless = runtime.passes > limits::loopPasses;
        return fail(Diagnostic{isEndless ? "this takes more than %1 loop passes"_msg(mostPasses) : stop.message,
                               stop.site.place()});
    }
}

void World::repaint(SharedGame game) {
    attachGame(*state_, std::move(game));
}

} // namespace footlight
