#include "editor/stage/sequence/sequence_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/ui/conversions.h"

namespace footlight {
namespace {

namespace keys = sequence_keys;

/// In pixels.
constexpr double recordingTolerance = 4;

Json pixelOf(Vec2 point) {
    return toJson(snapped(point, 1));
}

} // namespace

SequenceTool::SequenceTool(StageCanvas& canvas, OpenSequence& sequence) : StageTool(canvas), sequence_(sequence) {
    QObject::connect(&sequence, &OpenSequence::changed, &listener_, [this] {
        dragged_.reset();
        record();
        this->canvas().update();
    });
}

void SequenceTool::pressed(const Pointer& pointer) {
    if (cancel() || !sequence_.moment() || pointer.button != Qt::LeftButton)
        return;
    const Selection under = playersAt(pointer);
    const auto selected = std::ranges::find_first_of(under, canvas().selection());
    const bool adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool isArmed = sequence_.isArmed();
    if (const std::optional<Property> pose = poseAt(pointer.inWidget)) {
        startPose(*pose, pointer.position);
    } else if (const std::optional<Handle> handle = isArmed ? std::nullopt : handleAt(pointer.inWidget)) {
        sequence_.select({handle->key});
        drag_ = Drag{pointer, handle};
    } else if (isOnCameraFrame(pointer.inWidget)) {
        studio().selection().select({});
        drag_ = Drag{pointer, {}, {{TrackName::of(TrackKind::Camera), sequence_.moment()->world().camera()}}};
    } else if (selected != under.end()) {
        grabPlayers(pointer, *selected);
    } else if (const std::optional<Handle> ghost = isArmed || adds ? std::nullopt : ghostAt(pointer.pixel)) {
        sequence_.select({ghost->key});
        drag_ = Drag{.from = pointer, .handle = ghost};
        if (!under.empty())
            drag_->onClick = Selection{under.front()};
    } else if (!under.empty()) {
        grabPlayers(pointer, under.front());
    } else {
        studio().selection().select(adds ? canvas().selection() : Selection());
        drag_ = Drag{pointer};
    }
    if (drag_ && !drag_->moved.empty() && (sequence_.isPlaying() || isArmed)) {
        drag_->recorded.push_back({sequence_.tick()});
        sequence_.play(true);
    }
}

void SequenceTool::grabPlayers(const Pointer& pointer, SceneObject player) {
    const bool adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
    Selection selection = canvas().selection();
    const bool wasSelected = std::erase(selection, player) > 0;
    if (!adds)
        selection.clear();
    if (!adds || !wasSelected)
        selection.push_back(player);
    if (!wasSelected)
        studio().selection().select(selection);
    drag_ = Drag{.from = pointer, .onClick = selection};
    for (const std::string& name : sequence_.selectedPlayers()) {
        const TrackName track = TrackName::of(TrackKind::Path, name);
        drag_->moved.emplace_back(track, toVec2(sequence_.valueNow(track)));
    }
    if (drag_->moved.empty())
        drag_.reset();
}

void SequenceTool::startPose(Property property, Vec2 start) {
    const TrackName track{sequence_.selectedPlayers().front(), std::string(describe(property).field.key)};
    const double first = sequence_.valueNow(track).number;
    gesture_ = poseGesture(canvas(), *onlyPlayer(), property, start, first, [this, track, first](double number) {
        if (std::abs(number - first) > 1e-3)
            sequence_.setKeys({{track, tidyNumber(number)}});
    });
}

Vec2 SequenceTool::offsetFor(const Pointer& pointer) const {
    Vec2 by = pointer.position - drag_->from.position;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        (std::abs(by.x) > std::abs(by.y) ? by.y : by.x) = 0;
    const Vec2 start = drag_->handle ? drag_->handle->value : drag_->moved[0].second;
    const double step = context().snapStep(pointer.modifiers);
    Vec2 to{std::round((start.x + by.x) / step) * step, std::round((start.y + by.y) / step) * step};
    if (!drag_->handle && drag_->moved[0].first.player.empty()) {
        // The camera clings to the scene's edges, since beyond them there is nothing to see.
        const SharedLayout moment = sequence_.moment();
        const auto cling = [&](double& at, int last) {
            for (const int edge : {0, last})
                at = std::abs(at - edge) <= canvas().reach(3 * gripReach) ? edge : at;
        };
        cling(to.x, moment->info().size.width - moment->world().view().width);
        cling(to.y, moment->info().size.height - moment->world().view().height);
    }
    return to - start;
}

void SequenceTool::moved(const Pointer& pointer) {
    if (!sequence_.moment())
        return;
    if (gesture_) {
        gesture_->drag(pointer);
        return;
    }
    if (!drag_) {
        const bool grips = handleAt(pointer.inWidget) || isOnCameraFrame(pointer.inWidget);
        canvas().setToolCursor(poseAt(pointer.inWidget) ? Qt::CrossCursor
                               : grips                  ? Qt::SizeAllCursor
                                                        : Qt::ArrowCursor);
        return;
    }
    drag_->hasMoved |= distance(pointer.inWidget, drag_->from.inWidget) >= dragThreshold;
    if (!drag_->hasMoved)
        return;
    if (!drag_->handle && drag_->moved.empty()) {
        gesture_ = rubberBandGesture(canvas(), std::exchange(drag_, {})->from.position, canvas().selection());
        gesture_->drag(pointer);
        return;
    }
    drag_->by = offsetFor(pointer);
    if (KeyNames made; drag_->recorded.empty())
        sequence_.showDraft(draggedTracks(made));
    dragged_.reset();
    canvas().update();
}

void SequenceTool::record() {
    if (drag_ && !drag_->recorded.empty() && sequence_.tick() > drag_->recorded.back().tick)
        drag_->recorded.push_back({sequence_.tick(), drag_->by});
}

Json SequenceTool::draggedTracks(KeyNames& made) const {
    Json tracks = sequence_.savedTracks();
    if (const std::optional<Handle>& handle = drag_->handle) {
        needKey(tracks, handle->key).set(handle->bends ? keys::via : keys::value, pixelOf(handle->value + drag_->by));
        made = {handle->key};
        return tracks;
    }
    std::vector<CurveKey> points = drag_->recorded;
    if (points.empty())
        points.push_back({sequence_.tick()});
    points.back().value = drag_->by;
    points = thinned(points, recordingTolerance);
    for (const auto& [track, start] : drag_->moved) {
        KeyNames replaced;
        for (const Json& key : TrackView(findTrack(tracks, track)).keys()) {
            if (tickOfKey(key) > points.front().tick && tickOfKey(key) <= points.back().tick)
                replaced.insert({track, tickOfKey(key)});
        }
        removeKeys(tracks, replaced);
        for (const CurveKey& point : points) {
            const KeyName key = sequence_.putKey(tracks, {track, point.tick}, pixelOf(start + point.value));
            if (point.via)
                needKey(tracks, key).set(keys::via, pixelOf(start + *point.via));
            made.insert(key);
        }
    }
    return tracks;
}

void SequenceTool::released(const Pointer& pointer) {
    if ((!drag_ && !gesture_) || !sequence_.moment())
        return;
    moved(pointer);
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        canvas().endGesture();
        gesture->finish();
        return;
    }
    KeyNames made;
    const std::optional<Json> tracks = drag_->hasMoved ? std::optional(draggedTracks(made)) : std::nullopt;
    const bool wasRecording = !drag_->recorded.empty();
    const std::optional<Selection> onClick = drag_->onClick;
    cancel();
    if (!tracks && onClick)
        studio().selection().select(*onClick);
    if (!tracks)
        return;
    sequence_.setArmed(false);
    sequence_.commit(wasRecording ? tr("Record path") : tr("Set key"), *tracks);
    sequence_.select(made);
}

void SequenceTool::doubleClicked(const Pointer& pointer) {
    const std::optional<Handle> handle = handleAt(pointer.inWidget);
    if (!handle) {
        pressed(pointer);
    } else if (handle->bends) {
        Json tracks = sequence_.savedTracks();
        setMember(needKey(tracks, handle->key), keys::via, {});
        sequence_.commit(tr("Straighten path"), tracks);
    } else {
        sequence_.seek(handle->key.tick);
    }
}

bool SequenceTool::cancel() {
    if (std::exchange(gesture_, {})) {
        canvas().endGesture();
        return true;
    }
    const std::optional<Drag> drag = std::exchange(drag_, {});
    if (drag && !drag->recorded.empty())
        sequence_.pause();
    if (drag)
        sequence_.showDraft({});
    return drag.has_value();
}

SharedLayout SequenceTool::layout() {
    SharedLayout moment = sequence_.moment();
    if (!moment || !drag_ || drag_->moved.empty())
        return moment;
    if (!dragged_) {
        std::vector<SceneLayout::NumberChange> changes;
        for (const auto& [track, start] : drag_->moved) {
            if (const std::optional<std::size_t> player = playerNamed(*moment, track.player)) {
                changes.push_back({*player, moment->isRole() ? Property::OffsetX : Property::X, start.x + drag_->by.x});
                changes.push_back({*player, moment->isRole() ? Property::OffsetY : Property::Y, start.y + drag_->by.y});
            }
        }
        const auto copy = std::make_shared<SceneLayout>(*moment);
        copy->setNumbers(changes);
        dragged_ = copy;
    }
    return dragged_;
}

QString SequenceTool::hint() const {
    if (const SharedLayout moment = sequence_.moment(); moment && moment->world().fault())
        return toSentence(*moment->world().fault());
    if (gesture_)
        return gesture_->hint();
    if (sequence_.isArmed() || sequence_.isPlaying())
        return tr("Hold a player and move it to record its path");
    return sequence_.isOfRole() ? tr("Drag a part to make a key")
                                : tr("Drag a player or the camera's frame to make a key");
}

} // namespace footlight
