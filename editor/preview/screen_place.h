#pragma once

#include "editor/ui/studio/item_ref.h"

#include <QPointer>
#include <QWidget>

class QDockWidget;

namespace footlight {

class GameScreen;
class Workbench;
class Workspace;

/// Where the game is shown: large, in the place of one scene's stage, or else small, in a panel beside the work.
class ScreenPlace : public QObject {
    Q_OBJECT

public:
    /// Adds the panel, which takes the screen.
    ScreenPlace(Workbench& workbench, GameScreen& screen, const QString& title, QObject* parent);

    /// From `bringForward` until `leave`.
    bool isInUse() const { return isInUse_; }
    bool isOnStage() const { return !covered_.isNull(); }

    /// Shows the game, and gives it the keys.
    void bringForward();
    /// Gives all of its room back, and returns to any tab that it has led away from.
    void leave();
    void toggleSize();
    /// If a scene's tab is in front, this scene's takes its place, under the game if that is large.
    void followTo(const ItemRef& scene);

signals:
    void moved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the user has asked for. Small lasts for one run, and large for the next ones too.
    enum class Wish { None, Small, Large };

    /// Null unless the tab in front is a scene's stage.
    Workspace* currentStage() const;
    void goToStage();
    void returnFromStage();
    void makeSmall();
    void arrange();
    void cover(Workspace* stage);
    void markTab();
    void takeFocus();

    Workbench& workbench_;
    GameScreen& screen_;
    QWidget* holder_;
    QDockWidget* panel_;
    bool isInUse_ = false;
    bool isBeside_ = false;
    Wish wish_ = Wish::None;
    ItemRef host_; ///< The scene in whose tab it plays. The game itself may be in any other.
    QPointer<Workspace> covered_;
    QPointer<QWidget> proxyOfCovered_;
    QPointer<Workspace> leftTab_;
};

} // namespace footlight
