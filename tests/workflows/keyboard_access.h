#pragma once

#include <QStringList>

class QWidget;

namespace footlight::test {

/// The controls of a window that a screen reader could not announce.
QStringList namelessControls(const QWidget* window);

/// Labels, buttons and menus that Alt and a letter cannot tell apart.
QStringList sharedMnemonics(const QWidget* window);

/// Presses Tab all the way round a window. Lists where it sticks, what it misses, and where it goes up or left.
QStringList tabOrderFaults(QWidget* window);

} // namespace footlight::test
