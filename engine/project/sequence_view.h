#pragma once

#include "engine/project/json.h"
#include "engine/project/properties.h"

#include <array>

namespace footlight::limits {

inline constexpr std::size_t sequences = 1000; ///< Of one scene or role.
inline constexpr std::size_t sequenceTracks = 1000;
inline constexpr std::size_t sequenceKeys = 10'000; ///< Of all its tracks together.

} // namespace footlight::limits

/// Where things are in the `sequences` of a scene or a role.
namespace footlight::sequence_keys {

inline constexpr std::string_view sequences = "sequences";

// Of a sequence.
inline constexpr std::string_view length = "length";
inline constexpr std::string_view starts = "starts";
inline constexpr std::string_view loops = "loops";
inline constexpr std::string_view tracks = "tracks";

// Of a track.
inline constexpr std::string_view player = "player";
inline constexpr std::string_view what = "what";
inline constexpr std::string_view walk = "walk";
inline constexpr std::string_view faces = "faces";
inline constexpr std::string_view keys = "keys";

// Of a key.
inline constexpr std::string_view tick = "tick";
inline constexpr std::string_view value = "value";
inline constexpr std::string_view ease = "ease";
inline constexpr std::string_view via = "via";
inline constexpr std::string_view ticks = "ticks";

} // namespace footlight::sequence_keys

namespace footlight {

enum class TrackKind : std::uint8_t { Path, Order, Say, Sound, Message, Fade, Camera, Property, Unknown };

/// The `what` of each kind of track that is not a property's.
inline constexpr std::array<std::string_view, 7> trackWords{"path",    "order", "say",   "sound",
                                                            "message", "fade",  "camera"};
/// Those of `tween`, and then one that jumps at its key.
inline constexpr std::array<std::string_view, 7> easeWords{"linear", "in", "out", "in_out", "back", "bounce", "hold"};

inline std::string_view wordOf(TrackKind kind) {
    return trackWords[static_cast<std::size_t>(kind)];
}

class TrackView {
public:
    explicit TrackView(const Json& json) : json_(&json) {}

    /// Empty if it has none.
    std::string_view player() const { return (*json_)[sequence_keys::player].textOr(); }
    std::string_view what() const { return (*json_)[sequence_keys::what].textOr(); }
    const JsonItems& keys() const { return (*json_)[sequence_keys::keys].items; }

    TrackKind kind() const;
    /// Null unless it is the track of a property that can have one.
    const PropertyInfo* property() const;
    /// Whether its value glides from key to key, and is not held.
    bool isEased() const;
    /// What its keys' values must be. Its kind must be known.
    const Schema& valueSchema() const;
    /// Where a key's speech ends, and otherwise its own tick.
    int endOf(const Json& key) const;

private:
    const Json* json_;
};

inline int tickOfKey(const Json& key) {
    return key[sequence_keys::tick].integerOr(0);
}

/// Its `length`, or as long as its keys need, and at least 1.
int lengthOfSequence(const Json& sequence);
/// Why a sequence cannot have this list of tracks, if it is past a limit.
std::optional<Message> excessOfTracks(const Json& tracks);

} // namespace footlight
