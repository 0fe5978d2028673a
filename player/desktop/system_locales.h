#pragma once

#include <string>
#include <vector>

namespace footlight {

/// The languages that the user has asked the system for, best first, such as "de_AT".
std::vector<std::string> systemLocales();

} // namespace footlight
