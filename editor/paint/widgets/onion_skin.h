#pragma once

#include "editor/paint/session.h"

class QMenu;

namespace footlight::paint {

/// Paints the frames around the current one at (0, 0), as far as they are `exposed`.
void paintOnionSkin(QPainter& painter, const Easel& easel, const OnionSkin& skin, Rect exposed, double zoom);
/// A menu that holds the onion skin's settings.
QMenu* makeOnionSkinMenu(Session& session, QWidget* parent);

} // namespace footlight::paint
