#pragma once

#include "editor/project/game_page.h"

namespace footlight {

/// The game's variables, and those that are saved between runs.
class VariablesPage : public GamePage {
    Q_OBJECT

public:
    explicit VariablesPage(Studio& studio);
};

} // namespace footlight
