#pragma once

#include "engine/cues/code.h"

namespace footlight {

/// The players that a piece of code may mean, in the terms in which it says so.
struct Whom {
    enum class By : std::uint8_t {
        Nothing, ///< Anyone.
        Declarations,
        Label,
        Role,    ///< Those that `spawn` makes.
        Trigger, ///< `other`, at `site`.
    };

    By by = By::Nothing;
    std::vector<Declaration> declarations{}; ///< One without JSON stands for all of its kind.
    std::string name{};                      ///< Of the label or role.
    SceneId scene{};                         ///< In which the code runs, if in only one.
    Site site{};
};

/// A `let` that is given another value later changes what its earlier uses mean too.
using SharedWhom = std::shared_ptr<Whom>;

/// Placed players, and roles as `spawn` would make them.
using Castings = std::vector<const Casting*>;

/// Finds the players of a compiled game. The same question gets the same list, at the same address.
class CastIndex {
public:
    explicit CastIndex(const Game& game);

    const Castings& find(const Whom& whom);
    bool isEveryone(const Whom& whom) { return &find(whom) == &all_; }

private:
    const Castings& labelled(Symbol label, SceneId scene);
    const Castings& declared(const Whom& whom);

    const Game& game_;
    const Code& code_;
    Castings all_;
    Castings visitors_; ///< Those that can come to any scene.
    std::map<const Kind*, Castings> byKind_;
    std::map<std::pair<const SourceFile*, std::uint32_t>, const Cue*> contactsByEnd_;
    std::map<std::pair<Symbol, SceneId>, Castings> byLabel_;
    std::set<Castings> others_;
};

} // namespace footlight
