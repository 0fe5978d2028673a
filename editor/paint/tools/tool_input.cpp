#include "editor/paint/tools/tool_input.h"

#include <QTabletEvent>

namespace footlight::paint {

ToolInput::ToolInput(Easel& easel, Toolbox& toolbox) : easel_(easel), toolbox_(toolbox) {
    constexpr int sprayMs = 30;
    spraying_.setInterval(sprayMs);
    spraying_.callOnTimeout([this] {
        if (!move(last_))
            spraying_.stop();
    });
}

void ToolInput::notePen(const QTabletEvent& event) {
    // A pen that only hovers says nothing of how the mouse will press.
    if (event.pressure() <= 0)
        return;
    pressure_ = event.pressure();
    isPenReversed_ = event.pointerType() == QPointingDevice::PointerType::Eraser;
}

Touch ToolInput::touchAt(Vec2 position, Qt::KeyboardModifiers modifiers, double reach) const {
    return {position,  button_ == Qt::RightButton ? ColorWell::Secondary : ColorWell::Primary,
            modifiers, reach,
            lastEnd_,  pressure_};
}

void ToolInput::press(Touch touch, Qt::MouseButton button) {
    if (easel_.fault() || (button != Qt::LeftButton && button != Qt::RightButton))
        return;
    if (easel_.inGesture() && button != button_) {
        easel_.cancelGesture();
        return;
    }
    button_ = button;
    touch = touchAt(touch.position, touch.modifiers, touch.reach);
    if (!activeTool() || !tool_->has(Tool::ManyClicks)) {
        const bool picks = touch.holds(Qt::AltModifier) && !toolbox_.tool().has(Tool::Selects);
        tool_ = picks ? &toolCalled("picker") : isPenReversed_ ? &toolCalled("eraser") : &toolbox_.tool();
        easel_.beginGesture();
        drag_ = tool_->begin(easel_, toolbox_, touch);
    }
    if (tool_->has(Tool::Sprays))
        spraying_.start();
    move(touch);
}

bool ToolInput::move(const Touch& touch) {
    if (!activeTool())
        return false;
    last_ = touch;
    drag_(touch);
    return true;
}

void ToolInput::release(Touch touch, Qt::MouseButton button) {
    if (button != button_)
        return;
    touch.phase = Touch::Phase::Release;
    // Most tools have nothing to add where they last were.
    if (activeTool() && (touch.position != last_.position || tool_->has(Tool::ManyClicks | Tool::Moves)))
        move(touch);
    lastEnd_ = touch.pixel();
    pressure_ = 1;
    isPenReversed_ = false;
    spraying_.stop();
    if (activeTool() && tool_->has(Tool::ManyClicks))
        return;
    easel_.finishGesture();
    drag_ = {};
    button_ = Qt::NoButton;
}

bool ToolInput::enter() {
    if (!activeTool() || !tool_->has(Tool::ManyClicks))
        return false;
    Touch touch = last_;
    touch.phase = Touch::Phase::Enter;
    move(touch);
    easel_.finishGesture();
    return true;
}

void ToolInput::goOnIn(int frame, Vec2 from) {
    easel_.goOnIn(frame);
    drag_ = tool_->begin(easel_, toolbox_, touchAt(from, {}, last_.reach));
}

} // namespace footlight::paint
