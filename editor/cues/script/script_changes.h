#pragma once

#include "editor/document/edit.h"

namespace footlight {

/// Makes the change from `before` to `after` in a value that has the shape of `before`. All else stays as it is
/// written.
void applyDifference(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after);

} // namespace footlight
