#include "editor/preview/install.h"

#include "editor/document/document.h"
#include "editor/import/file_prompts.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/pictures.h"
#include "editor/preview/preview.h"
#include "editor/preview/rehearsal/rehearsal_panel.h"
#include "editor/preview/run/take_files.h"
#include "editor/preview/run_files.h"
#include "editor/preview/screen_place.h"
#include "editor/preview/takes_panel.h"
#include "editor/preview/timeline_panel.h"
#include "editor/preview/watch_panel.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"

#include <QDockWidget>
#include <QInputDialog>

namespace footlight {
namespace {

/// The preview's commands, and how its panels come and go.
class PreviewControls : public QObject {
    Q_OBJECT

public:
    explicit PreviewControls(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), preview_(new Preview(workbench.studio(), this)),
          screen_(new GameScreen(*preview_)), timeline_(new TimelinePanel(*preview_)),
          watch_(new WatchPanel(*preview_)), takes_(new TakesPanel(*preview_)) {
        addPanels();
        addTransport();
        addViewOptions();
        addRunOptions();
        addKeepsakes();
        addRehearsal();
        timeline_->fillToolBar();
        workbench.addWorkspaceType(
            {ViewId::Preview, tr("Preview"), "play", {FileKind::Take}, {}, [this](const ItemRef& take) {
                 preview_->openTake(take.name);
                 return nullptr;
             }});
        connect(&workbench.studio().debugging(), &Debugging::playRequested, this, &PreviewControls::play);
        connect(preview_, &Preview::modeChanged, this, &PreviewControls::offerActions);
        offerActions();
    }

private:
    QAction* add(const ActionSpec& spec, std::function<void()> run) {
        return workbench_.studio().actions().add(spec, this, std::move(run));
    }
    QAction* addForRun(const ActionSpec& spec, std::function<void()> run) {
        return needRun_.emplace_back(add(spec, std::move(run)));
    }

    void addPanels() {
        place_ = new ScreenPlace(workbench_, *screen_, tr("Preview"), this);
        workbench_.addPanel({PanelId::Timeline, tr("Timeline"), PanelSlot::Bottom}, timeline_)
            ->setWindowIcon(icon("film"));
        workbench_.addPanel({PanelId::Takes, tr("Takes"), PanelSlot::Bottom}, takes_)->setWindowIcon(icon("take"));
        const QDockWidget* watch =
            workbench_.addPanel({PanelId::Watch, tr("Watch"), PanelSlot::RightBottom, true}, watch_);
        connect(watch, &QDockWidget::visibilityChanged, watch_, [this](bool visible) {
            if (visible)
                watch_->refresh();
        });
        connect(screen_, &GameScreen::playRequested, this, &PreviewControls::play);
        connect(screen_, &GameScreen::grabbed, this, &PreviewControls::follow);
        connect(screen_, &GameScreen::picked, this, [this](PlayerId player) {
            follow(player);
            if (player)
                workbench_.showPanel(PanelId::Watch);
        });
        connect(preview_, &Preview::refused, this, [this] { workbench_.showPanel(PanelId::Problems); });
        connect(preview_, &Preview::started, this, [this] {
            place_->bringForward();
            suitTimeline();
            // Opening the sound device comes next, and may take a moment.
            screen_->repaint();
        });
        connect(preview_, &Preview::modeChanged, this, [this] {
            // A run begins paused, which is not yet a wish to look back.
            QMetaObject::invokeMethod(this, &PreviewControls::suitTimeline, Qt::QueuedConnection);
        });
        connect(place_, &ScreenPlace::moved, this, [this] {
            enlarge_->setChecked(place_->isOnStage());
            suitTimeline();
        });
    }

    bool timelineWouldHalveTheGame() const {
        const Playback* playback = preview_->playback();
        if (!playback)
            return false;
        const QDockWidget* dock = workbench_.panel(PanelId::Timeline);
        const auto isDoubledIn = [&](int height) {
            const QSize room = QSize(screen_->width(), height) * screen_->devicePixelRatioF();
            const Size game = playback->world().game()->size;
            return room.width() >= 2 * game.width && room.height() >= 2 * game.height;
        };
        const int whole = screen_->height() + (dock->isHidden() ? 0 : dock->height());
        return isDoubledIn(whole) && !isDoubledIn(whole - timeline_->minimumSizeHint().height());
    }

    /// Beside other work, it takes no room until the run is paused. If the user has closed it, it stays closed.
    void suitTimeline() {
        const bool isPaused = preview_->mode() == Preview::Mode::Paused;
        hasPaused_ = place_->isInUse() && (hasPaused_ || isPaused);
        const bool isWanted = place_->isOnStage() ? !timelineWouldHalveTheGame() : hasPaused_;
        if (std::exchange(wantsTimeline_, isWanted) == isWanted)
            return;
        if (QDockWidget* dock = workbench_.panel(PanelId::Timeline); !isWanted && !dock->isHidden()) {
            dock->hide();
            opensTimeline_ = true;
        } else if (isWanted && opensTimeline_ && !takes_->isVisible() && !rehearsal_->isVisible()) {
            opensTimeline_ = false;
            workbench_.showPanel(PanelId::Timeline);
        }
    }

    void addTransport() {
        using Side = Workbench::Side;
        workbench_.addToToolBar(Side::Centre,
                                add({"play.start", tr("Play"), "play", "F5", Menu::Play}, [this] { play(); }), true);
        workbench_.addToToolBar(Side::Centre, add({"play.scene", tr("Play This Scene"), "play_scene", "F6", Menu::Play},
                                                  [this] { start(workbench_.studio().selection().scene()); }));
        add({"play.restart", tr("Restart"), "refresh", "Ctrl+F5", Menu::Play}, [this] { start(startScene()); });
        pause_ = addForRun({"play.pause", tr("Pause"), "pause", "F7", Menu::Play, 0, true}, [this] {
            preview_->isRunning() ? preview_->pause() : resume();
            offerActions();
        });
        QAction* stop = addForRun({"play.stop", tr("Stop"), "stop", "F8", Menu::Play}, [this] { stopPlaying(); });
        QAction* back = addForRun({"play.step_back", tr("Step Back"), "step_back", "Ctrl+F10", Menu::Play, 1},
                                  [this] { preview_->seek(preview_->playback()->world().tick() - 1); });
        QAction* step = addForRun({"play.step", tr("Step Forward"), "step", "F10", Menu::Play, 1},
                                  [this] { preview_->stepForward(); });
        for (QAction* action : {pause_, back, step, stop})
            workbench_.addToToolBar(Side::Centre, action);
        addForRun({"play.replay", tr("Replay"), "history", "Shift+F5", Menu::Play, 1}, [this] {
            preview_->replay();
            place_->bringForward();
        });
        add({"play.slower", tr("Slower"), {}, "Ctrl+F7", Menu::Play, 1}, [this] { changeSpeed(-1); });
        add({"play.faster", tr("Faster"), "speed", "Ctrl+F8", Menu::Play, 1}, [this] { changeSpeed(1); });
    }

    void addViewOptions() {
        const auto addOverlay = [this](const QString& id, const QString& text, const QString& icon,
                                       bool Overlays::* which) {
            QAction* action = add({id, text, icon, {}, Menu::Play, 2, true}, [this, which] {
                Overlays overlays = screen_->overlays();
                overlays.*which = !(overlays.*which);
                screen_->setOverlays(overlays);
            });
            action->setChecked(screen_->overlays().*which);
            screen_->addAction(action);
        };
        addOverlay("play.trails", tr("Show Trails"), "trails", &Overlays::trails);
        addOverlay("play.boxes", tr("Show Boxes"), "box", &Overlays::boxes);
        addOverlay("play.walls", tr("Show Walls and Solids"), "wall", &Overlays::walls);
        addOverlay("play.portals", tr("Show Portals and Zones"), "portal", &Overlays::portals);
        enlarge_ =
            addForRun({"play.enlarge", tr("Large or Small Preview"), "zoom_fit", "F4", Menu::Play, 2, true}, [this] {
                place_->toggleSize();
                enlarge_->setChecked(place_->isOnStage());
            });
        screen_->addAction(enlarge_);
        workbench_.addToToolBar(Workbench::Side::Centre, enlarge_);
    }

    void addRunOptions() {
        QAction* vary = add({"play.vary", tr("New Random Numbers Each Run"), {}, {}, Menu::Play, 5, true}, {});
        connect(vary, &QAction::toggled, preview_, &Preview::setVariesSeed);
        add({"play.language", tr("Play in Language…"), "strings", {}, Menu::Play, 5}, [this] { chooseLanguage(); });
        add({"play.forget_saved", tr("Forget Saved Variables"), {}, {}, Menu::Play, 5},
            [this] { preview_->forgetSaved(); });
    }

    void addKeepsakes() {
        addForRun({"play.save_take", tr("Save Take"), "take", {}, Menu::Play, 3}, [this] { preview_->saveTake(); });
        addForRun({"play.expect", tr("Expect This"), "check", {}, Menu::Play, 3}, [this] {
            const World& world = preview_->playback()->world();
            preview_->expect(describeMoment(world, preview_->subject().in(world)));
        });
        QAction* runTakes = add({"play.run_takes", tr("Run All Takes"), "refresh", "Ctrl+F6", Menu::Play, 3}, [this] {
            takes_->runAll();
            workbench_.showPanel(PanelId::Takes);
        });
        takes_->fillToolBar(runTakes);
        add({"play.open_run", tr("Open a Player's Run…"), "open", {}, Menu::Play, 3}, [this] {
            const QString filter = tr("Runs (*%1)").arg(toQt(runExtension));
            for (const QString& path :
                 importing::FilePrompts::askToOpen(&workbench_, tr("Open a Run"), {filter}, false))
                openRunFile(*preview_, path);
        });
        connect(&workbench_.studio().debugging(), &Debugging::runFileRequested, this,
                [this](const QString& path) { openRunFile(*preview_, path); });
        screen_->addAction(addForRun({"play.screenshot", tr("Save Screenshot…"), "camera", {}, Menu::Play, 4},
                                     [this] { saveScreenshot(*preview_, &workbench_); }));
        addForRun({"play.gif", tr("Save GIF…"), "film", {}, Menu::Play, 4},
                  [this] { saveGif(*preview_, timeline_->view().range(), &workbench_); });
    }

    void addRehearsal() {
        rehearsal_ = new RehearsalPanel(*preview_);
        workbench_.addPanel({PanelId::Rehearsal, tr("Rehearsal"), PanelSlot::Bottom}, rehearsal_)
            ->setWindowIcon(icon("rehearse"));
        connect(rehearsal_, &RehearsalPanel::aboutToStart, this, [this] { workbench_.tabs().flush(); });
        QAction* rehearse = add({"play.rehearse", tr("Rehearse"), "rehearse", "Shift+F6", Menu::Play, 3}, [this] {
            workbench_.showPanel(PanelId::Rehearsal);
            rehearsal_->rehearse();
        });
        workbench_.addToToolBar(Workbench::Side::Centre, rehearse);
    }

    void offerActions() {
        for (QAction* action : needRun_)
            action->setEnabled(preview_->playback() != nullptr);
        pause_->setChecked(preview_->mode() == Preview::Mode::Paused);
    }

    std::string startScene() const {
        return preview_->playback() ? preview_->playback()->recording().take().scene : std::string();
    }

    void play() {
        const Playback* playback = preview_->playback();
        if (playback && playback->canGoOn() && preview_->mode() != Preview::Mode::Playing)
            resume();
        else
            start({});
    }

    void start(const std::string& scene) {
        workbench_.tabs().flush();
        preview_->start(scene);
    }

    void stopPlaying() {
        preview_->stop();
        place_->leave();
        // Watch has nothing more to show.
        QDockWidget* watch = workbench_.panel(PanelId::Watch);
        if (QDockWidget* inspector = workbench_.panel(PanelId::Inspector);
            watch->isVisible() && workbench_.tabifiedDockWidgets(watch).contains(inspector) && inspector->isVisible()) {
            // Raising does nothing for the panel that was raised last.
            watch->raise();
            inspector->raise();
        }
    }

    void resume() {
        workbench_.tabs().flush();
        place_->bringForward();
        preview_->resume();
    }

    /// Watches a player, and gives it to the inspector too if a scene places it.
    void follow(PlayerId player) {
        const World& world = preview_->playback()->world();
        Studio& studio = workbench_.studio();
        if (player && world.placedIndex(world.wholeOf(player)) >= 0) {
            const ItemRef scene{FileKind::Scene, world.game()->nameOf(world.sceneOf(player))};
            if (scene.in(studio.document().project())) {
                place_->followTo(scene);
                studio.selection().setScene(scene.name);
                studio.selection().select(
                    {{SceneObject::Kind::Player, static_cast<std::size_t>(world.placedIndex(world.wholeOf(player)))}});
            }
            screen_->setFocus();
        }
        preview_->watch(player);
    }

    void changeSpeed(int steps) {
        const auto index = std::ranges::find(previewSpeeds, preview_->speed()) - previewSpeeds.begin() + steps;
        preview_->setSpeed(previewSpeeds.at(std::clamp<std::ptrdiff_t>(index, 0, previewSpeeds.size() - 1)));
        workbench_.studio().showStatus(tr("Speed: %L1×").arg(preview_->speed()));
    }

    void chooseLanguage() {
        QStringList locales{QString()};
        QStringList labels{tr("The game's own")};
        for (const Item& strings : workbench_.studio().document().project().items(FileKind::Strings)) {
            locales << toQt(strings.name);
            labels << labelOfLocale(locales.back());
        }
        bool chosen = false;
        const auto current = static_cast<int>(std::max<qsizetype>(0, locales.indexOf(toQt(preview_->locale()))));
        const QString label = QInputDialog::getItem(&workbench_, tr("Play in Language"), tr("Language:"), labels,
                                                    current, false, &chosen);
        if (chosen)
            preview_->setLocale(locales.value(labels.indexOf(label)).toStdString());
    }

    Workbench& workbench_;
    Preview* preview_;
    GameScreen* screen_;
    TimelinePanel* timeline_;
    WatchPanel* watch_;
    TakesPanel* takes_;
    RehearsalPanel* rehearsal_ = nullptr;
    ScreenPlace* place_ = nullptr;
    QAction* pause_ = nullptr;
    QAction* enlarge_ = nullptr;
    std::vector<QAction*> needRun_;
    bool opensTimeline_ = true;
    bool wantsTimeline_ = false;
    bool hasPaused_ = false;
};

} // namespace

void installPreview(Workbench& workbench) {
    new PreviewControls(workbench);
}

} // namespace footlight

#include "install.moc"
