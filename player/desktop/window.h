#pragma once

#include "player/desktop/saved_file.h"

#include <climits>

namespace footlight {

/// How a game starts for the person at this machine: a new seed, the system's language, and their saved variables.
StartOptions startForUser(const Game& game, SavedFile& saved);

struct WindowOptions {
    bool fullScreen = false;
    int scale = 0;              ///< Of the window at first; 0 is the largest that fits well.
    int lastTick = INT_MAX;     ///< The window closes after it.
    SavedFile* saved = nullptr; ///< Is kept up to date, and its failures are shown.
    /// Whether something besides the world wants typed text now. Input methods are on only while something does.
    std::function<bool()> hearsTyping{};
    /// For Alt+R. It gives what to tell the person playing.
    std::function<Message()> saveRun{};
    bool fillScreen = false; ///< Even if the game does not ask for it.
};

/// Plays one tick of the world, given what the user did since the last.
using StepFunction = std::function<void(std::span<const InputEvent>)>;

/// Shows a world in a window, with its sound, and calls `step` at the game's tick rate. It returns when the window
/// is closed or the game ends, and fails only if no window can be opened: a fault in play stays in the world.
Result<> playInWindow(const World& world, const StepFunction& step, const WindowOptions& options = {});

} // namespace footlight
