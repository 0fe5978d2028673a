#pragma once

#include "editor/app/preferences.h"

#include <QScrollArea>

namespace footlight {

/// What the editor shows while no game is open: tutorials, starters and samples, recent games, New and Open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const std::vector<RecentGame>& recent, QWidget* parent = nullptr);

signals:
    void newRequested();
    void openRequested();
    void preferencesRequested();
    void helpRequested();
    void tutorialChosen(const QString& lesson);
    void sampleChosen(const QString& name);
    void recentChosen(const QString& folder);

private:
    QLayout* makeHeader();
    QLayout* makeTutorials();
    QLayout* makeTemplates(const QString& heading, const QString& remark, const std::vector<std::string>& names);
    QLayout* makeRecent(const std::vector<RecentGame>& recent);
};

} // namespace footlight
