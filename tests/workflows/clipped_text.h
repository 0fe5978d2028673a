#pragma once

#include <QStringList>

class QWidget;

namespace footlight::test {

/// Paints each widget of a window, and lists the text that is cut off, or is shortened with no tool tip to give it
/// whole. Only shortening may have put an ellipsis character there, so the language in use must spell it otherwise.
QStringList clippedText(QWidget* window);

} // namespace footlight::test
