#pragma once

#include "engine/cues/compiler/cast_index.h"
#include "engine/cues/compiler/code_observer.h"
#include "engine/cues/compiler/code_place.h"
#include "engine/cues/compiler/routine_compiler.h"
#include "engine/cues/meaning.h"
#include "engine/cues/tokens.h"

namespace footlight {

/// Compiles scraps of code at one place, for one kind of owner, to see what comes of them. The game is not changed.
class Probe : private CodeObserver {
public:
    /// A name that nothing has. The compiler's answer to it is a list of the names that could stand there.
    static constexpr std::string_view hole = "cursor__";

    Probe(const Game& game, const Scope& scope);
    /// At the code that another compiler has come to.
    explicit Probe(const RoutineCompiler& other);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;

    /// Moves to a place whose marker is `hole`: into its cue, and past the `let`s before it.
    void enter(const CodePlace& place);
    /// Adds a `let`.
    void suppose(const std::string& name, Type type);

    /// What a quoted `hole` should have been.
    struct Quoted {
        Parameter parameter{};
        bool ofSelf = false;
        std::vector<Declaration> subjects{};
    };
    struct Called {
        Signature signature;
        const Json* function;
    };
    struct Outcome {
        std::optional<Span> fault{}; ///< The first, within the code.
        std::string unknown{};       ///< The name at fault, if the fault is that nothing has it.
        std::vector<std::string> known{};
        std::optional<Quoted> quoted{};
        std::vector<Called> calls{}; ///< Of the game's own functions, from left to right.
    };
    /// As the place allows. A call may stand alone, whatever it gives.
    Outcome run(std::string_view code, CodeKind kind);
    /// As if anything were allowed.
    Outcome runAnywhere(std::string_view code, CodeKind kind);
    bool acceptsQuoted(const std::string& name, const Quoted& wanted);
    /// Its trigger and name alone. Nothing if the trigger is refused.
    std::optional<Cue> cueFor(const std::string& trigger);

    /// Nothing if it is refused. It has no `code`, and is not tried for `assignable`.
    std::optional<Meaning> meaningOf(const Syntax& syntax);
    /// The placed players that a name may mean, or the owner's kind alone for `self`. None if only play can tell.
    std::vector<Declaration> playersMeantBy(const Syntax& syntax);
    /// Who an expression before a dot may be, unless the routine goes on to change a `let` that it came by.
    PlayerQuery queryFor(const Syntax& player);

    static Site siteIn(const RoutineCompiler& compiler, Span span) { return compiler.at(span); }

private:
    void meetCode(const RoutineCompiler& compiler, const Syntax& syntax) override;
    void meetQuoted(std::string_view text, const Parameter& parameter, bool ofSelf,
                    std::span<const Declaration> subjects) override;
    void meetCall(const Signature& signature, const Json& function) override;
    void meetUnknown(std::string_view name, std::span<const std::string_view> known) override;

    Outcome run(RoutineCompiler compiler, std::string_view code, CodeKind kind);
    /// Gives where the first fault is.
    std::optional<Span> attempt(const RoutineCompiler& compiler, const std::function<void()>& work);

    Program program_;
    Findings findings_;
    CompileContext context_;
    std::optional<RoutineCompiler> place_;
    bool isEntering_ = false;
    bool isMidway_ = false; ///< The game is still being compiled, so the checks that need all of it are left out.
    Outcome outcome_;
};

} // namespace footlight
