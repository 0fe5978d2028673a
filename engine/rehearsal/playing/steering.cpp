#include "engine/rehearsal/playing/steering.h"

namespace footlight {
namespace {

constexpr int ticksToRespond = 8;
constexpr std::size_t mostControls = 12;

std::vector<InputEvent> handsOff(const World& world) {
    std::vector<InputEvent> input;
    for (const Key key : world.heldKeys()) {
        if (key != Key::PointerLeft)
            input.push_back({.kind = InputEvent::Kind::Release, .key = key});
    }
    if (world.isPointerDown())
        input.push_back({.kind = InputEvent::Kind::Lift, .position = world.pointer()});
    return input;
}

/// Clicks on pictures are left out: what moves then is a button or a card, and nobody's self.
std::vector<InputEvent> steeringInput(const Survey& survey, const WorldState& world) {
    HeardControls controls;
    controls.find(survey, world);
    std::vector<InputEvent> input;
    const Size screen = world.game->size;
    for (const Point point :
         {Point{screen.width / 5, screen.height * 2 / 3}, {screen.width * 4 / 5, screen.height / 2}}) {
        if (!controls.clicks.empty() && controls.clicks.back().area.size() == screen)
            input.push_back({.kind = InputEvent::Kind::Click, .position = point});
        else if (survey.readsPointer)
            input.push_back({.kind = InputEvent::Kind::Pointer, .position = point});
    }
    for (const HeardControls::Pressable& pressable : controls.keys) {
        if (input.size() < mostControls)
            input.push_back({.kind = InputEvent::Kind::Press, .key = pressable.key});
    }
    return input;
}

/// Of several that move at once, the others only follow those that hear input. A whole crowd is scenery.
void keepLeaders(const Survey& survey, const WorldState& world, std::vector<PlayerId>& moved) {
    const auto isDeaf = [&](PlayerId player) { return !survey[world.cast.identities[player.slot].kind].hearsInput; };
    if (!std::ranges::all_of(moved, isDeaf))
        std::erase_if(moved, isDeaf);
    if (moved.size() > 3)
        moved.resize(1);
}

} // namespace

void stepHandsOff(World& world) {
    world.step(handsOff(world));
}

long long tryEachControl(const Survey& survey, const World& world, int ticks,
                         const std::function<bool(World&, int control)>& goesOn) {
    const std::vector<InputEvent> controls = steeringInput(survey, world.state());
    long long played = 0;
    World trial = world;
    for (int control = 0; control <= std::ssize(controls); ++control) {
        std::vector<InputEvent> input = handsOff(world);
        if (control > 0) {
            trial = world;
            input.push_back(controls[control - 1]);
        }
        for (int tick = 0; tick < ticks && trial.status() == World::Status::Playing; ++tick) {
            trial.step(std::exchange(input, {}));
            ++played;
            if (!goesOn(trial, control))
                break;
        }
    }
    return played;
}

Steering findWhoIsSteered(const Survey& survey, const World& world) {
    const std::vector<PlayerId> players = world.players();
    std::vector<std::vector<std::optional<Vec2>>> untouched; // By tick, then as `players`.
    Steering steering;
    steering.ticksPlayed = tryEachControl(survey, world, ticksToRespond, [&](const World& trial, int control) {
        const WorldState& state = trial.state();
        std::vector<std::optional<Vec2>> positions;
        positions.reserve(players.size());
        for (const PlayerId player : players)
            positions.push_back(state.cast.exists(player) ? std::optional(state.cast.properties[player.slot].position())
                                                          : std::nullopt);
        if (control == 0) {
            untouched.push_back(std::move(positions));
            return true;
        }
        // A control that pauses the game or leaves the scene moves everyone, and steers nobody.
        const auto tick = static_cast<std::size_t>(trial.tick() - world.tick() - 1);
        if (tick >= untouched.size() || state.firstRunningStage() != world.state().firstRunningStage() ||
            trial.report().sceneChanged)
            return false;
        std::vector<PlayerId> moved;
        for (std::size_t index = 0; index < players.size(); ++index) {
            if (positions[index] && untouched[tick][index] && positions[index] != untouched[tick][index] &&
                !trial.parentOf(players[index]))
                moved.push_back(players[index]);
        }
        keepLeaders(survey, state, moved);
        steering.players.insert(steering.players.end(), moved.begin(), moved.end());
        return moved.empty();
    });
    return steering;
}

} // namespace footlight
