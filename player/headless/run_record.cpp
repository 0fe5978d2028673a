#include "player/headless/run_record.h"

#include "engine/project/take_json.h"

namespace footlight {
namespace {

/// Over two hours of a pointer that never rests.
constexpr std::size_t mostEvents = 500'000;

} // namespace

RunRecord::RunRecord(const Game& game, const StartOptions& start)
    : take_{.scene = start.scene ? game.nameOf(start.scene) : "",
            .seed = start.seed,
            .locale = start.locale,
            .saved = start.saved} {}

void RunRecord::step(World& world, std::span<const InputEvent> input) {
    world.step(input);
    isTooLong_ |= take_.input.size() + input.size() > mostEvents;
    if (isTooLong_) {
        take_.input = {};
        return;
    }
    for (const InputEvent& event : input)
        take_.input.push_back({world.tick(), event});
}

Result<std::string> RunRecord::fileOf(const World& world) const {
    if (isTooLong_)
        return fail("the run has more than %1 keys and moves, which is too many to keep"_msg(mostEvents));
    Json json = toJson(take_).set("ticks", Json::ofNumber(world.tick()));
    return toJsonText(json.set("editor", Json::object().set("game", Json::ofText(world.game()->id)))) + '\n';
}

Message apologyFor(const Diagnostic& fault) {
    return "The game has stopped because of a mistake in it. You did nothing wrong.\n\n"
           "If you save this run and send the file to the game's maker, they can watch what happened. "
           "It holds the keys that you pressed, what you typed and your saved games. Nothing is sent by itself.\n\n%1"_msg(
               toText(fault));
}

} // namespace footlight
