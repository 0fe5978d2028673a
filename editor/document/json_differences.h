#pragma once

#include "editor/document/edit.h"

namespace footlight {

/// Changes the parts of a file's value in which `after` differs from `before`, so that all else stays as it was
/// written. `before` may have fewer keys than the file, but the same items in its lists of objects.
void setDifferences(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after);

} // namespace footlight
