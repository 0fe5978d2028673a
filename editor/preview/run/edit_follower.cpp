#include "editor/preview/run/edit_follower.h"

#include "editor/document/document.h"
#include "editor/preview/run/playback.h"
#include "editor/ui/studio/item_ref.h"

namespace footlight {
namespace {

using namespace std::chrono_literals;

/// If every move of a drag cancelled the replay before it, none would ever be seen.
constexpr auto graceOfAReplay = 100ms;
/// Pixels decide what a click hits, so painting needs a replay too, once the brush rests.
constexpr auto restOfABrush = 500ms;

} // namespace

EditFollower::EditFollower(Document& document, Playback& playback) : document_(document), playback_(playback) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &EditFollower::startReplay);
    connect(&document, &Document::changed, this, &EditFollower::follow);
    connect(&document, &Document::checked, this, &EditFollower::followCheck);
    connect(&playback, &Playback::replayed, this, [this] {
        if (timer_.isActive() && wait_ == Wait::RunningReplay)
            replayAfter(Wait::PendingEvents);
    });
}

void EditFollower::replayAfter(Wait wait) {
    wait_ = wait;
    switch (wait) {
    case Wait::PendingEvents: timer_.start(0ms); break;
    case Wait::RunningReplay: timer_.start(graceOfAReplay); break;
    case Wait::MovingBrush: timer_.start(restOfABrush); break;
    }
}

void EditFollower::follow(const Change& change) {
    const ItemRef startScene{FileKind::Scene, playback_.recording().take().scene};
    if (const std::optional<ItemRef> renamed = startScene.renamedBy(change))
        playback_.setStartScene(renamed->name);
    const bool concernsPlay = std::ranges::any_of(change.files, [](const FileChange& file) {
        const std::optional<ItemRef> item = ItemRef::ofPath(file.path);
        return !item || item->kind != FileKind::Take;
    });
    const bool goesOnWithDrag = std::exchange(dragging_, change.cause == Change::Cause::Preview);
    if (!concernsPlay) {
        // Any change may have cancelled the check.
        if (awaitsCheck_)
            replayAfter(Wait::PendingEvents);
        return;
    }
    if (!goesOnWithDrag)
        playback_.setBaseline();

    const bool rulesAreWaiting = timer_.isActive() && wait_ != Wait::MovingBrush;
    if (rulesAreWaiting || (awaitsCheck_ && change.onlyPixels()))
        return;
    if (change.onlyPixels() && !broken_) {
        playback_.repaint(document_.game());
        replayAfter(Wait::MovingBrush);
        emit changed();
    } else {
        replayAfter(dragging_ && playback_.isReplaying() ? Wait::RunningReplay : Wait::PendingEvents);
    }
}

void EditFollower::followCheck() {
    if (!awaitsCheck_)
        return;
    if (document_.checkSoon()) {
        timer_.stop();
        startReplay();
    } else if (const Compilation& midDrag = document_.lastCheck();
               dragging_ && midDrag.playable && !playback_.isReplaying()) {
        playback_.replayWith(midDrag.game);
    }
}

void EditFollower::startReplay() {
    awaitsCheck_ = !document_.checkSoon();
    if (awaitsCheck_)
        return;
    broken_ = !document_.isPlayable();
    if (!broken_)
        playback_.replayWith(document_.game());
    emit changed();
}

} // namespace footlight
