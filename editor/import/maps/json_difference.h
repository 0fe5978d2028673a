#pragma once

#include "editor/document/edit.h"

namespace footlight::importing {

/// Turns one value of a file into another, and leaves the text of all that they have in common as it is.
void writeDifference(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after);

} // namespace footlight::importing
