#pragma once

#include <QString>

namespace footlight {

struct Change;

/// Tells the user why a drag or a stroke has come to nothing.
QString droppedByOutsideChange(const Change& change);

} // namespace footlight
