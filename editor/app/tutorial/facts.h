#pragma once

#include "engine/project/inheritance.h"

namespace footlight {
class Studio;
class World;
} // namespace footlight

namespace footlight::tutorial {

/// What a tutorial wants to know about the game's first scene, and about its run. A player is asked for by the name
/// that the library gives it, and answers to that as its name, its sprite or its role.
class Facts {
public:
    explicit Facts(Studio& studio);

    const Json& settings() const;
    const Json& scene() const;

    /// From the back.
    std::vector<std::size_t> indicesOf(std::string_view player) const;
    /// Whether it is on the stage, and clear of the other, if that is.
    bool standsApart(std::string_view player, std::string_view other) const;
    bool isNearTop(std::string_view player) const;
    /// These ask about any player that answers to the name, and what it inherits.
    bool hasBehaviour(std::string_view player, std::string_view behaviour) const;
    bool hasSetting(std::string_view player, std::string_view variable,
                    const std::function<bool(const Json&)>& fits) const;
    /// A rule for touching the hero, with code that holds this name or sign, unless that is empty.
    bool hasRuleForHero(std::string_view player, std::string_view word = {}) const;
    bool hasRuleWithSound(std::string_view player) const;
    /// In all tile layers; -1 if there is no layer.
    int paintedCells() const;
    /// The most keys that any track of this kind has.
    std::size_t keysOf(std::string_view track) const;
    bool hasOpeningSequence() const;
    bool hasSpeakersLine() const;
    bool hasQuestion() const;

    /// Null while the game is stopped.
    const World* run() const;
    /// In the run, from where it was placed. 0 if there is no such player or run.
    double distanceGone(std::string_view player) const;
    bool isHurt(std::string_view player) const;
    bool hasScored() const;

private:
    std::vector<Inheritance> players(std::string_view player) const;

    Studio& studio_;
    Project project_;
};

} // namespace footlight::tutorial
