#pragma once

#include "engine/sim/world.h"

namespace footlight {

/// One of the page's large buttons. It stands for a tap on a pixel of the screen, or for the wheel turned there.
struct MenuButton {
    std::string words;
    Point pixel;
    int wheelNotches = 0;
    std::optional<bool> isOn{}; ///< Of a switch.
};

using MenuRow = std::vector<MenuButton>;

/// The stock controls of the front-most scene that has any, for the page to show again.
/// There are none unless a row is less high than `finger`, in the game's pixels, and has a neighbour to be taken for.
std::vector<MenuRow> menuRowsFor(const World& world, int finger);

} // namespace footlight
