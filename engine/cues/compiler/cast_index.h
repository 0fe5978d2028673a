#pragma once

#include "engine/cues/code.h"
#include "engine/cues/compiler/value_source.h"

namespace footlight {

/// Asks for the players that can come from a source, at one place in the code. By default that is everyone.
struct PlayerQuery {
    ValueSource source{};
    SceneId scene{};                   ///< In which the code runs, if in only one.
    const Kind* owner = nullptr;       ///< For `self`.
    std::vector<Declaration> placed{}; ///< For a name.
};

/// A `let` that is given another value later changes what its earlier uses mean too.
using SharedQuery = std::shared_ptr<PlayerQuery>;

/// Placed players, and roles as `spawn` would make them.
using Castings = std::vector<const Casting*>;

/// Finds the players of a compiled game. The same question gets the same list, at the same address.
class CastIndex {
public:
    explicit CastIndex(const Code& code);

    const Castings& find(const PlayerQuery& query);
    bool isEveryone(const PlayerQuery& query) { return &find(query) == &all_; }

private:
    const Castings& labelled(Symbol label, SceneId scene);
    const Castings& ofKind(const Kind* kind, SceneId scene);
    const Castings& kept(Castings found) { return *others_.insert(std::move(found)).first; }

    const Code& code_;
    Castings all_;
    Castings visitors_; ///< Those that can come to any scene.
    std::map<const Kind*, Castings> byKind_;
    std::map<std::pair<Symbol, SceneId>, Castings> byLabel_;
    std::set<Castings> others_;
};

} // namespace footlight
