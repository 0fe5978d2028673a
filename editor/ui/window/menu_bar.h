#pragma once

#include "editor/ui/studio/actions.h"

#include <QMenuBar>
#include <map>

namespace footlight {

/// Menus that list whatever actions are on offer when they open.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(Actions& actions, QWidget* parent);

    /// Soon hides the menus that have nothing to offer, and shows the others.
    void scheduleUpdate();
    static QString titleOf(Menu menu);

private:
    void fill(Menu which);

    Actions& registry_;
    std::map<Menu, QMenu*> menus_;
    bool updateScheduled_ = false;
};

} // namespace footlight
