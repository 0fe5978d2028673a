#pragma once

#include "editor/cues/code/vocabulary.h"

namespace footlight {

class Edit;

struct NewVariable {
    QString name{}; ///< As code writes it: "speed", "scene.lives", "game.score".
    Json firstValue = Json::ofNumber(0);
};

/// The variables that a statement or an expression uses and the game lacks, each of the type that its use suggests.
std::vector<NewVariable> undeclaredIn(const Vocabulary& vocabulary, std::string_view code);

/// Adds it to the game, the scene or the machine's owner, as its name says.
void declare(Edit& edit, const OpenMachine& machine, const NewVariable& variable);

} // namespace footlight
