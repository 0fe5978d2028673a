#pragma once

#include "editor/cues/form/page.h"

/// What can be done to the functions of an open machine's owner. Each is one undo step.
namespace footlight {

/// Adds an empty one, selects it, and asks for its name.
void addFunction(OpenMachine& machine);
/// Replaces neighbouring actions of a page with the call of a new function. Shows why not, if it cannot.
void makeFunctionOf(MachinePage& page, const JsonPath& first, std::size_t count);

// These act on the selected function.
void renameFunction(OpenMachine& machine, const QString& name);
void findUsesOfFunction(OpenMachine& machine);
/// Asks first if it is used.
void removeFunction(OpenMachine& machine, QWidget* parent);
void addParameter(Edit& edit, const OpenMachine& machine);
/// The calls lose their argument for it.
void removeParameter(Edit& edit, const OpenMachine& machine, std::size_t index);

/// The two sides of "amount = 1".
std::pair<std::string, std::string> splitParameter(std::string_view written);

} // namespace footlight
