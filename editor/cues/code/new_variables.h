#pragma once

#include "editor/cues/code/vocabulary.h"

namespace footlight {

class Edit;
class OpenMachine;

struct NewVariable {
    LackingVariable variable;
    QString title; ///< "lives, new for the whole game"
    QString help;
};

/// The number variables that a typed name could become: the game's, the scene's and the player's own.
std::vector<NewVariable> newVariablesNamed(const Vocabulary& vocabulary, const QString& text);

/// Adds it to the game, the scene or the machine's owner, as its holder says.
void declare(Edit& edit, const OpenMachine& machine, const LackingVariable& variable);

} // namespace footlight
