#pragma once

#include "engine/project/json.h"

#include <cmath>

namespace footlight {

/// Without the noise that sums of fractions leave, so that a file never says 0.30000000000000004.
inline Json tidyNumber(double number) {
    return Json::ofNumber(std::round(number * 1e6) / 1e6);
}

} // namespace footlight
