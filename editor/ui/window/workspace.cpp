#include "editor/ui/window/workspace.h"

#include "editor/ui/studio/studio.h"

#include <QToolBar>

namespace footlight {

Workspace::Workspace(Studio& studio, ItemRef item) : studio_(studio), item_(std::move(item)) {}

Document& Workspace::document() const {
    return studio_.document();
}

void Workspace::setHint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint)
        emit hintChanged();
}

QToolBar* makeToolBar(QWidget* parent, Qt::Orientation orientation) {
    auto* bar = new QToolBar(parent);
    bar->setOrientation(orientation);
    bar->setIconSize({16, 16});
    bar->setMovable(false);
    return bar;
}

} // namespace footlight
