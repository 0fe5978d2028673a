#include "editor/app/main_window.h"

#include "editor/app/alert_bar.h"
#include "editor/app/command_search.h"
#include "editor/app/game_choices.h"
#include "editor/app/layers.h"
#include "editor/app/manual_window.h"
#include "editor/app/preferences_dialog.h"
#include "editor/app/prompts.h"
#include "editor/app/recovery_offers.h"
#include "editor/app/report_panels.h"
#include "editor/app/saver.h"
#include "editor/app/tutorial/tutorial_card.h"
#include "editor/app/welcome_page.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/templates.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/package.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QFileInfo>
#include <QScreen>
#include <QTimer>

namespace footlight {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Document> withoutFolder(GameFiles files) {
    return std::make_unique<Document>(std::move(files), defaultRecoveryFolder());
}

Result<std::unique_ptr<Document>> openDocument(const fs::path& game) {
    if (toQt(game).endsWith(".footlight", Qt::CaseInsensitive) && !QFileInfo(game).isDir())
        return openGameFiles(game).map(withoutFolder);
    return Document::open(game, defaultRecoveryFolder());
}

} // namespace

MainWindow::MainWindow() : alerts_(new AlertBar(this)) {
    setMenuWidget(alerts_);
    language_.use(preferences_.language());
    applyTheme(preferences_.themeKind());
    QApplication::setWindowIcon(icon("footlight"));
    if (!restoreGeometry(preferences_.windowGeometry())) {
        constexpr QSize roomy(1440, 860);
        resize(roomy.boundedTo(screen()->availableSize()));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    removeWorkbench();
}

void MainWindow::start(const fs::path& game) {
    if (game.empty() || !openGame(game))
        showWelcome();
    show();
    QTimer::singleShot(0, this, [this] {
        RecoveryOffers(*alerts_, preferences_, std::bind_front(&MainWindow::recover, this))
            .offer(findUnsavedWork(defaultRecoveryFolder()));
    });
}

void MainWindow::showWelcome() {
    removeWorkbench();
    document_.reset();
    auto* page = new WelcomePage(preferences_.recentGames());
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newGame);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::chooseGame);
    connect(page, &WelcomePage::preferencesRequested, this, &MainWindow::editPreferences);
    connect(page, &WelcomePage::helpRequested, this, [this] { showManual("editor"); });
    connect(page, &WelcomePage::tutorialChosen, this, &MainWindow::startTutorial);
    connect(page, &WelcomePage::sampleChosen, this, &MainWindow::trySample);
    connect(page, &WelcomePage::recentChosen, this, [this](const QString& folder) { openGame(toPath(folder)); });
    setCentralWidget(page);
    updateTitle();
}

bool MainWindow::openGame(const fs::path& game) {
    return mayClose() && load(game);
}

bool MainWindow::load(const fs::path& game) {
    Result<std::unique_ptr<Document>> opened = openDocument(game);
    if (opened)
        adopt(std::move(*opened));
    else
        Prompts::openFailed(this, opened.error());
    return opened.has_value();
}

void MainWindow::adopt(std::unique_ptr<Document> document) {
    removeWorkbench();
    document_ = std::move(document);
    connect(document_.get(), &Document::saveStateChanged, this, &MainWindow::updateTitle);
    connect(document_.get(), &Document::changed, this, [this](const Change& change) {
        if (change.find("game.json"))
            updateTitle();
    });
    const std::vector<RecentGame> recent = preferences_.recentGames();
    const auto known = std::ranges::find(recent, toQt(document_->folder()), &RecentGame::folder);
    buildWorkbench(known == recent.end() ? RecentGame() : *known);
    remember();
    if (document_->isOpenElsewhere())
        studio_->showError(tr("This game is open in another Footlight window too. Each takes in the other's saves."));
}

void MainWindow::buildWorkbench(const RecentGame& view) {
    studio_ = std::make_unique<Studio>(*document_);
    studio_->actions().setOwnShortcuts(preferences_.shortcuts());
    // Both start work on other threads, which then goes on while the widgets are built.
    document_->checkSoon();
    studio_->thumbnails().drawAhead();
    workbench_ = new Workbench(*studio_, this);
    workbench_->resize(size());
    saver_ = std::make_unique<Saver>(*workbench_, *alerts_, preferences_);
    connect(saver_.get(), &Saver::savedElsewhere, this, &MainWindow::remember);
    addFileActions();
    installSearches(*workbench_);
    installLayers(*workbench_);
    installReportPanels(*workbench_);
    workbench_->panels().restore(preferences_.panelLayout());
    setCentralWidget(workbench_);
    workbench_->show();

    WorkspaceTabs& tabs = workbench_->tabs();
    for (const QString& tab : view.tabs) {
        if (const std::optional<ItemRef> item = ItemRef::ofPath(tab.section(' ', 1).toStdString()))
            tabs.open(*item, viewOfKey(tab.section(' ', 0, 0)));
    }
    tabs.setCurrentIndex(view.currentTab);
    if (tabs.count() == 0)
        studio_->navigation().open({FileKind::Scene, studio_->selection().scene()});
    else
        tabs.currentWidget()->setFocus();
    updateTitle();
}

void MainWindow::addFileActions() {
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& run) {
        return studio_->actions().add(spec, workbench_, run);
    };
    // These may destroy the workbench, so its menu or shortcut must have finished first.
    const auto afterwards = [this](const auto& run) { return [this, run] { QTimer::singleShot(0, this, run); }; };
    add({"file.new", tr("New Game…"), "new", "Ctrl+N", Menu::File}, afterwards(&MainWindow::newGame));
    add({"file.open", tr("Open Game…"), "open", "Ctrl+O", Menu::File}, afterwards(&MainWindow::chooseGame));
    add({"file.recent", tr("Open Recent…"), {}, "Ctrl+Shift+O", Menu::File}, [this] {
        GameChoices::offerRecent(this, preferences_, [this](const QString& folder) { openGame(toPath(folder)); });
    });
    workbench_->addToToolBar(Workbench::Side::Left, add({"file.save", tr("Save"), "save", "Ctrl+S", Menu::File, 5},
                                                        [this] { saver_->save(); }));
    add({"file.save_as", tr("Save As…"), {}, "Ctrl+Shift+S", Menu::File, 5}, [this] { saver_->saveAs(); });
    add({"file.show_folder", tr("Show the Game's Folder"), "folder", {}, Menu::File, 5}, [this] {
        if (!document_->folder().empty() || saver_->saveAs())
            QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(document_->folder())));
    });
    add({"file.close", tr("Close Game"), {}, "Ctrl+Shift+W", Menu::File, 90}, afterwards([this] {
            if (mayClose())
                showWelcome();
        }));
    add({"file.quit", tr("Quit"), {}, "Ctrl+Q", Menu::File, 90}, afterwards(&QWidget::close));
    add({"edit.preferences", tr("Preferences…"), "settings", "Ctrl+,", Menu::Edit, 90},
        afterwards(&MainWindow::editPreferences));
    add({"help.tutorial", tr("Tutorials…"), "flag", {}, Menu::Help},
        [this] { GameChoices::offerTutorials(this, std::bind_front(&MainWindow::startTutorial, this)); });
    add({"help.manual", tr("Manual"), "help", "F1", Menu::Help}, [this] {
        const WorkspaceType* view = workbench_->tabs().typeAt(workbench_->tabs().currentIndex());
        showManual(ManualWindow::pageAbout(view ? view->id : ViewId::Usual));
    });
    add({"help.about", tr("About Footlight…"), {}, {}, Menu::Help, 1}, [this] { Prompts::about(this); });
}

void MainWindow::showManual(const QString& page) {
    if (!manual_)
        manual_ = std::make_unique<ManualWindow>();
    manual_->open(page);
}

void MainWindow::removeWorkbench() {
    if (!workbench_)
        return;
    remember();
    saver_.reset();
    preferences_.setPanelLayout(workbench_->panels().state());
    delete findChild<tutorial::TutorialCard*>();
    delete std::exchange(workbench_, nullptr);
    studio_.reset();
}

RecentGame MainWindow::describeView() const {
    RecentGame view{toQt(document_->folder()), Saver::titleOf(*document_), {}, workbench_->tabs().currentIndex()};
    for (const auto& [item, type] : workbench_->tabs().openTabs())
        view.tabs.append(keyOf(type) + ' ' +
                         toQt(item.kind == FileKind::Game ? "game.json" : pathOf(item.kind, item.name)));
    return view;
}

void MainWindow::remember() {
    if (!document_->folder().empty() && !document_->isFolderLost())
        preferences_.remember(describeView());
}

void MainWindow::updateTitle() {
    setWindowTitle(document_ ? Saver::titleOf(*document_).replace("[*]", "[*][*]") + "[*] – Footlight"
                             : "Footlight[*]");
    setWindowModified(document_ && document_->isModified());
}

void MainWindow::newGame() {
    if (!mayClose())
        return;
    if (const fs::path folder = GameChoices::createGame(this, preferences_); !folder.empty())
        load(folder);
}

void MainWindow::chooseGame() {
    if (const fs::path folder = GameChoices::askForFolder(this, preferences_); !folder.empty())
        openGame(folder);
}

bool MainWindow::openTemplate(const QString& name, const QString& title) {
    Result<GameFiles> files = gameFromTemplate(name.toStdString(), title.toStdString());
    if (files)
        adopt(withoutFolder(std::move(*files)));
    else
        Prompts::openFailed(this, files.error());
    return files.has_value();
}

void MainWindow::trySample(const QString& name) {
    if (openTemplate(name, {}))
        studio_->debugging().play();
}

void MainWindow::startTutorial(const QString& lesson) {
    if (mayClose() && openTemplate("empty", tutorial::lessonOf(lesson).gameTitle))
        new tutorial::TutorialCard(*workbench_, {lesson});
}

bool MainWindow::mayClose() {
    return !saver_ || saver_->mayClose();
}

bool MainWindow::recover(const UnsavedWork& work, const fs::path& game) {
    if (const bool isOpen = document_ && !game.empty() && document_->folder() == game; !isOpen) {
        if (!mayClose())
            return false;
        if (game.empty())
            adopt(withoutFolder({}));
        else if (isAway(game))
            adopt(Document::awaiting(game, defaultRecoveryFolder()));
        else if (!load(game))
            return false;
    }
    const Result<> recovered = document_->recover(work);
    if (!recovered)
        Prompts::openFailed(this, recovered.error());
    else if (workbench_->tabs().count() == 0)
        studio_->navigation().open({FileKind::Scene, studio_->selection().scene()});
    return recovered.has_value();
}

void MainWindow::editPreferences() {
    bool reopened = false;
    while (PreferencesDialog(preferences_, studio_ ? &studio_->actions() : nullptr, std::exchange(reopened, true), this)
               .exec() == PreferencesDialog::languageChanged)
        changeLanguage();
}

void MainWindow::changeLanguage() {
    // Building every widget anew translates it, and no panel needs to know.
    language_.use(preferences_.language());
    manual_.reset();
    if (!workbench_) {
        showWelcome();
        return;
    }
    saver_->flush();
    const RecentGame view = describeView();
    const auto* card = findChild<tutorial::TutorialCard*>();
    const auto bookmark = card ? std::optional(card->bookmark()) : std::nullopt;
    removeWorkbench();
    buildWorkbench(view);
    if (bookmark)
        new tutorial::TutorialCard(*workbench_, *bookmark);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    preferences_.setWindowGeometry(saveGeometry());
}

} // namespace footlight
