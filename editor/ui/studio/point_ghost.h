#pragma once

#include <string>

/// Who is shown under the pointer while a point is picked on the stage.
namespace footlight {

class Navigation;

/// For the picking that is under way. The name is that of a placed player, a role or a behaviour.
void showGhostAtPoint(Navigation& navigation, const std::string& name);
/// Empty if nobody is to be shown.
std::string ghostAtPoint(const Navigation& navigation);

} // namespace footlight
