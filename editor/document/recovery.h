#pragma once

#include <QDateTime>
#include <QString>
#include <filesystem>
#include <string>
#include <vector>

namespace footlight {

/// What an editor had not saved when it crashed or was killed.
struct UnsavedWork {
    std::filesystem::path copy; ///< Where it is kept.
    std::filesystem::path game; ///< Empty if the game never had a folder: recover it into a `Document` with no files.
    QString title;
    QDateTime time;
    std::vector<std::string> files;
};

/// In the user's own application data.
std::filesystem::path defaultRecoveryFolder();

/// Newest first. The copies of editors that are still running, and damaged ones, are passed over.
/// Open its game and give one to `Document::recover`, or discard it; until then it stays.
std::vector<UnsavedWork> findUnsavedWork(const std::filesystem::path& recoveryFolder);
void discard(const UnsavedWork& work);

} // namespace footlight
