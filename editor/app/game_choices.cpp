#include "editor/app/game_choices.h"

#include "editor/app/game_folder_dialog.h"
#include "editor/app/preferences.h"
#include "editor/app/samples.h"
#include "editor/app/tutorial/lessons.h"
#include "editor/document/starters.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/search_popup.h"

#include <QComboBox>
#include <QFileDialog>

namespace footlight {
namespace {

namespace fs = std::filesystem;

void offerAtTop(QWidget* window, std::vector<SearchPopup::Choice> choices, const GameChoices::Chosen& chosen) {
    auto* popup = new SearchPopup(std::move(choices), window);
    QObject::connect(popup, &SearchPopup::chosen, window, chosen);
    popup->showAtTopOf(window);
}

} // namespace

fs::path GameChoices::createGame(QWidget* window, Preferences& preferences) {
    auto* templates = new QComboBox;
    std::vector<std::string> names = templateNames();
    // After the empty game, and before the samples.
    const std::vector<std::string> starters = starterNames();
    names.insert(names.empty() ? names.end() : names.begin() + 1, starters.begin(), starters.end());
    for (const std::string& name : names)
        templates->addItem(describeTemplate(name), toQt(name));
    const auto create = [templates](const fs::path& folder) {
        return footlight::createGame(folder, templates->currentData().toString().toStdString());
    };
    GameFolderDialog dialog(tr("New Game"), tr("Create"), create, window);
    dialog.addRow(tr("&Start with"), templates);
    dialog.propose(preferences.gamesFolder(), tr("My Game"));
    return dialog.exec() == QDialog::Accepted ? dialog.folder() : fs::path();
}

fs::path GameChoices::askForFolder(QWidget* window, Preferences& preferences) {
    return toPath(QFileDialog::getExistingDirectory(window, tr("Open a Game's Folder"), preferences.gamesFolder()));
}

void GameChoices::offerRecent(QWidget* window, Preferences& preferences, const Chosen& openFolder) {
    std::vector<SearchPopup::Choice> choices;
    for (const RecentGame& game : preferences.recentGames())
        choices.push_back(
            {game.folder, game.title, QDir::toNativeSeparators(game.folder), [] { return icon("game"); }});
    offerAtTop(window, std::move(choices), openFolder);
}

void GameChoices::offerTutorials(QWidget* window, const Chosen& startLesson) {
    std::vector<SearchPopup::Choice> choices;
    for (const tutorial::Lesson& lesson : tutorial::lessons())
        choices.push_back({lesson.id, lesson.title, {}, [name = lesson.icon] { return icon(name); }});
    offerAtTop(window, std::move(choices), startLesson);
}

} // namespace footlight
