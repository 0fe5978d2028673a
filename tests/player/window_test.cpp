#include "player/desktop/gamepads.h"
#include "player/desktop/sound_device.h"
#include "player/desktop/window.h"
#include "tests/player/counter_game.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace footlight;
using namespace footlight::test;

namespace {

using Kind = InputEvent::Kind;
using Events = std::vector<InputEvent>;

void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

void pressKey(SDL_Scancode key) {
    push({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.scancode = key}}});
}

void tellWindow(SDL_WindowEventID what) {
    push({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
}

/// Plays in a window that has no display. `act` is called after the first tick.
World playAfter(const std::function<void()>& act, int lastTick = 300) {
    World world(playable(counterGame()));
    const auto step = [&](std::span<const InputEvent> input) {
        world.step(input);
        if (world.tick() == 1)
            act();
    };
    valueOf(playInWindow(world, step, {.scale = 10, .lastTick = lastTick}));
    return world;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SDL_VIDEODRIVER", "dummy"); }

    void keysAreReleasedWhenFocusIsLost() {
        const World world = playAfter([] {
            pressKey(SDL_SCANCODE_SPACE);
            tellWindow(SDL_WINDOWEVENT_FOCUS_LOST);
        });
        QCOMPARE(world.tick(), 300);
        QCOMPARE(gameVariable(world, "jumps"), 1);
        QCOMPARE(gameVariable(world, "landings"), 1);
    }

    void aClickLandsOnTheGamesPixel() {
        const World world = playAfter([] {
            push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .y = 29}});
        });
        QCOMPARE(world.number(world.find("hero"), Property::Y), 2);
    }

    void theWindowShowsTheFrame() {
        Uint32 corner = 0;
        playAfter(
            [&] {
                SDL_Window* window = nullptr;
                for (Uint32 id = 1; !window; ++id)
                    window = SDL_GetWindowFromID(id);
                corner = static_cast<const Uint32*>(SDL_GetWindowSurface(window)->pixels)[80 * 40 - 1];
            },
            1);
        QCOMPARE(corner & 0xffffff, 0x102030);
    }

    void aHiddenOrPausedGameStandsStill_data() {
        QTest::addColumn<bool>("hidden");
        QTest::newRow("hidden") << true;
        QTest::newRow("paused") << false;
    }

    void aHiddenOrPausedGameStandsStill() {
        QFETCH(bool, hidden);
        std::future<void> closer;
        const World world = playAfter([&] {
            hidden ? tellWindow(SDL_WINDOWEVENT_MINIMIZED) : pressKey(SDL_SCANCODE_PAUSE);
            closer = std::async(std::launch::async, [] {
                SDL_Delay(500);
                push({.type = SDL_QUIT});
            });
        });
        // Two rounds of the loop may each catch up a tenth of a second, of the half second that passes.
        QVERIFY(world.tick() < 110);
    }

    void theGameMayEndItself() {
        QCOMPARE(playAfter([] { pressKey(SDL_SCANCODE_Q); }, INT_MAX).status(), World::Status::Quit);
        QCOMPARE(playAfter([] { pressKey(SDL_SCANCODE_Z); }, INT_MAX).status(), World::Status::Faulted);
    }

    void aGamepadComesAndGoes() {
        Gamepads gamepads;
        InputQueue input;
        const auto poll = [&] {
            gamepads.poll(input);
            return input.take();
        };
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
        QCOMPARE(poll(), Events());
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        QVERIFY(pad);
        poll();
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        QCOMPARE(poll(), Events({{Kind::Press, Key::PadStart}}));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -17'000);
        QCOMPARE(poll(), Events({{Kind::Press, Key::PadLeft}}));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -15'000);
        QCOMPARE(poll(), Events());
        SDL_JoystickDetachVirtual(index);
        const Events released = poll();
        QCOMPARE(released.size(), 2);
        QCOMPARE(std::ranges::count(released, Kind::Release, &InputEvent::kind), 2);
    }

    void soundPlaysOutAndTheDeviceIsGivenBack() {
        World world(playable(counterGame()));
        SoundDevice sound;
        sound.follow(world);
        QVERIFY(!SDL_WasInit(SDL_INIT_AUDIO));
        world.step(std::array{InputEvent{.key = Key::Space}});
        sound.follow(world);
        QVERIFY(SDL_WasInit(SDL_INIT_AUDIO));
        QTRY_VERIFY_WITH_TIMEOUT(sound.silent(), 60'000);
        sound.pause();
        QVERIFY(!SDL_WasInit(SDL_INIT_AUDIO));
    }

    void theGamePlaysWithoutASoundDevice() {
        qputenv("SDL_AUDIODRIVER", "none");
        QCOMPARE(gameVariable(playAfter([] { pressKey(SDL_SCANCODE_SPACE); }), "jumps"), 1);
        qputenv("SDL_AUDIODRIVER", "dummy");
    }

    void theSystemsLanguageIsUsed() {
        qputenv("LANG", "de_AT.UTF-8");
        SavedFile nothing;
        QCOMPARE(startForUser(nothing).locale, "de_AT");
    }
};

FOOTLIGHT_TEST(WindowTest)
#include "window_test.moc"
