#pragma once

#include "editor/paint/toolbox.h"
#include "editor/ui/studio/actions.h"

#include <QElapsedTimer>
#include <QTimer>

namespace footlight::paint {

/// The clock of the looping preview and of colour cycles. It costs nothing while stopped.
class LoopClock : public QObject {
    Q_OBJECT

public:
    LoopClock();

    bool running() const { return timer_.isActive(); }
    void start(double tickRate);
    void stop();
    /// 0 while stopped.
    int tick() const { return tick_; }

signals:
    void ticked();

private:
    QTimer timer_;
    QElapsedTimer clock_;
    double tickRate_ = 0;
    int tick_ = 0;
};

/// The places of the paint workspace's commands in their menus.
enum Group { SizeGroup, TransformGroup, PaintingGroup, ColorGroup, ViewGroup = 5, AnimationGroup = 20 };

/// All that the parts of one paint workspace share.
struct Session {
    Session(Studio& studio, const ItemRef& item, Kit& kit, QWidget* workspace);

    /// A command of the workspace, or of the part of it that is `scope`. It ends any gesture before it runs.
    QAction* addCommand(const ActionSpec& spec, std::function<void()> run, std::function<bool()> enabled = {},
                        QWidget* scope = nullptr);
    /// A command that switches one of the toolbox's options.
    QAction* addSwitch(ActionSpec spec, bool& option);
    /// The current frame; while the clock runs, that of the chosen animation, or of all frames if there is none.
    int shownFrame() const;

    Studio& studio;
    QWidget* workspace;
    Easel easel;
    Toolbox toolbox;
    LoopClock loopClock;
    QAction* play; ///< Starts and stops `loopClock`.
};

} // namespace footlight::paint
