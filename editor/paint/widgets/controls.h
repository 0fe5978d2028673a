#pragma once

#include <QString>
#include <span>

class QAction;
class QMenu;
class QPoint;
class QSpinBox;
class QToolBar;
class QWidget;

/// Small parts of the paint workspace's bars.
namespace footlight::paint {

/// It reports a typed number only once that is complete.
QSpinBox* makeNumberBox(const QString& name, int lowest, int highest, const QString& suffix = {});
QSpinBox* makeTicksBox(const QString& name);
/// Emits nothing.
void showValue(QSpinBox* box, int value);

/// Between an opacity from 0 to 255 and what the user sees.
int percentOf(int opacity);
int opacityOf(int percent);

/// A null action parts them into groups.
QMenu* makeMenu(const QString& title, QWidget* parent, std::span<QAction* const> actions);
void showMenu(QWidget* parent, std::span<QAction* const> actions, QPoint onScreen);

void addTitle(QToolBar* bar, const QString& title);
/// What follows stands at the far end.
void addStretch(QToolBar* bar);
void addMenuButton(QToolBar* bar, QMenu* menu, const QString& iconName = "more");

} // namespace footlight::paint
