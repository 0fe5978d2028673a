#pragma once

#include "engine/draw/kernels.h"

#include <span>

namespace footlight {

/// Those that this processor can run, from the plain ones to the fastest.
std::span<const Kernels* const> supportedKernels();

} // namespace footlight
