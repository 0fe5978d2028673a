#include "editor/app/language.h"
#include "editor/app/place_list.h"
#include "editor/document/recovery.h"
#include "editor/ui/conversions.h"
#include "editor/ui/workspace_tabs.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QAccessible>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace footlight;
using namespace footlight::test;

namespace {

const Texts smallGame{{"game.json", R"({"format": 1, "title": "Small", "start": "hall"})"},
                      {"scenes/hall.json", R"({"players": []})"}};

void retitle(Driver& editor, const QString& title) {
    editor.studio().open({}, "settings");
    fillIn(find(editor.workspace(), "title"), title);
}

void answer(const std::function<void()>& cause, const QString& question, const QString& button) {
    withDialog(cause, [&](QWidget* dialog) {
        const QString asked = qobject_cast<QMessageBox*>(dialog)->text();
        require(asked.contains(question), "the question is: " + asked);
        clickButton(dialog, button);
    });
}

/// What a screen reader could not announce.
QStringList namelessControls(const QWidget* window) {
    QStringList nameless;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        const bool takesTab = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
        if (takesTab && !widget->inherits("QScrollArea") &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless.append(QStringLiteral("%1 in %2")
                                .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
    }
    return nameless;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGameIsSavedClosedAndFoundAgain() {
        const GameOnDisk home({});
        Driver editor;
        editor.newGame(home.beside("Café 'α' [1]"));
        QCOMPARE(editor.window()->windowTitle(), "Café 'α' [1][*] – Footlight");
        editor.newItem(FileKind::Scene, "cellar");
        QVERIFY(editor.window()->isWindowModified());
        editor.press("Ctrl+S");
        QVERIFY(!editor.window()->isWindowModified());
        QVERIFY(std::filesystem::exists(home.beside("Café 'α' [1]/scenes/cellar.json")));

        editor.studio().open({}, "inputs");
        editor.press("Ctrl+Shift+W");
        QTRY_VERIFY(!editor.window()->workbench());
        clickButton(editor.window(), "Café 'α' [1]");
        const WorkspaceTabs& tabs = editor.workbench().tabs();
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "Inputs");
    }

    void newGameRefusesAFolderThatHoldsOne() {
        const GameOnDisk game(smallGame);
        Driver editor;
        withDialog([&] { editor.press("Ctrl+N"); },
                   [&](QWidget* dialog) {
                       editor.type(toQt(game.path().filename()));
                       fillIn(find<QLineEdit>(dialog, "Location"), toQt(game.path().parent_path()));
                       require(dialog->isVisible(), "the dialog has closed");
                       editor.press("Esc");
                   });
        QVERIFY(!editor.window()->workbench());
        QVERIFY(game.texts() == smallGame);
    }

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

    void savingTakesWhatIsHalfTyped() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.studio().open({}, "settings");
        click(find(editor.workspace(), "title")->focusProxy());
        editor.press("End");
        editor.type(" world");
        editor.press("Ctrl+S");
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Small world");
    }

    void aChangeOnDiskNeverOverwritesEditsUnasked() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Mine");
        answer([&] { game.write("game.json", R"({"format": 1, "title": "Theirs", "start": "hall"})"); }, "game.json",
               "Decide Later");
        QCOMPARE(editor.document().json("game.json")["title"].text, "Mine");
        answer([&] { editor.press("Ctrl+S"); }, "game.json", "Take Theirs");
        QCOMPARE(editor.document().json("game.json")["title"].text, "Theirs");
        VERIFY_CONTAINS(toQt(game.texts()["game.json"]), "Theirs");
    }

    void aFailedSaveKeepsTheEditsAndOffersAnotherFolder() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Rescued");
        std::filesystem::remove_all(game.path());
        valueOf(writeFile(game.path(), asBytes("a file where the folder was")));
        answer([&] { editor.press("Ctrl+S"); }, "could not be saved", "Cancel");
        QVERIFY(editor.document().isModified());
        withDialog(
            [&] { editor.press("Ctrl+Shift+S"); },
            [&](QWidget* dialog) { fillIn(find<QLineEdit>(dialog, "Location"), toQt(game.beside("elsewhere"))); });
        VERIFY_CONTAINS(toQt(textAt(game.beside("elsewhere/Rescued/game.json"))), "Rescued");
        QVERIFY(std::filesystem::exists(game.beside("elsewhere/Rescued/scenes/hall.json")));
    }

    void workFromBeforeACrashIsOffered() {
        namespace fs = std::filesystem;
        const GameOnDisk game(smallGame);
        const auto keepsCopy = [](const fs::directory_entry& entry) { return entry.path().extension() != ".lock"; };
        {
            Driver crashing(game.path());
            retitle(crashing, "Unsaved");
            // A copy of the recovery folder without its locks is what a crash would leave.
            waitUntil(
                [&] {
                    fs::remove_all(game.beside("kept"));
                    fs::create_directory(game.beside("kept"));
                    std::error_code changing;
                    for (const auto& entry : fs::directory_iterator(defaultRecoveryFolder(), changing)) {
                        if (keepsCopy(entry))
                            fs::copy(entry, game.beside("kept") / entry.path().filename(), fs::copy_options::recursive,
                                     changing);
                    }
                    return !findUnsavedWork(game.beside("kept")).empty();
                },
                "a recovery copy");
        }
        fs::copy(game.beside("kept"), defaultRecoveryFolder(), fs::copy_options::recursive);
        MainWindow window;
        answer([&] { window.start(); }, "game.json", "Recover");
        QCOMPARE(window.workbench()->studio().document().json("game.json")["title"].text, "Unsaved");
        QVERIFY(game.texts() == smallGame);
    }

    void aSampleOpensAsACopyWithNoFolder() {
        Driver editor;
        clickButton(editor.window(), "skater");
        QVERIFY(editor.document().folder().empty());
        QCOMPARE(editor.studio().scene(), "pond");
    }

    void aProblemIsListedAndLeadsToItsPlace() {
        Texts texts = smallGame;
        texts["scenes/hall.json"] = "{\n\"music\": \"waltz\"}";
        const GameOnDisk game(texts);
        Driver editor(game.path());
        QTRY_COMPARE(editor.workbench().panel("problems")->windowTitle(), "Problems (1)");
        clickButton(editor.window(), "Problems (1)");
        auto* list = find<PlaceList>(editor.window(), "Problems");
        QCOMPARE(list->topLevelItem(0)->text(1), "scenes/hall.json:2");
        Place asked;
        connect(&editor.studio(), &Studio::goToRequested, this, [&](const Place& place) { asked = place; });
        click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(asked.line, 2);
    }

    void paintingGetsTheRoomOfIdlePanelsAndGivesItBack() {
        Driver editor;
        clickButton(editor.window(), "skater");
        const QWidget* preview = editor.panel("preview");
        const int castHeight = editor.panel("cast")->height();
        editor.open({FileKind::Sprite, "cast"});
        QVERIFY(preview->isVisible());
        editor.press("F8");
        QVERIFY(!preview->isVisible());
        editor.press("Ctrl+W");
        QVERIFY(preview->isVisible());
        QVERIFY(std::abs(editor.panel("cast")->height() - castHeight) < 8);
        QVERIFY(!editor.workbench().panel("inspector")->visibleRegion().isEmpty());
    }

    void theLogShowsLinesAsPlainText() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.studio().log("<b>score</b> 3");
        QCOMPARE(qobject_cast<QPlainTextEdit*>(editor.panel("log"))->toPlainText(), "<b>score</b> 3");
    }

    void theThemeIsChosenAndRemembered() {
        Driver editor;
        withDialog([&] { editor.press("Ctrl+,"); }, [&](QWidget*) { editor.press("Down, Esc"); });
        QCOMPARE(theme().kind, ThemeKind::Light);
        QCOMPARE(editor.window()->palette().window().color(), theme().window);
        QCOMPARE(Preferences().themeKind(), ThemeKind::Light);
        Preferences().setThemeKind(ThemeKind::Dark);
    }

    void theSystemsLanguageIsFollowed() {
        QCOMPARE(Language::closest({"fr-FR", "de-AT", "en"}, {"en", "de", "es"}), "de");
        QCOMPARE(Language::closest({"en-GB", "de"}, {"en", "de"}), "en");
        QCOMPARE(Language::closest({"C"}, {"en", "de"}), "en");
    }

    void helpOpensTheManual() {
        Driver editor;
        editor.press("F1");
        VERIFY_CONTAINS(find<QTextBrowser>(editor.window())->toPlainText(), "welcome page");
    }

    /// In each view of a sample: no two commands share a shortcut, each icon exists, and all fits 1280x720.
    void everyViewIsInOrder() {
        QTest::failOnWarning(QRegularExpression("no icon"));
        Driver editor;
        clickButton(editor.window(), "skater");
        for (const FileKind kind : {FileKind::Game, FileKind::Scene, FileKind::Role, FileKind::Sprite}) {
            for (const WorkspaceType* type : editor.workbench().typesFor(kind)) {
                editor.studio().open(ItemRef::of(editor.document().project().items(kind).front()), type->id);
                QApplication::processEvents();
                editor.shoot(kindIcon(kind) + '_' + type->id);
                std::map<QKeySequence, QString> taken;
                for (const Actions::Entry& entry : editor.studio().actions().available()) {
                    entry.action->icon().pixmap(16);
                    const bool listens = !entry.scope || entry.scope == editor.workspace();
                    for (const QKeySequence& keys : listens ? entry.action->shortcuts() : QList<QKeySequence>()) {
                        QVERIFY2(taken.emplace(keys, entry.spec.id).second,
                                 qPrintable(entry.spec.id + " and " + taken[keys]));
                    }
                }
                QCOMPARE(editor.window()->size(), QSize(1280, 720));
                QCOMPARE(namelessControls(editor.window()).join(", "), "");
            }
        }
        (new QLineEdit(editor.workspace()))->show();
        QCOMPARE(namelessControls(editor.window()).size(), 1);
    }
};

FOOTLIGHT_TEST(WindowTest)
#include "window_test.moc"
