#include "editor/app/main_window.h"

#include "editor/app/alert_bar.h"
#include "editor/app/command_search.h"
#include "editor/app/game_folder_dialog.h"
#include "editor/app/layers.h"
#include "editor/app/manual_window.h"
#include "editor/app/preferences_dialog.h"
#include "editor/app/prompts.h"
#include "editor/app/report_panels.h"
#include "editor/app/samples.h"
#include "editor/app/tutorial/tutorial_card.h"
#include "editor/app/welcome_page.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/starters.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"
#include "editor/ui/window/workbench.h"
#include "editor/ui/window/workspace_tabs.h"
#include "engine/project/package.h"

#include <QApplication>
#include <QCheckBox>
#include <QCloseEvent>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QScreen>
#include <QTimer>

namespace footlight {
namespace {

namespace fs = std::filesystem;
using Topic = AlertBar::Topic;

std::unique_ptr<Document> withoutFolder(GameFiles files) {
    return std::make_unique<Document>(std::move(files), defaultRecoveryFolder());
}

Result<std::unique_ptr<Document>> openDocument(const fs::path& game) {
    if (toQt(game).endsWith(".footlight", Qt::CaseInsensitive) && !QFileInfo(game).isDir())
        return openGameFiles(game).map(withoutFolder);
    return Document::open(game, defaultRecoveryFolder());
}

bool isAway(const fs::path& game) {
    return !game.empty() && openFolder(game).value_or(GameFiles()).empty();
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
    QTimer::singleShot(0, this, [this] { offerRecovery(findUnsavedWork(defaultRecoveryFolder())); });
}

void MainWindow::showWelcome() {
    removeWorkbench();
    document_.reset();
    alertAboutFolder();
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
    connect(document_.get(), &Document::conflictsChanged, this, &MainWindow::alertAboutFolder);
    const std::vector<RecentGame> recent = preferences_.recentGames();
    const auto known = std::ranges::find(recent, toQt(document_->folder()), &RecentGame::folder);
    buildWorkbench(known == recent.end() ? RecentGame() : *known);
    remember();
    alertAboutFolder();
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
    add({"help.tutorial", tr("Tutorials…"), "flag", {}, Menu::Help}, [this] { chooseTutorial(); });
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
    alerts_->remove(Topic::Save);
    preferences_.setPanelLayout(workbench_->panels().state());
    delete findChild<tutorial::TutorialCard*>();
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
    if (!document_->folder().empty() && !document_->isFolderLost())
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
    std::vector<std::string> names = templateNames();
    // After the empty game, and before the samples.
    const std::vector<std::string> starters = starterNames();
    names.insert(names.empty() ? names.end() : names.begin() + 1, starters.begin(), starters.end());
    for (const std::string& name : names)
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

void MainWindow::chooseTutorial() {
    std::vector<SearchPopup::Choice> choices;
    for (const tutorial::Lesson& lesson : tutorial::lessons())
        choices.push_back({lesson.id, lesson.title, {}, [name = lesson.icon] { return icon(name); }});
    auto* popup = new SearchPopup(std::move(choices), this);
    connect(popup, &SearchPopup::chosen, this, &MainWindow::startTutorial);
    popup->showAtTopOf(this);
}

void MainWindow::startTutorial(const QString& lesson) {
    if (mayClose() && openTemplate("empty", tutorial::lessonOf(lesson).gameTitle))
        new tutorial::TutorialCard(*workbench_, {lesson});
}

bool MainWindow::save() {
    const QString refusal = flush();
    const Result<> saved = document_->save();
    if (saved) {
        reportSaved(refusal);
    } else if (document_->folder().empty() || document_->isFolderLost()) {
        return saveAs();
    } else if (!document_->conflicts().empty()) {
        studio_->showError(tr("Not saved. First choose, at the top of the window, which version to keep."));
    } else {
        alerts_->post(Topic::Save, {Prompts::saveFailed(saved.error()),
                                    {{tr("Try Again"), [this] { save(); }},
                                     {tr("Save As…"), [this] { saveAs(); }},
                                     {tr("Close"), [this] { alerts_->remove(Topic::Save); }}}});
    }
    return saved.has_value();
}

bool MainWindow::saveAs() {
    const QString refusal = flush();
    document_->reload();
    using enum Document::Identity;
    auto* isCopy = new QCheckBox(tr("A &different game, whose players have saves of their own"));
    isCopy->setToolTip(
        tr("Clear it if you are only moving the game, so that those who have played it keep their saves."));
    isCopy->setChecked(document_->likelyIdentity() == Copy);
    const auto write = [this, isCopy](const fs::path& folder) {
        return document_->saveAs(folder, isCopy->isChecked() ? Copy : SameGame);
    };
    GameFolderDialog dialog(tr("Save As"), tr("Save"), write, this);
    dialog.addRow({}, isCopy);
    if (document_->folder().empty())
        isCopy->hide();
    dialog.propose(preferences_.gamesFolder(),
                   toQt(freeItemName(Project(), FileKind::Scene, gameTitle().toStdString())));
    if (dialog.exec() != QDialog::Accepted)
        return false;
    remember();
    reportSaved((refusal + ' ' + Prompts::notCopied(*document_)).trimmed());
    return true;
}

void MainWindow::reportSaved(const QString& caveat) {
    alerts_->remove(Topic::Save);
    if (caveat.isEmpty())
        studio_->showStatus(tr("Saved."));
    else
        studio_->showError(tr("Saved, but not everything: %1").arg(caveat));
}

QString MainWindow::flush() {
    QString refusal;
    const QObject listener;
    connect(studio_.get(), &Studio::statusRequested, &listener, [&](const QString& text, bool isError) {
        if (isError)
            refusal = text;
    });
    workbench_->tabs().flush();
    return refusal;
}

bool MainWindow::mayClose() {
    if (!document_)
        return true;
    flush();
    // The folder may have gone within the last moment.
    document_->reload();
    if (!document_->isModified())
        return true;
    const Prompts::Closing answer = Prompts::saveBeforeClosing(this, gameTitle(), document_->isFolderLost());
    return answer == Prompts::Closing::Discard || (answer == Prompts::Closing::Save && save());
}

void MainWindow::alertAboutFolder() {
    const std::vector<std::string> files = document_ ? document_->conflicts() : std::vector<std::string>();
    const auto keeping = [&](Document::Keep keep) {
        return [this, files, keep] { document_->resolveConflicts(files, keep); };
    };
    if (document_ && document_->isFolderLost())
        alerts_->post(Topic::Folder,
                      {Prompts::folderLost(document_->folder()), {{tr("Save As…"), [this] { saveAs(); }}}});
    else if (!files.empty())
        alerts_->post(Topic::Folder, {Prompts::conflicts(*document_),
                                      {{tr("Keep Mine"), keeping(Document::Keep::Mine)},
                                       {tr("Take Theirs"), keeping(Document::Keep::Theirs)}}});
    else
        alerts_->remove(Topic::Folder);
}

void MainWindow::offerRecovery(std::vector<UnsavedWork> works) {
    if (works.empty()) {
        alerts_->remove(Topic::Recovery);
        return;
    }
    const UnsavedWork work = works.front();
    works.erase(works.begin());
    const auto next = [this, works] { offerRecovery(works); };
    const auto recoverInto = [this, work, next](const fs::path& game) {
        if (recover(work, game))
            next();
    };
    const auto findFolder = [this, recoverInto] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Open a Game's Folder"), preferences_.gamesFolder());
        if (!folder.isEmpty() && isAway(toPath(folder)))
            Prompts::openFailed(this, {"holds no game"_msg, {folder.toStdString()}});
        else if (!folder.isEmpty())
            recoverInto(toPath(folder));
    };
    const auto drop = [work, next] {
        discard(work);
        next();
    };
    const bool away = isAway(work.game);
    // With the folder away, the copy may be all that is left of the game.
    alerts_->post(Topic::Recovery,
                  {Prompts::unsavedWork(work, away),
                   {{tr("Recover"), [work, recoverInto] { recoverInto(work.game); }},
                    away ? Alert::Choice{tr("Find the Folder…"), findFolder} : Alert::Choice{tr("Discard"), drop},
                    {tr("Ask Next Time"), next}}});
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
    flush();
    const RecentGame view = describeView();
    const auto* card = findChild<tutorial::TutorialCard*>();
    const auto bookmark = card ? std::optional(card->bookmark()) : std::nullopt;
    removeWorkbench();
    buildWorkbench(view);
    if (bookmark)
        new tutorial::TutorialCard(*workbench_, *bookmark);
    alertAboutFolder();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    preferences_.setWindowGeometry(saveGeometry());
}

} // namespace footlight
