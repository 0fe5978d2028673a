#include "player/headless/clock.h"

#include "engine/sim/slots/slot_news.h"

#include <array>
#include <cstdio>
#include <ctime>

namespace footlight {

void tellTime(const World& world, std::vector<InputEvent>& input) {
    const std::time_t now = std::time(nullptr);
    const std::tm* local = std::localtime(&now); // NOLINT(concurrency-mt-unsafe): one thread plays.
    if (!local)
        return;
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02d %02d:%02d", 1900 + local->tm_year, 1 + local->tm_mon,
                  local->tm_mday, local->tm_hour, local->tm_min);
    if (clockOf(world) != text.data())
        input.push_back({.kind = InputEvent::Kind::Clock, .text = text.data()});
}

} // namespace footlight
