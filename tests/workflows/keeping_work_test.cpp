#include "editor/document/edit.h"
#include "editor/document/recovery.h"
#include "editor/project/browser_tree.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/window/workspace_tabs.h"
#include "tests/workflows/small_game.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <thread>

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

void answer(const std::function<void()>& cause, const QString& question, const QString& button) {
    withDialog(cause, [&](QWidget* dialog) {
        const QString asked = qobject_cast<QMessageBox*>(dialog)->text();
        require(asked.contains(question), "the question is: " + asked);
        clickButton(dialog, button);
    });
}

QString alertIn(Driver& editor) {
    return find<QLabel>(editor.window(), "alert")->text();
}

bool hasAlert(Driver& editor) {
    return editor.window()->findChild<QLabel*>("alert");
}

void startTypingTitle(Driver& editor, const QString& more) {
    editor.studio().navigation().open({}, ViewId::Settings);
    click(find(editor.workspace(), "title")->focusProxy());
    editor.press("End");
    editor.type(more);
}

void startRenamingHall(Driver& editor, const QString& name) {
    auto* tree = find<BrowserTree>(editor.window());
    click(tree->viewport(), pointOfRow(tree, "hall"));
    editor.press("F2");
    editor.type(name);
}

/// Gives whether the dialog took it for a different game.
bool saveElsewhere(const std::function<void()>& cause, const fs::path& location) {
    bool isCopy = false;
    withDialog(cause, [&](QWidget* dialog) {
        isCopy = find<QCheckBox>(dialog)->isChecked();
        fillIn(find<QLineEdit>(dialog, "Location"), toQt(location));
    });
    return isCopy;
}

/// Leaves a recovery copy in which the game's title is "Unsaved".
void crashWhileEditing(const GameOnDisk& game) {
    {
        Driver crashing(game.path());
        retitle(crashing, "Unsaved");
        const QDir recovery(defaultRecoveryFolder());
        waitUntil([&] { return !recovery.entryList({"*.unsaved"}).isEmpty(); }, "a recovery copy");
        fs::copy(toPath(recovery.filePath(recovery.entryList({"*.unsaved"}).first())), game.beside("kept"));
    }
    fs::copy(game.beside("kept"), defaultRecoveryFolder() / "kept.unsaved");
}

} // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void closingAsksAboutUnsavedWork() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Larger");
        answer([&] { editor.window()->close(); }, "Larger", "Cancel");
        QVERIFY(editor.window()->isVisible());
        QVERIFY(game.texts() == smallGame);
        answer([&] { editor.window()->close(); }, "Larger", "Save");
        QVERIFY(!editor.window()->isVisible());
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Larger");
    }

    void savingTakesWhatIsHalfTypedAndTypingGoesOn() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        startTypingTitle(editor, " world");
        const QWidget* field = editor.window()->focusWidget();
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Small world");
        QCOMPARE(editor.window()->focusWidget(), field);
    }

    void savingTakesANameThatIsBeingTypedOrSaysWhyNot() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        startRenamingHall(editor, "a/b");
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(editor.status(), "Saved, but");
        startRenamingHall(editor, "cellar");
        editor.press("Ctrl+S");
        QCOMPARE(editor.status(), "Saved.");
        QVERIFY(game.texts().contains("scenes/cellar.json") && !editor.document().isModified());
    }

    void whatIsHalfTypedIsTakenByWhateverNeedsIt_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("play") << "F5";
        QTest::newRow("export") << "Ctrl+E";
        QTest::newRow("next tab") << "Ctrl+Tab";
        QTest::newRow("close tab") << "Ctrl+W";
    }

    void whatIsHalfTypedIsTakenByWhateverNeedsIt() {
        QFETCH(QString, keys);
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Small");
        startRenamingHall(editor, "cellar");
        // With no turn of the event loop, which would deliver a rename that came too late.
        const QKeyCombination key = QKeySequence(keys)[0];
        QAction* action = editor.studio().actions().boundTo(key);
        QVERIFY(action);
        action->trigger();
        QVERIFY(editor.document().contains("scenes/cellar.json"));
    }

    void quittingAsksAboutANameThatIsBeingTyped() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        startRenamingHall(editor, "cellar");
        answer([&] { editor.window()->close(); }, "Small", "Save");
        QVERIFY(game.texts().contains("scenes/cellar.json"));
    }

    void aNameThatIsBeingTypedOutlastsAReload() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        startRenamingHall(editor, "cel");
        game.write("roles/new.json", "{}");
        QTRY_VERIFY(editor.document().contains("roles/new.json"));
        editor.type("lar\n");
        QTRY_VERIFY(editor.document().contains("scenes/cellar.json"));
    }

    void typingGoesOnPastAChangeOnDiskAndAnswersNothing() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Mine");
        startTypingTitle(editor, " and");
        game.write("game.json", R"({"format": 1, "title": "Theirs", "start": "hall"})");
        VERIFY_CONTAINS(alertIn(editor), "game.json");
        editor.type(" no other\n");
        editor.press("Esc, Ctrl+S");
        VERIFY_CONTAINS(editor.status(), "Not saved");
        QCOMPARE(editor.document().json("game.json")["title"].text, "Mine and no other");
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Theirs");
        editor.shoot("alert-conflict");

        const QWidget* field = editor.window()->focusWidget();
        editor.press("Ctrl+Shift+M, Tab, Space");
        QTRY_COMPARE(editor.document().json("game.json")["title"].text, "Theirs");
        QVERIFY(!hasAlert(editor) && editor.window()->focusWidget() == field);
    }

    void typingDoesNotCancelSlowWork() {
        std::atomic<bool> typed = false;
        const auto work = [&](Progress&) {
            while (!typed)
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
        };
        bool finished = false;
        withDialog([&] { finished = runWithProgress(nullptr, "Working", work); },
                   [&](QWidget* dialog) {
                       press(dialog, "Space, Return, Tab, Space");
                       typed = true;
                   });
        QVERIFY(finished);
    }

    void aFailedSaveKeepsTheEditsAndOffersAnotherFolder() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Copy");
        fs::permissions(game.path() / "game.json", fs::perms::owner_read);
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(alertIn(editor), "game.json: is read-only");
        QVERIFY(saveElsewhere([&] { clickButton(editor.window(), "Save As…"); }, game.beside("elsewhere")));
        QTRY_VERIFY(!hasAlert(editor));
        const QString copy = toQt(textAt(game.beside("elsewhere/Copy/game.json")));
        QVERIFY(copy.contains("Copy") && !copy.contains("small"));
    }

    void quittingAsksAboutAGameWhoseFolderWasDeleted() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        fs::remove_all(game.path() / "scenes");
        VERIFY_CONTAINS(alertIn(editor), "deleted files that are still open here: scenes/hall.json");
        answer([&] { editor.window()->close(); }, "Small", "Cancel");
        fs::remove_all(game.path());
        answer([&] { editor.window()->close(); }, "only copy", "Cancel");
        VERIFY_CONTAINS(alertIn(editor), "no longer in");
        QVERIFY(!saveElsewhere([&] { editor.press("Ctrl+S"); }, game.beside("elsewhere")));
        QVERIFY(textsOf(valueOf(openFolder(game.beside("elsewhere/Small")))) == smallGame);
    }

    void workFromBeforeACrashIsOfferedButNotAnsweredByKeys() {
        const GameOnDisk game(smallGame);
        crashWhileEditing(game);
        Driver editor;
        VERIFY_CONTAINS(alertIn(editor), "game.json");
        QVERIFY(!find(editor.window(), "alerts")->isAncestorOf(editor.window()->focusWidget()));
        clickButton(editor.window(), "Recover");
        QTRY_VERIFY(!hasAlert(editor));
        QCOMPARE(editor.document().json("game.json")["title"].text, "Unsaved");
        QVERIFY(game.texts() == smallGame);
    }

    void workWhoseFolderIsAwayWaitsForIt() {
        const GameOnDisk game(smallGame);
        crashWhileEditing(game);
        fs::rename(game.path(), game.beside("away"));
        Driver editor;
        VERIFY_CONTAINS(alertIn(editor), "until it is back");
        QApplication::processEvents();
        QCOMPARE(editor.window()->height(), 720);
        clickButton(editor.window(), "Recover");
        QTRY_VERIFY(editor.window()->workbench());
        QCOMPARE(editor.window()->windowTitle(), "Unsaved[*] – Footlight");
        QCOMPARE(find(editor.window(), "alerts")->findChildren<QAbstractButton*>().size(), 1);
        fs::rename(game.beside("away"), game.path());
        QTRY_VERIFY(!hasAlert(editor) && editor.document().contains("scenes/hall.json"));
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Unsaved");
    }

    void undoSaysWhenItsOldestStepsAreGone() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Early");
        for (const char* file : {"fonts/a.ttf", "fonts/b.ttf"}) {
            Edit add(editor.document(), "Add");
            add.write(file, share(Bytes(UndoStack::mostBytes / 2 + 1)));
            QVERIFY(add.commit());
            Edit remove(editor.document(), "Remove");
            remove.removeFile(file);
            QVERIFY(remove.commit());
        }
        VERIFY_CONTAINS(editor.status(), "can no longer be undone");
        editor.studio().showStatus({});
        QAction* undo = editor.studio().actions().find("edit.undo");
        undo->trigger();
        undo->trigger();
        VERIFY_CONTAINS(editor.status(), "can no longer be undone");
        QVERIFY(!undo->isEnabled() && undo->text().contains("dropped") && editor.window()->isWindowModified());
    }
};

FOOTLIGHT_TEST(KeepingWorkTest)
#include "keeping_work_test.moc"
