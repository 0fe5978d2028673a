#include "player/desktop/screen.h"

#include "engine/image/pixels.h"
#include "player/desktop/stretching.h"
#include "player/headless/notice.h"

#include <SDL.h>
#include <cstring>
#include <utility>

namespace footlight {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// Borrows R, G, B, A pixels, for SDL to read.
Surface surfaceOver(const void* pixels, Size size) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(const_cast<void*>(pixels), size.width, size.height, 32, 4 * size.width,
                                               SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface};
}

Size firstWindowSize(Size picture, int scale) {
    if (scale > 0)
        return {picture.width * scale, picture.height * scale};
    SDL_Rect display{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &display);
    return fitPicture(picture, {display.w * 9 / 10, display.h * 9 / 10}).size();
}

std::uint32_t startVideo() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    // A compositor is what keeps a picture that is copied without OpenGL from tearing.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_INIT_VIDEO;
}

} // namespace

Screen::Screen(Size picture) : video_(startVideo()), picture_(picture) {}

Screen::~Screen() {
    if (window_)
        SDL_DestroyWindow(window_);
}

Result<std::unique_ptr<Screen>> Screen::open(const std::string& title, Size picture, int scale, bool fullScreen) {
    auto screen = std::make_unique<Screen>(picture);
    const std::string_view driver = screen->video_ ? SDL_GetCurrentVideoDriver() : "";
    // Without a display SDL settles for a window that nobody can see.
    if (driver.empty() || (driver == "offscreen" && !SDL_GetHint(SDL_HINT_VIDEODRIVER)))
        return fail("there is no display to open a window on; --headless plays without one"_msg);
    // Loading OpenGL would take several times the memory and the start-up time of all the rest.
    if (driver == "x11" || driver == "windows" || driver == "offscreen")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // Otherwise a held key may open an input method's window.
    SDL_StopTextInput();

    const Size size = firstWindowSize(picture, scale);
    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    screen->window_ =
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (!screen->window_ || !SDL_GetWindowSurface(screen->window_))
        return fail("cannot open a window: %1"_msg(SDL_GetError()));
    return screen;
}

void Screen::show(const Frame& frame) {
    const std::span<const Color> pixels = frame.pixels();
    if (!whole_ && std::memcmp(pixels.data(), shown_.data(), pixels.size_bytes()) == 0)
        return;
    SDL_Surface* surface = SDL_GetWindowSurface(window_);
    if (!surface)
        return;
    shown_.assign(pixels.begin(), pixels.end());
    if (whole_)
        SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 0));

    const Surface converted(SDL_ConvertSurface(surfaceOver(pixels.data(), picture_).get(), surface->format, 0),
                            SDL_FreeSurface);
    if (!converted)
        return;
    const Rect place = fitPicture(picture_, {surface->w, surface->h}, scaling_);
    SDL_Rect target{place.x, place.y, place.width, place.height};
    const int scale = std::min(place.width / picture_.width, place.height / picture_.height);
    if (scale > 0 && surface->format->BytesPerPixel == 4) {
        // SDL's own scaling steps in fixed point, which leaves pixels uneven on a large display.
        const std::size_t stride = surface->pitch / 4;
        const auto* source = static_cast<const std::uint32_t*>(converted->pixels);
        std::uint32_t* corner = static_cast<std::uint32_t*>(surface->pixels) + place.y * stride + place.x;
        if (scaling_ == Scaling::Whole)
            magnify(source, picture_, scale, corner, stride);
        else
            stretchEvenly(source, picture_, corner, place.size(), stride);
    } else {
        SDL_SoftStretch(converted.get(), nullptr, surface, &target);
    }
    if (!notice_.empty())
        paintNotice(*surface);
    if (std::exchange(whole_, false))
        SDL_UpdateWindowSurface(window_);
    else
        SDL_UpdateWindowSurfaceRects(window_, &target, 1);
}

void Screen::paintNotice(SDL_Surface& surface) const {
    // It has pixels of its own, since a game's may be too few to spell it.
    constexpr int leastWidth = 420;
    const int scale = std::max(1, surface.w / leastWidth);
    const Frame notice = drawNotice(notice_, (surface.w + scale - 1) / scale);
    const Size size{notice.size().width * scale, notice.size().height * scale};
    std::vector<std::uint32_t> small(notice.pixels().size());
    std::memcpy(small.data(), notice.pixels().data(), notice.pixels().size_bytes());
    std::vector<std::uint32_t> large(size.area());
    magnify(small.data(), notice.size(), scale, large.data(), size.width);
    const Surface converted(SDL_ConvertSurface(surfaceOver(large.data(), size).get(), surface.format, 0),
                            SDL_FreeSurface);
    SDL_BlitSurface(converted.get(), nullptr, &surface, nullptr);
}

void Screen::setNotice(std::string text) {
    whole_ = whole_ || text != notice_;
    notice_ = std::move(text);
}

void Screen::setTitle(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Screen::setIcon(const Image& icon) {
    const Image colors = toFullColor(icon);
    SDL_SetWindowIcon(window_, surfaceOver(colors.pixels.data(), colors.size).get());
}

void Screen::setScaling(Scaling scaling) {
    scaling_ = scaling;
    invalidate();
}

void Screen::toggleFullScreen() {
    setFullScreen((SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) == 0);
}

void Screen::setFullScreen(bool full) {
    SDL_SetWindowFullscreen(window_, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    invalidate();
}

Point Screen::toPicture(Point inWindow) const {
    // On a dense display, events count in larger units than the surface does.
    Size units;
    SDL_GetWindowSize(window_, &units.width, &units.height);
    const SDL_Surface* surface = SDL_GetWindowSurface(window_);
    const Size pixels = surface ? Size{surface->w, surface->h} : units;
    return footlight::toPicture({inWindow.x * pixels.width / units.width, inWindow.y * pixels.height / units.height},
                                picture_, pixels, scaling_);
}

void showErrorBox(const std::string& title, const std::string& message) {
    // Elsewhere SDL's box needs zenity, or X11's old fonts, with which it may have no title.
#ifdef _WIN32
    if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr) == 0)
        return;
#endif
    askInWindow(title, message, {});
}

bool askInWindow(const std::string& title, const std::string& message, const std::string& hint) {
    const Frame words = drawNotice(hint.empty() ? message : message + "\n\n" + hint, 400);
    const auto screen = Screen::open(title, words.size(), 2, false);
    const std::string_view driver = screen ? SDL_GetCurrentVideoDriver() : "";
    if (!screen || driver == "dummy" || driver == "offscreen")
        return false;
    // Whoever was playing is still pressing keys, and must not answer by chance.
    const Uint32 readyAt = SDL_GetTicks() + 700;
    for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEvent(&event)) {
        const SDL_Keycode key =
            event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (SDL_GetTicks() >= readyAt && (event.type == SDL_MOUSEBUTTONUP || key == SDLK_RETURN || key == SDLK_ESCAPE))
            return key != SDLK_ESCAPE;
        (*screen)->invalidate();
        (*screen)->show(words);
    }
    return false;
}

} // namespace footlight
