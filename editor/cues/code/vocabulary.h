#pragma once

#include "engine/cues/builtins.h"

#include <QCoreApplication>

namespace footlight {

class OpenMachine;

/// The names that one machine's code can use. It reads the game afresh each time that it is asked.
class Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
    struct Value {
        QString name{}; ///< As code writes it: "x", "game.score".
        Type type{};
        QString help{};
        bool assignable = true;
    };

    explicit Vocabulary(const OpenMachine& machine) : machine_(machine) {}

    /// The same, but its animations, its frames and what it can change smoothly are those of a player that code names.
    Vocabulary aimedAt(std::string_view player) const;
    /// That player; empty if it is the owner.
    const std::string& subject() const { return subject_; }

    QStringList names(NameKind kind) const;
    /// What a quoted argument may be; empty if it may be any text.
    QStringList namesFor(const Parameter& parameter) const;
    /// The owner's variables and properties, those of the game and the scene, and the engine's own values.
    std::vector<Value> values() const;
    /// What may follow the dot after some player.
    std::vector<Value> playerValues() const;
    /// What an assignment to `target` takes.
    Parameter parameterFor(const QString& target) const;

    bool ownerIsPlayer() const;
    /// The sprite that the subject starts with; empty if that is not known.
    std::string sprite() const;

private:
    const Json& owner() const;
    /// Missing if no scene has it.
    const Json& placedPlayer(std::string_view name) const;

    const OpenMachine& machine_;
    std::string subject_;
};

} // namespace footlight
