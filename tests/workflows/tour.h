#pragma once

#include "tests/workflows/driver.h"

namespace footlight::test {

/// Gets a window once it is laid out, and a name for what it shows.
using Visit = std::function<void(QWidget* window, const QString& stop)>;

/// From the welcome page, opens a sample, and visits each workspace, tool, panel, page, form, menu and dialog.
/// It reads no label, so it works in any language. Dialogs are found by their commands, whose names end in dots.
void tour(Driver& editor, const QString& sample, const Visit& visit);

} // namespace footlight::test
