#include "editor/import/replaced_sheet.h"

#include "editor/document/animation_frames.h"
#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/frame_uses.h"
#include "editor/document/tiles/made_tiles.h"
#include "editor/document/written_numbers.h"
#include "engine/base/strings.h"

#include <QCoreApplication>

namespace footlight::importing {
namespace {

/// Those that the new file has too take their frames from it.
AnimationFrames ownAnimations(const Item& sprite, const Arrival& arrival) {
    std::set<std::string> fromSource;
    for (const Clip& clip : arrival.files[0]->artwork().clips)
        fromSource.emplace(trimmed(clip.name));
    return AnimationFrames(sprite, fromSource);
}

} // namespace

ReplacedSheet::ReplacedSheet(const Document& document, const Arrival& arrival, Purpose purpose) : arrival_(&arrival) {
    const Item* item = document.project().find(arrival.kind, arrival.name);
    if (!item || item->kind != FileKind::Sprite)
        return;
    before_ = document.image(item->path).value_or(nullptr);
    from_ = readSpriteInfo(*item);
    keepsFrameSize_ = purpose == Purpose::Refresh && item->json()["frame_size"];
    takesWholePicture_ = purpose == Purpose::Refresh && !keepsFrameSize_;
}

void ReplacedSheet::findFramesIn(const Prepared& prepared) {
    if (!before_ || from_.sheet.frameCount() == 0 || arrival_->medium() != Medium::Picture)
        return;
    const Assembly& picture = *prepared.picture;
    Sheet to{.imageSize = picture.image.size, .frameSize = picture.frameSize, .transparent = picture.key};
    if (!picture.rearranged && keepsFrameSize_)
        to.frameSize = from_.sheet.frameSize;
    else if (!picture.rearranged && takesWholePicture_)
        to.frameSize = to.imageSize;
    if (to.frameSize == from_.sheet.frameSize && lacksOnlyMadeTiles(from_, to.imageSize))
        return;
    if (to.columns() != from_.sheet.columns() || to.frameCount() != from_.sheet.frameCount())
        match_ = matchFrames(*before_, from_.sheet, picture.image, to, arrival_->pictures().size() > 1);
}

std::vector<Place> ReplacedSheet::follow(Edit& edit, std::span<const ReplacedSheet> sheets) {
    const Project& project = edit.document().project();
    std::vector<Place> doubts;
    std::vector<std::tuple<FrameUses, AnimationFrames, Renumbering>> changes;
    for (const ReplacedSheet& sheet : sheets) {
        const Item* sprite = project.find(FileKind::Sprite, sheet.arrival_->name);
        if (!sprite || !sheet.match_)
            continue;
        const Renumbering renumbering(sheet.match_->order, sheet.from_.sheet.frameCount());
        if (!renumbering.changesAny() && sheet.match_->unsure.empty())
            continue;
        const auto& [uses, animations, numbers] =
            changes.emplace_back(FrameUses(project, *sprite), ownAnimations(*sprite, *sheet.arrival_), renumbering);
        const auto isUnsure = [&](int frame) { return sheet.match_->unsure.contains(frame); };
        std::ranges::copy(animations.placesOf(isUnsure), std::back_inserter(doubts));
        std::ranges::copy(uses.placesOf(isUnsure), std::back_inserter(doubts));
        std::ranges::copy(uses.doubts(), std::back_inserter(doubts));
    }
    // Numbers in code are found by their offsets, so those of all sheets go in before anything moves them.
    std::vector<WrittenNumber> code;
    for (const auto& [uses, animations, numbers] : changes)
        std::ranges::copy(uses.changedInCode(numbers), std::back_inserter(code));
    writeNumbers(edit, std::move(code));
    for (const auto& [uses, animations, numbers] : changes) {
        uses.renumberProperties(edit, numbers);
        animations.renumber(edit, numbers);
    }
    return doubts;
}

QString ReplacedSheet::warning() {
    return QCoreApplication::translate(
        "ReplacedSheet",
        "The source has another size, so frames get new numbers or are gone. These may not show what they did:");
}

} // namespace footlight::importing
