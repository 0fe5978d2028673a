#pragma once

#include "editor/preview/run/subject.h"
#include "editor/ui/studio/item_ref.h"
#include "engine/draw/frame.h"

#include <QObject>
#include <QPointF>

namespace footlight {

class Preview;

/// A press on the paused game. Dragging a player moves it in its scene's file, and the run is then played again.
class PlayerDrag : public QObject {
    Q_OBJECT

public:
    PlayerDrag(Preview& preview, QObject* parent);

    // `pixel` is one of the game's screen.
    void press(Point pixel, QPointF inWidget);
    void move(Point pixel, QPointF inWidget, Qt::KeyboardModifiers modifiers);
    void release();
    /// False if no player was being dragged.
    bool cancel();

    void drawGhost(Frame& frame) const;
    /// Empty unless a player is being dragged.
    QString hint() const;

signals:
    /// The press was no drag. It may have been on nobody.
    void clicked(footlight::PlayerId player);
    void began(footlight::PlayerId player);
    void changed();

private:
    struct Press {
        PlayerId player;
        int tick;
        Point pixel;
        QPointF inWidget;
    };
    struct Dragged {
        PlayerId player;
        ItemRef scene;
        std::size_t index;
        Vec2 start;   ///< Where the scene places it.
        bool hasLeft; ///< It is somewhere else by now.
        Point by{};
    };
    struct Dropped {
        Subject player;
        Vec2 position; ///< In the run, before the move.
    };

    const World& world() const;
    /// Says why not, if the player cannot be moved.
    std::optional<Dragged> grab(PlayerId player) const;
    void commit(const Dragged& dragged);
    void followPreview();

    Preview& preview_;
    std::optional<Press> press_;
    std::optional<Dragged> dragged_;
    std::optional<Dropped> dropped_; ///< Until the run has been played again.
};

} // namespace footlight
