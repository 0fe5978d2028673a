// How what the stage shows becomes keys of the open sequence.

#include "editor/stage/sequence/open_sequence.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/staged_role.h"
#include "engine/sim/sequences/curves.h"

namespace footlight {
namespace {

namespace keys = sequence_keys;

/// Between two keys a number has more digits than anyone wants to read, or to find in a new key.
Json shortNumber(double number) {
    return Json::ofNumber(std::round(number * 100) / 100 + 0.0);
}

Json valueOfProperty(const SceneLayout& layout, PlayerId player, const PropertyInfo& info) {
    const Json value = layout.world().property(player, info.property);
    return value.is(Json::Kind::Number) ? shortNumber(value.number) : value;
}

Json valueIn(const SceneLayout& layout, const TrackName& track) {
    const auto pair = [](Vec2 point) { return Json::list({shortNumber(point.x), shortNumber(point.y)}); };
    if (track == TrackName::of(TrackKind::Camera))
        return pair(layout.world().camera());
    if (track == TrackName::of(TrackKind::Fade))
        return Json::ofNumber(0);
    const PropertyInfo* info = findProperty(track.what);
    if (info && layout.isRole() && track.player.empty())
        return valueOfProperty(layout, playerOfRole(layout.world()), *info);
    const std::optional<std::size_t> player = playerNamed(layout, track.player);
    if (!player)
        return {};
    const Vec2 place = placeOnPath(layout, *player);
    if (track.what == wordOf(TrackKind::Path))
        return pair(place);
    if (track.what == "x" || track.what == "y")
        return shortNumber(track.what == "x" ? place.x : place.y);
    if (info && info->property == Property::Text)
        return Json::ofText(layout.value(*player, track.what).textOr());
    return info ? valueOfProperty(layout, layout.id(*player), *info) : Json();
}

/// As the files have it. The stage shows a role itself upright and whole, whatever its file says.
Json placedValue(const SceneLayout& layout, const TrackName& track) {
    const bool isOfRole = layout.isRole() && track.player.empty() && findProperty(track.what);
    const Json& own = layout.item().json()[track.what];
    return isOfRole && own ? own : valueIn(layout, track);
}

/// Missing if none of them is for getting about.
Json walkAmong(const QStringList& animations) {
    for (const char* name : {"walk", "run"}) {
        if (animations.contains(name))
            return Json::ofText(name);
    }
    return {};
}

/// A walk sets these, and a key at the start would overrule it.
bool isSetByWalks(const TrackName& track) {
    return track.what == "frame" || track.what == "animation" || track.what == "flip_x";
}

} // namespace

std::optional<std::size_t> playerNamed(const SceneLayout& layout, std::string_view name) {
    for (std::size_t index = 0; index < layout.count(ObjectKind::Player); ++index) {
        if (layout.id(index) && layout.name({ObjectKind::Player, index}) == name)
            return index;
    }
    return std::nullopt;
}

Vec2 placeOnPath(const SceneLayout& layout, std::size_t player) {
    if (!layout.isRole())
        return layout.position({ObjectKind::Player, player});
    const PlayerId id = layout.id(player);
    return {layout.world().number(id, Property::OffsetX), layout.world().number(id, Property::OffsetY)};
}

std::optional<TrackName> OpenSequence::trackFor(const std::string& file, const JsonPath& player, const JsonPath& key) {
    const SharedLayout layout = moment();
    if (!layout || file != this->file() || key.size() != 1)
        return std::nullopt;
    Json track = Json::object().set(keys::what, Json::ofText(key[0].key));
    if (!TrackView(track).property())
        return std::nullopt;
    if (isOfRole() && player.empty() && key[0].key != "x" && key[0].key != "y")
        return TrackName{{}, key[0].key};
    const std::optional<SceneObject> object = objectOnPath(item_.kind, player);
    if (!object || object->kind != ObjectKind::Player || !layout->contains(*object) || !layout->id(object->index))
        return std::nullopt;
    return TrackName{std::string(layout->name(*object)), key[0].key};
}

Json OpenSequence::valueNow(const TrackName& track) {
    const SharedLayout layout = moment();
    if (!layout)
        return {};
    const Json* last = nullptr;
    for (const Json& key : TrackView(findTrack(tracks(), track)).keys()) {
        if (key[keys::value] && tickOfKey(key) <= tick_ && (!last || tickOfKey(key) >= tickOfKey(*last)))
            last = &key;
    }
    if (last && track.what == wordOf(TrackKind::Fade))
        return shortNumber(valueOnCurve(curveOf(TrackView(findTrack(tracks(), track))), tick_).x);
    // The stage has a text with its fields filled in.
    if (last && track.what == "text")
        return (*last)[keys::value];
    return last ? valueIn(*layout, track) : placedValue(*layout, track);
}

KeyName OpenSequence::putKey(Json& tracks, const KeyName& key, const Json& value) {
    if (key.track.what == "x" || key.track.what == "y") {
        const TrackName path = TrackName::of(TrackKind::Path, key.track.player);
        Json place = valueNow(path);
        place.items[key.track.what == "x" ? 0 : 1] = value;
        return putKey(tracks, {path, key.tick}, place);
    }
    if (!findTrack(tracks, key.track)) {
        Json& track = needTrack(tracks, key.track);
        if (const Json walk = walkAmong(animationsOf(key.track));
            walk && TrackView(track).kind() == TrackKind::Path && !isOfRole())
            track.set(keys::walk, walk).set(keys::faces, Json::ofText("right"));
        if (const Json placed = placedValue(*context_.layout(item_), key.track); placed && !isSetByWalks(key.track))
            needKey(tracks, {key.track, 0}).set(keys::value, placed);
    }
    needKey(tracks, key).set(keys::value, value);
    return key;
}

void OpenSequence::setKeys(const std::vector<std::pair<TrackName, Json>>& values, const QString& mergeKey) {
    if (!moment() || values.empty())
        return;
    Json changedTracks = savedTracks();
    KeyNames made;
    for (const auto& [track, value] : values)
        made.insert(putKey(changedTracks, {track, tick_}, value));
    select(made);
    commit(tr("Set key"), changedTracks, mergeKey);
}

void OpenSequence::fadeTo(double darkness) {
    const TrackName track = TrackName::of(TrackKind::Fade);
    const KeyName begin{track, tick_};
    const KeyName end{track, tick_ + std::max(1, toPixel(tickRate()))};
    const double from = 1 - darkness;
    Json changedTracks = savedTracks();
    if (!findTrack(changedTracks, track) && from != 0)
        needKey(changedTracks, {track, 0}).set(keys::value, Json::ofNumber(from));
    else if (valueNow(track).numberOr(0) != from)
        needKey(changedTracks, begin).set(keys::ease, Json::ofText("hold"));
    needKey(changedTracks, begin).set(keys::value, Json::ofNumber(from));
    needKey(changedTracks, end).set(keys::value, Json::ofNumber(darkness));
    commit(tr("Set key"), changedTracks);
    select({begin, end});
}

std::vector<std::string> OpenSequence::selectedPlayers() {
    std::vector<std::string> names;
    const SceneSelection& selection = context_.studio().selection();
    if (const SharedLayout layout = moment(); layout && selection.staged() == item_) {
        for (const std::size_t player : playersOf(selection.objects())) {
            if (layout->contains({ObjectKind::Player, player}) && layout->id(player))
                names.emplace_back(layout->name({ObjectKind::Player, player}));
        }
    }
    return names;
}

void OpenSequence::selectPlayerOf(const TrackName& track) {
    const SharedLayout layout = moment();
    const std::optional<std::size_t> player = layout ? playerNamed(*layout, track.player) : std::nullopt;
    if (!player && track != TrackName::of(TrackKind::Camera))
        return;
    context_.studio().selection().setStaged(item_);
    context_.studio().selection().select(player ? Selection{{ObjectKind::Player, *player}} : Selection());
}

QStringList OpenSequence::animationsOf(const TrackName& track) {
    QStringList names;
    const SharedLayout layout = moment();
    const std::optional<std::size_t> player = layout ? playerNamed(*layout, track.player) : std::nullopt;
    if (const Item* sprite = player ? layout->sprite(*player) : nullptr) {
        for (const Json& animation : SpriteView(sprite->json()).animations().items)
            names << toQt(animation.key);
    }
    return names;
}

} // namespace footlight
