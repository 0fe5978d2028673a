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
    /// The sprite that the owner starts with; empty if that is not known.
    std::string sprite() const;

private:
    /// The owner's own object, then its role's and its behaviours'.
    std::vector<const Json*> ownerObjects() const;

    const OpenMachine& machine_;
};

} // namespace footlight
