#include "editor/app/main_window.h"

#include "editor/app/command_search.h"
#include "editor/app/game_folder_dialog.h"
#include "editor/app/layers.h"
#include "editor/app/manual_window.h"
#include "editor/app/preferences_dialog.h"
#include "editor/app/prompts.h"
#include "editor/app/report_panels.h"
#include "editor/app/samples.h"
#include "editor/app/welcome_page.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/templates.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/package.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QScreen>
#include <QTimer>

namespace footlight {
namespace {

namespace fs = std::filesystem;
using Answer = Prompts::Answer;

std::unique_ptr<Document> withoutFolder(GameFiles files) {
    return std::make_unique<Document>(std::move(files), defaultRecoveryFolder());
}

Result<std::unique_ptr<Document>> openDocument(const fs::path& game) {
    if (toQt(game).endsWith(".footlight", Qt::CaseInsensitive) && !QFileInfo(game).isDir())
        return openGameFiles(game).map(withoutFolder);
    return Document::open(game, defaultRecoveryFolder());
}

} // namespace

MainWindow::MainWindow() {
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
    QTimer::singleShot(0, this, &MainWindow::offerRecovery);
}

void MainWindow::showWelcome() {
    removeWorkbench();
    document_.reset();
    auto* page = new WelcomePage(preferences_.recentGames());
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newGame);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::chooseGame);
    connect(page, &WelcomePage::preferencesRequested, this, &MainWindow::editPreferences);
    connect(page, &WelcomePage::helpRequested, this, [this] { showManual("editor"); });
    connect(page, &WelcomePage::tutorialRequested, this, [this] { showManual("tutorial"); });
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
    connect(document_.get(), &Document::conflictsChanged, this, &MainWindow::settleConflicts, Qt::QueuedConnection);
    const std::vector<RecentGame> recent = preferences_.recentGames();
    const auto known = std::ranges::find(recent, toQt(document_->folder()), &RecentGame::folder);
    buildWorkbench(known == recent.end() ? RecentGame() : *known);
    remember();
    if (document_->isOpenElsewhere())
        studio_->showError(tr("This game is open in another Footlight window too. Each takes in the other's saves."));
}

void MainWindow::buildWorkbench(const RecentGame& view) {
    studio_ = std::make_unique<Studio>(*document_);
    // Both start work on other threads, which then goes on while the widgets are built. The check also compiles the
    // game thoroughly, so the stage need not compile it first.
    document_->problems();
    studio_->thumbnails().drawAhead();
    workbench_ = new Workbench(*studio_, this);
    workbench_->resize(size());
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
    add({"file.recent", tr("Open Recent…"), {}, "Ctrl+Shift+O", Menu::File}, [this] { chooseRecent(); });
    workbench_->addToToolBar(Workbench::Side::Left,
                             add({"file.save", tr("Save"), "save", "Ctrl+S", Menu::File, 5}, [this] { save(); }));
    add({"file.save_as", tr("Save As…"), {}, "Ctrl+Shift+S", Menu::File, 5}, [this] { saveAs(); });
    add({"file.show_folder", tr("Show the Game's Folder"), "folder", {}, Menu::File, 5}, [this] {
        if (!document_->folder().empty() || saveAs())
            QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(document_->folder())));
    });
    add({"file.close", tr("Close Game"), {}, "Ctrl+Shift+W", Menu::File, 90}, afterwards([this] {
            if (mayClose())
                showWelcome();
        }));
    add({"file.quit", tr("Quit"), {}, "Ctrl+Q", Menu::File, 90}, afterwards(&QWidget::close));
    add({"edit.preferences", tr("Preferences…"), "settings", "Ctrl+,", Menu::Edit, 90},
        afterwards(&MainWindow::editPreferences));
    add({"help.tutorial", tr("Tutorial"), "flag", {}, Menu::Help}, [this] { showManual("tutorial"); });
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
    preferences_.setPanelLayout(workbench_->panels().state());
    delete std::exchange(workbench_, nullptr);
    studio_.reset();
}

RecentGame MainWindow::describeView() const {
    RecentGame view{toQt(document_->folder()), gameTitle(), {}, workbench_->tabs().currentIndex()};
    for (const auto& [item, type] : workbench_->tabs().openTabs())
        view.tabs.append(keyOf(type) + ' ' +
                         toQt(item.kind == FileKind::Game ? "game.json" : pathOf(item.kind, item.name)));
    return view;
}

void MainWindow::remember() {
    if (!document_->folder().empty())
        preferences_.remember(describeView());
}

QString MainWindow::gameTitle() const {
    const QString title = toQt(document_->json("game.json")["title"].textOr());
    return !title.isEmpty()              ? title
           : document_->folder().empty() ? tr("Untitled")
                                         : toQt(document_->folder().filename());
}

void MainWindow::updateTitle() {
    setWindowTitle(document_ ? gameTitle().replace("[*]", "[*][*]") + "[*] – Footlight" : "Footlight[*]");
    setWindowModified(document_ && document_->isModified());
}

void MainWindow::newGame() {
    if (!mayClose())
        return;
    auto* templates = new QComboBox;
    for (const std::string& name : templateNames())
        templates->addItem(describeTemplate(name), toQt(name));
    const auto create = [templates](const fs::path& folder) {
        return createGame(folder, templates->currentData().toString().toStdString());
    };
    GameFolderDialog dialog(tr("New Game"), tr("Create"), create, this);
    dialog.addRow(tr("&Start with"), templates);
    dialog.propose(preferences_.gamesFolder(), tr("My Game"));
    if (dialog.exec() == QDialog::Accepted)
        load(dialog.folder());
}

void MainWindow::chooseGame() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Open a Game's Folder"), preferences_.gamesFolder());
    if (!folder.isEmpty())
        openGame(toPath(folder));
}

void MainWindow::chooseRecent() {
    std::vector<SearchPopup::Choice> choices;
    for (const RecentGame& game : preferences_.recentGames())
        choices.push_back(
            {game.folder, game.title, QDir::toNativeSeparators(game.folder), [] { return icon("game"); }});
    auto* popup = new SearchPopup(std::move(choices), this);
    connect(popup, &SearchPopup::chosen, this, [this](const QString& folder) { openGame(toPath(folder)); });
    popup->showAtTopOf(this);
}

void MainWindow::trySample(const QString& name) {
    Result<GameFiles> files = gameFromTemplate(name.toStdString(), {});
    if (!files) {
        Prompts::openFailed(this, files.error());
        return;
    }
    adopt(withoutFolder(std::move(*files)));
    studio_->debugging().play();
}

bool MainWindow::save() {
    flush();
    if (document_->folder().empty())
        return saveAs();
    while (settleConflicts()) {
        const Result<> saved = document_->save();
        if (saved) {
            studio_->showStatus(tr("Saved."));
            return true;
        }
        if (!document_->conflicts().empty())
            continue;
        if (const Answer retry = Prompts::saveFailed(this, saved.error()); retry != Answer::Yes)
            return retry == Answer::No && saveAs();
    }
    return false;
}

bool MainWindow::saveAs() {
    flush();
    GameFolderDialog dialog(
        tr("Save As"), tr("Save"), [this](const fs::path& folder) { return document_->saveAs(folder); }, this);
    dialog.propose(preferences_.gamesFolder(),
                   toQt(freeItemName(Project(), FileKind::Scene, gameTitle().toStdString())));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    remember();
    studio_->showStatus(tr("Saved."));
    return true;
}

void MainWindow::flush() {
    // A field hands over what is typed in it when it loses the focus.
    if (const QPointer<QWidget> field = focusWidget()) {
        field->clearFocus();
        if (field)
            field->setFocus();
    }
    workbench_->tabs().flush();
}

bool MainWindow::mayClose() {
    if (!document_)
        return true;
    flush();
    if (!document_->isModified())
        return true;
    const Answer wantsSaving = Prompts::saveBeforeClosing(this, gameTitle());
    return wantsSaving == Answer::No || (wantsSaving == Answer::Yes && save());
}

bool MainWindow::settleConflicts() {
    const std::vector<std::string> files = document_ ? document_->conflicts() : std::vector<std::string>();
    if (files.empty() || std::exchange(askingAboutConflicts_, true))
        return files.empty();
    const Answer mine = Prompts::keepMine(this, files);
    if (mine != Answer::Later)
        document_->resolveConflicts(files, mine == Answer::Yes ? Document::Keep::Mine : Document::Keep::Theirs);
    askingAboutConflicts_ = false;
    return mine != Answer::Later;
}

void MainWindow::offerRecovery() {
    for (const UnsavedWork& work : findUnsavedWork(defaultRecoveryFolder())) {
        const Answer wanted = Prompts::recover(this, work);
        if (wanted == Answer::No)
            discard(work);
        if (wanted != Answer::Yes)
            continue;
        // Work whose game is gone still holds the files that were changed.
        const bool isOpen = document_ && !work.game.empty() && document_->folder() == work.game;
        if (!isOpen && (work.game.empty() || !load(work.game)))
            adopt(withoutFolder({}));
        if (const Result<> recovered = document_->recover(work); !recovered)
            Prompts::openFailed(this, recovered.error());
        else if (workbench_->tabs().count() == 0)
            studio_->navigation().open({FileKind::Scene, studio_->selection().scene()});
        return;
    }
}

void MainWindow::editPreferences() {
    bool reopened = false;
    while (PreferencesDialog(preferences_, std::exchange(reopened, true), this).exec() ==
           PreferencesDialog::languageChanged)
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
    flush();
    const RecentGame view = describeView();
    removeWorkbench();
    buildWorkbench(view);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    preferences_.setWindowGeometry(saveGeometry());
}

} // namespace footlight
