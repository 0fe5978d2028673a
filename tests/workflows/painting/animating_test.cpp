#include "editor/preview/game_screen.h"
#include "editor/preview/install.h"
#include "editor/preview/preview.h"
#include "engine/draw/frame.h"
#include "tests/editor/paint/painter.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// The top left of the game's screen, where the hero stands on black.
QString seenIn(const Workbench& workbench, Size size) {
    const Frame& frame = workbench.findChild<GameScreen*>()->frame();
    const Palette palette = artPalette();
    Image image{size, palette};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            image.pixels.push_back((std::ranges::find(palette, frame.at({x, y})) - palette.begin()) % palette.size());
    return artOf(image);
}

} // namespace

class AnimatingTest : public QObject {
    Q_OBJECT

private slots:
    void aCharacterIsDrawnAnimatedAndSeenToMove() {
        Painter user(
            imageOf("..... ..... ..... ..... ....."),
            {{"scenes/main.json", R"({"players": [{"name": "hero", "sprite": "hero", "animation": "walk"}]})"}});
        installPreview(user.workbench);
        user.workbench.panels().reset();
        user.activate();

        // A head, a body, and legs drawn in the mirror.
        user.click({2, 0});
        user.clickCell("palette", 2);
        Painter::keys("U");
        user.drag({1, 1}, {3, 2});
        user.clickCell("palette", 4);
        Painter::keys("L, Shift+X");
        user.drag({1, 3}, {1, 4});

        // The second frame spreads the legs.
        Painter::keys("N, F3, E");
        user.click({1, 4});
        Painter::keys("B");
        user.click({0, 4});
        user.answer("Shift+A", "walk");

        Painter::keys("F5, F7");
        auto& preview = *user.workbench.findChild<Preview*>();
        QCOMPARE(preview.mode(), Preview::Mode::Paused);
        preview.seek(0);
        const auto afterSixTicks = [&] {
            Painter::keys("F10, F10, F10");
            Painter::keys("F10, F10, F10");
            return seenIn(user.workbench, {5, 5});
        };
        QCOMPARE(afterSixTicks(), "..1.. .222. .222. .4.4. 4...4");
        QCOMPARE(afterSixTicks(), "..1.. .222. .222. .4.4. .4.4.");

        // Arms show in the game while the button is still down, and go when the stroke is cancelled.
        user.clickCell("frames", 0);
        user.press({0, 1});
        user.moveTo({0, 2});
        QTRY_COMPARE_WITH_TIMEOUT(seenIn(user.workbench, {5, 5}), "..1.. 42224 42224 .4.4. .4.4.", 60000);
        Painter::keys("Esc");
        QTRY_COMPARE_WITH_TIMEOUT(seenIn(user.workbench, {5, 5}), "..1.. .222. .222. .4.4. .4.4.", 60000);
        user.release({0, 2});
    }
};

FOOTLIGHT_TEST(AnimatingTest)
#include "animating_test.moc"
