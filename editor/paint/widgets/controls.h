#pragma once

#include <QString>

class QMenu;
class QSpinBox;
class QToolBar;

/// Small parts of the paint workspace's bars.
namespace footlight::paint {

/// It reports a typed number only once that is complete.
QSpinBox* makeNumberBox(const QString& name, int lowest, int highest, const QString& suffix = {});
QSpinBox* makeTicksBox(const QString& name);
/// Emits nothing.
void showValue(QSpinBox* box, int value);

/// What follows stands at the far end.
void addStretch(QToolBar* bar);
void addMenuButton(QToolBar* bar, QMenu* menu);

} // namespace footlight::paint
