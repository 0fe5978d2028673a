#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "editor/ui/background.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QThread>

using namespace footlight;
using namespace footlight::test;

namespace {

class Counter : public Workspace {
public:
    Counter(Studio& studio, const ItemRef& item) : Workspace(studio, item) {
        setFocusPolicy(Qt::StrongFocus);
        studio.actions().addTo(this, {"count", "Count", {}, "B", Menu::Image}, [this] { ++count; });
    }
    void reveal(const Place& place) override { revealed = place.file; }

    int count = 0;
    std::string revealed;
};

struct Desk {
    Document document{
        filesOf({{"game.json", R"({"format": 1, "start": "hall"})"},
                 {"scenes/cellar.json", "{}"},
                 {"scenes/hall.json", R"({"color": "#ff0000", "players": [{"name": "a"}, {"name": "b"}]})"},
                 {"roles/hero.json", "{}"}})};
    Studio studio{document};
    Workbench bench{studio};

    Desk() {
        applyTheme(ThemeKind::Dark);
        const auto create = [this](const ItemRef& item) { return new Counter(studio, item); };
        bench.addWorkspaceType({ViewId::Stage, "Stage", "scene", {FileKind::Scene}, {}, create});
        bench.addWorkspaceType(
            {ViewId::Cues, "Cues", "code", {FileKind::Role}, {FileKind::Scene}, create, true, false});
        bench.addPanel({PanelId::Cast, "Cast", PanelSlot::LeftBottom, true}, new QWidget);
        bench.addPanel({PanelId::Problems, "First"}, new QWidget);
        bench.addPanel({PanelId::Log, "Second"}, new QWidget);
        bench.show();
        activate(&bench);
    }

    Counter* open(const ItemRef& item) {
        studio.navigation().open(item);
        return static_cast<Counter*>(bench.currentWorkspace());
    }

    QStringList titles() const {
        QStringList list;
        for (int i = 0; i < bench.tabs().count(); ++i)
            list.append(bench.tabs().tabText(i));
        return list;
    }

    void set(const char* file, const JsonPath& path, const Json& value) {
        Edit edit(document, "Set");
        edit.set(file, path, value);
        valueOf(edit.commit());
    }
};

const ItemRef hall{FileKind::Scene, "hall"};
const ItemRef cellar{FileKind::Scene, "cellar"};
const ItemRef hero{FileKind::Role, "hero"};

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

private slots:
    void aShortcutReachesOnlyTheCurrentTab() {
        Desk desk;
        const Counter* first = desk.open(hall);
        const Counter* second = desk.open(cellar);
        press(&desk.bench, "B, B, Ctrl+PgUp, B");
        QCOMPARE(first->count, 1);
        QCOMPARE(second->count, 2);
        QCOMPARE(desk.studio.actions().find("count")->toolTip(), "Count (B)");
        QCOMPARE(desk.studio.selection().scene(), "hall");
    }

    void itDoesOnARussianLayoutToo() {
        Desk desk;
        Counter* counter = desk.open(hall);
        constexpr int whereBIs = 56;
        QKeyEvent event(QEvent::KeyPress, u'И', {}, whereBIs, 0, 0, "и");
        QApplication::sendEvent(counter, &event);
        QCOMPARE(counter->count, 1);
    }

    void menusOfferWhatIsInView() {
        Desk desk;
        auto* bar = find<QMenuBar>(&desk.bench);
        QAction* image = bar->actions()[4];
        QTRY_VERIFY(!image->isVisible());
        const Counter* counter = desk.open(hall);
        QTRY_VERIFY(image->isVisible());
        QApplication::processEvents();
        click(bar, bar->actionGeometry(image).center());
        chooseFromOpenMenu("Count");
        QCOMPARE(counter->count, 1);
    }

    void tabsFollowRenamesAndDeletions() {
        Desk desk;
        desk.open({FileKind::Scene, "HALL"});
        desk.open(hall);
        desk.studio.navigation().goTo({"scenes/hall.json"});
        QCOMPARE(desk.titles(), (QStringList{"hall", "hall · Cues"}));
        valueOf(renameEverywhere(desk.document, *hall.in(desk.document.project()), "lobby"));
        QCOMPARE(desk.titles(), (QStringList{"lobby •", "lobby · Cues •"}));
        QCOMPARE(desk.bench.tabs().currentIndex(), 1);
        QCOMPARE(desk.studio.selection().scene(), "lobby");
        Edit edit(desk.document, "Delete");
        edit.removeFile("scenes/lobby.json");
        valueOf(edit.commit());
        QCOMPARE(desk.titles(), QStringList());
        QCOMPARE(desk.studio.selection().scene(), "cellar");
    }

    void namesakesSayWhatKindTheyAre() {
        Desk desk;
        Edit edit(desk.document, "Add");
        edit.writeJson("roles/hall.json", Json::object());
        valueOf(edit.commit());
        desk.open(hall);
        desk.open({FileKind::Role, "hall"});
        QCOMPARE(desk.titles(), (QStringList{"hall · Scene", "hall · Role •"}));
        press(&desk.bench, "Ctrl+W");
        QCOMPARE(desk.titles(), QStringList{"hall"});
    }

    void aMessageEndsWithItsTabUnlessItIsAnErrorThatLedAway() {
        Desk desk;
        const auto* status = find<QLabel>(&desk.bench, "status");
        desk.studio.showStatus("Shift makes a circle.");
        desk.open(hall);
        QCOMPARE(status->text(), "");
        desk.studio.showError("That failed.");
        desk.studio.navigation().open(cellar);
        QCOMPARE(status->text(), "That failed.");
        QTest::qWait(10);
        desk.open(hall);
        QCOMPARE(status->text(), "");
    }

    void anErrorEndsWithTheNextEditOrUndo() {
        Desk desk;
        const auto* status = find<QLabel>(&desk.bench, "status");
        desk.studio.showError("About this edit.");
        desk.set("scenes/hall.json", {"color"}, Json::ofText("#0000ff"));
        QTest::qWait(10);
        QCOMPARE(status->text(), "About this edit.");
        press(&desk.bench, "Ctrl+Z");
        QCOMPARE(status->text(), "");
    }

    void tabFollowsTheLayoutNotTheOrderOfMaking() {
        Desk desk;
        auto* grid = new QGridLayout(desk.open(hall));
        for (const int cell : {3, 0, 2, 1})
            grid->addWidget(new QPushButton(QString::number(cell)), cell / 2, cell % 2);
        find(&desk.bench, "0")->setFocus();
        QString walked;
        for (const char* key : {"Tab", "Tab", "Tab", "Shift+Backtab"}) {
            press(&desk.bench, key);
            walked += qobject_cast<QPushButton*>(desk.bench.focusWidget())->text();
        }
        QCOMPARE(walked, "1232");
    }

    void undoShowsWhatItChanges() {
        Desk desk;
        desk.open(hall);
        desk.set("roles/hero.json", {"x"}, Json::ofNumber(3));
        press(&desk.bench, "Ctrl+Z");
        QCOMPARE(desk.document.text("roles/hero.json"), "{}");
        QCOMPARE(static_cast<Counter*>(desk.bench.currentWorkspace())->revealed, "roles/hero.json");
    }

    void theSelectionStaysOnItsObjects() {
        Desk desk;
        using enum SceneObject::Kind;
        desk.studio.selection().select({{Player, 0}, {Player, 1}, {Portal, 0}});
        QCOMPARE(desk.studio.selection().objects().size(), 2);
        desk.studio.selection().select({{Player, 1}});
        const Json players = desk.document.json("scenes/hall.json")["players"];
        desk.set("scenes/hall.json", {"players"}, Json::list({players[1]}));
        QVERIFY(desk.studio.selection().objects() == (Selection{{Player, 0}}));
        desk.document.undo();
        QVERIFY(desk.studio.selection().objects() == (Selection{{Player, 1}}));
        desk.set("scenes/hall.json", {"players"}, Json::list({players[0]}));
        QVERIFY(desk.studio.selection().objects().empty());
    }

    void pickingAPointVisitsTheStageAndReturns() {
        Desk desk;
        Counter* asker = desk.open(hero);
        Point picked;
        desk.studio.navigation().pickPoint(asker, [&](Point point) { picked = point; });
        QVERIFY(desk.bench.currentWorkspace()->item() == hall);
        desk.studio.navigation().finishPicking(Point{4, 5});
        QCOMPARE(desk.bench.currentWorkspace(), asker);
        QVERIFY(picked == (Point{4, 5}));
    }

    void panelsTakeTurnsAndStepAside() {
        Desk desk;
        clickButton(&desk.bench, "First");
        clickButton(&desk.bench, "Second");
        QVERIFY(!desk.bench.panel(PanelId::Problems)->isVisible() && desk.bench.panel(PanelId::Log)->isVisible());
        clickButton(&desk.bench, "Second");
        QVERIFY(!desk.bench.panel(PanelId::Log)->isVisible());
        desk.open(hero);
        QVERIFY(!desk.bench.panel(PanelId::Cast)->isVisible());
        desk.open(hall);
        QVERIFY(desk.bench.panel(PanelId::Cast)->isVisible());
    }

    void aRefusedEditIsExplained() {
        Desk desk;
        Edit edit(desk.document, "Fail");
        edit.refuse({"that will not do"_msg});
        QVERIFY(!edit.commit());
        QCOMPARE(find<QLabel>(&desk.bench, "status")->text(), "That will not do");
    }

    void thumbnailsFollowEdits() {
        Desk desk;
        const auto shows = [&](const QColor& color) {
            const QImage picture = desk.studio.thumbnails().picture(hall);
            return !picture.isNull() && picture.pixelColor(9, 9) == color;
        };
        waitUntil([&] { return shows(Qt::red); }, "a red picture");
        desk.set("scenes/hall.json", {"color"}, Json::ofText("#0000ff"));
        waitUntil([&] { return shows(Qt::blue); }, "a blue picture");
        QVERIFY(!desk.studio.thumbnails().busy());
    }

    void aPictureThatWouldBeLostAgainstTheThemeGetsABacking() {
        QImage ghost(16, 16, QImage::Format_ARGB32);
        ghost.fill(Qt::transparent);
        QPainter(&ghost).fillRect(6, 0, 4, 16, Qt::white);
        const QIcon shown = pixelIcon(ghost);
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            QCOMPARE(shown.pixmap(16).toImage().pixelColor(2, 8).alpha(), kind == ThemeKind::Light ? 255 : 0);
        }
    }

    void longWorkCanBeCancelled() {
        bool finished = true;
        withDialog(
            [&] {
                finished = runWithProgress(nullptr, "Working", [](const Progress& progress) {
                    while (!progress.cancelled())
                        QThread::msleep(5);
                });
            },
            [](QWidget* dialog) { clickButton(dialog, "Cancel"); });
        QVERIFY(!finished);
    }

    void aNewerJobDropsTheOlder() {
        BackgroundJob job;
        std::vector<int> results;
        for (const int value : {1, 2})
            job.start([value](Progress&) { return value; }, [&](int result) { results.push_back(result); });
        waitUntil([&] { return !job.running(); }, "the end");
        QCOMPARE(results, std::vector{2});
    }

    void bothThemesCanBeRead() {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) +
                   0.05;
        };
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            const Theme& t = theme();
            for (const QColor& ink : {t.text, t.dimText, t.accent, t.error, t.warning, t.success, t.blue, t.teal,
                                      t.green, t.orange, t.pink, t.violet}) {
                const double ratio = luminance(ink) / luminance(t.base);
                QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5, qPrintable(ink.name()));
            }
        }
    }
};

FOOTLIGHT_TEST(WorkbenchTest)
#include "workbench_test.moc"
