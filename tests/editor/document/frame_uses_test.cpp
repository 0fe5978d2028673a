#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/frame_uses.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// `hero`, `ground` and the bats show the sprite, `crate` does not, and `shifter` does until a cue changes that.
/// The code goes where the @ of its place stands.
Texts gameWith(const QString& place, const QString& code) {
    Texts texts{
        {"game.json", R"({"format": 1, "start": "main", "vars": {"frame": 0}, "machine": {"enter": ["@game"]}})"},
        {"sprites/sheet.pcx", encoded({4, 1})},
        {"sprites/sheet.json", R"({"frame_size": [1, 1]})"},
        {"sprites/box.pcx", encoded({4, 1})},
        {"roles/bat.json",
         R"({"sprite": "Sheet", "tags": ["foe"], "behaviours": ["flap", "shared"], "machine": {"enter": ["@role"]}})"},
        {"behaviours/flap.json", R"({"machine": {"states": [{"name": "frame", "steps": ["@behaviour"]}]}})"},
        {"behaviours/shared.json", R"({"machine": {"enter": ["@shared"]}})"},
        {"scenes/panel.json", R"j({"machine": {"enter": ["open('panel')", "@panel"]}})j"},
        {"takes/run.json", R"({"expect": [{"tick": 1, "that": "@take"}]})"},
        {"scenes/main.json", R"j({"players": [
            {"name": "hero", "sprite": "sheet", "machine": {"enter": ["@hero"]}},
            {"name": "ground", "sprite": "sheet", "tiles": [[-1]]},
            {"name": "shifter", "sprite": "sheet", "machine": {"enter": ["@shifter"]}},
            {"name": "crate", "sprite": "box", "behaviours": ["shared"], "machine": {"cues": [
                {"on": "hit foe", "do": ["@hit"]}, {"on": "hit crate", "do": ["@bump"]}, {"on": "message hi", "do": ["@heard"]}]}}],
          "portals": [{"name": "door", "rect": [0, 0, 1, 1], "through": "up", "if": "@portal"}],
          "machine": {"enter": ["@director", "shifter.sprite = 'box'", {"each": "all('bat')", "as": "crate", "do": ["@loop"]},
                                "let made = spawn('bat', 0, 0)", "@let",
                                "let made = hero", "@rebound", "made = crate"]}})j"}};
    for (auto& [path, text] : texts)
        text = QString::fromStdString(text).replace('@' + place + '"', code + '"').toStdString();
    return texts;
}
#endif

} // namespace

class FrameUsesTest : public QObject {
    Q_OBJECT

private slots:
    void codeFollowsOrIsPointedOut_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("pointedOut");
        const auto row = [](const char* place, const char* before, const char* after, bool pointedOut = false) {
            QTest::addRow("%s: %s", place, before) << place << before << (after ? after : before) << pointedOut;
        };
        row("hero", "frame = 1", "frame = 2");
        row("hero", "self.frame = 2 != frame ? 1 : 2", "self.frame = 1 != frame ? 2 : 1");
        row("hero", "log('frame = 1')", nullptr);
        row("hero", "frame = ground.frame", nullptr);
        row("hero", "crate.frame = 1", nullptr);
        row("hero", "game.frame = 1", nullptr);
        row("role", "frame = 1", "frame = 2");
        row("behaviour", "frame = 1", "frame = 2");
        row("hit", "other.frame = 1", "other.frame = 2");
        row("bump", "other.frame = 1", nullptr);
        row("director", "hero.frame = 1", "hero.frame = 2");
        row("game", "all('foe')[0].frame = 1", "all('foe')[0].frame = 2");
        row("loop", "crate.frame = 1", "crate.frame = 2");
        row("let", "made.frame = 1", "made.frame = 2");
        row("panel", "hero.frame = 1", "hero.frame = 2");
        row("portal", "hero.frame == 1", "hero.frame == 2");
        row("take", "hero.x == 1 and hero.frame == 1", "hero.x == 1 and hero.frame == 2");
        row("director", "ground.set_tile(1, 2, ground.tile_at(1, 2) == 1 ? 3 : -1)",
            "ground.set_tile(1, 2, ground.tile_at(1, 2) == 2 ? -1 : -1)");
        row("director", "ground.tiles[0][1] = ground.tiles[1][2] == 1 ? 2 : 3",
            "ground.tiles[0][1] = ground.tiles[1][2] == 2 ? 1 : -1");
        row("director", "ground.tiles = [[1, 2], [0, -1]]", "ground.tiles = [[2, 1], [0, -1]]");
        row("hero", "visible = [1, 0].has(frame)", "visible = [2, 0].has(frame)");
        row("behaviour", "crate.tween('frame', 2, 1s)", nullptr);
        row("hero", "x = len(ground.tiles)", nullptr);

        row("hero", "frame += 1", nullptr, true);
        row("hero", "frame = 1 + 1", nullptr, true);
        row("hero", "visible = frame > 1", nullptr, true);
        row("behaviour", "tween('frame', 2, 1s)", nullptr, true);
        row("hero", "crate.frame = frame", nullptr, true);
        row("hero", "visible = frame == 3", "visible = frame == 1", true);
        row("hero", "let below = ground.tile_at(x, y)", nullptr, true);
        row("rebound", "made.frame = 1", nullptr, true);
        row("shared", "frame = 1", nullptr, true);
        row("heard", "other.frame = 1", nullptr, true);
        row("shifter", "frame = 1", nullptr, true);
    }

    /// Frames 1 and 2 change places, and frame 3 is deleted.
    void codeFollowsOrIsPointedOut() {
        QFETCH(QString, place);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, pointedOut);
        Document document(filesOf(gameWith(place, before)));
        Edit edit(document, "Move");
        const FrameUses uses(document.project(), *document.project().find(FileKind::Sprite, "sheet"));
        const Renumbering numbers({0, 2, 1}, 4);
        uses.renumber(edit, numbers);
        valueOf(edit.commit());
        for (const auto& [path, text] : gameWith(place, after))
            QCOMPARE(textOf(document, path), QString::fromStdString(text));
        QCOMPARE(uses.doubts(numbers).size(), pointedOut ? 1U : 0U);
    }
};

FOOTLIGHT_TEST(FrameUsesTest)
#include "frame_uses_test.moc"
