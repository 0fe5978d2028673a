#pragma once

#include "editor/import/proposal.h"

#include <QImage>
#include <QStringList>

namespace footlight::importing {

/// What the dialog shows of an arrival.
struct Outlook {
    QImage picture{};
    Grid grid{};          ///< Drawn over the picture.
    int frames = 0;       ///< How many of its cells count.
    Image source{};       ///< Under the picture, for picking the transparent colour; empty if none can be picked.
    bool byIndex = false; ///< Its indices are those of the files.
    QString summary{};
    QString fault{};     ///< Why it cannot be imported as it is set.
    QStringList notes{}; ///< What cannot come as it is.
};

/// Any thread may call this. Sounds and fonts are drawn in `ink`.
Outlook outlookOf(const Arrival& arrival, const QColor& ink);
/// Its first scene, as the stage will show it.
Outlook outlookOfMap(const OutsideMap& map);

} // namespace footlight::importing
