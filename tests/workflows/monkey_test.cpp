#include "editor/app/tutorial/tutorial_card.h"
#include "editor/document/items.h"
#include "editor/document/starters.h"
#include "editor/ui/conversions.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/zip.h"
#include "tests/support/games.h"
#include "tests/workflows/monkey.h"
#include "tests/workflows/shown_widgets.h"

#include <QDockWidget>
#include <QRegularExpression>
#include <QScrollArea>

using namespace footlight;
using namespace footlight::test;

namespace {

int numberIn(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// A sample or a starter, with what none of them has. It is opened from a package, so it has no folder to be saved to.
class Playground {
public:
    explicit Playground(std::string_view game)
        : editor_(packageOf(game)), first_(textsOf(editor_.document().files())) {}

    Driver& editor() { return editor_; }

    bool undoingGivesTheFirstBytes() {
        editor_.workbench().tabs().flush();
        while (editor_.document().undoStack().canUndo())
            editor_.document().undo();
        return textsOf(editor_.document().files()) == first_;
    }

private:
    std::filesystem::path packageOf(std::string_view game) {
        GameFiles files = valueOf(templateFiles(game));
        files["sprites/runes.png"] = fileOnDisk(sourceFolder() / "samples/platformer/sprites/coin.png");
        files.merge(filesOf({{"fonts/runes.json", R"({"sprite": "runes", "characters": "A"})"},
                             {"sprites/runes.json", R"({"variants": {"red": {"#ffffff": "#ff0000"}}})"},
                             {"scenes/abyss.json", R"({"walls": [[0, 100, 320, 8]],
                                 "players": [{"name": "faller", "sprite": "runes", "x": 40, "y": 84, "gravity": 0.5}]})"}}));
        std::vector<ZipEntry> entries;
        for (const auto& [path, file] : files)
            entries.push_back({path, file});
        const std::filesystem::path package = toPath(folder_.filePath("game.footlight"));
        valueOf(writeFile(package, valueOf(writeZip(entries))));
        return package;
    }

    QTemporaryDir folder_;
    Driver editor_;
    Texts first_;
};

/// A part of the editor, and the way there.
struct Destination {
    const char* widget = ""; ///< Its class. By default, the workspace.
    const char* game = "blocks";
    const char* file = "game.json";
    ViewId view = ViewId::Usual;
    const char* commands = ""; ///< Their ids, parted by spaces.
    std::function<void(Driver&)> then{};
};

std::function<void(Driver&)> selecting(const char* player, const char* command = nullptr) {
    return [=](Driver& editor) {
        SceneSelection& selection = editor.studio().selection();
        const Json& players = editor.document().json(pathOf(FileKind::Scene, selection.scene()))["players"];
        for (std::size_t i = 0; i < players.items.size(); ++i) {
            if (players[i]["name"].text == player)
                selection.select({{SceneObject::Kind::Player, i}});
        }
        if (command)
            editor.studio().actions().find(command)->trigger();
    };
}

/// Goes to the first place in the open item's file that has this text.
std::function<void(Driver&)> showing(const char* text, const char* command = nullptr) {
    return [=](Driver& editor) {
        const std::string file = pathOf(editor.workspace()->item().kind, editor.workspace()->item().name);
        const auto at = static_cast<std::uint32_t>(editor.document().text(file).find(text));
        editor.studio().navigation().goTo({.file = file, .span = {at, at + 1}}, ViewId::Cues);
        if (command)
            editor.studio().actions().find(command)->trigger();
    };
}

std::function<void(Driver&)> dropping(const char* file) {
    return [=](Driver& editor) { editor.dropFiles({sourceFolder() / file}); };
}

void openSequence(Driver& editor) {
    auto* menu = editor.workspace()->findChild<QMenu*>("sequences");
    emit menu->aboutToShow();
    if (!menu->actions().front()->isChecked())
        menu->actions().front()->trigger();
    editor.studio().actions().find("edit.select_all")->trigger();
}

void openListInCell(Driver& editor) {
    auto* grid = find<QAbstractItemView>(editor.workspace(), "Cells");
    doubleClick(grid->viewport(), grid->visualRect(grid->model()->index(0, 1)).center());
}

std::vector<Destination> destinations() {
    using enum ViewId;
    const char* const cartoon = "starters/cartoon";
    const char* const story = "starters/point_and_click";
    const char* const scene = "scenes/main.json";
    const char* const layered = "paint.add_layer paint.fill_selection paint.group_layers paint.add_layer";
    return {
        {"StageCanvas", "blocks", "scenes/solo.json", Stage},
        {"StageCanvas", "platformer", "scenes/title.json", Stage, "", selecting("ground", "stage.stamp")},
        {"TilePanel", "platformer", "scenes/title.json", Stage, "", selecting("ground", "stage.stamp")},
        {"PlayerForm", story, scene, Stage, "", selecting("nell")},
        {"SceneForm", "pirates", "scenes/quay.json", Stage},
        {"AdviceCard", "blocks", "scenes/abyss.json", Stage, "", selecting("faller")},
        {"StageCanvas", cartoon, scene, Stage, "", openSequence},
        {"SequencePanel", cartoon, scene, Stage, "", openSequence},
        {"InPlacePainter", cartoon, scene, Stage, "view.zoom_fit",
         [](Driver& editor) { doubleClick(editor.canvas(), editor.pointOf({30, 190})); }},
        {"GameScreen", "starters/platformer", scene, Stage, "play.start play.pause"},
        {"TutorialCard", "empty", scene, Stage, "",
         [](Driver& editor) { new tutorial::TutorialCard(editor.workbench(), {"first_game"}); }},
        {"", "pirates", "game.json", Map},
        {"", "blocks", "roles/window.json", Role},
        {"", "blocks", "roles/window.json", Parts},
        {"", "blocks", "behaviours/grids.json", Cues},
        {"FormView", story, scene, Cues, "", showing("game.has_key")},
        {"FormView", story, scene, Cues, "", showing("'I have lost")},
        {"ScriptPage", story, scene, Cues, "", showing("'I have lost", "cues.script")},
        {"TextView", "blocks", "roles/owl.json", Cues, "cues.text"},
        {"", "platformer", "sprites/fox.png", Paint, layered},
        {"LayerGrid", "platformer", "sprites/fox.png", Paint, layered},
        {"", "blocks", "sprites/runes.png", Variants},
        {"", "blocks", "sprites/slate.png", Slices},
        {"", "platformer", "sprites/tiles.png", TileSet},
        {"", "blocks", "emitters/shards.json", Emitter},
        {"", "blocks", "game.json", Settings},
        {"SpeakersForm", story, "game.json", Settings},
        {"", "blocks", "game.json", Inputs},
        {"TouchForm", "blocks", "game.json", Inputs},
        {"", "blocks", "game.json", Variables},
        {"", "pirates", "game.json", Translations},
        {"", "blocks", "fonts/runes.json", Font},
        {"", "blocks", "tables/levels.json", Table},
        {"StructureDialog", "blocks", "tables/pieces.json", Table, "", openListInCell},
        {"EffectPage", "blocks", "sounds/chime.json", Sound},
        {"TunePage", "blocks", "sounds/lamplight.json", Sound},
        {"RecordingPage", "platformer", "sounds/coin.ogg", Sound},
        {"SoundChooser", "empty", scene, Stage, "sound.library"},
        {"LibraryDialog", "empty", scene, Stage, "project.library"},
        {"ImportDialog", "empty", scene, Stage, "", dropping("tests/frozen/layers/game/sprites/ann.aseprite")},
        {"ImportDialog", "empty", scene, Stage, "", dropping("tests/frozen/maps/maps/level.tmx")},
        {"ImportDialog", "empty", scene, Stage, "", dropping("samples/platformer/sounds/coin.ogg")},
    };
}

/// From a window without tabs or a run, whatever the monkey has made of them.
void goTo(Driver& editor, const Destination& place) {
    editor.studio().actions().find("play.stop")->trigger();
    while (editor.workbench().tabs().count() > 0)
        editor.workbench().tabs().closeTab(0);
    settle();
    editor.studio().navigation().open(*ItemRef::ofPath(place.file), place.view);
    for (const QString& command : QString(place.commands).split(' ', Qt::SkipEmptyParts))
        editor.studio().actions().find(command)->trigger();
    if (place.then)
        place.then(editor);
    QApplication::processEvents();
}

/// Null if it is not shown.
QWidget* widgetOf(Driver& editor, const Destination& place) {
    Workspace* workspace = editor.workbench().currentWorkspace();
    if (qstrlen(place.widget) == 0)
        return workspace && workspace->isVisible() ? workspace : nullptr;
    // Not all of these classes are known to Qt by name.
    for (QWidget* widget : editor.window()->findChildren<QWidget*>()) {
        if (widget->isVisible() && QByteArray(typeid(*widget).name()).contains(place.widget))
            return widget;
    }
    return nullptr;
}

/// Scrolls to it, if it is in a page that is longer than the window.
void reveal(QWidget* widget) {
    for (QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget()) {
        if (auto* page = qobject_cast<QScrollArea*>(holder); page && widget->visibleRegion().isEmpty())
            page->ensureWidgetVisible(widget);
    }
}

} // namespace

/// FOOTLIGHT_MONKEY_EVENTS asks for a longer run, and FOOTLIGHT_MONKEY_SEED for the first seed.
class MonkeyTest : public QObject {
    Q_OBJECT

    const int firstSeed_ = numberIn("FOOTLIGHT_MONKEY_SEED", 1);
    const int events_ = numberIn("FOOTLIGHT_MONKEY_EVENTS", 600);
    const int eventsInEachPart_ = events_ / 30;

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("Ambiguous shortcut")); }

    /// It goes in rounds, since after some thousands of events little is left of a game to work on.
    void roamingIsUndone_data() const {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("events");
        constexpr int longestRound = 2000;
        int seed = firstSeed_;
        for (int left = events_; left > 0; left -= longestRound, ++seed)
            QTest::addRow("seed %d", seed) << seed << std::min(left, longestRound);
    }

    void roamingIsUndone() {
        QFETCH(int, seed);
        QFETCH(int, events);
        std::vector<std::string> games = templateNames();
        std::ranges::copy(starterNames(), std::back_inserter(games));
        Playground playground(games[seed % games.size()]);
        int whilePlaying = 0;
        {
            Monkey monkey(playground.editor(), seed);
            for (int event = 0; event < events; ++event)
                whilePlaying += monkey.roam() ? 1 : 0;
        }
        const int steps = playground.editor().document().undoStack().count();
        qInfo("%d of %d events met a playing game, and made %d steps", whilePlaying, events, steps);
        QVERIFY(whilePlaying > 0 && steps > 0);
        QVERIFY(playground.undoingGivesTheFirstBytes());
    }

    /// Chance alone seldom gets as far as these.
    void workingEachDestinationIsUndone_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Destination& place : destinations()) {
            QTest::addRow("%d %s %s", index, qPrintable(keyOf(place.view)), place.widget) << index;
            ++index;
        }
    }

    void workingEachDestinationIsUndone() const {
        QFETCH(int, index);
        const Destination place = destinations()[index];
        Playground playground(place.game);
        Driver& editor = playground.editor();
        {
            Monkey monkey(editor, firstSeed_ * 1000 + index);
            for (int event = 0; event < eventsInEachPart_; ++event) {
                if (event == 0 || (!windowOnTop() && !widgetOf(editor, place))) {
                    QVERIFY(playground.undoingGivesTheFirstBytes());
                    goTo(editor, place);
                }
                if (event == 0)
                    QTRY_VERIFY_WITH_TIMEOUT(widgetOf(editor, place), 15'000);
                QWidget* widget = widgetOf(editor, place);
                if (widget)
                    reveal(widget);
                monkey.work(widget ? widget : editor.window());
            }
        }
        qInfo("%d steps", editor.document().undoStack().count());
        QVERIFY(playground.undoingGivesTheFirstBytes());
    }

    void workingEachPanelIsUndone() const {
        Playground playground("starters/platformer");
        Driver& editor = playground.editor();
        {
            Monkey monkey(editor, firstSeed_);
            for (const PanelId panel : editor.workbench().panels().ids()) {
                editor.studio().actions().find(panel == PanelId::Rehearsal ? "play.rehearse" : "play.start")->trigger();
                for (int event = 0; event < eventsInEachPart_; ++event) {
                    editor.workbench().showPanel(panel);
                    monkey.work(editor.workbench().panel(panel)->widget());
                }
            }
        }
        QVERIFY(playground.undoingGivesTheFirstBytes());
    }

    void everyViewIsADestination() {
        Playground playground("empty");
        // These two only lead to another view or to the preview.
        std::set<ViewId> reached{ViewId::Language, ViewId::Preview};
        for (const Destination& place : destinations())
            reached.insert(place.view);
        for (const FileKindInfo& info : fileKinds()) {
            for (const WorkspaceType* view : playground.editor().workbench().typesFor(info.kind))
                QVERIFY2(reached.contains(view->id), qPrintable(keyOf(view->id)));
        }
    }
};

FOOTLIGHT_TEST(MonkeyTest)
#include "monkey_test.moc"
