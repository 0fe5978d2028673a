#include "player/headless/run.h"

#include "engine/draw/draw.h"
#include "engine/sim/replay.h"

#include <chrono>

namespace footlight {

void playTake(World& world, const Take& take, const std::function<void()>& seeTick) {
    while (world.status() != World::Status::Faulted) {
        seeTick();
        if (world.status() == World::Status::Quit || world.tick() >= take.ticks)
            return;
        stepWith(world, take.input);
    }
}

TickCosts timeTake(World& world, const Take& take, Frame& frame, const std::function<void()>& seeTick) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::milli> logic{};
    std::chrono::duration<double, std::milli> drawing{};
    const int first = world.tick();
    Clock::time_point stepping;
    playTake(world, take, [&] {
        const Clock::time_point stepped = Clock::now();
        draw(world, frame);
        if (world.tick() > first) {
            logic += stepped - stepping;
            drawing += Clock::now() - stepped;
        }
        seeTick();
        stepping = Clock::now();
    });
    const int ticks = std::max(1, world.tick() - first);
    return {logic.count() / ticks, drawing.count() / ticks};
}

std::string benchLine(double loadMilliseconds, TickCosts costs) {
    const auto toNanosecond = [](double milliseconds) { return Json::ofNumber(std::round(milliseconds * 1e6) / 1e6); };
    Json line = Json::object();
    line.set("load_ms", toNanosecond(loadMilliseconds));
    line.set("logic_ms", toNanosecond(costs.logic));
    line.set("draw_ms", toNanosecond(costs.draw));
    return toJsonText(line) + '\n';
}

} // namespace footlight
