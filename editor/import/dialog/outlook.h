#pragma once

#include "editor/import/proposal.h"

#include <QImage>

namespace footlight::importing {

/// What the dialog shows of an arrival.
struct Outlook {
    QImage picture{};
    Grid grid{};          ///< Drawn over the picture.
    int frames = 0;       ///< How many of its cells count.
    Image source{};       ///< Under the picture, for picking the transparent colour; empty if none can be picked.
    bool byIndex = false; ///< Its indices are those of the files.
    QString summary{};
    QString fault{}; ///< Why it cannot be imported as it is set.
};

/// Any thread may call this. Sounds and fonts are drawn in `ink`.
Outlook outlookOf(const Arrival& arrival, const QColor& ink);

} // namespace footlight::importing
