#pragma once

class QWidget;

namespace footlight {
class Studio;
class Workspace;
struct ItemRef;
} // namespace footlight

namespace footlight::importing {

/// Imports the workspace's picture again, from the same files and with the same choices.
void refreshFromSource(Workspace& workspace);
/// Cuts the tie between the workspace's picture and its files, so that the game no longer names them.
void forgetSource(Workspace& workspace);
/// Refreshes a picture, for a source that has changed. It asks nothing: where it would have to, it only says that there
/// is news.
void followSource(Studio& studio, QWidget* window, const ItemRef& picture);

} // namespace footlight::importing
