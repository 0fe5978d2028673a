#pragma once

#include "engine/cues/code.h"
#include "engine/project/sequence_view.h"

namespace footlight {

/// A key of a track that glides. A number is kept as x.
struct CurveKey {
    int tick = 0;
    Vec2 value{};
    // These shape the way here from the key before.
    std::optional<Vec2> via{};     ///< It passes through this point half way.
    int ease = 0;                  ///< Into `easeWords`.
    std::optional<Vec2> handles{}; ///< In place of that: the heights of the two inner points of a Bézier curve.

    static CurveKey of(const Json& key);
};

/// In order of time.
std::vector<CurveKey> curveOf(TrackView track);

/// One of the sequences of a scene or a role, compiled for one kind of owner.
struct Sequence {
    struct Track {
        TrackKind kind = TrackKind::Unknown;
        Property property{};
        Symbol player{};               ///< A scene's player or a role's part. None for the owner.
        std::vector<CurveKey> curve{}; ///< Empty unless it is eased.
    };

    /// What happens at a key that is not eased. For a path, that is the start or the end of a walk.
    struct Event {
        int tick = 0;
        std::size_t track = 0;
        Value value{};
        Routine text{};
        int since = -1; ///< For the end of a walk: when it began.
        int until = 0;  ///< For speech: when it ends.
        Site site{};
    };

    /// Its state is in variables of its owner that no cue can name, so it is copied and saved like the rest.
    enum class Cell : std::uint8_t { Tick, Mode, Speech };
    static constexpr std::array<std::string_view, 3> cellSuffixes{": tick", ": mode", ": speech"};

    Symbol name{};
    const SourceFile* file = nullptr;
    const Json* json = nullptr;
    SceneId scene{}; ///< None for a role's.
    std::uint32_t firstCell = 0;
    int length = 1;
    bool starts = false;
    bool loops = false;
    std::vector<Track> tracks{};
    std::vector<Event> events{}; ///< In order of time, as are the next two.
    std::vector<Event> speeches{};
    std::vector<Event> captions{};
};

/// Null if it has none of this name.
const Sequence* findSequence(const Kind& kind, Symbol name);

} // namespace footlight
