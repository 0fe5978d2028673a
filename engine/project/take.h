#pragma once

#include "engine/base/geometry.h"
#include "engine/project/keys.h"
#include "engine/project/project.h"

namespace footlight {

/// A new value for a variable or a property, from outside the game.
struct Assignment {
    static constexpr std::string_view gameOwner = "game";
    static constexpr std::string_view sceneOwner = "scene";

    std::string owner{}; ///< One of those two, or a player's name. A spawned player is named after its role.
    std::string member{};
    Json value{};        ///< A player or an asset is its name.
    std::string scene{}; ///< The one that is meant, or that places the player. Empty for any.
    int nth = 0;         ///< Tells spawned players of one name apart: 1 is the oldest. 0 for any other owner.

    std::string place() const { return owner + '.' + member; }
    friend bool operator==(const Assignment& a, const Assignment& b) {
        return a.place() == b.place() && a.scene == b.scene && a.nth == b.nth && sameValue(a.value, b.value);
    }
};

struct InputEvent {
    /// Click presses the pointer's left button and Lift lets it go; both also move the pointer.
    /// A Press of a key that is down changes its amount. Set takes effect at the end of its tick.
    enum class Kind : std::uint8_t { Press, Release, Pointer, Click, Lift, Send, Type, Set, Clock };

    Kind kind = Kind::Press;
    Key key = Key::None;
    Point position{};               ///< On the game's screen.
    std::string message{};          ///< For Send.
    Amount amount = Amount::full(); ///< For Press.
    std::string text{};             ///< For Type, and the local time for Clock.
    std::shared_ptr<const Assignment> assignment{};

    /// A Press, or with no amount a Release.
    static InputEvent ofKey(Key key, Amount amount) {
        return amount ? InputEvent{.key = key, .amount = amount} : InputEvent{Kind::Release, key};
    }
    static InputEvent ofAssignment(Assignment assignment) {
        return {.kind = Kind::Set, .assignment = std::make_shared<const Assignment>(std::move(assignment))};
    }
    bool isOfKey() const { return kind == Kind::Press || kind == Kind::Release; }
    /// How far its key is pressed afterwards.
    Amount newAmount() const { return kind == Kind::Press ? amount : Amount(); }

    friend bool operator==(const InputEvent& a, const InputEvent& b) {
        return a.kind == b.kind && a.key == b.key && a.position == b.position && a.message == b.message &&
               a.amount == b.amount && a.text == b.text &&
               (a.assignment && b.assignment ? *a.assignment == *b.assignment : a.assignment == b.assignment);
    }
};

struct TimedInput {
    int tick = 0;
    InputEvent event{};

    friend bool operator==(const TimedInput&, const TimedInput&) = default;
};

struct Expectation {
    int tick = 0;
    std::string that{};
    Place place{};
};

/// Recorded input, which replays exactly.
struct Take {
    std::string scene{}; ///< Empty for the game's first scene.
    std::uint64_t seed = 1;
    std::string locale{};
    Json saved{};
    int ticks = 0;                   ///< If the file gives none, the last tick of its input and expectations.
    std::vector<TimedInput> input{}; ///< Sorted by tick, as `expect` is.
    std::vector<Expectation> expect{};
};

} // namespace footlight
