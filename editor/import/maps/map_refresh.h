#pragma once

#include <QStringList>

namespace footlight {
class Workspace;
}

class QWidget;

namespace footlight::importing {

/// Adds Refresh from Source to the workspace of a scene.
void addSceneFileActions(Workspace& workspace);

/// Lists what did not come as it was, if there is anything.
void showMapNotes(QWidget* parent, const QString& title, const QStringList& lines);

} // namespace footlight::importing
