#pragma once

#include "editor/preview/run/subject.h"

#include <array>
#include <unordered_map>

namespace footlight {

/// Something that happened at a tick, or that holds from then until the lane's next mark.
struct Mark {
    int tick = 0;
    int label = 0; ///< For `Tracks::text`. 0 is empty, and ends what held.
};

using Lane = std::vector<Mark>;
/// The `likenessOf` the world at each tick.
using Fingerprints = std::vector<std::uint32_t>;

/// The first tick that both runs have and that is not alike.
std::optional<int> firstDifference(const Fingerprints& a, const Fingerprints& b);

/// What the timeline shows of a run.
class Tracks {
public:
    /// Takes in the run's next tick, with the input that led to it.
    void note(const World& world, std::span<const TimedInput> input);
    /// Forgets all after the world's tick.
    void cutAfter(const World& world);
    /// Forgets the oldest marks if they take more memory than this.
    void keepWithin(std::size_t bytes);

    std::string text(Mark mark) const;
    const Lane& input() const { return input_; }
    /// The values that were changed by hand.
    const Lane& assignments() const { return assignments_; }
    const Lane& scenes() const { return scenes_; }
    const Lane& messages() const { return messages_; }
    /// Who has a speech bubble. A dialogue box is an ellipsis.
    const Lane& speech() const { return speech_; }
    const Lane& sounds() const { return sounds_; }
    /// The walks, tweens, fades and sequences that steps wait for. Each takes the first lane that is free.
    std::span<const Lane> steps() const { return steps_; }
    /// For a mark of those.
    Place placeOfStep(Mark mark) const;
    /// The director's, if the subject is none.
    const Lane& states(const Subject& subject) const;
    const Fingerprints& fingerprints() const { return fingerprints_; }
    std::size_t memoryBytes() const;

private:
    int labelOf(const std::string& text);
    void hold(Lane& lane, int tick, const std::string& text);
    void add(Lane& lane, int tick, const std::string& text);
    void noteInput(const World& world, std::span<const TimedInput> input);
    void noteAssignments(int tick, std::span<const TimedInput> input);
    void noteStates(const World& world);
    void noteSteps(const World& world);
    void forgetMarksUpTo(int tick);
    std::size_t markBytes() const;
    void forEachLane(const std::function<void(Lane&)>& visit);

    Lane input_;
    Lane assignments_;
    Lane scenes_;
    Lane messages_;
    Lane speech_;
    Lane sounds_;
    std::array<Lane, 3> steps_;
    std::map<Subject, Lane> states_;
    std::map<PlayerId, Subject> present_; ///< The players whose lanes have not ended.
    Fingerprints fingerprints_;
    std::vector<std::string> labels_{""};
    std::unordered_map<std::string, int> labelsByText_{{"", 0}};
    std::size_t marks_ = 0;
    std::size_t labelBytes_ = 0;
    bool inputIsStale_ = false;
};

} // namespace footlight
