#pragma once

#include <QCoreApplication>
#include <filesystem>
#include <functional>

class QWidget;

namespace footlight {

class Preferences;

/// The dialogs and lists in which the user says which game is to be opened.
class GameChoices {
    Q_DECLARE_TR_FUNCTIONS(footlight::GameChoices)

public:
    using Chosen = std::function<void(const QString&)>;

    /// These two give the game's folder, which is empty if the user cancels.
    static std::filesystem::path createGame(QWidget* window, Preferences& preferences);
    static std::filesystem::path askForFolder(QWidget* window, Preferences& preferences);

    static void offerRecent(QWidget* window, Preferences& preferences, const Chosen& openFolder);
    static void offerTutorials(QWidget* window, const Chosen& startLesson);
};

} // namespace footlight
