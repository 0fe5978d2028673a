#pragma once

#include "editor/import/proposal.h"

namespace footlight::importing {

/// The layers of an arrival, with the frames of the sheet that has been made of it; null if it needs none. The
/// picture loses what lies outside its frames, since layers have no place for that.
layers::SharedStack layersOf(const Arrival& arrival, Assembly& picture);

} // namespace footlight::importing
