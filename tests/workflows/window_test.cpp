#include "editor/app/language.h"
#include "editor/app/place_list.h"
#include "editor/ui/conversions.h"
#include "editor/ui/window/workspace_tabs.h"
#include "tests/workflows/small_game.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace footlight;
using namespace footlight::test;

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

        editor.studio().navigation().open({}, ViewId::Inputs);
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

    void aSampleOpensAsACopyWithNoFolder() {
        Driver editor;
        clickButton(editor.window(), "skater");
        QVERIFY(editor.document().folder().empty());
        QCOMPARE(editor.studio().selection().scene(), "pond");
    }

    void aProblemIsListedAndLeadsToItsPlace() {
        Texts texts = smallGame;
        texts["scenes/hall.json"] = "{\"players\": [{\"name\": \"bat\",\n\"sprite\": \"wing\"}]}";
        const GameOnDisk game(texts);
        Driver editor(game.path());
        QTRY_COMPARE(editor.workbench().panel(PanelId::Problems)->windowTitle(), "Problems (1)");
        clickButton(editor.window(), "Problems (1)");
        auto* list = find<PlaceList>(editor.window(), "Problems");
        QCOMPARE(list->topLevelItem(0)->text(1), "hall › bat");
        Place asked;
        connect(&editor.studio().navigation(), &Navigation::goToRequested, this,
                [&](const Place& place) { asked = place; });
        click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(asked.line, 2);
        clickButton(editor.window(), "Problems (1)");
        QVERIFY(!list->isVisible());
    }

    void aHintIsListedButNotCounted() {
        Texts texts = smallGame;
        texts["roles/spare.json"] = "{}";
        const GameOnDisk game(texts);
        Driver editor(game.path());
        const auto* list = qobject_cast<PlaceList*>(editor.panel(PanelId::Problems));
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(editor.workbench().panel(PanelId::Problems)->windowTitle(), "Problems");
    }

    void theLogShowsLinesAsPlainText() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.studio().log("<b>score</b> 3");
        QCOMPARE(qobject_cast<QPlainTextEdit*>(editor.panel(PanelId::Log))->toPlainText(), "<b>score</b> 3");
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

    void aLanguageTakesEffectAsItIsChosen() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        retitle(editor, "Unsaved");
        QStringList titles;
        QTimer user;
        user.callOnTimeout([&] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog && !titles.contains(dialog->windowTitle())) {
                titles.append(dialog->windowTitle());
                editor.press(titles.size() == 1 ? "Tab, End" : titles.size() == 2 ? "Up" : "Esc");
            }
        });
        user.start(1);
        editor.press("Ctrl+,");
        waitUntil([&] { return titles.size() == 3; }, "three languages");
        QCOMPARE(Preferences().language(), "de");
        Preferences().setLanguage({});
        QCOMPARE(titles, (QStringList{"Preferences", "Preferencias", "Optionen"}));
        QCOMPARE(editor.workbench().panel(PanelId::Cast)->windowTitle(), "Besetzung");
        QCOMPARE(editor.document().json("game.json")["title"].text, "Unsaved");
    }

    void stockBehavioursAreExplainedInTheUsersLanguage() {
        const GameOnDisk game(smallGame);
        game.write("scenes/hall.json", R"({"players": [{"name": "bat"}]})");
        Preferences().setLanguage("de");
        Driver editor(game.path());
        Preferences().setLanguage({});
        editor.studio().selection().select({SceneObject{}});
        clickButton(editor.panel(PanelId::Inspector), "add behaviour");
        editor.type("acht Richtungen\n");
        QCOMPARE(editor.document().json("scenes/hall.json")["players"][0]["behaviours"][0].text, "top_down");
    }

    void countsHaveTheirSingularInEachLanguage() {
        const auto wallsIn = [](const QString& code, int count) {
            Language language;
            language.use(code);
            return QCoreApplication::translate("footlight::Inspector", "%n walls", nullptr, count);
        };
        QCOMPARE(wallsIn("en", 1), "1 wall");
        QCOMPARE(wallsIn("en", 2), "2 walls");
        QCOMPARE(wallsIn("de", 1), "1 Wand");
        QCOMPARE(wallsIn("es", 2), "2 muros");
    }

    void theWelcomePageLeadsToTheManualWhosePicturesFit() {
        Driver editor;
        clickButton(editor.window(), "Manual");
        QWidget* manual = Driver::manual();
        auto* pages = find<QListWidget>(manual);
        click(pages->viewport(), pointOfRow(pages, "Your first game"));
        const auto* page = find<QTextBrowser>(manual);
        QCOMPARE(page->source().fileName(), "tutorial.md");
        QVERIFY(pages->findItems("Architecture", Qt::MatchExactly).empty());
        for (const int width : {1000, 700}) {
            manual->resize(width, 600);
            QApplication::processEvents();
            int pictures = 0;
            for (const QTextFormat& format : page->document()->allFormats()) {
                if (!format.isImageFormat())
                    continue;
                const QUrl name(format.toImageFormat().name());
                const auto picture = page->document()->resource(QTextDocument::ImageResource, name).value<QImage>();
                QVERIFY(picture.width() > 200 && picture.width() < page->width());
                ++pictures;
            }
            QVERIFY(pictures >= 2);
            QTRY_COMPARE(page->horizontalScrollBar()->maximum(), 0);
        }
    }

    void helpOpensThePageAboutTheWorkspaceAndFollowsLinksToHeadings() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.press("F1");
        auto* page = find<QTextBrowser>(Driver::manual());
        QCOMPARE(page->source().fileName(), "stage.md");
        page->setSource(QUrl("reference.md#functions"));
        QCOMPARE(page->cursorForPosition({30, 6}).block().text(), "Functions");
    }

    void goToAnythingFindsPagesAndSaysWhenNothingMatches() {
        const GameOnDisk game(smallGame);
        Driver editor(game.path());
        editor.press("Ctrl+P");
        editor.type("inputz");
        QCOMPARE(find<QLabel>(QApplication::activePopupWidget())->text(), "Nothing matches.");
        editor.press("Backspace, Return");
        QCOMPARE(editor.workbench().tabs().typeAt(editor.workbench().tabs().currentIndex())->id, ViewId::Inputs);
    }
};

FOOTLIGHT_TEST(WindowTest)
#include "window_test.moc"
