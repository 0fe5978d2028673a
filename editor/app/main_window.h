#pragma once

#include "editor/app/language.h"
#include "editor/app/preferences.h"

#include <QMainWindow>
#include <filesystem>

namespace footlight {

class Document;
class ManualWindow;
class AlertBar;
class Saver;
class Studio;
class Workbench;
struct UnsavedWork;

/// The editor's window: the welcome page, or the workbench of one game. It opens and closes games.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window, with a game in it unless the path is empty, and offers any work that a crash left behind.
    void start(const std::filesystem::path& game = {});
    /// A game's folder, its game.json, or a package. False if it cannot be opened, or the user keeps the current one.
    bool openGame(const std::filesystem::path& game);

    /// Null on the welcome page.
    Workbench* workbench() const { return workbench_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showWelcome();
    bool load(const std::filesystem::path& game);
    void adopt(std::unique_ptr<Document> document);
    void buildWorkbench(const RecentGame& view);
    void addFileActions();
    void removeWorkbench();
    RecentGame describeView() const;
    void remember();
    void updateTitle();

    void newGame();
    void chooseGame();
    /// As a game without a folder. An empty title keeps the template's own.
    bool openTemplate(const QString& name, const QString& title);
    void trySample(const QString& name);
    void startTutorial(const QString& lesson);
    /// False if there is still unsaved work.
    bool mayClose();
    /// Into the game in this folder, which may be away. False if the work is still only in its copy.
    bool recover(const UnsavedWork& work, const std::filesystem::path& game);
    void editPreferences();
    void changeLanguage();
    void showManual(const QString& page);

    Preferences preferences_;
    Language language_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Studio> studio_;
    Workbench* workbench_ = nullptr;
    std::unique_ptr<Saver> saver_;
    std::unique_ptr<ManualWindow> manual_;
    AlertBar* alerts_;
};

} // namespace footlight
