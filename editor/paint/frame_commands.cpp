#include "editor/paint/frame_commands.h"

#include "editor/document/document.h"
#include "editor/paint/pixels/regions.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"

namespace footlight::paint {

void FrameCommands::insert(bool copy) {
    const int current = easel_.frame();
    FrameOrder order = sameFrames(easel_.sheet());
    order.insert(order.begin() + current + 1, copy ? current : blankFrame);
    dropSpareCells(order, current + 1);
    const std::string chosen = easel_.animation() ? easel_.animation()->name : "";
    apply(copy ? tr("Duplicate frame") : tr("Add frame"), order, current + 1, [&](SpriteInfo& info) {
        for (Animation& animation : info.animations) {
            const std::size_t step = std::ranges::find(animation.frames, current) - animation.frames.begin();
            if (animation.name == chosen && step < animation.frames.size())
                insertStep(animation, step + 1, current + 1);
        }
    });
}

void FrameCommands::remove(const std::vector<int>& frames) {
    if (frames.empty())
        return;
    FrameOrder order = sameFrames(easel_.sheet());
    std::erase_if(order, [&](int frame) { return std::ranges::binary_search(frames, frame); });
    dropSpareCells(order, 0);
    apply(tr("Delete frames"), order, std::min<int>(frames.front(), std::ssize(order) - 1));
}

void FrameCommands::move(int from, int to) {
    FrameOrder order = sameFrames(easel_.sheet());
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    apply(tr("Move frame"), order, to);
}

/// The blank cells that end a sheet of several rows are room, unless something names them.
void FrameCommands::dropSpareCells(FrameOrder& order, int keptUpTo) const {
    const Sheet& sheet = easel_.sheet();
    if (sheet.columns() == sheet.frameCount() || sheet.columns() == 1)
        return;
    int lastUsed = findUses().last();
    for (const Animation& animation : easel_.info().animations)
        for (const int frame : animation.frames)
            lastUsed = std::max(lastUsed, frame);
    while (std::ssize(order) > keptUpTo + 1 && order.back() > lastUsed &&
           drawnBounds(easel_.image(), sheet.frameRect(order.back()), session_.toolbox.blank()).empty())
        order.pop_back();
}

void FrameCommands::apply(const QString& label, const FrameOrder& order, int show,
                          const std::function<void(SpriteInfo&)>& then) {
    const Renumbering numbers(order, easel_.sheet().frameCount());
    easel_.finishGesture();
    const std::optional<FrameUses> uses = numbers.changesAny() ? std::optional(findUses()) : std::nullopt;
    const DoubtfulUses doubts(session_.studio, toQt(easel_.item().name),
                              uses ? uses->doubts(numbers) : std::vector<Place>());
    if (!hasAgreed_ &&
        !doubts.confirm(session_.workspace, tr("Frames get new numbers. This code cannot follow by itself:")))
        return;
    hasAgreed_ |= !doubts.empty();
    const Pixel blank = session_.toolbox.blank();
    const auto change = [&](Picture& picture) {
        return rearrangeFrames(picture, order, blank).map([&] {
            if (then)
                then(picture.info);
        });
    };
    const auto follow = [&](Edit& edit) {
        if (uses)
            uses->renumber(edit, numbers);
    };
    if (!easel_.changePicture(label, change, follow))
        return;
    easel_.setFrame(show);
    doubts.listAfterEdit();
}

FrameUses FrameCommands::findUses() const {
    const Project& project = session_.studio.document().project();
    return {project, *easel_.item().in(project)};
}

} // namespace footlight::paint
