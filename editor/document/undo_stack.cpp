#include "editor/document/undo_stack.h"

#include "editor/document/step.h"

namespace footlight {

UndoStack::UndoStack() = default;
UndoStack::~UndoStack() = default;

QString UndoStack::undoText() const {
    return canUndo() ? steps_[index_ - 1]->label() : QString();
}

QString UndoStack::redoText() const {
    return canRedo() ? steps_[index_]->label() : QString();
}

void UndoStack::push(std::unique_ptr<Step> step) {
    for (; canRedo(); steps_.pop_back())
        refund(*steps_.back());
    if (canUndo()) {
        refund(*steps_.back());
        if (steps_.back()->mergeWith(*step)) {
            step = std::move(steps_.back());
            steps_.pop_back();
        } else {
            charge(*steps_.back());
        }
    }
    if (!step->deltas().empty()) {
        charge(*step);
        steps_.push_back(std::move(step));
    }
    const bool hadDroppedSteps = hasDroppedSteps_;
    for (; bytes_ > mostBytes && count() > 1; steps_.pop_front()) {
        refund(*steps_.front());
        hasDroppedSteps_ = true;
    }
    index_ = count();
    emit changed();
    if (hasDroppedSteps_ != hadDroppedSteps)
        emit firstStepDropped();
}

void UndoStack::undo() {
    if (canUndo()) {
        steps_[--index_]->replay(Toward::Before);
        emit changed();
    }
}

void UndoStack::redo() {
    if (canRedo()) {
        steps_[index_++]->replay(Toward::After);
        emit changed();
    }
}

void UndoStack::revise(const std::function<void(Step&, bool)>& change) {
    for (int i = 0; i < count(); ++i) {
        const bool isDone = i < index_;
        Step& step = *steps_[isDone ? index_ - 1 - i : i];
        refund(step);
        change(step, isDone);
        charge(step);
    }
}

void UndoStack::charge(const Step& step) {
    for (const FileDelta& delta : step.deltas()) {
        bytes_ += delta.ownBytes();
        for (const SharedFile& file : delta.wholeVersions()) {
            if (file && holders_[file.get()]++ == 0)
                bytes_ += bytesHeldBy(file);
        }
    }
}

void UndoStack::refund(const Step& step) {
    for (const FileDelta& delta : step.deltas()) {
        bytes_ -= delta.ownBytes();
        for (const SharedFile& file : delta.wholeVersions()) {
            if (file && --holders_[file.get()] == 0) {
                holders_.erase(file.get());
                bytes_ -= bytesHeldBy(file);
            }
        }
    }
}

} // namespace footlight
