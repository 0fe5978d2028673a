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

void addStretch(QToolBar* bar) {
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
}

void addMenuButton(QToolBar* bar, QMenu* menu) {
    menu->setIcon(icon("more"));
    bar->addAction(menu->menuAction());
    static_cast<QToolButton*>(bar->widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace footlight::paint
