#pragma once

#include <functional>
#include <string_view>

/// The program's own log. A game's `log(…)` values are part of its tick's report instead.
namespace footlight::log {

enum class Category { Project, Assets, Sim, Audio, Input, Video, Editor, Export };
enum class Level { Trace, Debug, Info, Warning, Error };

std::string_view name(Category category);

/// Sets levels from text such as "warn,assets=debug". The FOOTLIGHT_LOG environment variable gives the first ones.
void setLevels(std::string_view levels);
bool enabled(Category category, Level level);
void write(Category category, Level level, std::string_view text);

/// Hears every line that is written, on the thread that writes it, in place of standard error.
using Listener = std::function<void(Category, Level, std::string_view)>;
void setListener(Listener listener);

} // namespace footlight::log
