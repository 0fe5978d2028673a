#include "player/desktop/gamepads.h"
#include "player/desktop/sound_device.h"
#include "player/desktop/stretching.h"
#include "player/desktop/window.h"
#include "tests/player/counter_game.h"
#include "tests/support/system.h"

#include <QScopeGuard>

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

SDL_Window* openWindow() {
    SDL_Window* window = nullptr;
    for (Uint32 id = 1; !window; ++id)
        window = SDL_GetWindowFromID(id);
    return window;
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
        playAfter([&] { corner = static_cast<const Uint32*>(SDL_GetWindowSurface(openWindow())->pixels)[80 * 40 - 1]; },
                  1);
        QCOMPARE(corner & 0xffffff, 0x102030);
    }

    void thePictureFillsTheWindowByTheAuthorsOrThePlayersChoice() {
        for (const bool byAuthor : {true, false}) {
            World world(playable(counterGame(byAuthor ? R"("fill_screen": true,)" : "")));
            Uint32 corner = 0;
            const auto step = [&](std::span<const InputEvent> input) {
                world.step(input);
                if (world.tick() == 1) {
                    SDL_SetWindowSize(openWindow(), 30, 15);
                    if (!byAuthor)
                        push({.key = {.type = SDL_KEYDOWN,
                                      .state = SDL_PRESSED,
                                      .keysym = {.scancode = SDL_SCANCODE_F, .mod = KMOD_LALT}}});
                    push({.button = {
                              .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .y = 14}});
                }
                corner = static_cast<const Uint32*>(SDL_GetWindowSurface(openWindow())->pixels)[30 * 15 - 1];
            };
            valueOf(playInWindow(world, step, {.scale = 10, .lastTick = 300}));
            QCOMPARE(corner & 0xffffff, 0x102030);
            QCOMPARE(world.number(world.find("hero"), Property::Y), 3);
        }
    }

    void stretchedPixelsAreEvenAndSharp() {
        constexpr std::uint32_t white = 0xffffffff;
        constexpr std::uint32_t grey = 0x7f7f7f7f;
        const std::vector<std::uint32_t> chequers{white, 0, 0, white};
        std::vector<std::uint32_t> shown(6 * 5, 1);
        stretchEvenly(chequers.data(), {2, 2}, shown.data(), {5, 5}, 6);
        const std::vector<std::uint32_t> wanted{white, white, grey, 0,     0,     1, //
                                                white, white, grey, 0,     0,     1, //
                                                grey,  grey,  grey, grey,  grey,  1, //
                                                0,     0,     grey, white, white, 1, //
                                                0,     0,     grey, white, white, 1};
        QCOMPARE(shown, wanted);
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

    void gamepadsComeAndGoAndKeepTheirNumbers() {
        InputQueue input;
        Gamepads gamepads(input);
        const auto poll = [&] {
            gamepads.poll();
            return input.take();
        };
        const auto plugIn = [&] {
            const int index =
                SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, SDL_CONTROLLER_BUTTON_MAX, 0);
            poll();
            poll();
            return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        };
        SDL_Joystick* first = plugIn();
        SDL_Joystick* second = plugIn();
        QVERIFY(first && second);
        SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        QCOMPARE(poll(), Events({{Kind::Press, onPad(Key::PadStart, 1)}}));
        SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, -16'400);
        QCOMPARE(poll(), Events({InputEvent::ofKey(onPad(Key::PadLeftStickLeft, 1), {50})}));
        SDL_JoystickDetachVirtual(0);
        const Events released = poll();
        QCOMPARE(released.size(), 2);
        QCOMPARE(std::ranges::count(released, Kind::Release, &InputEvent::kind), 2);

        SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_RIGHTY, 32'000);
        QCOMPARE(poll(), Events({{Kind::Press, onPad(Key::PadRightStickDown, 2)}}));
        SDL_JoystickSetVirtualButton(plugIn(), SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
        QCOMPARE(poll(), Events({{Kind::Press, onPad(Key::PadB, 1)}}));
    }

    void theWheelTheButtonsAndAnInputMethodAreHeard() {
        Texts texts = counterGame();
        texts["scenes/hall.json"] = R"j({"machine": {"states": [
            {"name": "a", "cues": [{"on": "release wheel.down", "to": "b"}, {"on": "press any", "do": ["log(arg)"]}]},
            {"name": "b", "steps": ["let who = ask('?')", "log(who)", "quit()"]}]}})j";
        World world(playable(texts));
        std::vector<std::string> heard;
        bool hasTyped = false;
        const auto step = [&](std::span<const InputEvent> input) {
            world.step(input);
            heard.insert(heard.end(), world.report().log.begin(), world.report().log.end());
            if (world.tick() == 1) {
                QVERIFY(!SDL_IsTextInputActive());
                push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED}});
                push({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
            } else if (SDL_IsTextInputActive() && !std::exchange(hasTyped, true)) {
                push({.edit = {.type = SDL_TEXTEDITING, .text = "にほん"}});
                pressKey(SDL_SCANCODE_KP_ENTER);
                push({.text = {.type = SDL_TEXTINPUT, .text = "日本é"}});
                pressKey(SDL_SCANCODE_RETURN);
            }
        };
        valueOf(playInWindow(world, step, {.scale = 10, .lastTick = 3000}));
        QCOMPARE(heard, std::vector<std::string>({"pointer.right", "wheel.down", "日本é"}));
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

    void aLostSoundDeviceIsOpenedAgain() {
        if (isWindows)
            QSKIP("this SDL cannot play to a file");
        // SDL's disk driver loses its device when a write fails.
        const GameOnDisk folder({});
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", "/dev/full");
        const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        Texts texts = counterGame();
        texts["scenes/hall.json"] = R"({"music": "beep"})";
        const World world(playable(texts));
        SoundDevice sound;
        sound.follow(world);
        QTRY_COMPARE_WITH_TIMEOUT(SDL_GetAudioDeviceStatus(2), SDL_AUDIO_STOPPED, 60'000);
        qputenv("SDL_DISKAUDIOFILE", toText(folder.beside("heard")).c_str());
        const auto musicIsHeard = [&] {
            sound.follow(world);
            const Bytes heard = readFile(folder.beside("heard")).value_or(Bytes());
            return std::ranges::any_of(heard, [](std::uint8_t byte) { return byte != 0; });
        };
        QTRY_VERIFY_WITH_TIMEOUT(musicIsHeard(), 60'000);
    }

    void theBottomButtonIsPadAWhateverItsLabel() {
        InputQueue input;
        Gamepads gamepads(input);
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 3, 0);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid.data(), guid.size());
        std::ranges::fill_n(&guid[4], 4, '0'); // A mapping leaves out the name's checksum.
        // SDL knows each of Nintendo's pads by a pair of mappings like these.
        for (const char* mapping : {",Pad,a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                                    ",Pad,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"})
            SDL_GameControllerAddMapping((guid.data() + std::string(mapping)).c_str());
        push({.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index}});
        gamepads.poll();
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)), 0,
                                     SDL_PRESSED);
        gamepads.poll();
        SDL_JoystickDetachVirtual(index);
        QCOMPARE(input.take(), Events({{Kind::Press, onPad(Key::PadA, 1)}}));
    }

    void aFailedSaveIsShownWhileTheGameGoesOn() {
        const GameOnDisk folder(Texts{{"saves", "a file is in the folder's way"}});
        const SharedGame game = playable(counterGame());
        SavedFile saved(game, folder.path() / "saves/saved.json");
        World world(game, {.saved = saved.load()});
        std::string title;
        std::set<Uint32> top;
        const auto step = [&](std::span<const InputEvent> input) {
            world.step(input);
            const auto* pixels = static_cast<const Uint32*>(SDL_GetWindowSurface(openWindow())->pixels);
            if (world.tick() == 1) {
                pressKey(SDL_SCANCODE_SPACE);
            } else if (top.empty() && (pixels[0] & 0xffffff) != 0x102030) {
                title = SDL_GetWindowTitle(openWindow());
                top = {pixels, pixels + 480 * 20};
                pressKey(SDL_SCANCODE_LEFT);
            } else if (world.number(world.find("hero"), Property::Vx) < 0) {
                push({.type = SDL_QUIT});
            }
        };
        valueOf(playInWindow(world, step, {.scale = 60, .lastTick = 30'000, .saved = &saved}));
        QVERIFY(title.ends_with("(not saved)"));
        QCOMPARE(top.size(), 2);
        QCOMPARE(world.number(world.find("hero"), Property::Vx), -1);
        QCOMPARE(gameVariable(world, "landings"), 0);
    }

    void theSystemsLanguagesAreTriedInOrder() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("other systems keep their languages outside the environment");
        Texts texts = counterGame();
        texts["strings/de.json"] = texts["strings/fr.json"] = "{}";
        const SharedGame game = playable(texts);
        const auto chosen = [&](const char* language, const char* all, const char* messages, const char* lang) {
            qputenv("LANGUAGE", language);
            qputenv("LC_ALL", all);
            qputenv("LC_MESSAGES", messages);
            qputenv("LANG", lang);
            SavedFile nothing;
            return startForUser(*game, nothing).locale;
        };
        QCOMPARE(chosen("", "", "", "de_AT.UTF-8"), "de_AT.UTF-8");
        QCOMPARE(chosen("", "", "fr_FR", "de_AT"), "fr_FR");
        QCOMPARE(chosen("", "de_DE", "fr_FR", "en_US"), "de_DE");
        QCOMPARE(chosen("gsw::fr:de", "de_DE", "", "de_DE"), "fr");
        QCOMPARE(chosen("gsw", "", "", "de_CH"), "de_CH");
        QCOMPARE(chosen("en_GB:de", "", "", "de_DE"), "");
        QCOMPARE(chosen("fr", "C", "", "de_DE"), "");
        QCOMPARE(chosen("", "C.UTF-8", "", ""), "");
    }
};

FOOTLIGHT_TEST(WindowTest)
#include "window_test.moc"
