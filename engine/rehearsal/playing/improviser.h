#pragma once

#include "engine/rehearsal/playing/heard_controls.h"
#include "engine/rehearsal/playing/manner.h"

namespace footlight {

/// Plays at random, with only the controls that the game hears.
class Improviser {
public:
    Improviser(const Survey& survey, const World& world, Manner manner, std::uint64_t seed);

    /// Adds the input of the world's next tick. `isCalm` says that what it last set going has come to rest.
    void play(const WorldState& world, bool isCalm, std::vector<InputEvent>& input);
    /// Whether it makes its next move in the world's next tick.
    bool isAboutToMove(const WorldState& world) const { return world.tick + 1 >= nextMove_ && !awaitsCalm_; }
    /// Whether it is in a conversation, or is waiting to see what a click leads to.
    bool isEngaged(const WorldState& world) const { return awaitsCalm_ || !world.dialogues.empty(); }

private:
    struct Held {
        Key key = Key::None; ///< None for the pointer's button.
        int until = 0;
    };

    bool chance(double share) { return random_.fraction() < share; }
    /// From 1 to `most`, with each doubling as likely as the next.
    int spread(int most);

    void move(const WorldState& world, std::vector<InputEvent>& input);
    void answer(const Dialogue& dialogue, int tick, std::vector<InputEvent>& input);
    void type(std::vector<InputEvent>& input);
    void press(Key key, int until, std::vector<InputEvent>& input);
    void letGo(const std::function<bool(const Held&)>& which, std::vector<InputEvent>& input);

    const Survey& survey_;
    Random random_;
    Manner manner_;
    int nextMove_ = 0;
    bool hasMoved_ = false;
    bool awaitsCalm_ = false;
    int awaitsUntil_ = 0;
    Point pointer_;
    std::vector<Held> held_;
    HeardControls controls_;
};

} // namespace footlight
