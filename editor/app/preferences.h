#pragma once

#include "editor/ui/look/theme.h"

#include <QSettings>
#include <QStringList>
#include <optional>

namespace footlight {

struct RecentGame {
    QString folder{};
    QString title{};
    QStringList tabs{}; ///< Each is a view's id, a space, and the path of its item.
    int currentTab = 0;

    friend bool operator==(const RecentGame&, const RecentGame&) = default;
};

/// What the editor remembers between runs.
class Preferences {
public:
    ThemeKind themeKind() const;
    void setThemeKind(ThemeKind kind);

    /// Such as "de". Empty follows the system.
    QString language() const { return settings_.value("language").toString(); }
    void setLanguage(const QString& code) { settings_.setValue("language", code); }

    /// By the ids of their commands. An empty text is no shortcut.
    QMap<QString, QString> shortcuts() const;
    /// Nothing brings back the command's usual ones.
    void setShortcut(const QString& id, const std::optional<QString>& keys);

    QByteArray windowGeometry() const { return settings_.value("window/geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { settings_.setValue("window/geometry", geometry); }
    QByteArray panelLayout() const { return settings_.value("window/panels").toByteArray(); }
    void setPanelLayout(const QByteArray& layout) { settings_.setValue("window/panels", layout); }

    /// Newest first. Those that are gone are left out.
    std::vector<RecentGame> recentGames();
    void remember(const RecentGame& game);
    /// Where a new game would go: beside the last one.
    QString gamesFolder();

private:
    QSettings settings_{"footlight", "footlight"};
};

} // namespace footlight
