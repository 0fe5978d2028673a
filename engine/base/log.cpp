#include "engine/base/log.h"

#include <array>
#include <cstdlib>
#include <mutex>
#include <spdlog/cfg/helpers.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace footlight::log {
namespace {

constexpr std::array<std::string_view, 8> names{"project", "assets", "sim",    "audio",
                                                "input",   "video",  "editor", "export"};

struct Loggers {
    std::array<std::shared_ptr<spdlog::logger>, names.size()> byCategory;
    std::mutex listening;
    Listener listener;

    Loggers() {
        for (std::size_t i = 0; i < names.size(); ++i)
            byCategory[i] = spdlog::stderr_logger_mt(std::string(names[i]));
        spdlog::set_pattern("%l: %n: %v");
        spdlog::set_level(spdlog::level::warn);
        if (const char* levels = std::getenv("FOOTLIGHT_LOG"))
            spdlog::cfg::helpers::load_levels(std::string("warn,") + levels);
    }

    spdlog::logger& operator[](Category category) { return *byCategory[static_cast<std::size_t>(category)]; }
};

Loggers& loggers() {
    static Loggers all;
    return all;
}

spdlog::level::level_enum toSpdlog(Level level) {
    return static_cast<spdlog::level::level_enum>(level);
}

} // namespace

std::string_view name(Category category) {
    return names[static_cast<std::size_t>(category)];
}

void setLevels(std::string_view levels) {
    loggers();
    spdlog::cfg::helpers::load_levels("warn," + std::string(levels));
}

bool enabled(Category category, Level level) {
    return loggers()[category].should_log(toSpdlog(level));
}

void write(Category category, Level level, std::string_view text) {
    if (!enabled(category, level))
        return;
    const std::scoped_lock lock(loggers().listening);
    if (loggers().listener)
        loggers().listener(category, level, text);
    else
        loggers()[category].log(toSpdlog(level), spdlog::string_view_t(text.data(), text.size()));
}

void setListener(Listener listener) {
    const std::scoped_lock lock(loggers().listening);
    loggers().listener = std::move(listener);
}

} // namespace footlight::log
