#include "editor/app/preferences.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace footlight {

ThemeKind Preferences::themeKind() const {
    return settings_.value("theme") == "light" ? ThemeKind::Light : ThemeKind::Dark;
}

void Preferences::setThemeKind(ThemeKind kind) {
    settings_.setValue("theme", kind == ThemeKind::Light ? "light" : "dark");
}

QMap<QString, QString> Preferences::shortcuts() const {
    QMap<QString, QString> chosen;
    for (const QString& key : settings_.allKeys()) {
        if (key.startsWith("shortcuts/"))
            chosen[key.section('/', 1)] = settings_.value(key).toString();
    }
    return chosen;
}

void Preferences::setShortcut(const QString& id, const std::optional<QString>& keys) {
    if (keys)
        settings_.setValue("shortcuts/" + id, *keys);
    else
        settings_.remove("shortcuts/" + id);
}

std::vector<RecentGame> Preferences::recentGames() {
    std::vector<RecentGame> games;
    const int count = settings_.beginReadArray("recent");
    for (int i = 0; i < count; ++i) {
        settings_.setArrayIndex(i);
        if (const QString folder = settings_.value("folder").toString(); QFileInfo(folder).isDir())
            games.push_back({folder, settings_.value("title").toString(), settings_.value("tabs").toStringList(),
                             settings_.value("current").toInt()});
    }
    settings_.endArray();
    return games;
}

void Preferences::remember(const RecentGame& game) {
    constexpr int mostKept = 8;
    std::vector<RecentGame> games = recentGames();
    // Writing waits for the disk, which would slow down opening the same game again.
    if (!games.empty() && games.front() == game)
        return;
    std::erase_if(games, [&](const RecentGame& other) { return other.folder == game.folder; });
    games.insert(games.begin(), game);
    settings_.beginWriteArray("recent");
    for (int i = 0; i < mostKept && i < std::ssize(games); ++i) {
        settings_.setArrayIndex(i);
        settings_.setValue("folder", games[i].folder);
        settings_.setValue("title", games[i].title);
        settings_.setValue("tabs", games[i].tabs);
        settings_.setValue("current", games[i].currentTab);
    }
    settings_.endArray();
}

QString Preferences::gamesFolder() {
    const std::vector<RecentGame> games = recentGames();
    return games.empty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                         : QFileInfo(games.front().folder).path();
}

} // namespace footlight
