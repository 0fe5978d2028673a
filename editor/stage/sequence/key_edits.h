#pragma once

#include "editor/document/edit.h"
#include "engine/cues/sequence.h"

#include <set>

/// Changes to a copy of a sequence's list of tracks.
namespace footlight {

struct TrackName {
    std::string player{};
    std::string what{};

    static TrackName of(const Json& track);
    static TrackName of(TrackKind kind, std::string_view player = {}) {
        return {std::string(player), std::string(wordOf(kind))};
    }
    friend auto operator<=>(const TrackName&, const TrackName&) = default;
};

struct KeyName {
    TrackName track{};
    int tick = 0;

    friend auto operator<=>(const KeyName&, const KeyName&) = default;
};
using KeyNames = std::set<KeyName>;

/// The ticks of the first and the last.
std::pair<int, int> spanOf(const KeyNames& keys);

// Each is Missing if there is none.
const Json& findTrack(const Json& tracks, const TrackName& name);
const Json& findKey(const Json& tracks, const KeyName& name);

// Each makes what is lacking.
Json& needTrack(Json& tracks, const TrackName& name);
Json& needKey(Json& tracks, const KeyName& name);
/// Missing removes the member.
void setMember(Json& object, std::string_view key, const Json& value);
/// They are shown for as long as they take to read, unless the key has been given a time of its own.
void setWords(Json& key, const Json& words, double tickRate);

/// Tracks that have these keys alone.
Json copyKeys(const Json& tracks, const KeyNames& keys);
void removeKeys(Json& tracks, const KeyNames& keys);
/// Puts copied keys at new times, in place of any that are there, and gives their names. Speech is stretched with them.
KeyNames pasteKeys(Json& tracks, const Json& copied, int from, int to, double stretch = 1);

/// The few of a recording's points that keep it within `tolerance` pixels at every tick. Ways are bent where that saves
/// keys.
std::vector<CurveKey> thinned(std::span<const CurveKey> points, double tolerance);

/// Rewrites only what differs. A track that has lost its last key goes.
void writeTracks(Edit& edit, const std::string& file, const JsonPath& list, const Json& before, const Json& after);

} // namespace footlight
