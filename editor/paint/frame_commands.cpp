#include "editor/paint/frame_commands.h"

#include "editor/document/document.h"
#include "editor/paint/pixels/regions.h"
#include "editor/ui/conversions.h"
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
    int lastUsed = lastFrameInUse(session_.studio.document().project(), easel_.item().name);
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
    const bool renumbers =
        std::ranges::any_of(sameFrames(easel_.sheet()), [&](int frame) { return numbers.find(frame) != frame; });
    const Pixel blank = session_.toolbox.blank();
    std::vector<FrameCode> doubtful;
    const auto change = [&](Picture& picture) {
        return rearrangeFrames(picture, order, blank).map([&] {
            if (then)
                then(picture.info);
        });
    };
    const auto follow = [&](Edit& edit) {
        if (renumbers)
            doubtful = renumberUses(edit, edit.document().project(), easel_.item().name, numbers);
    };
    if (!easel_.changePicture(label, change, follow))
        return;
    easel_.setFrame(show);
    if (!doubtful.empty())
        pointOut(doubtful);
}

void FrameCommands::pointOut(const std::vector<FrameCode>& doubtful) const {
    Studio& studio = session_.studio;
    std::vector<Place> places;
    for (const FrameCode& use : doubtful) {
        const SharedSource source = studio.document().project().source(use.file);
        places.push_back(source->place(valueAt(source->root(), use.path).span));
    }
    studio.navigation().showUses(toQt(easel_.item().name), places);
    studio.showError(tr("Frames have new numbers. Check the %n places under Uses, which could not follow them.",
                        nullptr, static_cast<int>(places.size())));
}

} // namespace footlight::paint
