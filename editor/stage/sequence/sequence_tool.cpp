#include "editor/stage/sequence/sequence_tool.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/ui/conversions.h"
#include "engine/sim/sequences/curves.h"

namespace footlight {
namespace {

namespace keys = sequence_keys;

/// In pixels.
constexpr double recordingTolerance = 4;

Json pixelOf(Vec2 point) {
    return toJson(toPixel(point + Vec2{0.5, 0.5}));
}

} // namespace

SequenceTool::SequenceTool(StageCanvas& canvas, OpenSequence& sequence) : StageTool(canvas), sequence_(sequence) {
    QObject::connect(&sequence, &OpenSequence::changed, &listener_, [this] {
        dragged_.reset();
        record();
        this->canvas().update();
    });
}

std::vector<SequenceTool::Path> SequenceTool::paths() const {
    std::vector<Path> found;
    const SharedLayout moment = sequence_.moment();
    if (!moment || sequence_.isPlaying())
        return found;
    const auto add = [&](const TrackName& track, Vec2 origin, std::optional<std::size_t> player) {
        if (std::vector<CurveKey> curve = curveOf(TrackView(findTrack(sequence_.tracks(), track))); !curve.empty())
            found.push_back({track, std::move(curve), origin, player});
    };
    for (const std::string& name : sequence_.selectedPlayers()) {
        const std::size_t player = *playerNamed(*moment, name);
        add(TrackName::of(TrackKind::Path, name),
            moment->position({ObjectKind::Player, player}) - placeOnPath(*moment, player), player);
    }
    if (canvas().selection().empty() && !moment->isRole())
        add(TrackName::of(TrackKind::Camera), Box::of(Rect::at({}, moment->game().size)).centre(), {});
    return found;
}

std::optional<SequenceTool::Handle> SequenceTool::handleAt(QPointF inWidget) const {
    const auto isNear = [&](Vec2 point) { return distance(canvas().toWidget(point), inWidget) <= gripReach + 1; };
    for (const Path& path : paths()) {
        // Where it stands now, a drag is of the player itself.
        if (path.player && isNear(path.origin + valueOnCurve(path.keys, sequence_.tick())))
            return std::nullopt;
        for (std::size_t i = 0; i < path.keys.size(); ++i) {
            const CurveKey& key = path.keys[i];
            if (isNear(path.origin + key.value))
                return Handle{{path.track, key.tick}, key.value};
            if (const Vec2 middle = pointBetween(path.keys[i > 0 ? i - 1 : 0], key, 0.5); isNear(path.origin + middle))
                return Handle{{path.track, key.tick}, middle, true};
        }
    }
    return std::nullopt;
}

Box SequenceTool::cameraFrame() const {
    const SharedLayout moment = sequence_.moment();
    const bool isDragged = drag_ && !drag_->moved.empty() && drag_->moved[0].first.player.empty();
    return Box::of(Rect::at({}, moment->game().size))
        .moved(isDragged ? drag_->moved[0].second + drag_->by : moment->world().camera());
}

bool SequenceTool::isOnCameraFrame(QPointF inWidget) const {
    const QRectF frame = canvas().toWidget(cameraFrame());
    const QMarginsF rim(gripReach, gripReach, gripReach, gripReach);
    return !sequence_.isOfRole() && (frame + rim).contains(inWidget) && !(frame - rim).contains(inWidget);
}

void SequenceTool::pressed(const Pointer& pointer) {
    if (cancel() || !sequence_.moment() || pointer.button != Qt::LeftButton)
        return;
    const SharedLayout moment = sequence_.moment();
    const TrackName camera = TrackName::of(TrackKind::Camera);
    const Selection under = moment->playersAt(pointer.pixel);
    if (const std::optional<Handle> handle = sequence_.isArmed() ? std::nullopt : handleAt(pointer.inWidget)) {
        sequence_.select({handle->key});
        drag_ = Drag{pointer, handle};
    } else if (isOnCameraFrame(pointer.inWidget)) {
        studio().selection().select({});
        drag_ = Drag{pointer, {}, {{camera, moment->world().camera()}}};
    } else if (!under.empty()) {
        const auto selected = std::ranges::find_first_of(under, canvas().selection());
        grabPlayers(pointer, (selected == under.end() ? under.front() : *selected).index);
    } else {
        studio().selection().select({});
    }
    if (drag_ && !drag_->handle && (sequence_.isPlaying() || sequence_.isArmed())) {
        drag_->recorded.push_back({sequence_.tick()});
        sequence_.play(true);
    }
}

void SequenceTool::grabPlayers(const Pointer& pointer, std::size_t player) {
    const SceneObject object{ObjectKind::Player, player};
    if (Selection selection = canvas().selection(); std::ranges::count(selection, object) == 0) {
        if (!pointer.modifiers.testFlag(Qt::ShiftModifier))
            selection.clear();
        selection.push_back(object);
        studio().selection().select(selection);
    }
    drag_ = Drag{pointer};
    for (const std::string& name : sequence_.selectedPlayers()) {
        const TrackName track = TrackName::of(TrackKind::Path, name);
        drag_->moved.emplace_back(track, toVec2(sequence_.valueNow(track)));
    }
    if (drag_->moved.empty())
        drag_.reset();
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
        cling(to.x, moment->area().width - moment->game().size.width);
        cling(to.y, moment->area().height - moment->game().size.height);
    }
    return to - start;
}

void SequenceTool::moved(const Pointer& pointer) {
    if (!sequence_.moment())
        return;
    if (!drag_) {
        const bool grips = handleAt(pointer.inWidget) || isOnCameraFrame(pointer.inWidget);
        canvas().setToolCursor(grips ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    drag_->hasMoved |= distance(pointer.inWidget, drag_->from.inWidget) >= dragThreshold;
    if (!drag_->hasMoved)
        return;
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
        for (const CurveKey& point : points)
            made.insert(sequence_.putKey(tracks, {track, point.tick}, pixelOf(start + point.value)));
    }
    return tracks;
}

void SequenceTool::released(const Pointer& pointer) {
    if (!drag_ || !sequence_.moment())
        return;
    moved(pointer);
    KeyNames made;
    const std::optional<Json> tracks = drag_->hasMoved ? std::optional(draggedTracks(made)) : std::nullopt;
    const bool wasRecording = !drag_->recorded.empty();
    cancel();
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

bool SequenceTool::keyPressed(int key) {
    const Point step = stepOfKey(key);
    if (step == Point() || drag_)
        return step != Point();
    std::vector<std::pair<TrackName, Json>> values;
    for (const std::string& name : sequence_.selectedPlayers())
        values.emplace_back(TrackName::of(TrackKind::Path, name), Json());
    if (values.empty() && !sequence_.isOfRole())
        values.emplace_back(TrackName::of(TrackKind::Camera), Json());
    for (auto& [track, value] : values)
        value = pixelOf(toVec2(sequence_.valueNow(track)) + toVec2(step));
    sequence_.setKeys(values, "sequence.nudge");
    return true;
}

bool SequenceTool::takeCommand(const QString& id) {
    const std::string command = id.section('.', 1).toStdString();
    const bool flips = command == "flip_x" || command == "flip_y";
    const bool orders = command == "to_front" || command == "to_back";
    std::vector<std::pair<TrackName, Json>> values;
    for (const std::string& name : sequence_.selectedPlayers()) {
        if (flips)
            values.emplace_back(TrackName{name, command},
                                Json::ofBoolean(!sequence_.valueNow({name, command}).booleanOr(false)));
        else if (orders)
            values.emplace_back(TrackName::of(TrackKind::Order, name),
                                Json::ofText(command.substr(command.find('_') + 1)));
        else if (command == "rotate_right")
            values.emplace_back(TrackName{name, "angle"},
                                Json::ofNumber(sequence_.valueNow({name, "angle"}).number + 90));
    }
    sequence_.setKeys(values);
    if (!values.empty() || id != specOf(Common::Delete).id)
        return !values.empty();
    // Here Delete means the keys that were just made, and never the player.
    Json tracks = sequence_.savedTracks();
    removeKeys(tracks, sequence_.selected());
    sequence_.commit(tr("Delete keys"), tracks);
    return true;
}

bool SequenceTool::cancel() {
    const std::optional<Drag> drag = std::exchange(drag_, {});
    if (drag && !drag->recorded.empty())
        sequence_.pause();
    if (drag)
        sequence_.showDraft({});
    return drag.has_value();
}

SharedLayout SequenceTool::layout() {
    const SharedLayout moment = sequence_.moment();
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
    if (sequence_.isArmed() || sequence_.isPlaying())
        return tr("Hold a player and move it to record its path");
    return sequence_.isOfRole() ? tr("Drag a part to make a key")
                                : tr("Drag a player or the camera's frame to make a key");
}

} // namespace footlight
