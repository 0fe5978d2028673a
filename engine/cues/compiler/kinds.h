#pragma once

#include "engine/cues/compiler/casting.h"

namespace footlight {

/// Works out the variables and machines of the game, its directors and its players. All are declared before any code
/// is compiled, because code may name any of them.
class Kinds {
public:
    Kinds(const CompileContext& context, Code& code) : context_(context), code_(code) {}

    void declareGame(Written settings);
    void declareDirector(Written scene, SceneId id);
    /// Either may be missing: a role alone is what `spawn` makes.
    Casting cast(RoleId role, Written placed, SceneId scene);
    /// Makes sure that a behaviour is checked even if nobody has it.
    void declareIfUnused(const Item& behaviour);

    void compileMachines();
    /// `castings` are all that `cast` gave, now in their final places.
    void compileTexts(std::span<Casting* const> castings);

private:
    struct Plan {
        Kind* kind = nullptr;
        Cells firstValues;
        std::vector<std::pair<Scope, const Json*>> machines;
    };

    Plan& newPlan(Kind::Holder holder);
    const Plan& planFor(const PlayerSources& sources);
    void addVariables(Plan& plan, Written variables, SceneId scene, bool saved = false, bool onlyNew = false);
    /// An owner holds each of its parts in a variable of the part's name.
    void addPartVariables(Plan& plan, Written parts);
    void checkBehaviourNames(Written list);
    void checkSharedVariables(const Plan& plan, Written ofBehaviour, const PlayerSources& sources);
    void addMachine(Plan& plan, Written machine, SceneId scene);
    void declareStates(const Plan& plan, const Json& parent);
    void overrideVariable(const Kind& kind, Cells& values, const SourceFile& file, const Json& member);
    /// Each takes the place of any that the plan has of its name.
    void addFunctions(Plan& plan, Written functions, SceneId scene);
    void inheritFunctions(Plan& plan, const PlayerSources& sources);

    const CompileContext& context_;
    Code& code_;
    std::deque<Plan> plans_;
    std::map<std::string, const Plan*> shared_;
    std::set<const Item*> usedBehaviours_;
    std::map<const Json*, Scope> textScopes_;
    TileMaps tileMaps_;
};

} // namespace footlight
