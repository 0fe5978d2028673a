#include "editor/stage/sequence/key_edits.h"

#include "engine/base/limits.h"
#include "engine/sim/sequences/curves.h"

#include <numeric>

namespace footlight {
namespace {

namespace keys = sequence_keys;

const Json missing;

std::vector<Json>& keysOf(Json& track) {
    if (!track[keys::keys].is(Json::Kind::List))
        track.set(keys::keys, Json::list());
    return std::ranges::find(track.items.values(), keys::keys, &Json::key)->items.values();
}

void keepKeys(Json& tracks, const KeyNames& names, bool named) {
    for (Json& track : tracks.items) {
        const TrackName name = TrackName::of(track);
        if (track.is(Json::Kind::Object))
            std::erase_if(keysOf(track),
                          [&](const Json& key) { return names.contains({name, tickOfKey(key)}) != named; });
    }
}

int ticksToRead(const Json& words, double tickRate) {
    constexpr double leastSeconds = 2;
    constexpr double lettersInSecond = 14;
    const auto letters = static_cast<double>(QString::fromStdString(words.text).size());
    return std::max(1, toPixel(std::max(leastSeconds, 1 + letters / lettersInSecond) * tickRate));
}

} // namespace

TrackName TrackName::of(const Json& track) {
    return {std::string(TrackView(track).player()), std::string(TrackView(track).what())};
}

std::pair<int, int> spanOf(const KeyNames& keys) {
    const auto [first, last] = std::ranges::minmax_element(keys, {}, &KeyName::tick);
    return keys.empty() ? std::pair(0, 0) : std::pair(first->tick, last->tick);
}

const Json& findTrack(const Json& tracks, const TrackName& name) {
    const auto found =
        std::ranges::find_if(tracks.items, [&](const Json& track) { return TrackName::of(track) == name; });
    return found == tracks.items.end() ? missing : *found;
}

const Json& findKey(const Json& tracks, const KeyName& name) {
    const JsonItems& all = TrackView(findTrack(tracks, name.track)).keys();
    const auto found = std::ranges::find_if(all, [&](const Json& key) { return key && tickOfKey(key) == name.tick; });
    return found == all.end() ? missing : *found;
}

Json& needTrack(Json& tracks, const TrackName& name) {
    if (const Json& found = findTrack(tracks, name))
        return const_cast<Json&>(found);
    Json track = Json::object();
    if (!name.player.empty())
        track.set(keys::player, Json::ofText(name.player));
    return tracks.items.emplace_back(track.set(keys::what, Json::ofText(name.what)));
}

Json& needKey(Json& tracks, const KeyName& name) {
    if (const Json& found = findKey(tracks, name))
        return const_cast<Json&>(found);
    std::vector<Json>& all = keysOf(needTrack(tracks, name.track));
    const auto later = std::ranges::find_if(all, [&](const Json& key) { return tickOfKey(key) > name.tick; });
    return *all.insert(later, Json::object().set(keys::tick, Json::ofNumber(name.tick)));
}

void setMember(Json& object, std::string_view key, const Json& value) {
    if (value.kind == Json::Kind::Missing)
        std::erase_if(object.items.values(), [&](const Json& member) { return member.key == key; });
    else
        object.set(key, value);
}

void setWords(Json& key, const Json& words, double tickRate) {
    const bool isTimedByHand =
        key[keys::ticks] && key[keys::ticks].integerOr(0) != ticksToRead(key[keys::value], tickRate);
    key.set(keys::value, words);
    if (!isTimedByHand)
        key.set(keys::ticks, Json::ofNumber(ticksToRead(words, tickRate)));
}

Json copyKeys(const Json& tracks, const KeyNames& keys) {
    Json copied = tracks;
    keepKeys(copied, keys, true);
    std::erase_if(copied.items.values(), [](const Json& track) { return TrackView(track).keys().empty(); });
    return copied;
}

void removeKeys(Json& tracks, const KeyNames& keys) {
    keepKeys(tracks, keys, false);
}

KeyNames pasteKeys(Json& tracks, const Json& copied, int from, int to, double stretch) {
    const auto moved = [&](int tick) {
        return std::clamp(to + toPixel((tick - from) * stretch + 0.5), 0, limits::coordinate);
    };
    KeyNames pasted;
    for (const Json& track : copied.items) {
        const TrackName name = TrackName::of(track);
        const TrackView view(track);
        if (!findTrack(tracks, name))
            keysOf(tracks.items.emplace_back(track)).clear();
        // Keys that are squeezed together stay a tick apart, so that none is lost.
        int last = -1;
        std::vector<Json> inOrder = view.keys().values();
        std::ranges::stable_sort(inOrder, {}, tickOfKey);
        for (const Json& key : inOrder) {
            last = std::max(last + 1, moved(tickOfKey(key)));
            Json& placed = needKey(tracks, {name, last}) = key;
            placed.set(keys::tick, Json::ofNumber(last));
            if (stretch != 1 && view.kind() == TrackKind::Say)
                placed.set(keys::ticks, Json::ofNumber(std::max(1, moved(view.endOf(key)) - last)));
            pasted.insert({name, last});
        }
    }
    return pasted;
}

std::vector<CurveKey> thinned(std::span<const CurveKey> points, double tolerance) {
    if (points.size() <= 2)
        return {points.begin(), points.end()};
    std::array ends{points.front(), points.back()};
    const auto strays = [&](const CurveKey& point) { return (point.value - valueOnCurve(ends, point.tick)).length(); };
    const auto worst = std::ranges::max_element(points, {}, strays);
    if (strays(*worst) > tolerance)
        ends[1].via = valueOnCurve(points, std::midpoint(ends[0].tick, ends[1].tick));
    if (std::ranges::all_of(points, [&](const CurveKey& point) { return strays(point) <= tolerance; }))
        return {ends.begin(), ends.end()};
    std::vector<CurveKey> kept = thinned({points.begin(), worst + 1}, tolerance);
    kept.pop_back();
    std::ranges::copy(thinned({worst, points.end()}, tolerance), std::back_inserter(kept));
    return kept;
}

void writeTracks(Edit& edit, const std::string& file, const JsonPath& list, const Json& before, const Json& after) {
    const std::size_t count = before.items.size();
    for (std::size_t index = count; index < after.items.size(); ++index)
        edit.append(file, list, after.items[index]);
    for (std::size_t index = count; index-- > 0;) {
        const Json& was = before.items[index];
        const Json& now = after.items[index];
        if (TrackView(now).keys().empty() && !TrackView(was).keys().empty()) {
            edit.remove(file, list / index);
            continue;
        }
        for (const Json& member : was.items) {
            if (!member.key.empty() && !now.member(member.key))
                edit.remove(file, list / index / member.key);
        }
        for (const Json& member : now.items) {
            if (const Json* old = was.member(member.key); !member.key.empty() && (!old || !sameValue(*old, member)))
                edit.set(file, list / index / member.key, member);
        }
    }
}

} // namespace footlight
