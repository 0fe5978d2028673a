#include "editor/document/step.h"

#include "editor/document/document.h"

namespace footlight {

Step::Step(Document& document, QString label, QString mergeKey, std::vector<FileDelta> deltas)
    : document_(document), label_(std::move(label)), mergeKey_(std::move(mergeKey)), deltas_(std::move(deltas)) {}

FileDelta* Step::deltaOf(std::string_view path) {
    const auto found = std::ranges::find(deltas_, path, &FileDelta::path);
    return found == deltas_.end() ? nullptr : &*found;
}

void Step::replay(Toward side) const {
    document_.replay(deltas_, side);
}

bool Step::mergeWith(const Step& later) {
    if (mergeKey_.isEmpty() || later.mergeKey_ != mergeKey_)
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
    return true;
}

} // namespace footlight
