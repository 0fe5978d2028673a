#pragma once

#include "editor/app/preferences.h"

#include <QScrollArea>

namespace footlight {

/// What the editor shows while no game is open: the tutorial, the samples as pictures, recent games, New and Open.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const std::vector<RecentGame>& recent, QWidget* parent = nullptr);

signals:
    void newRequested();
    void openRequested();
    void preferencesRequested();
    void helpRequested();
    void tutorialRequested();
    void sampleChosen(const QString& name);
    void recentChosen(const QString& folder);

private:
    QLayout* makeHeader();
    QWidget* makeTutorial() const;
    QLayout* makeSamples();
    QLayout* makeRecent(const std::vector<RecentGame>& recent);
};

} // namespace footlight
