#pragma once

#include "editor/preview/overlays.h"
#include "engine/project/keys.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace footlight {

class EmptyState;
class PlayerDrag;
class Preview;

/// Shows the running game, and gives it the keys and the pointer.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    explicit GameScreen(Preview& preview, QWidget* parent = nullptr);

    /// What is shown, with any ghosts.
    const Frame& frame() const;
    const Trail& trail() const;
    Overlays overlays() const { return overlays_; }
    void setOverlays(Overlays overlays);
    /// The middle of one of the game's pixels.
    QPoint toWidget(Point pixel) const;

    /// Whether it stands in a stage's place, and so offers the way back to that.
    void setCoversStage(bool covers);

    /// A game of a usual size is never shrunk, which would blur it.
    QSize minimumSizeHint() const override { return leastSize_; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void playRequested();
    /// The user has clicked a player to watch it, or none to stop watching.
    void picked(footlight::PlayerId player);
    /// The user has begun to drag a player.
    void grabbed(footlight::PlayerId player);
    /// The user wants to work on the stage that it covers.
    void stageRequested();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override { passKey(*event, false); }
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void refresh();
    void showNotice();
    void followTyping();
    bool takes(Key key) const;
    void passKey(QKeyEvent& event, bool down);
    Size deviceSize() const;
    QTransform pictureTransform() const;
    Point toGame(QPointF position) const;
    QString badgeText() const;
    void paintBadge(QPainter& painter) const;

    Preview& preview_;
    EmptyState* empty_;
    QLabel* notice_;
    QAbstractButton* toStage_;
    PlayerDrag* drag_;
    Overlays overlays_;
    QSize leastSize_{320, 240};
    bool coversStage_ = false;
    QString unfinished_; ///< What an input method or a dead key is composing.
    mutable Frame frame_;
    mutable Trail trail_;
    mutable bool stale_ = true;
};

} // namespace footlight
