#pragma once

#include <QWidgetList>

namespace footlight {

/// The controls within `root` at which Tab stops, as they are laid out: rows from the top, and columns from the left.
/// Qt's own order is that in which they were made, which forms that change and panels that move do not keep.
/// `also` is listed in its place even if Tab would pass it.
QWidgetList tabStopsIn(QWidget* root, const QWidget* also = nullptr);

} // namespace footlight
