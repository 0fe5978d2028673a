#include "editor/paint/session.h"

#include "editor/document/document.h"
#include "editor/ui/studio/studio.h"

namespace footlight::paint {

LoopClock::LoopClock() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        tick_ = static_cast<int>(std::llround(clock_.elapsed() * tickRate_ / 1000) % INT_MAX);
        emit ticked();
    });
}

void LoopClock::start(double tickRate) {
    tickRate_ = tickRate;
    clock_.start();
    timer_.start(std::max(16, static_cast<int>(1000 / tickRate)));
}

void LoopClock::stop() {
    timer_.stop();
    tick_ = 0;
    emit ticked();
}

Session::Session(Studio& studio, const ItemRef& item, Kit& kit, QWidget* workspace)
    : studio(studio), workspace(workspace), easel(studio, item), toolbox(easel, kit),
      play(addCommand({"paint.play", Easel::tr("Run Animation and Cycles"), "play", "",
                       item.kind == FileKind::Sprite ? Menu::Frame : Menu::Image, AnimationGroup, true},
                      {})) {
    QObject::connect(play, &QAction::toggled, &loopClock, [this](bool on) {
        if (on)
            loopClock.start(this->studio.document().stagedGame()->tickRate);
        else
            loopClock.stop();
    });
}

QAction* Session::addCommand(const ActionSpec& spec, std::function<void()> run, std::function<bool()> enabled,
                             QWidget* scope) {
    QAction* action = studio.actions().addTo(scope ? scope : workspace, spec, [this, run = std::move(run)] {
        easel.finishGesture();
        if (run)
            run();
    });
    const auto update = [this, action, enabled = std::move(enabled)] {
        action->setEnabled(!easel.fault() && (!enabled || enabled()));
    };
    QObject::connect(&toolbox, &Toolbox::changed, action, update);
    QObject::connect(&easel, &Easel::marqueeChanged, action, update);
    update();
    return action;
}

int Session::shownFrame() const {
    const int tick = loopClock.tick();
    if (!loopClock.running())
        return easel.frame();
    if (const Animation* animation = easel.animation(); animation && !animation->frames.empty())
        return animation->frames[stepAt(*animation, tick)];
    return tick / usualTicks % easel.sheet().frameCount();
}

QAction* Session::addSwitch(ActionSpec spec, bool& option) {
    spec.checkable = true;
    QAction* action = addCommand(spec, [this, &option] {
        option = !option;
        emit toolbox.changed();
    });
    QObject::connect(&toolbox, &Toolbox::changed, action, [action, &option] { action->setChecked(option); });
    action->setChecked(option);
    return action;
}

} // namespace footlight::paint
