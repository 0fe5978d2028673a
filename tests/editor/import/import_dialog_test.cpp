#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/dialog/outlook_view.h"
#include "editor/import/install.h"
#include "editor/import/picture_files.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/editor/import/import_desk.h"
#include "tests/editor/import/specimens.h"
#include "tests/support/games.h"
#include "tests/support/system.h"
#include "tests/support/terrain_sheets.h"
#include "tests/support/user.h"

#include <QFileDialog>
#include <QMimeData>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::specimen;
using namespace footlight::test;

namespace {

Bytes pcxOf(const Image& image) {
    return valueOf(encodePicture(image, ".pcx"));
}

Bytes walker(std::string_view firstFrame) {
    return Ase({2, 1}).layer({}).tag("walk", 0, 1).cel(0, firstFrame).frame(250).cel(0, "02").bytes();
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void picturesThatFillTheScreenBecomeBackgroundsByteForByte() {
        ImportDesk desk;
        const Bytes file = pcxOf(blankImage({16, 10}, {blue}));
        desk.import({desk.put("ROOM1.PCX", file), desk.put("ROOM2.PCX", file)});
        QCOMPARE(desk.document->text("backgrounds/room2.pcx"), asText(file));
        QVERIFY(desk.document->contains("backgrounds/room1.pcx"));
        QVERIFY(desk.document->isPlayable());
        desk.document->undo();
        QVERIFY(!desk.document->isModified());
    }

    void aSheetThatLooksLikeATerrainIsCutAndBecomesOneUnlessThatIsDeclined() {
        ImportDesk desk;
        const Bytes file = pcxOf(terrainSheet(patternsOf(Joins::Both, 1), Joins::Both, 8));
        desk.import({desk.put("land.pcx", file)});
        QCOMPARE(desk.setting("land", "frame_size"), "[16, 16]");
        QCOMPARE(desk.setting("land", "terrains"), R"({"land": {"joins": "both"}})");
        QCOMPARE(desk.document->json("sprites/land.json")["tiles"].items.size(), 47U);
        QDialog* dialog = desk.dropFiles({desk.put("plain.pcx", file)});
        clickButton(dialog, "terrain");
        clickButton(dialog, "accept");
        QVERIFY(desk.document->json("sprites/plain.json")["frame_size"] &&
                !desk.document->json("sprites/plain.json")["terrains"]);
    }

    void numberedFilesBecomeOneSpriteInNaturalOrder() {
        ImportDesk desk;
        desk.import({desk.put("SKATE10.PCX", pcxOf(picture("1/0", {red, blue}))),
                     desk.put("SKATE1.PCX", pcxOf(picture("01/00"))),
                     desk.put("skate2.pcx", pcxOf(picture("01/00", {pink, green})))});
        QCOMPARE(desk.looksOf("sprites/skate.png"), "prpgbp/pppppp");
        QCOMPARE(desk.setting("skate", "frame_size"), "[2, 2]");
        QCOMPARE(desk.setting("skate", "transparent"), "0");
    }

    void theGridFollowsTheKeysAndAClickPicksTheTransparentColour() {
        ImportDesk desk;
        QDialog* dialog = desk.dropFiles({desk.put("tiles.pcx", pcxOf(picture("011022033")))});
        press(dialog, "Alt+F");
        for (const char* number : {"2", "1", "1"}) {
            type(dialog, number);
            press(dialog, "Tab, Tab");
        }
        auto* view = find<OutlookView>(dialog);
        waitUntil([&] { return view->outlook().grid == Grid{{2, 1}, {1, 0}, {1, 0}}; }, "the grid");
        VERIFY_CONTAINS(find<QLabel>(dialog, "summary")->text(), "3 frames of 2 × 1");
        click(view, view->toWidget(Vec2{4.5, 0.5}).toPoint());
        press(dialog, "Return");
        QCOMPARE(desk.looksOf("sprites/tiles.png"), "rrggbb");
        QCOMPARE(desk.setting("tiles", "transparent"), "2");
    }

    void eachFileInTheListShowsItsOwnChoices() {
        ImportDesk desk;
        QDialog* dialog =
            desk.dropFiles({desk.put("a.hex", *share("28b43c")), desk.put("b.pcx", pcxOf(picture("12")))});
        click(find<QListWidget>(dialog)->viewport(), pointOfRow(find<QListWidget>(dialog), "b"));
        QWidget* kind = find(dialog, "kind");
        QVERIFY(kind->height() > 0 && kind->geometry().bottom() < find(dialog, "name")->y());
        kind->setFocus();
        press(dialog, "Down");
        clickButton(dialog, "accept");
        QCOMPARE(desk.looksOf("backgrounds/b.pcx"), "rg");
        QCOMPARE(valueOf(desk.document->image("sprites/a.png"))->palette.at(0), green);
    }

    void refreshingTakesNewPixelsAndKeepsTheUsersSettings() {
        ImportDesk desk;
        desk.import({desk.put("hero.aseprite", walker("10"))});
        QCOMPARE(desk.setting("hero", "animations"), R"({"walk": {"frames": [0, 1], "ticks": [6, 15]}})");
        Edit edit(*desk.document, "");
        edit.set("sprites/hero.json", {"animations", "walk", "loop"}, Json::ofBoolean(false));
        valueOf(edit.commit());
        valueOf(desk.document->save());
        desk.put("hero.aseprite", walker("33"));
        desk.run("picture.refresh");
        QCOMPARE(desk.looksOf("sprites/hero.png"), "bb.g");
        VERIFY_CONTAINS(desk.setting("hero", "animations"), R"("loop": false)");
        VERIFY_CONTAINS(desk.setting("hero", "editor"), R"(["../hero.aseprite"])");
        QVERIFY(desk.document->isPlayable());
    }

    void aForgottenSourceIsNoLongerNamed() {
        ImportDesk desk;
        desk.import({desk.put("hero.aseprite", walker("10"))});
        desk.run("picture.forget_source");
        QVERIFY(!desk.document->json("sprites/hero.json")["editor"]);
        desk.put("hero.aseprite", walker("33"));
        const QString before = desk.looksOf("sprites/hero.png");
        desk.run("picture.refresh");
        QCOMPARE(desk.looksOf("sprites/hero.png"), before);
        desk.document->undo();
        VERIFY_CONTAINS(desk.setting("hero", "editor"), "hero.aseprite");
    }

    void aSheetOfOneFrameStaysWholeWhenAChoiceChanges() {
        ImportDesk desk;
        desk.put("sign.png", valueOf(encodePicture(picture("123/321"), ".png")));
        QDialog* dialog = desk.dropFiles({desk.put(
            "sign.json",
            *share(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 3, "h": 2}}], "meta": {"image": "sign.png"}})"))});
        QWidget* kind = find(dialog, "kind");
        kind->setFocus();
        press(dialog, "Down");
        press(dialog, "Up");
        clickButton(dialog, "accept");
        QCOMPARE(desk.looksOf("sprites/sign.png"), "rgb/bgr");
        QVERIFY(!desk.document->json("sprites/sign.json")["frame_size"]);
    }

    void refreshingASheetOfAnotherSizeKeepsWhatEachUseShows() {
        ImportDesk desk;
        desk.import({desk.put("hero.pcx", pcxOf(picture("10/23")))});
        Edit edit(*desk.document, "");
        edit.set("sprites/hero.json", {"frame_size"}, *parseJson("[1, 1]"));
        edit.set("sprites/hero.json", {"animations", "run", "frames"}, *parseJson("[2, 3]"));
        edit.write("roles/wall.json",
                   share(R"({"sprite": "hero", "tiles": [[3]], "machine": {"enter": ["frame = 2"]}})"));
        valueOf(edit.commit());
        const int steps = desk.document->undoStack().index();
        desk.put("hero.pcx", pcxOf(picture("100/230")));
        desk.run("picture.refresh");
        QCOMPARE(desk.setting("hero", "animations"), R"({"run": {"frames": [3, 4]}})");
        QCOMPARE(desk.document->text("roles/wall.json"),
                 R"({"sprite": "hero", "tiles": [[4]], "machine": {"enter": ["frame = 3"]}})");
        QCOMPARE(desk.document->undoStack().index(), steps + 1);

        desk.put("hero.pcx", pcxOf(picture("1/2")));
        const auto refresh = [&] { desk.run("picture.refresh"); };
        withDialog(refresh, [](QWidget* box) { clickButton(box, "Cancel"); });
        QCOMPARE(desk.document->undoStack().index(), steps + 1);
        withDialog(refresh, [](QWidget* box) { clickButton(box, "Go On"); });
        VERIFY_CONTAINS(toQt(desk.document->text("roles/wall.json")), R"([[-1]], "machine": {"enter": ["frame = 1"])");
        QVERIFY(desk.document->isPlayable());
    }

    void replacingSheetsByImportKeepsWhatEachUseShows() {
        ImportDesk desk;
        const auto sheet = [](const std::vector<const char*>& frames) {
            Ase file({2, 1});
            file.layer({});
            for (std::size_t i = 0; i < frames.size(); ++i)
                (i == 0 ? file : file.frame(100)).cel(0, frames[i]);
            return file.bytes();
        };
        desk.import({desk.put("cat.ase", sheet({"10", "20"})), desk.put("dog.ase", sheet({"01", "02"}))});
        Edit edit(*desk.document, "");
        edit.set("scenes/a.json", {"players"},
                 *parseJson(R"([{"name": "cat", "sprite": "cat", "frame": 1}, {"name": "dog", "sprite": "dog"}])"));
        edit.set("scenes/a.json", {"machine", "enter"},
                 *parseJson(R"(["cat.frame = 1", "dog.frame = 1", "cat.frame = 0"])"));
        valueOf(edit.commit());

        QDialog* dialog = desk.dropFiles(
            {desk.put("cat.ase", sheet({"30", "10", "20"})), desk.put("dog.ase", sheet({"03", "33", "01", "02"}))});
        for (int row = 0; const char* name : {"cat", "dog"}) {
            dialog->findChild<QListWidget*>()->setCurrentRow(row++);
            click(find(dialog, "name"));
            press(dialog, "Ctrl+A");
            type(dialog, name);
        }
        clickButton(dialog, "Replace");
        const Json& scene = desk.document->json("scenes/a.json");
        QCOMPARE(toJsonText(scene["machine"]["enter"]), R"(["cat.frame = 2", "dog.frame = 3", "cat.frame = 1"])");
        QCOMPARE(scene["players"][0]["frame"].number, 2);
        QCOMPARE(scene["players"][1]["frame"].number, 2);
    }

    void refreshingAsksBeforeItReplacesPainting() {
        ImportDesk desk;
        desk.import({desk.put("hero.ase", walker("10"))});
        Edit edit(*desk.document, "");
        edit.paint("sprites/hero.png")->pixels[1] = 3;
        valueOf(edit.commit());
        withDialog([&] { desk.run("picture.refresh"); }, [](QWidget* box) { clickButton(box, "Cancel"); });
        QCOMPARE(desk.looksOf("sprites/hero.png"), "rb.g");
    }

    void aGameCannotNameItsWayToAFileOutsideIt() {
        ImportDesk owner;
        const QString secret = owner.put("secret.ase", walker("33"));
        owner.import({secret});

        ImportDesk desk;
        desk.import({desk.put("hero.ase", walker("10"))});
        const auto nameSources = [&](const QStringList& paths) {
            Json files = Json::list();
            for (const QString& path : paths)
                files.items.push_back(Json::ofText(path.toStdString()));
            Edit edit(*desk.document, "");
            edit.set("sprites/hero.json", {"editor", "source", "files"}, files);
            valueOf(edit.commit());
        };
        const auto refresh = [&] { desk.run("picture.refresh"); };
        const QString relative = QDir(toQt(desk.disk.path())).relativeFilePath(secret);
        if (makesLinks)
            std::filesystem::create_symlink(toPath(secret), desk.disk.path() / "link.ase");
        for (const QStringList& paths : {QStringList{secret}, {relative}, {"link.ase"}, {"../hero.ase", secret}}) {
            nameSources(paths);
            withDialog(refresh, [&](QWidget* dialog) {
                require(!static_cast<QFileDialog*>(dialog)->selectedFiles().contains(secret), "the file is proposed");
                clickButton(dialog, "Cancel");
            });
            QCOMPARE(desk.looksOf("sprites/hero.png"), "r..g");
        }

        // Pointing out one file does not vouch for its neighbours.
        const QString neighbour = owner.put("first.ase", walker("22"));
        nameSources({"first.ase", "secret.ase"});
        withDialog(refresh, [&](QWidget* dialog) { chooseFile(dialog, neighbour); });
        QCOMPARE(desk.looksOf("sprites/hero.png"), "r..g");

        nameSources({secret});
        withDialog(refresh, [&](QWidget* dialog) { chooseFile(dialog, secret); });
        QCOMPARE(desk.looksOf("sprites/hero.png"), "bb.g");
        owner.put("secret.ase", walker("11"));
        refresh();
        QCOMPARE(desk.looksOf("sprites/hero.png"), "rr.g");
        desk.disk.write("art/hero.ase", asText(walker("22")));
        nameSources({"art/hero.ase"});
        refresh();
        QCOMPARE(desk.looksOf("sprites/hero.png"), "gg.g");
    }

    void anAnimationIsExportedAsAGif() {
        ImportDesk desk;
        desk.import({desk.put("hero.ase", walker("10"))});
        withDialog([&] { desk.run("picture.export_animation"); },
                   [&](QWidget* dialog) { chooseFile(dialog, toQt(desk.disk.beside("out"))); });
        const Artwork gif = valueOf(readArtwork(valueOf(readFile(desk.disk.beside("out.gif")))));
        QCOMPARE(looks(gif.frames.at(1)), ".g");
        QCOMPARE(gif.milliseconds, (std::vector{100, 250}));
    }

    void nothingIsReplacedUnlessItsNameIsTyped() {
        ImportDesk desk;
        desk.import({desk.put("hero.ase", walker("10"))});
        const QString other = desk.put("hero.pcx", pcxOf(picture("1232")));
        desk.import({other});
        QVERIFY(desk.document->contains("sprites/hero_2.pcx"));
        QDialog* dialog = desk.dropFiles({other});
        click(find(dialog, "name"));
        press(dialog, "Ctrl+A");
        type(dialog, "HERO");
        clickButton(dialog, "Replace");
        QVERIFY(!desk.document->contains("sprites/hero.png"));
        QCOMPARE(desk.looksOf("sprites/hero.pcx"), "rgbg");
        QCOMPARE(desk.setting("hero", "frame_size"), "[2, 1]");
    }

    void aDamagedFileIsNamedAndTheRestComesIn() {
        ImportDesk desk;
        const Pcm beep{8000, 1, {0, 900, -900}};
        QDialog* dialog = desk.dropFiles({desk.put("bad.gif", Bytes{'G', 'I', 'F', '8', '9', 'a'}),
                                          desk.put("beep.flac", valueOf(encodeSound(beep, ".flac")))});
        QCOMPARE(find<QLabel>(dialog, "fault")->text(), "bad.gif cannot be imported: the GIF is cut short.");
        press(dialog, "Return");
        QVERIFY(valueOf(decodeSound(share(desk.document->text("sounds/beep.wav")))) == beep);
    }

    void aPaletteRecoloursTheOpenSpriteAndKeepsWhatIsTransparent() {
        ImportDesk desk;
        desk.import({desk.put("dot.pcx", pcxOf(picture("000/010/000")))});
        Edit edit(*desk.document, "");
        edit.set("sprites/dot.json", {"transparent"}, Json::ofText("#ff00ff"));
        valueOf(edit.commit());
        desk.import({desk.put("sea.hex", *share("28b43c\n1e3cdc\n"))});
        QCOMPARE(desk.looksOf("sprites/dot.pcx"), "ggg/gbg/ggg");
        QCOMPARE(desk.setting("dot", "transparent"), "0");
    }
};

FOOTLIGHT_TEST(ImportDialogTest)
#include "import_dialog_test.moc"
