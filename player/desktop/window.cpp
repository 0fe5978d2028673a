#include "player/desktop/window.h"

#include "engine/base/log.h"
#include "engine/draw/draw.h"
#include "player/desktop/gamepads.h"
#include "player/desktop/screen.h"
#include "player/desktop/sound_device.h"
#include "player/desktop/system_locales.h"
#include "player/headless/clock.h"
#include "player/headless/icon.h"
#include "player/headless/language.h"
#include "player/headless/tick_clock.h"

#include <SDL.h>
#include <random>

namespace footlight {
namespace {

constexpr double noticeSeconds = 10;
constexpr double leastNoticeSeconds = 4;

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class WindowLoop {
public:
    WindowLoop(Screen& screen, const World& world, const StepFunction& step, const WindowOptions& options)
        : screen_(screen), world_(world), step_(step), options_(options), clock_(world.game()->tickRate),
          frame_(world.game()->size) {}

    void run() {
        screen_.setScaling(options_.fillScreen ? Scaling::Fill : scalingOf(*world_.game()));
        present();
        log::write(log::Category::Video, log::Level::Info, "the first frame is shown");
        // The rest starts behind the first frame, since looking for devices can take longer than loading a game.
        if (const std::optional<Image> icon = iconOf(*world_.game(), 64))
            screen_.setIcon(*icon);
        followTick();
        while (playing()) {
            if (paused_ || hidden_)
                rest();
            else
                playDueTicks();
        }
        flushSaved();
        if (world_.status() == World::Status::Quit)
            letEffectsEnd();
        letNoticeBeRead();
    }

private:
    bool playing() const {
        return !closed_ && world_.status() == World::Status::Playing && world_.tick() < options_.lastTick;
    }

    void playDueTicks() {
        if (!gamepads_)
            startDevices();
        // Waiting on events would spin while a gamepad is open. The cap keeps a slow game's window responsive.
        SDL_Delay(static_cast<Uint32>(std::ceil(std::min(1000 * clock_.secondsToNextTick(now()), 20.0))));
        SDL_PumpEvents();
        gamepads_->poll();
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;)
            handle(event);
        const int due = clock_.advance(now());
        for (int i = 0; i < due && playing(); ++i) {
            std::vector<InputEvent> input = input_.take();
            tellTime(world_, input);
            step_(input);
            followTick();
        }
        if (due > 0)
            present();
    }

    void startDevices() {
        gamepads_.emplace(input_);
        if (!world_.game()->project.items(FileKind::Sound).empty())
            sound_.open();
        clock_.restart();
    }

    /// Sleeps until the next event, with nothing left running that would wake the process.
    void rest() {
        gamepads_.reset();
        sound_.pause();
        input_.releaseAll();
        flushSaved();
        if (SDL_Event event; SDL_WaitEvent(&event) != 0)
            handle(event);
    }

    void followTick() {
        sound_.follow(world_);
        if (options_.saved)
            options_.saved->follow(world_);
        followSaving();
        followTyping();
        if (const bool wanted = world_.wantsFullScreen(); std::exchange(wantedFullScreen_, wanted) != wanted)
            screen_.setFullScreen(wanted);
    }

    /// An input method would swallow the keys that steer.
    void followTyping() {
        const bool wanted = world_.hearsTyping() || (options_.hearsTyping && options_.hearsTyping());
        if (wanted == (SDL_IsTextInputActive() == SDL_TRUE))
            return;
        wanted ? SDL_StartTextInput() : SDL_StopTextInput();
        composing_ = false;
    }

    void flushSaved() {
        if (options_.saved)
            options_.saved->flush(world_);
        followSaving();
        screen_.show(frame_);
    }

    /// A notice goes by itself, so it needs no key. The title goes on telling until a save works.
    void followSaving() {
        if (!options_.saved)
            return;
        if (std::optional<Message> news = options_.saved->takeNews()) {
            screen_.setNotice(toText(*news));
            noticeSince_ = now();
        } else if (noticeSince_ && hidden_) {
            noticeSince_ = now();
        } else if (noticeSince_ && now() > *noticeSince_ + noticeSeconds) {
            screen_.setNotice({});
            noticeSince_.reset();
        }
        if (const bool failing = options_.saved->failure().has_value(); std::exchange(unsaved_, failing) != failing)
            showTitle();
    }

    void showTitle() {
        Message title(world_.game()->title);
        if (unsaved_)
            title = "%1 (not saved)"_msg(title);
        screen_.setTitle(toText(paused_ ? "%1 (paused)"_msg(title) : title));
    }

    /// The save that fails may be the last thing that a game does. Closing the window again cuts this short.
    void letNoticeBeRead() {
        if (!unsaved_ || !noticeSince_)
            return;
        sound_.pause();
        for (closed_ = false; !closed_ && now() < *noticeSince_ + leastNoticeSeconds;) {
            if (SDL_Event event; SDL_WaitEventTimeout(&event, 100) != 0)
                handle(event);
        }
    }

    /// A game that plays a sound and quits in the same breath would otherwise cut it off.
    void letEffectsEnd() {
        constexpr double longest = 1;
        for (const double start = now(); !world_.soundtrack().music && !sound_.silent() && now() < start + longest;)
            SDL_Delay(10);
    }

    void present() {
        if (world_.status() == World::Status::Faulted)
            return;
        draw(world_, frame_);
        screen_.show(frame_);
    }

    void handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_QUIT: closed_ = true; break;
        case SDL_WINDOWEVENT: handle(event.window); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: handle(event.key); break;
        case SDL_MOUSEMOTION: input_.movePointer(screen_.toPicture({event.motion.x, event.motion.y})); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: handle(event.button); break;
        case SDL_MOUSEWHEEL: input_.turnWheel(paused_ ? 0 : event.wheel.y); break;
        case SDL_TEXTEDITING: composing_ = event.edit.text[0] != 0; break;
        case SDL_TEXTINPUT:
            composing_ = false;
            input_.type(paused_ ? "" : event.text.text);
            break;
        default: break;
        }
    }

    void handle(const SDL_MouseButtonEvent& event) {
        const bool down = event.state == SDL_PRESSED;
        if (paused_)
            return;
        if (event.button == SDL_BUTTON_LEFT)
            input_.setPointerButton(screen_.toPicture({event.x, event.y}), down);
        else if (event.button == SDL_BUTTON_MIDDLE || event.button == SDL_BUTTON_RIGHT)
            input_.setKey(event.button == SDL_BUTTON_RIGHT ? Key::PointerRight : Key::PointerMiddle, down);
    }

    void handle(const SDL_WindowEvent& event) {
        switch (event.event) {
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED: hidden_ = true; break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: hidden_ = false; break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
            input_.releaseAll();
            composing_ = false;
            break;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED:
            screen_.invalidate();
            screen_.show(frame_);
            break;
        default: break;
        }
    }

    void handle(const SDL_KeyboardEvent& event) {
        if (event.repeat != 0)
            return;
        const SDL_Scancode key = event.keysym.scancode;
        const bool down = event.state == SDL_PRESSED;
        const bool withAlt = (event.keysym.mod & KMOD_ALT) != 0;
        if (down && (key == SDL_SCANCODE_F11 || (withAlt && key == SDL_SCANCODE_RETURN))) {
            screen_.toggleFullScreen();
        } else if (down && (key == SDL_SCANCODE_PAUSE || (withAlt && key == SDL_SCANCODE_P))) {
            paused_ = !paused_;
            showTitle();
        } else if (down && withAlt && key == SDL_SCANCODE_F) {
            screen_.setScaling(screen_.scaling() == Scaling::Whole ? Scaling::Fill : Scaling::Whole);
            screen_.show(frame_);
        } else if (down && withAlt && key == SDL_SCANCODE_R && options_.saveRun) {
            screen_.setNotice(toText(options_.saveRun()));
            noticeSince_ = now();
        } else if (!paused_ && static_cast<int>(key) <= codeOf(Key::RightAlt) && !(down && composing_)) {
            input_.setKey(static_cast<Key>(key), down);
        }
    }

    Screen& screen_;
    const World& world_;
    const StepFunction& step_;
    const WindowOptions& options_;
    TickClock clock_;
    Frame frame_;
    InputQueue input_;
    SoundDevice sound_;
    std::optional<Gamepads> gamepads_;
    std::optional<double> noticeSince_;
    bool wantedFullScreen_ = false;
    bool unsaved_ = false;
    bool paused_ = false;
    bool hidden_ = false;
    bool closed_ = false;
    bool composing_ = false; ///< An input method has unfinished text, and Enter and Backspace are for that.
};

} // namespace

StartOptions startForUser(const Game& game, SavedFile& saved) {
    return {.seed = std::random_device()(), .locale = chooseLocale(game, systemLocales()), .saved = saved.load()};
}

Result<> playInWindow(const World& world, const StepFunction& step, const WindowOptions& options) {
    const Game& game = *world.game();
    // An input method shows its unfinished text and its candidates itself, since the game's font may lack them.
    SDL_SetHint(SDL_HINT_IME_INTERNAL_EDITING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    return Screen::open(game.title, game.size, options.scale, options.fullScreen)
        .map([&](const std::unique_ptr<Screen>& screen) { WindowLoop(*screen, world, step, options).run(); });
}

} // namespace footlight
