#include "editor/document/step.h"

#include "editor/document/document.h"

namespace footlight {

Step::Step(Document& document, const QString& label, QString mergeKey, std::vector<FileDelta> deltas)
    : QUndoCommand(label), document_(document), mergeKey_(std::move(mergeKey)), deltas_(std::move(deltas)) {}

void Step::undo() {
    document_.replay(deltas_, Toward::Before);
}

void Step::redo() {
    if (std::exchange(pushed_, true))
        document_.replay(deltas_, Toward::After);
}

bool Step::mergeWith(const QUndoCommand* next) {
    const auto& later = *static_cast<const Step*>(next);
    if (later.mergeKey_ != mergeKey_)
        return false;
    std::vector<FileDelta> merged = deltas_;
    for (const FileDelta& delta : later.deltas_) {
        const auto earlier = std::ranges::find(merged, delta.path(), &FileDelta::path);
        if (earlier == merged.end()) {
            merged.push_back(delta);
            continue;
        }
        const SharedFile now = fileAt(document_.files(), delta.path());
        const SharedFile first = earlier->apply(delta.apply(now, Toward::Before), Toward::Before);
        if (std::optional<FileDelta> both = FileDelta::between(delta.path(), first, now))
            *earlier = std::move(*both);
        else if (isPainted(now) != isPainted(first))
            return false; // The pixels are as they were, but undo must still bring back the file's own bytes.
        else
            merged.erase(earlier);
    }
    deltas_ = std::move(merged);
    setObsolete(deltas_.empty());
    return true;
}

} // namespace footlight
