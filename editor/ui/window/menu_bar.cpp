#include "editor/ui/window/menu_bar.h"

#include <QMenu>
#include <QTimer>

namespace footlight {

MenuBar::MenuBar(Actions& actions, QWidget* parent) : QMenuBar(parent), registry_(actions) {
    for (const Menu which : {Menu::File, Menu::Edit, Menu::View, Menu::Scene, Menu::Image, Menu::Layer, Menu::Frame,
                             Menu::Cues, Menu::Play, Menu::Help}) {
        menus_[which] = addMenu(titleOf(which));
        connect(menus_[which], &QMenu::aboutToShow, this, [this, which] { fill(which); });
    }
    connect(&actions, &Actions::added, this, &MenuBar::scheduleUpdate);
}

QString MenuBar::titleOf(Menu menu) {
    switch (menu) {
    case Menu::File: return tr("&File");
    case Menu::Edit: return tr("&Edit");
    case Menu::View: return tr("&View");
    case Menu::Scene: return tr("&Scene");
    case Menu::Image: return tr("&Image");
    case Menu::Layer: return tr("&Layer");
    case Menu::Frame: return tr("F&rame");
    case Menu::Cues: return tr("&Cues");
    case Menu::Play: return tr("&Play");
    case Menu::Help: return tr("&Help");
    case Menu::None: break;
    }
    return {};
}

void MenuBar::scheduleUpdate() {
    if (std::exchange(updateScheduled_, true))
        return;
    QTimer::singleShot(0, this, [this] {
        updateScheduled_ = false;
        std::set<Menu> offered;
        QList<QKeySequence> taken;
        for (const Actions::Entry& entry : registry_.available()) {
            offered.insert(entry.spec.menu);
            taken += entry.action->shortcuts();
        }
        for (const auto& [which, menu] : menus_) {
            // Even a hidden menu would share Alt and its letter with a command, and then neither works.
            QString title = titleOf(which);
            menu->setTitle(taken.contains(QKeySequence::mnemonic(title)) ? title.remove('&') : title);
            menu->menuAction()->setVisible(offered.contains(which));
            // macOS hides an empty menu, and takes Quit and the like from the filled ones.
            if (isNativeMenuBar())
                fill(which);
        }
    });
}

void MenuBar::fill(Menu which) {
    std::vector<Actions::Entry> entries = registry_.available();
    std::erase_if(entries, [which](const Actions::Entry& entry) { return entry.spec.menu != which; });
    std::ranges::stable_sort(entries, {}, [](const Actions::Entry& entry) { return entry.spec.group; });
    QMenu* menu = menus_[which];
    menu->clear();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i > 0 && entries[i].spec.group != entries[i - 1].spec.group)
            menu->addSeparator();
        menu->addAction(entries[i].action);
    }
}

} // namespace footlight
