#include "editor/paint/widgets/controls.h"

#include "editor/ui/look/theme.h"

namespace footlight::paint {

QSpinBox* makeNumberBox(const QString& name, int lowest, int highest, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(lowest, highest);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    return box;
}

QSpinBox* makeTicksBox(const QString& name) {
    constexpr int mostTicks = 9999;
    return makeNumberBox(name, 1, mostTicks);
}

void showValue(QSpinBox* box, int value) {
    const QSignalBlocker silence(box);
    box->setValue(value);
}

int percentOf(int opacity) {
    return (opacity * 100 + 127) / 255;
}

int opacityOf(int percent) {
    return (percent * 255 + 50) / 100;
}

QMenu* makeMenu(const QString& title, QWidget* parent, std::span<QAction* const> actions) {
    auto* menu = new QMenu(title, parent);
    for (QAction* action : actions)
        menu->addAction(action ? action : menu->addSeparator());
    return menu;
}

void showMenu(QWidget* parent, std::span<QAction* const> actions, QPoint onScreen) {
    QMenu* menu = makeMenu({}, parent, actions);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(onScreen);
}

void addTitle(QToolBar* bar, const QString& title) {
    auto* label = new QLabel(title);
    label->setContentsMargins(2, 0, 4, 0);
    setLook(label, Look::Dim);
    bar->addWidget(label);
}

void addStretch(QToolBar* bar) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
}

void addMenuButton(QToolBar* bar, QMenu* menu, const QString& iconName) {
    menu->setIcon(icon(iconName));
    bar->addAction(menu->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace footlight::paint
