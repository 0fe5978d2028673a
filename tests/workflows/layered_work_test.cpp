#include "editor/app/preferences.h"
#include "editor/document/layer_versions.h"
#include "editor/document/recovery.h"
#include "editor/ui/conversions.h"
#include "tests/workflows/driver.h"
#include "tests/workflows/small_game.h"

#include <QTreeWidget>

using namespace footlight;
using namespace footlight::test;

namespace fs = std::filesystem;

class LayeredWorkTest : public QObject {
    Q_OBJECT

    static int paintedLayersIn(const Document& document) {
        const layers::SharedStack stack = valueOf(layersIn(document.files().at("sprites/ann.aseprite")));
        return std::ranges::count_if(stack->layers,
                                     [](const layers::Layer& layer) { return layer.cels.at(0) != nullptr; });
    }

    static void paintOnANewLayer(Driver& editor, Point pixel) {
        editor.canvas()->setFocus();
        editor.press("Shift+N");
        editor.clickPixel(pixel);
    }

private slots:
    void layersAreSavedAndComeBackAfterACrash() {
        const GameOnDisk game(smallGame);
        {
            Driver crashing(game.path());
            crashing.newItem(FileKind::Sprite, "ann");
            paintOnANewLayer(crashing, {1, 1});
            crashing.press("Ctrl+S");
            QVERIFY(game.texts().contains("sprites/ann.aseprite") && !crashing.document().isModified());
            paintOnANewLayer(crashing, {2, 2});
            const QDir recovery(defaultRecoveryFolder());
            waitUntil([&] { return !recovery.entryList({"*.unsaved"}).isEmpty(); }, "a recovery copy");
            fs::copy(toPath(recovery.filePath(recovery.entryList({"*.unsaved"}).first())), game.beside("kept"));
        }
        fs::copy(game.beside("kept"), defaultRecoveryFolder() / "kept.unsaved");
        Driver editor;
        clickButton(editor.window(), "Recover");
        QTRY_VERIFY(editor.window()->workbench() && editor.document().isModified());
        QCOMPARE(paintedLayersIn(editor.document()), 2);
        QVERIFY(valueOf(editor.document().image("sprites/ann.png"))->colorAt({2, 2}) != Color::fromRgb(0xFF00FF));
        editor.document().undo();
        QCOMPARE(paintedLayersIn(editor.document()), 1);
    }

    void aShortcutIsChangedAndItsClashIsShown() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.newItem(FileKind::Sprite, "ann");
        const auto assign = [&](const QString& keys, const std::function<void(QWidget*)>& then) {
            withDialog([&] { editor.press("Ctrl+,"); },
                       [&](QWidget* dialog) {
                           auto* list = find<QTreeWidget>(dialog, "Shortcuts");
                           click(list->viewport(), pointOfRow(list, "New Layer"));
                           editor.press("Return, " + keys);
                           then(dialog);
                           dialog->close();
                       });
        };
        const auto advice = [](QWidget* dialog) {
            return find<QTreeWidget>(dialog)->parent()->findChild<QLabel*>()->text();
        };
        assign("B", [&](QWidget* dialog) { VERIFY_CONTAINS(advice(dialog), "used for: Pencil"); });
        assign("Ctrl+K", [&](QWidget* dialog) { QVERIFY(!advice(dialog).contains("used for")); });
        editor.canvas()->setFocus();
        editor.press("Shift+N");
        QVERIFY(!editor.document().contains("sprites/ann.aseprite"));
        editor.press("Ctrl+K");
        QVERIFY(editor.document().contains("sprites/ann.aseprite"));
        QCOMPARE(Preferences().shortcuts().value("paint.add_layer"), "Ctrl+K");
        assign("Esc", [](QWidget* dialog) { clickButton(dialog, "Reset"); });
        QVERIFY(Preferences().shortcuts().isEmpty());
    }
};

FOOTLIGHT_TEST(LayeredWorkTest)
#include "layered_work_test.moc"
