#pragma once

#include "engine/cues/inquiry.h"

#include <QStringList>

namespace footlight {

class OpenMachine;

/// What the compiler says of one place in an open machine. It asks afresh each time.
class Vocabulary {
public:
    /// Outside any list of actions.
    explicit Vocabulary(const OpenMachine& machine) : machine_(machine) {}

    const OpenMachine& machine() const { return machine_; }

    /// At some code, or where an action is to be inserted.
    Vocabulary at(JsonPath path) const;
    /// The same in a version of the file, and of the game, that is not the document's.
    Vocabulary at(JsonPath path, SharedSource file, std::function<SharedGame()> game) const;
    /// The same, but its animations, its frames and what it can change smoothly are those of a player that code names.
    Vocabulary aimedAt(std::string_view player) const;
    /// That player; empty if it is the owner.
    const std::string& subject() const { return subject_; }

    Inquiry ask() const;
    /// For an answer that leads to an edit. In a large game, `ask` does not wait for the newest declarations.
    Inquiry askExactly() const;

    /// The states are those that a cue can go to.
    QStringList names(NameKind kind) const;
    QStringList namesAfter(const TriggerInfo& trigger) const;
    /// What a quoted argument may be; empty if it may be any text.
    QStringList namesFor(const Parameter& parameter) const;
    /// See `Inquiry::functionCalled`. It costs nothing in a game that has no function of that name.
    std::optional<Meaning> functionCalled(const std::string& code) const;
    /// What an assignment to `target` takes.
    Parameter parameterFor(std::string_view target) const;
    /// The player whose property `target` is: "hero" for "hero.x", and empty for "x". Nothing for other targets.
    std::optional<std::string> playerIn(std::string_view target) const;

    bool ownerIsPlayer() const;
    /// The sprite that the subject starts with, if that is known.
    SpriteId sprite() const;

private:
    const OpenMachine& machine_;
    std::optional<JsonPath> path_;
    SharedSource file_;
    std::function<SharedGame()> game_;
    std::string subject_;
};

} // namespace footlight
