#include "editor/document/edit.h"
#include "editor/document/layer_versions.h"
#include "editor/import/outside_file.h"
#include "editor/layers/aseprite/file.h"
#include "engine/project/package.h"
#include "tests/editor/import/import_desk.h"

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::specimen;
using namespace footlight::test;

namespace {

/// A body in both frames, and an arm that moves.
Ase withArm(std::string_view arm) {
    Ase file({3, 1});
    file.layer({.flags = 3}).layer({.flags = 3}).tag("walk", 0, 1).slice("Hitbox", {1, 0, 2, 1}, {1, 1});
    file.cel(0, "111").cel(1, arm).frame(250).link(0, 0).cel(1, "002");
    return file;
}

Bytes atlas() {
    return valueOf(encodePicture(picture("123/012", {{0, 0, 0, 0}, red, green, blue}), ".png"));
}

/// The first frame is trimmed, and the second lies on its side.
std::string atlasJson(bool asArray) {
    const std::array frames{
        R"("frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "trimmed": true, "spriteSourceSize": {"x": 0, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 2}})",
        R"("frame": {"x": 2, "y": 0, "w": 2, "h": 1}, "rotated": true, "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 2}})"};
    std::string text = asArray ? R"({"frames": [)" : R"({"frames": {)";
    for (int i = 0; i < 2; ++i) {
        const std::string name = "\"run_" + std::to_string(i) + ".png\"";
        text += (i > 0 ? ", " : "") + (asArray ? "{\"filename\": " + name + ", " : name + ": {") + frames[i];
    }
    return text + (asArray ? "]" : "}") + R"(, "meta": {"image": "C:\\art\\bat.png"}})";
}

constexpr const char* unpackedAtlas = "..bg/rg..";

layers::Stack layersOf(const ImportDesk& desk, const char* path = "sprites/hero.aseprite") {
    return *valueOf(layersIn(desk.document->files().at(path)));
}

} // namespace

class OtherProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void anAsepriteFileComesInWithItsLayersTagsAndSlices() {
        ImportDesk desk;
        desk.import({desk.put("hero.aseprite", withArm("2").bytes()),
                     desk.put("plain.ase", Ase({4, 2}).layer({.flags = 3}).cel(0, "1111/1111").bytes())});
        QCOMPARE(desk.looksOf("sprites/hero.png"), "grrrrg");
        QCOMPARE(layersOf(desk).layerCount(), 2);
        QCOMPARE(desk.setting("hero", "animations"), R"({"walk": {"frames": [0, 1], "ticks": [6, 15]}})");
        QCOMPARE(desk.setting("hero", "origin") + desk.setting("hero", "box"), "[2, 1][1, 0, 2, 1]");
        QCOMPARE(desk.setting("plain", "origin"), "[2, 1]");
        QVERIFY(!desk.document->contains("sprites/plain.aseprite"));
    }

    void aLayeredSheetIsCutWithItsLayers() {
        ImportDesk desk;
        QDialog* dialog = desk.dropFiles(
            {desk.put("hero.ase", Ase({5, 1}).layer({}).layer({}).cel(0, "11111").cel(1, "0020").bytes())});
        find<QSpinBox>(dialog, "cell_x")->setValue(2);
        clickButton(dialog, "accept");
        const layers::Stack stack = layersOf(desk);
        QVERIFY(stack.frameCount() == 2 && !stack.layers[1].cels.at(0) && stack.layers[1].cels.at(1));
    }

    void aSpriteGoesOutWithItsTagsAndComesBack() {
        for (const char* name : {"out.aseprite", "out.json"}) {
            ImportDesk desk;
            desk.import({desk.put("hero.aseprite", withArm("2").bytes())});
            withDialog([&] { desk.run("picture.export_sheet"); },
                       [&](QWidget* dialog) { chooseFile(dialog, toQt(desk.disk.beside(name))); });
            desk.import({toQt(desk.disk.beside(name))});
            QCOMPARE(desk.looksOf("sprites/out.png"), "grrrrg");
            for (const char* key : {"animations", "origin", "box", "slices", "frame_size"})
                QCOMPARE(desk.setting("out", key), desk.setting("hero", key));
        }
    }

    void aPackedSheetIsUnpackedWhicheverFileIsChosen() {
        for (const bool asArray : {false, true}) {
            ImportDesk desk;
            const QStringList both{desk.put("bat.png", atlas()), desk.put("bat.json", *share(atlasJson(asArray)))};
            desk.import(asArray ? both : QStringList{both[0]});
            QCOMPARE(desk.document->project().items(FileKind::Sprite).size(), 1U);
            QCOMPARE(desk.looksOf("sprites/bat.png"), unpackedAtlas);
            QCOMPARE(desk.setting("bat", "animations"), R"({"all": {"frames": [0, 1], "ticks": 6}})");
        }
    }

    void aPackedSheetInTheGamesFolderPlaysAndIsTakenIn() {
        ImportDesk desk;
        desk.disk.write("sprites/bat.png", asText(atlas()));
        desk.disk.write("sprites/bat.json", atlasJson(false));
        const Compilation played = compile(Project(valueOf(openGameFiles(desk.disk.path()))));
        QVERIFY(played.playable && played.game->sprites[0].sheet.frameCount() == 2);
        QCOMPARE(looks(*valueOf(played.game->project.items(FileKind::Sprite)[0].content->image())), unpackedAtlas);

        desk.document->reload();
        QTRY_COMPARE(desk.setting("bat", "frame_size"), "[2, 2]");
        QCOMPARE(desk.looksOf("sprites/bat.png"), unpackedAtlas);
        Edit edit(*desk.document, "Box");
        edit.set("sprites/bat.json", {"round"}, Json::ofBoolean(true));
        valueOf(edit.commit());
        valueOf(desk.document->save());
        desk.disk.write("sprites/bat.png", asText(atlas()));
        desk.disk.write("sprites/bat.json", atlasJson(true));
        desk.document->reload();
        QTRY_COMPARE(desk.setting("bat", "round"), "true");
        QCOMPARE(desk.looksOf("sprites/bat.png"), unpackedAtlas);
    }

    void aFrameOutsideItsImageIsNamed() {
        ImportDesk desk;
        desk.disk.write("sprites/bat.png", asText(valueOf(encodePicture(picture("12"), ".png"))));
        desk.disk.write("sprites/bat.json", atlasJson(false));
        VERIFY_CONTAINS(toQt(toText(compile(Project(valueOf(openGameFiles(desk.disk.path())))).diagnostics.at(0))),
                        "run_1.png");
    }

    void aLayerFileThatIsSavedElsewhereGetsItsFlatPicture() {
        ImportDesk desk;
        desk.import({desk.put("hero.aseprite", withArm("2").bytes())});
        valueOf(desk.document->save());
        for (const auto& [arm, wanted] : {std::pair("3", "brrrrg"), std::pair("03", "rbrrrg")}) {
            desk.disk.write("sprites/hero.aseprite", asText(withArm(arm).bytes()));
            desk.document->reload();
            QTRY_COMPARE(desk.looksOf("sprites/hero.png"), wanted);
            QVERIFY(desk.document->conflicts().empty() && !desk.document->isModified("sprites/hero.aseprite"));
        }
        // And while the editor is closed, with another frame.
        valueOf(desk.document->save());
        desk.disk.write("sprites/hero.aseprite", asText(withArm("2").frame().cel(0, "3").bytes()));
        const auto document = valueOf(Document::open(desk.disk.path()));
        Studio studio(*document);
        Workbench window(studio);
        installImport(window);
        QTRY_COMPARE(looks(*valueOf(document->image("sprites/hero.png"))), "grrrrgb..");
    }

    void aFlatPictureWithChangesOfItsOwnIsNotOverwritten() {
        ImportDesk desk;
        desk.import(
            {desk.put("hero.aseprite", withArm("2").bytes()), desk.put("other.aseprite", withArm("2").bytes())});
        valueOf(desk.document->save());
        desk.disk.write("sprites/hero.png", asText(valueOf(encodePicture(picture("333333"), ".png"))));
        for (const char* file : {"sprites/hero.aseprite", "sprites/other.aseprite"})
            desk.disk.write(file, asText(withArm("3").bytes()));
        desk.document->reload();
        QTRY_COMPARE(desk.looksOf("sprites/other.png"), "brrrrg");
        QCOMPARE(desk.looksOf("sprites/hero.png"), "bbbbbb");
    }

    void aChangedSourceIsNoticedByItself() {
        ImportDesk desk;
        QString status;
        connect(&desk.studio, &Studio::statusRequested, [&](const QString& text) { status = text; });
        desk.import({desk.put("hero.aseprite", withArm("2").bytes())});
        desk.put("hero.aseprite", withArm("3").bytes());
        QTRY_COMPARE_WITH_TIMEOUT(desk.looksOf("sprites/hero.png"), "brrrrg", 60000);

        Edit edit(*desk.document, "Paint");
        edit.writeImage("sprites/hero.png", picture("222222"));
        valueOf(edit.commit());
        desk.put("hero.aseprite", withArm("03").bytes());
        QTRY_VERIFY_WITH_TIMEOUT(status.contains("has changed"), 60000);
        QCOMPARE(desk.looksOf("sprites/hero.png"), "gggggg");
    }
};

FOOTLIGHT_TEST(OtherProgramsTest)
#include "other_programs_test.moc"
