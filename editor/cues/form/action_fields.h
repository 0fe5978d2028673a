#pragma once

#include "editor/cues/form/page.h"

namespace footlight {

/// The fields of the statement or the block at a path, with help on it.
QWidget* makeActionFields(MachinePage& page, const JsonPath& path);

} // namespace footlight
