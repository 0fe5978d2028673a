#include "editor/paint/frame_commands.h"

#include "editor/document/document.h"
#include "editor/layers/arrangement.h"
#include "editor/paint/picture/point_edits.h"
#include "editor/paint/pixels/regions.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"

#include <numeric>

namespace footlight::paint {

FrameCommands::FrameCommands(Session& session) : session_(session), easel_(session.easel) {
    int group = 0;
    const auto command = [&](const char* id, const QString& text, const char* icon, const char* keys,
                             std::function<void()> run, std::function<bool()> enabled = {}) {
        return session.addCommand({QString("paint.") + id, text, icon, keys, Menu::Frame, group}, std::move(run),
                                  std::move(enabled));
    };
    const auto hasSeveral = [this] { return easel_.sheet().frameCount() > 1; };
    const auto selects = [this](std::size_t count) {
        return [this, count] { return easel_.selectedFrames().size() >= count; };
    };
    forToolBar = {
        command("add_frame", tr("Add Empty Frame"), "add", "Alt+B; Ctrl+Alt+N",
                [this] { insert(tr("Add frame"), {blankFrame}, false); }),
        command("duplicate_frame", tr("Duplicate Frames"), "duplicate", "N; Alt+N",
                [this] { insert(tr("Duplicate frame"), easel_.selectedFrames(), false); }),
        command(
            "delete_frame", tr("Delete Frames"), "delete", "Shift+Del; Alt+C", [this] { remove(); }, hasSeveral),
    };
    forMenu = forToolBar;
    forMenu.insert(forMenu.end() - 1,
                   command("duplicate_linked", tr("Duplicate Frames, Linked"), "link", "Alt+M",
                           [this] { insert(tr("Duplicate frame"), easel_.selectedFrames(), true); }));
    ++group;
    forMenu.insert(forMenu.end(), {nullptr,
                                   command(
                                       "reverse", tr("Reverse"), "", "Alt+Shift+I", [this] { reverse(); }, selects(2)),
                                   command("ping_pong", tr("Ping-Pong"), "", "", [this] { pingPong(); }, selects(3))});
    ++group;
    command("previous_frame", tr("Previous Frame"), "", ",", [this] { easel_.stepFrame(-1); }, hasSeveral);
    command("next_frame", tr("Next Frame"), "", ".", [this] { easel_.stepFrame(1); }, hasSeveral);
    command("first_frame", tr("First Frame"), "", "Home", [this] { select(0, 1); }, hasSeveral);
    command(
        "last_frame", tr("Last Frame"), "", "End", [this] { select(easel_.sheet().frameCount() - 1, 1); }, hasSeveral);
    forMenu.push_back(command(
        "select_frames", tr("Select All Frames"), "", "",
        [this] { easel_.selectFrames(sameFrames(easel_.sheet()), easel_.frame()); }, hasSeveral));
}

void FrameCommands::select(int first, int count) {
    std::vector<int> frames(count);
    std::iota(frames.begin(), frames.end(), first);
    easel_.selectFrames(std::move(frames), first);
}

void FrameCommands::insert(const QString& label, const std::vector<int>& sources, bool links) {
    const int last = easel_.selectedFrames().back();
    const int count = std::ssize(sources);
    FrameOrder order = sameFrames(easel_.sheet());
    order.insert(order.begin() + last + 1, sources.begin(), sources.end());
    dropSpareCells(order, last + count);
    const std::string chosen = easel_.animation() ? easel_.animation()->name : "";
    const auto join = [&](SpriteInfo& info) {
        for (Animation& animation : info.animations) {
            const std::size_t step = std::ranges::find(animation.frames, last) - animation.frames.begin();
            for (int i = 1; i <= count && animation.name == chosen && step < animation.frames.size(); ++i)
                insertStep(animation, step + i, last + i);
        }
    };
    if (apply(label, order, links, join))
        select(last + 1, count);
}

void FrameCommands::remove() {
    const std::vector<int> frames = easel_.selectedFrames();
    FrameOrder order = sameFrames(easel_.sheet());
    std::erase_if(order, [&](int frame) { return std::ranges::binary_search(frames, frame); });
    dropSpareCells(order, 0);
    if (apply(tr("Delete frames"), order))
        select(std::min<int>(frames.front(), std::ssize(order) - 1), 1);
}

void FrameCommands::move(int from, int to) {
    const bool takesOthers = std::ranges::binary_search(easel_.selectedFrames(), from);
    const std::vector<int> frames = takesOthers ? easel_.selectedFrames() : std::vector{from};
    FrameOrder order = sameFrames(easel_.sheet());
    std::erase_if(order, [&](int frame) { return std::ranges::binary_search(frames, frame); });
    const auto place = std::ranges::lower_bound(order, to > from ? to + 1 : to);
    const int first = static_cast<int>(place - order.begin());
    order.insert(place, frames.begin(), frames.end());
    if (apply(tr("Move frame"), order))
        select(first, std::ssize(frames));
}

/// The drawings change places and the frames keep their numbers, so that what plays them plays them backward.
void FrameCommands::reverse() {
    const std::vector<int>& frames = easel_.selectedFrames();
    const auto reverseCels = [&](Picture& picture) {
        for (const int layer : layers::layersWithCels(*picture.layers, easel_.selectedLayers())) {
            if (!picture.layers->isLocked(layer))
                layers::reverseCels(picture.layers->layers[layer].cels, frames);
        }
        FrameOrder order = sameFrames(picture.info.sheet);
        for (std::size_t i = 0; i < frames.size(); ++i)
            order[frames[i]] = frames[frames.size() - 1 - i];
        if (easel_.selectsAllLayers())
            rearrangePoints(picture.info, order);
    };
    easel_.changePicture(tr("Reverse"), [&](Picture& picture) {
        return ensureLayers(picture, easel_.clear().has_value()).map([&] { reverseCels(picture); });
    });
}

void FrameCommands::pingPong() {
    const std::vector<int>& frames = easel_.selectedFrames();
    insert(tr("Ping-pong"), std::vector(frames.rbegin() + 1, frames.rend() - 1), true);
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
    // A hidden layer may have something there.
    for (const layers::Layer& layer : easel_.layerList()) {
        for (const layers::Cels::Entry& entry : layer.cels.entries())
            lastUsed = layer.isBackground || entry.cel->bounds().empty() ? lastUsed : std::max(lastUsed, entry.frame);
    }
    while (std::ssize(order) > keptUpTo + 1 && order.back() > lastUsed &&
           drawnBounds(easel_.flat(), sheet.frameRect(order.back()), session_.toolbox.flatBlank()).empty())
        order.pop_back();
}

bool FrameCommands::apply(const QString& label, const FrameOrder& order, bool links,
                          const std::function<void(SpriteInfo&)>& then) {
    const Renumbering numbers(order, easel_.sheet().frameCount());
    easel_.finishGesture();
    const std::optional<FrameUses> uses = numbers.changesAny() ? std::optional(findUses()) : std::nullopt;
    const DoubtfulUses doubts(session_.studio, toQt(easel_.item().name),
                              uses ? uses->doubts(numbers) : std::vector<Place>());
    if (!hasAgreed_ &&
        !doubts.confirm(session_.workspace, tr("Frames get new numbers. This code cannot follow by itself:")))
        return false;
    hasAgreed_ |= !doubts.empty();
    const Pixel blank = session_.toolbox.blank(0);
    const auto change = [&, canBeClear = easel_.clear().has_value()](Picture& picture) {
        const Result<> ready = links ? ensureLayers(picture, canBeClear) : Result<>();
        return ready.and_then([&] { return rearrangeFrames(picture, order, blank, links); }).map([&] {
            if (then)
                then(picture.info);
        });
    };
    const auto follow = [&](Edit& edit) {
        if (uses)
            uses->renumber(edit, numbers);
    };
    if (!easel_.changePicture(label, change, follow))
        return false;
    doubts.listAfterEdit();
    return true;
}

FrameUses FrameCommands::findUses() const {
    const Project& project = session_.studio.document().project();
    return {project, *easel_.item().in(project)};
}

} // namespace footlight::paint
