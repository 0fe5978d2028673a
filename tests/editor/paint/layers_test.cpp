#include "editor/document/file_versions.h"
#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "editor/document/tiles/made_tiles.h"
#include "editor/layers/outside_changes.h"
#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/project/package.h"
#include "tests/editor/paint/layer_user.h"
#include "tests/support/user.h"

#include <QClipboard>

using namespace footlight;
using namespace footlight::test;

class LayersTest : public QObject {
    Q_OBJECT

    /// Two frames with a body of 2s, and an arm of 1 on a layer above it in the first.
    static void drawArm(const Painter& user) {
        Painter::keys("Shift+N");
        user.click({0, 0});
    }

private slots:
    void anArmIsPaintedApartAndTheGameSeesOnePicture() {
        Painter user(imageOf("2222"), twoByOne);
        drawArm(user);
        QCOMPARE(user.art(), "1222");
        QCOMPARE(layerArt(user), "Layer 1: 2222 | Layer 2: 1...");
        Painter::keys("E");
        user.press({0, 0});
        QCOMPARE(user.art(), "2222");
        Painter::keys("Esc");
        user.release({0, 0});
        clickGrid(user, 0, Part::Eye);
        QCOMPARE(user.art(), "1...");
        QCOMPARE(user.steps(), 3);
        Painter::keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(layerArt(user), "Layer 1: 2222 | Layer 2: ....");
        Painter::keys("Ctrl+Z");
        QVERIFY(!user.document.contains("sprites/hero.aseprite") && !user.document.isModified());
    }

    void madeTilesFollowTheirFiveInEveryLayer() {
        Painter user(imageOf("2222222222 2222222222"), {{"sprites/hero.json", R"({"frame_size": [2, 2]})"}});
        Edit edit(user.document, "Add");
        addTerrainOfFive(edit, *user.document.project().find(FileKind::Sprite, "hero"), "grass", {0, 1, 2, 3, 4});
        valueOf(edit.commit());
        drawArm(user);
        user.click({1, 1});
        const Image flat = valueOf(decodeImage(asBytes(user.document.text("sprites/hero.pcx"))));
        const Sheet sheet = readSpriteInfo(*user.document.project().find(FileKind::Sprite, "hero")).sheet;
        QVERIFY(std::ranges::count(flat.pixels, 1) > 2);
        QCOMPARE(layers::fingerprintOf(savedLayers(user.document)), layers::fingerprintOf(flat, sheet));
    }

    void onePlainLayerNeedsNoSecondFile() {
        Painter user(imageOf("2222"), twoByOne);
        drawArm(user);
        user.choose("paint.merge_down");
        QCOMPARE(user.art(), "1222");
        QVERIFY(!user.document.contains("sprites/hero.aseprite"));
    }

    void lockedAndHiddenLayersSayWhyTheyTakeNoPaint() {
        Painter user(imageOf("2222"), twoByOne);
        Painter::keys("Shift+N");
        for (const auto& [part, word] : {std::pair(Part::Lock, "locked"), std::pair(Part::Eye, "hidden")}) {
            clickGrid(user, 1, part);
            user.click({0, 0});
            Painter::keys("F, Shift+H");
            VERIFY_CONTAINS(user.status, word);
            clickGrid(user, 1, part);
            QCOMPARE(user.art(), "2222");
        }
    }

    void opacityAndBlendingShowInTheFlatPicture() {
        for (const char* path : {"sprites/hero.pcx", "sprites/hero.png"}) {
            Painter user(imageOf("3.33"), twoByOne, path);
            drawArm(user);
            user.find<QSpinBox>("layer_opacity").setValue(50);
            const Image flat = valueOf(decodeImage(asBytes(user.document.text(path))));
            QCOMPARE(flat.colorAt({0, 0}), (Color{128, 207, 128}));
            QCOMPARE(flat.colorAt({1, 0}).a, 0);
            QTest::keyClick(&user.find<QComboBox>("blend_mode"), Qt::Key_Down);
            QCOMPARE(user.image().colorAt({0, 0}), artPalette()[3]);
            QTest::keyClick(&user.find<QComboBox>("blend_mode"), Qt::Key_Up);
            user.find<QSpinBox>("layer_opacity").setValue(100);
            QCOMPARE(user.art(), "1.33");
        }
    }

    void layersAreDraggedIntoGroupsAndHiddenWithThem() {
        Painter user(imageOf("2222"), twoByOne);
        drawArm(user);
        dragInGrid(user, pointOf(user, 0, Part::Name), pointOf(user, 1, Part::Name) - QPoint(0, 7));
        QCOMPARE(layerArt(user), "Layer 2: 1... | Layer 1: 2222");
        user.choose("paint.group_layers");
        dragInGrid(user, pointOf(user, 0, Part::Name), pointOf(user, 1, Part::Name));
        QCOMPARE(layerArt(user), "Group 1 | >Layer 1: 2222 | >Layer 2: 1...");
        clickGrid(user, 0, Part::Eye);
        QCOMPARE(user.art(), "....");
        clickGrid(user, 0, Part::Eye);
        user.choose("paint.raise_layer");
        QCOMPARE(layerArt(user), "Group 1 | >Layer 1: 2222 | Layer 2: 1...");
        clickGrid(user, 0, Part::Fold);
        QVERIFY(user.find<paint::LayerGrid>().rectOf(1, Part::Name).isEmpty());
    }

    void linkedCelsArePaintedTogetherUntilUnlinked() {
        Painter user(imageOf("2."), twoByOne);
        user.choose("paint.duplicate_linked");
        user.click({1, 0});
        QCOMPARE(user.art(), "2121");
        QVERIFY(savedLayers(user.document).layers[0].cels.isLinked(1));
        user.choose("paint.unlink_cels");
        user.click({0, 0});
        QCOMPARE(user.art(), "2111");
    }

    void aReferenceIsSeenButIsNoPartOfThePicture() {
        Painter user(imageOf("2..."), twoByOne);
        Painter::keys("Shift+N");
        user.click({1, 0});
        user.choose("paint.make_reference");
        QCOMPARE(user.art(), "2...");
        QCOMPARE(user.canvas().grab().toImage().pixelColor(user.at({1, 0})), QColor(Qt::white));
    }

    void aBackgroundStaysSolidUnderItsLayers() {
        for (const bool indexed : {true, false}) {
            const Image image = imageOf(".4");
            Painter user(indexed ? image : toFullColor(image), {}, "backgrounds/sky.pcx");
            Painter::keys("Shift+N, F, E");
            user.click({0, 0});
            QVERIFY(user.image().colorAt({0, 0}) == artPalette()[0] && user.image().colorAt({1, 0}) == artPalette()[1]);
            QVERIFY(savedLayers(user.document, "backgrounds/sky.aseprite").layers[0].isBackground);
        }
    }

    void commandsActOnTheSelectedFramesAndLayers() {
        Painter user(imageOf("2..2..2.."), {{"sprites/hero.json", R"({"frame_size": [3, 1]})"}});
        user.clickCell("frames", 1, Qt::LeftButton, Qt::ShiftModifier);
        user.canvas().setFocus();
        Painter::keys("Shift+O");
        QCOMPARE(user.art(), "21.21.2..");
        Painter::keys("Shift+N, F");
        QCOMPARE(layerArt(user), "Layer 1: 21.21.2.. | Layer 2: 111111...");
        dragInGrid(user, pointOf(user, 0, Part::Cel, 2), pointOf(user, 1, Part::Cel, 1));
        Painter::keys("Shift+H");
        QCOMPARE(layerArt(user), "Layer 1: 21..12..2 | Layer 2: 111111...");
        user.clickCell("palette", 3);
        Painter::keys("Shift+R");
        user.click({0, 0});
        QCOMPARE(layerArt(user), "Layer 1: 21..32..2 | Layer 2: 111333...");
        Painter::keys("M");
        user.drag({1, 0}, {2, 0});
        Painter::keys("Left, Esc");
        QCOMPARE(layerArt(user), "Layer 1: 21.32..2. | Layer 2: 11133....");
        user.choose("paint.reverse");
        QCOMPARE(layerArt(user), "Layer 1: 21..2.32. | Layer 2: 111...33.");
    }

    void celsAreCopiedPastedAndDragged() {
        Painter user(imageOf("12345"), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        dragInGrid(user, pointOf(user, 0, Part::Cel, 0), pointOf(user, 0, Part::Cel, 1));
        Painter::keys("Ctrl+C, End, Ctrl+V");
        VERIFY_CONTAINS(user.status, "2 frames");
        Painter::keys("Left, Ctrl+V");
        QCOMPARE(user.art(), "12312");
        dragInGrid(user, pointOf(user, 0, Part::Cel, 2), pointOf(user, 0, Part::Cel, 0), Qt::AltModifier);
        QCOMPARE(user.art(), "32.12");
        Painter::keys("Ctrl+C");
        dragInGrid(user, pointOf(user, 0, Part::Cel, 2), pointOf(user, 0, Part::Cel, 4));
        Painter::keys("Ctrl+V");
        QCOMPARE(user.art(), "32333");
    }

    void framesHaveAMenuAndTheirAnimationBecomesATag() {
        Painter user(imageOf("123"), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        user.answer("Shift+A", "walk");
        user.clickCell("frames", 2, Qt::LeftButton, Qt::ShiftModifier);
        chooseFromContextMenu(user.find<QListView>("frames").viewport(), user.cell("frames", 1), "Ping-Pong");
        QCOMPARE(user.art(), "1232");
        VERIFY_CONTAINS(user.json(), "[0, 1, 2, 3]");
        const layers::Stack stack = savedLayers(user.document);
        QVERIFY(stack.layers[0].cels.isLinked(3) && stack.tags.at(0).name == "walk" && stack.tags[0].to == 3);
        user.clickCell("frames", 0);
        user.clickCell("frames", 1, Qt::LeftButton, Qt::ShiftModifier);
        user.dragCell("frames", 0, 2);
        QCOMPARE(user.art(), "3122");
    }

    void theOnionSkinShowsItsRangeInTints() {
        Painter user(imageOf("1....1....1....1"), {{"sprites/hero.json", R"({"frame_size": [4, 1]})"}});
        const auto seen = [&](int x) { return user.canvas().grab().toImage().pixelColor(user.at({x, 0})); };
        const auto isRed = [&](int x) { return seen(x).red() > seen(x).blue() + 10; };
        Painter::keys("., ., F3");
        QVERIFY(!isRed(0) && isRed(1) && seen(3).blue() > seen(3).red() + 20 && seen(2) == Qt::white);
        user.find<QSpinBox>("onion_before").setValue(2);
        QVERIFY(isRed(0));
        Painter::keys("F");
        QCOMPARE(seen(1), QColor(Qt::white));
        user.find<QCheckBox>("onion_in_front").click();
        QVERIFY(isRed(1));
    }

    void anAnimationPlaysOnTheCanvas() {
        Painter user(imageOf("23"), {{"sprites/hero.json", R"({"frame_size": [1, 1]})"}});
        QTest::keyClick(&user.canvas(), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(user.canvas().grab().toImage().pixelColor(user.at({})), toQt(artPalette()[3]), 60000);
    }

    void paletteAndSizeCommandsReachEveryLayer() {
        Painter user(imageOf("2222"), twoByOne, "sprites/hero.png");
        drawArm(user);
        clickGrid(user, 0, Part::Eye);
        user.choose("paint.remove_unused");
        user.dragCell("palette", 1, 2);
        QCOMPARE(layerArt(user), "Layer 1 (hidden): 1111 | Layer 2: 2...");
        user.choose("paint.trim");
        user.answer("C", "3");
        QCOMPARE(layerArt(user), "Layer 1 (hidden): 11.11. | Layer 2: 2.....");
        user.choose("paint.full_color");
        clickGrid(user, 0, Part::Eye);
        QVERIFY(!user.image().indexed() && user.image().colorAt({1, 0}) == artPalette()[2]);
    }

    void theLayerFileGoesWithItsPictureButIntoNoExport() {
        Painter user(imageOf("2222"), twoByOne);
        drawArm(user);
        const auto hero = [&](const char* name) { return *user.document.project().find(FileKind::Sprite, name); };
        const GameFiles shipped = valueOf(openPackage(share(valueOf(writePackage(user.document.files())))));
        QVERIFY(shipped.contains("sprites/hero.pcx") && !shipped.contains("sprites/hero.aseprite"));
        QVERIFY(!hasErrors(user.document.problems()));
        valueOf(renameEverywhere(user.document, hero("hero"), "ann"));
        Edit edit(user.document, "Copy and delete");
        duplicateItem(edit, hero("ann"), "bob");
        removeItem(edit, hero("ann"));
        valueOf(edit.commit());
        QCOMPARE(std::ranges::count_if(user.document.files(), [](const auto& file) { return isLayerFile(file.first); }),
                 1);
        QCOMPARE(artOf(savedLayers(user.document, "sprites/bob.aseprite")), "Layer 1: 2222 | Layer 2: 1...");
    }

    void whatAnotherProgramDoesToTheFlatPictureBecomesALayer() {
        const auto after = [](const char* art) {
            Painter user(imageOf("2222"), twoByOne);
            drawArm(user);
            Edit edit(user.document, "Elsewhere");
            edit.write(user.path, share(valueOf(encodeImage(imageOf(art), ImageFormat::Pcx))));
            valueOf(edit.commit());
            Painter::keys("Shift+N");
            user.choose("paint.delete_layer");
            return user.art() + " = " + layerArt(user);
        };
        QCOMPARE(after("1232"), "1232 = Layer 1: 2222 | Layer 2: 1... | Changed outside: ..3.");
        QCOMPARE(after("12.2"),
                 "12.2 = Earlier layers (hidden) | >Layer 1: 2222 | >Layer 2: 1... | Changed outside: 12.2");
        QCOMPARE(after("122233"), "122233 = Layer 1: 2222.. | Layer 2: 1..... | Changed outside: ....33");
        QCOMPARE(after("12"), "12 = Layer 1: 22 | Layer 2: 1. | Layer 1 +1 (hidden): 22");
    }

    void aDamagedLayerFileIsLeftAlone() {
        Painter user(imageOf("22"), {{"sprites/hero.aseprite", "rubbish"}});
        user.click({});
        Painter::keys("Shift+N");
        QCOMPARE(user.art(), "12");
        QCOMPARE(user.document.text("sprites/hero.aseprite"), "rubbish");
        VERIFY_CONTAINS(user.status, "hero.aseprite");
    }

    void anyEventsKeepBothFilesAgreedAndCanAllBeUndone() {
        const std::array keys{"B",      "E",       "L",       "G",      "M",       "Shift+R",   "X",       "]",
                              "Esc",    "Del",     "Ctrl+Z",  "Ctrl+Y", "Ctrl+A",  "Ctrl+X",    "Ctrl+C",  "Ctrl+V",
                              "Ctrl+]", "Left",    "Up",      "Down",   ".",       "Shift+Del", "Shift+T", "Shift+S",
                              "F3",     "Shift+O", "Shift+H", "N",      "Shift+C", "V"};
        const std::array commands{"add_layer", "add_layer",   "delete_layer",   "duplicate_layer",  "group_layers",
                                  "ungroup",   "raise_layer", "lower_layer",    "merge_down",       "flatten",
                                  "link_cels", "unlink_cels", "make_reference", "make_ordinary",    "clear_cels",
                                  "reverse",   "ping_pong",   "sort_hue",       "duplicate_linked", "layer_alone"};
        for (int seed = 0; seed < 3; ++seed) {
            const Image image = imageOf("12..34.. .2..3.5. ........ 5..11..2");
            Painter user(seed == 1 ? toFullColor(image) : image, {{"sprites/hero.json", R"({"frame_size": [4, 4]})"}},
                         seed == 0 ? "sprites/hero.pcx" : "sprites/hero.png");
            Painter::keys("Ctrl+C");
            const Texts first = textsOf(user.document.files());
            const paint::Easel& easel = user.session().easel;
            Random random(seed);
            const auto below = [&](std::size_t count) { return static_cast<int>(random.below(count)); };
            const auto anyCell = [&] {
                return pointOf(user, below(easel.layerList().size()), Part(below(8) > 1 ? 4 : below(5)),
                               below(easel.sheet().frameCount()));
            };
            QTimer answers; // Pasting may ask about colours.
            answers.callOnTimeout([] {
                if (QWidget* question = QApplication::activeModalWidget())
                    question->close();
            });
            answers.start(5);
            for (int i = 0; i < 400; ++i) {
                const int kind = below(12);
                if (kind < 4)
                    QTest::keySequence(&user.canvas(), QKeySequence(keys[below(keys.size())]));
                else if (kind < 7)
                    user.drag({below(4), below(4)}, {below(6) - 1, below(6) - 1});
                else if (kind < 9)
                    user.choose(QString("paint.") + commands[below(commands.size())]);
                else if (const QPoint from = anyCell(); kind < 11)
                    dragInGrid(user, from, anyCell());
                else
                    user.find<QSpinBox>("layer_opacity").setValue(below(4) > 0 ? 100 : 60);
                user.activate();
                if (!user.document.contains("sprites/hero.aseprite"))
                    continue;
                const Image made =
                    layers::flattened(savedLayers(user.document), easel.sheet(), imageFormatOf(user.path));
                QVERIFY2(made == user.image(), qPrintable(QString("seed %1, event %2").arg(seed).arg(i)));
            }
            QVERIFY(user.steps() > 20);
            while (user.steps() > 0)
                user.document.undo();
            QVERIFY(textsOf(user.document.files()) == first);
        }
    }
};

FOOTLIGHT_TEST(LayersTest)
#include "layers_test.moc"
