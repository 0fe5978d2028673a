#pragma once

#include "engine/project/type.h"

#include <QIcon>
#include <functional>

class QMenu;

namespace footlight {

/// In the user's language: "Sprite", "List".
QString labelOfType(Type type);
QIcon iconOfType(Type type);

enum class WithPlayers : bool { No, Yes };

/// Adds the types that a variable, a field or a column can have. `chosen` is given a blank literal.
void addTypeChoices(QMenu& menu, WithPlayers players, const std::function<void(const Json&)>& chosen);

/// A menu that deletes itself when it closes.
QMenu* makePassingMenu(QWidget* parent);

} // namespace footlight
