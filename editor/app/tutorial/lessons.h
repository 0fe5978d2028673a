#pragma once

#include "editor/app/tutorial/spots.h"

#include <QString>

namespace footlight::tutorial {

class Facts;

struct Step {
    /// A lasting step comes back if what it made is undone. A passing one, such as playing, is needed only once.
    enum class Kind { Lasting, Passing };

    QString text; ///< Translated, and rich.
    Spot spot;
    std::function<bool(const Facts&)> isDone{}; ///< The last step has none.
    Kind kind = Kind::Lasting;
};

/// One tutorial. It begins with an empty game.
struct Lesson {
    QString id; ///< Never translated.
    QString title;
    QString summary;
    QString icon;
    QString gameTitle;
    std::vector<Step> steps;
};

/// The first is for those who are new.
std::vector<Lesson> lessons();
/// There must be one of that id.
Lesson lessonOf(const QString& id);

} // namespace footlight::tutorial
