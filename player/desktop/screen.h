#pragma once

#include "engine/base/diagnostic.h"
#include "engine/draw/frame.h"
#include "player/desktop/subsystem.h"
#include "player/headless/viewport.h"

struct SDL_Surface; // NOLINT(readability-identifier-naming)
struct SDL_Window;

namespace footlight {

/// A resizable window that shows frames with square, even pixels.
class Screen {
public:
    /// `scale` 0 is the largest that fits well on the display.
    static Result<std::unique_ptr<Screen>> open(const std::string& title, Size picture, int scale, bool fullScreen);
    explicit Screen(Size picture);
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Does nothing if the window shows this picture already.
    void show(const Frame& frame);
    /// Makes the next `show` paint the whole window, as when it has been uncovered or resized.
    void invalidate() { whole_ = true; }

    /// Lays words over the top of the window, from the next `show` on. Empty takes them away.
    void setNotice(std::string text);
    void setTitle(const std::string& title);
    void setIcon(const Image& icon);
    Scaling scaling() const { return scaling_; }
    void setScaling(Scaling scaling);
    void toggleFullScreen();
    void setFullScreen(bool full);
    /// The picture's pixel at a position that a mouse event gives.
    Point toPicture(Point inWindow) const;

private:
    void paintNotice(SDL_Surface& surface) const;

    Subsystem video_;
    SDL_Window* window_ = nullptr;
    Size picture_;
    Scaling scaling_ = Scaling::Whole;
    std::vector<Color> shown_;
    std::string notice_;
    bool whole_ = true;
};

/// For users who started the game without a terminal. It waits until they have read the message.
void showErrorBox(const std::string& title, const std::string& message);
/// Shows words in a window of their own. True is Enter or a click, and false is Escape or closing it.
bool askInWindow(const std::string& title, const std::string& message, const std::string& hint);

} // namespace footlight
