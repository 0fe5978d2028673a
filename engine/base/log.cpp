#include "engine/base/log.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>

// A logging library would be an eighth of an exported web page.
namespace footlight::log {
namespace {

constexpr std::array<std::string_view, 8> names{"project", "assets", "sim",    "audio",
                                                "input",   "video",  "editor", "export"};
/// In the order of Level, and then one that lets nothing through.
constexpr std::array<std::string_view, 6> levelNames{"trace", "debug", "info", "warning", "error", "off"};

struct Logger {
    std::array<std::atomic<Level>, names.size()> lowest;
    std::mutex writing;
    Listener listener;

    Logger() {
        const char* levels = std::getenv("FOOTLIGHT_LOG");
        setLevels(levels ? levels : "");
    }

    void setLevels(std::string_view levels) {
        apply("warning");
        for (std::size_t start = 0, end = 0; start < levels.size(); start = end + 1) {
            end = std::min(levels.find(',', start), levels.size());
            apply(levels.substr(start, end - start));
        }
    }

    /// "LEVEL" or "CATEGORY=LEVEL", where the start of a level's name is enough.
    void apply(std::string_view setting) {
        const std::size_t equals = setting.find('=');
        const std::string_view wanted = trimmed(setting.substr(equals + 1));
        const auto named = [&](std::string_view level) { return !wanted.empty() && level.starts_with(wanted); };
        const auto level = std::ranges::find_if(levelNames, named) - levelNames.begin();
        for (std::size_t i = 0; i < names.size() && level < std::ssize(levelNames); ++i) {
            if (equals == std::string_view::npos || trimmed(setting.substr(0, equals)) == names[i])
                lowest[i] = static_cast<Level>(level);
        }
    }
};

Logger& logger() {
    static Logger one;
    return one;
}

} // namespace

std::string_view name(Category category) {
    return names[static_cast<std::size_t>(category)];
}

void setLevels(std::string_view levels) {
    logger().setLevels(levels);
}

bool enabled(Category category, Level level) {
    return level >= logger().lowest[static_cast<std::size_t>(category)];
}

void write(Category category, Level level, std::string_view text) {
    if (!enabled(category, level))
        return;
    const std::scoped_lock lock(logger().writing);
    if (logger().listener) {
        logger().listener(category, level, text);
        return;
    }
    std::string line(levelNames[static_cast<std::size_t>(level)]);
    line.append(": ").append(name(category)).append(": ").append(text).append("\n");
    std::fputs(line.c_str(), stderr);
}

void setListener(Listener listener) {
    const std::scoped_lock lock(logger().writing);
    logger().listener = std::move(listener);
}

} // namespace footlight::log
