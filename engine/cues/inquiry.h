#pragma once

#include "engine/cues/game.h"
#include "engine/cues/meaning.h"
#include "engine/cues/tokens.h"
#include "engine/project/json_path.h"

namespace footlight {

/// A variable that some code uses and the game lacks.
struct LackingVariable {
    std::string holder{}; ///< "game", "scene", or empty for the code's owner.
    std::string name{};
    Json firstValue{}; ///< Of a type with which the code compiles.

    std::string code() const { return holder.empty() ? name : holder + '.' + name; }
};

/// Asks the compiler about one place in a game's code. Each name that it gives has been compiled there, for every
/// kind of player that shares the code. Nothing else of the game is compiled.
class Inquiry {
public:
    /// Picks the names that are worth trying. An empty one picks all.
    using Filter = std::function<bool(std::string_view name)>;

    /// `file` may be newer than the game's version of it. `path` leads to some code, to where an action is to be
    /// inserted, or to a machine or its owner.
    Inquiry(SharedGame game, SharedSource file, const JsonPath& path);
    ~Inquiry();

    bool ownerIsPlayer() const;
    /// Whether a statement compiles here.
    bool accepts(const std::string& statement) const;

    /// Of a name, or of a longer way to a value: "hero.x", "bag[0]". Nothing if it is refused.
    std::optional<Meaning> meaningOf(std::string_view code) const;

    // `qualifier` is empty, or all that stands before the name, with its dot: "hero.", "nearest('foe').".
    /// With no qualifier, those of the holders too: "game.score".
    std::vector<Meaning> valuesAfter(const std::string& qualifier, const Filter& filter = {}) const;
    /// Where a statement begins, those that give no value too.
    std::vector<Meaning> callsAfter(const std::string& qualifier, CodeKind kind, const Filter& filter = {}) const;

    /// One of the game's own, by all that stands before its brackets: "hero.hurt". Nothing if it is none.
    std::optional<Meaning> functionCalled(const std::string& code) const;

    /// Those that can be called here, each after the first that has it of: the owner, the game, the scene, `subject`,
    /// a player with a name, and `other`. Those that take time are included.
    std::vector<Meaning> functions(const std::string& subject) const;

    /// What can stand in the quotes that some half-typed code ends by opening.
    std::vector<std::string> namesInQuotes(const std::string& code, CodeKind kind, const Filter& filter = {}) const;
    /// The names of a kind that code can quote here. `subject` is the player that they are for, if not the owner.
    /// Messages exist by being named, so the compiler has no list of them.
    std::vector<std::string> names(NameKind kind, std::string_view subject = {}, const Filter& filter = {}) const;
    /// What can follow a trigger's word.
    std::vector<std::string> namesAfter(const TriggerInfo& trigger, const Filter& filter = {}) const;
    bool canHear(const TriggerInfo& trigger) const;
    /// The kind of name that `namesInQuotes` would give.
    NameKind kindInQuotes(const std::string& code, CodeKind kind) const;

    /// The sprites that a player, or else the owner, may start with.
    std::vector<SpriteId> spritesOf(std::string_view subject) const;

    /// In the order of their first uses: in the code that stands at the place, or in other code.
    std::vector<LackingVariable> lacking() const;
    std::vector<LackingVariable> lackingIn(std::string_view code, CodeKind kind) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace footlight
