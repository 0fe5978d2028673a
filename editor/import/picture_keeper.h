#pragma once

#include "editor/ui/background.h"
#include "engine/project/game_files.h"

#include <QTimer>

namespace footlight {
class Studio;
struct Change;
} // namespace footlight

namespace footlight::importing {

/// Follows what other programs put into the game's own picture folders, each time as a step that can be undone. A
/// layer file that has been saved anew gets its flat picture, and a packed sheet with its JSON becomes a sprite.
class PictureKeeper : public QObject {
    Q_OBJECT

public:
    PictureKeeper(Studio& studio, QObject* parent);

private:
    struct NewerLayers;

    void follow(const Change& change);
    void look();
    void unpackSheets(const GameFiles& earlier);
    void takeLayers(const NewerLayers& newer);

    Studio& studio_;
    GameFiles known_;
    GameFiles pending_; ///< The files to look at, with their versions from before; null if they are new.
    QTimer soon_;
    BackgroundJob job_;
};

/// Whether a step that the user has not asked for would cut into a gesture or a question.
bool isUserBusy();

} // namespace footlight::importing
