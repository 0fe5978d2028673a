#pragma once

#include "engine/rehearsal/knowing/coverage.h"
#include "engine/rehearsal/knowing/goal_check.h"
#include "engine/rehearsal/knowing/observer.h"
#include "engine/rehearsal/searching/archive.h"

namespace footlight {

/// A finding as it was made, before it is shortened.
struct Sighting {
    Finding::Kind kind = Finding::Kind::Way;
    Digest identity = 0; ///< Sightings of one thing share it.
    SharedMoment moment{};
    CastingId player{}; ///< Of a mishap.
};

inline constexpr Digest identityOfWay = 0;
Digest identityOfFault(const Diagnostic& fault);

/// What has been achieved on the way to a moment.
struct Headway {
    SharedMoment moment{};
    std::unordered_set<Digest> gains{};
    std::size_t removed = 0; ///< Fewer players that stay removed mean a loaded or a new game.
    SceneId scene{};         ///< If there is one, only moments in it are kept.
};

/// What one attempt brings back.
struct Outcome {
    struct Kept {
        SharedMoment moment;
        std::vector<Merit> merits;
    };
    struct Tread {
        SceneId scene;
        Rect squares;

        friend bool operator==(const Tread&, const Tread&) = default;
    };

    std::vector<Kept> kept;
    std::vector<CachedWorld> worlds;
    std::vector<Sighting> sightings;
    std::vector<Happening> happenings;
    std::vector<TraitTally> tallies;
    std::vector<CastingId> steered;
    std::vector<Tread> treads;
    Headway headway; ///< Only the gains that the brief lacks, and the moment of the last.
    long long ticks = 0;
    bool hasQuit = false;
};

/// What all attempts of a search read, and none changes.
struct Brief {
    const Knowledge& knowledge;
    const HaltingGuards& guards;
    const GoalCheck& goal;
    const Archive& archive;
    const std::unordered_set<Digest>& sighted;
    /// Situations that count as the goal, since a way on from them is known. May be null.
    const std::unordered_set<Digest>* safe = nullptr;
    std::size_t bytesToKeep = 0; ///< For the worlds that one attempt brings back.
    std::function<bool()> mustStop{};
    const Headway* headway = nullptr; ///< For a vanguard: that of its first moment.
};

struct Errand {
    SharedMoment from;
    std::uint64_t seed = 0;
    bool seeksDetails = false;
    const Take* script = nullptr; ///< To follow, in place of improvising.
};

/// Plays on from a moment for as long as something new turns up. Each thread has one, which keeps its memory.
class Attempter {
public:
    Attempter(const Knowledge& knowledge, const HaltingGuards& guards)
        : observer_(knowledge), nearness_(knowledge, guards) {}

    Outcome attempt(const Brief& brief, const Errand& errand);

private:
    class Run;

    std::optional<World> world_;
    Observer observer_;
    Nearness nearness_;
};

} // namespace footlight
