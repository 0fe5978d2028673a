#include "engine/base/maths.h"
#include "player/headless/input_queue.h"
#include "player/headless/language.h"
#include "player/headless/tick_clock.h"
#include "player/headless/viewport.h"
#include "tests/player/counter_game.h"

using namespace footlight;

using Kind = InputEvent::Kind;
using Events = std::vector<InputEvent>;

class HostingTest : public QObject {
    Q_OBJECT

private slots:
    void speedIsTheSameAtAnyDisplayRate() {
        for (const double tickRate : {1.0, 18.2, 60.0, 1000.0}) {
            for (const int displayRate : {30, 60, 75, 144}) {
                TickClock clock(tickRate);
                int ticks = 0;
                for (int frame = 0; frame <= 100 * displayRate; ++frame)
                    ticks += clock.advance(5000 + 1.0 * frame / displayRate);
                QCOMPARE(ticks, qRound(100 * tickRate));
            }
        }
    }

    void jitterGivesOneTickAFrame() {
        TickClock clock(60);
        Random random(3);
        clock.advance(0);
        for (int frame = 1; frame < 5000; ++frame)
            QCOMPARE(clock.advance(frame / 60.0 + (random.fraction() - 0.5) * 0.008), 1);
    }

    void aStallOrAPauseIsNotMadeUp() {
        TickClock clock(60);
        clock.advance(0);
        QVERIFY(clock.advance(30) <= 7);
        QVERIFY(clock.secondsToNextTick(30) <= 1.001 / 60);
        clock.restart();
        QCOMPARE(clock.advance(60), 0);
    }

    void keysNeitherRepeatNorReleaseUnpressed() {
        InputQueue input;
        input.setKey(Key::Enter, false);
        input.setKey(Key::Space, true);
        input.setKey(Key::Space, true);
        input.setKey(Key::None, true);
        QCOMPARE(input.take(), Events({{Kind::Press, Key::Space}}));
        QCOMPARE(input.take(), Events());
    }

    void releasingAllLetsGoOfKeysAndPointer() {
        InputQueue input;
        input.setKey(Key::PadA, true);
        input.setPointerButton({1, 1}, true);
        input.take();
        input.movePointer({2, 2});
        input.movePointer({3, 3});
        input.releaseAll();
        QCOMPARE(input.take(),
                 Events({{Kind::Pointer, {}, {3, 3}}, {Kind::Release, Key::PadA}, {Kind::Lift, {}, {3, 3}}}));
    }

    void aStickThatRestsOrTremblesMakesNoEvents() {
        InputQueue input;
        Random random(5); // NOLINT(bugprone-random-generator-seed): the test must repeat
        for (const auto& [middle, hundredths] : {std::pair(0.1, 0), {0.5, 50}, {0.64, 70}, {0.98, 100}, {0.0, 0}}) {
            input.lean(Key::PadLeftStickUp, middle);
            const Events moved = input.take();
            QCOMPARE(moved.empty() ? 0 : moved.back().newAmount().hundredths, hundredths);
            for (int i = 0; i < 200; ++i)
                input.lean(Key::PadLeftStickUp, middle + (random.fraction() - 0.5) * 0.04);
            QCOMPARE(input.take(), Events());
        }
    }

    void aFlickWithinATickIsStillHeard() {
        InputQueue input;
        for (const double share : {0.2, 0.3, 0.8, 1.0, 0.0})
            input.lean(Key::PadLeft, share);
        QCOMPARE(input.take(), Events({InputEvent::ofKey(Key::PadLeft, {20}),
                                       {Kind::Press, Key::PadLeft},
                                       {Kind::Release, Key::PadLeft}}));
    }

    void partsOfANotchAddUp() {
        InputQueue input;
        for (const double notches : {0.75, -0.5, -0.25, -0.5})
            input.turnWheel(notches);
        QCOMPARE(input.take(), Events({{Kind::Press, Key::WheelDown}, {Kind::Release, Key::WheelDown}}));
    }

    void aGamepadGetsItsOwnNumberBack() {
        InputQueue input;
        for (const auto& [name, number] : {std::pair("a", 1), {"b", 2}, {"c", 3}, {"d", 4}, {"e", 0}})
            QCOMPARE(input.plugIn(name), number);
        QVERIFY(!input.plugIn("f"));
        input.unplug(1);
        input.unplug(3);
        QCOMPARE(input.plugIn("c"), 3);
        QCOMPARE(input.plugIn("f"), 1);
    }

    void theFirstLanguageThatTheGameSpeaksIsChosen() {
        const auto chosen = [](const std::string& own, const std::string& translation,
                               std::vector<std::string> wanted) {
            test::Texts texts = test::counterGame(
                own.empty() ? "" : toJsonText(Json::ofText("language")) + ":" + toJsonText(Json::ofText(own)) + ",");
            texts["strings/" + translation + ".json"] = "{}";
            return chooseLocale(*test::playable(texts), wanted);
        };
        QCOMPARE(chosen("", "de", {"gsw", "de-CH", "en"}), "de-CH");
        QCOMPARE(chosen("", "de", {"en-US", "de"}), "");
        QCOMPARE(chosen("", "de", {}), "");
        QCOMPARE(chosen("", "en", {"es", "en"}), "es");
        QCOMPARE(chosen("es", "en", {"es-MX", "en"}), "");
        QCOMPARE(chosen("es", "en", {"fr", "en"}), "en");
        QCOMPARE(chosen("pt_BR", "pt_PT", {"pt-BR"}), "");
        QCOMPARE(chosen("pt_BR", "pt_PT", {"pt-PT"}), "pt-PT");
    }

    void picturesFitByWholeNumbers() {
        QCOMPARE(fitPicture({320, 240}, {1920, 1080}), Rect(320, 60, 1280, 960));
        QCOMPARE(fitPicture({320, 240}, {639, 600}), Rect(159, 180, 320, 240));
        QCOMPARE(fitPicture({320, 240}, {160, 200}), Rect(0, 40, 160, 120));
        QCOMPARE(toPicture({319, 60}, {320, 240}, {1920, 1080}), Point(-1, 0));
    }

    void thePointerIsOverThePixelThatIsShown() {
        const Size picture{5, 3};
        const Size window{23, 14};
        std::vector<std::uint32_t> source(picture.area());
        std::iota(source.begin(), source.end(), 1);
        std::vector<std::uint32_t> shown(window.area());
        const Rect place = fitPicture(picture, window);
        magnify(source.data(), picture, 4, &shown[place.y * window.width + place.x], window.width);
        for (int i = 0; i < window.area(); ++i) {
            const Point pixel = toPicture({i % window.width, i / window.width}, picture, window);
            QCOMPARE(shown[i], Rect::at({}, picture).contains(pixel) ? source[pixel.y * picture.width + pixel.x] : 0);
        }
    }
};

FOOTLIGHT_TEST(HostingTest)
#include "hosting_test.moc"
