#pragma once

#include "editor/cues/code/tokens.h"

class QPainter;

namespace footlight {

/// One line of code in its colours and the painter's font, from the left end of its baseline.
void paintCode(QPainter& painter, QPointF start, const QString& code, CodeKind kind);

} // namespace footlight
