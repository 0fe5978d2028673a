#pragma once

namespace footlight {

class Workbench;

/// Adds the browser, and the views "settings", "inputs", "variables" and "translations". The browser lists the views
/// of the whole game that the other layers have, so this comes after them.
void installProject(Workbench& workbench);

} // namespace footlight
