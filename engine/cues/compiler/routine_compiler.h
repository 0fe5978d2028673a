#pragma once

#include "engine/cues/compiler/emitter.h"
#include "engine/cues/compiler/expectations.h"
#include "engine/cues/compiler/names.h"
#include "engine/cues/syntax.h"

namespace footlight {

/// What all routines of one compilation share.
struct CompileContext {
    const Game& game;
    const Code& code;
    Program& program;
    Findings& findings;
    Symbols* newSymbols = nullptr; ///< For messages, which exist by being named. Null for code that is not played.
    Names names{game, code, findings};

    Symbol message(const Mention& mention, bool isSent) const;
};

/// The states of the machine that holds some code, by name.
using StateNames = std::map<std::string_view, std::pair<StateIndex, const Json*>>;

/// The form by which a text is found among the translations, however it is quoted.
std::string translationKey(const Syntax& text, std::string_view code);

/// Whether it is quoted text with nothing inserted.
bool isQuotedName(const Syntax& syntax);
/// The type of a `let` that begins with such a value. `null` is a player, and `[]` a list of anything.
Type typeToHold(Type given);
/// Any, unless it is a list whose items are known.
Type itemTypeOf(Type list);

/// Checks and compiles one routine. Each function that gives a routine uses it up, and reports what is wrong.
class RoutineCompiler {
public:
    RoutineCompiler(const CompileContext& context, const Scope& scope, const StateNames* states = nullptr)
        : context_(context), scope_(scope), states_(states), out_(context.program) {}

    /// The code belongs to this cue, whose trigger may tell who `other` is.
    void hear(const Cue& cue);

    Routine actions(const Json& list, bool mayTakeTime = false);
    /// Returns a number or a boolean.
    Routine scalar(const Json& expression, Type type);
    Routine scalar(std::string_view code, const Site& site, Type type);
    /// Leaves any value in the first local object. It may call functions that change things.
    Routine anyValue(std::string_view code, const Site& site);
    /// Leaves a `text` property's markup in the interpreter's buffer.
    Routine liveText(const Json& text);

    /// Needs nothing of the function to be known yet.
    Signature inferSignature(const Json& function);
    void compileFunction(Function& function);

    /// The functions that the code may call.
    std::span<const FunctionId> called() const { return called_; }
    bool changesThings() const { return found_.acts; }
    FrameSize frame() const { return out_.frame(); }
    const Expectations& expectations() const { return expectations_; }

private:
    friend class Probe;
    using Base = Type::Base;

    /// What the place where a value goes would like. It decides what quoted text, `null` and `[]` become.
    struct Wanted {
        Type type{};
        NameKind names = NameKind::None;
        std::span<const std::string_view> choices{};
        bool isColor = false;
        bool ofSelf = false; ///< The animation or state is one of the owner's own.
        std::span<const Declaration> subjects{};
        bool isNoPlayer = false;    ///< Whatever its type, a player would not do.
        bool isAssigned = false;    ///< It is a place to change, and not a value to read.
        bool isOptional = false;    ///< A text for which null, or the empty text, means none.
        std::string_view speaker{}; ///< Whose mood it is, if that is known.
    };

    /// A player before a dot, with the placed players that it may be if it is a name.
    struct Subject {
        Term term{}; ///< Of type Nothing for the owner.
        bool isSelf = false;
        std::vector<Declaration> candidates{};
    };

    /// Somewhere that a value is read from, or assigned to.
    struct Location {
        enum class Kind : std::uint8_t { Cell, Value, Property, Variable, SceneVariable, Builtin, Item };

        Kind kind = Kind::Value;
        Term term{}; ///< Its type always; its operand for Cell and Value, or else the player or the index.
        int id = 0;  ///< The property, symbol or builtin.
        bool isSelf = false;
        std::shared_ptr<const Location> list{};
        /// The property or built-in value of a variable's name, which is meant where the variable turns out to be
        /// lacking.
        std::shared_ptr<const Location> hidden{};
        bool isField = false; ///< The item is one of a record's values.
        int table = -1;       ///< It is all of this table.

        /// The outermost list of an item, and else itself.
        const Location& root() const { return list && !hidden ? list->root() : *this; }
        Location part(Term position, Type type, bool isOfRecord) const;
        Location withoutHidden() const;
        Location hiding(const Location& builtIn) const;
        bool isOfAnotherPlayer() const;
        bool isInTiles() const;
        /// Whether it is, or lies in, a cell that instructions can reach.
        bool isInPlace() const;
        bool isWritable() const;
    };

    struct Let {
        std::string name{};
        Term term{};
        const Json* declaration = nullptr; ///< Of a parameter.
        std::string copiedFrom{};          ///< For the item of an `each`: the code of its list.
    };

    struct Loop {
        FrameSize locals{};
        Jumps breaks{};
        Jumps continues{};
    };

    /// Whose function is called.
    struct Callee {
        FunctionCall::Target target = FunctionCall::Target::Self;
        Subject player{};
    };

    /// What becomes of a call's result.
    enum class Use : std::uint8_t { Statement, Value, Unknown };

    /// Makes some code the one that spans refer to, until it ends.
    class Reading {
    public:
        Reading(RoutineCompiler& compiler, std::string_view code, const Site& site);
        ~Reading();
        Reading(const Reading&) = delete;
        Reading& operator=(const Reading&) = delete;

    private:
        RoutineCompiler& compiler_;
        std::string_view code_;
        Site site_;
    };

    // routine_compiler.cpp
    Routine finish(Operand result = {Bank::Local, 0});
    Site at(Span span) const;
    Mention mention(const Syntax& name) const;
    Syntax parsed(Result<Syntax> result) const;
    void withExpression(const Json& expression, const std::function<void(const Syntax&)>& use);

    // statements.cpp
    void block(const Json& list);
    void action(const Json& action);
    void statement(const Syntax& syntax);
    /// Without a type, it takes that of its first value.
    void declare(const std::string& name, const Syntax& firstValue, Type type = {});
    void assign(const Syntax& assignment);
    void appendToCaption(const Location& text, const Syntax& tail, Span span);

    // blocks.cpp
    void ifBlock(const Json& block);
    void whileBlock(const Json& block);
    void countedBlock(const Json& block, bool overList);
    /// Gives the jumps of its `break`s. Those of its `continue`s land at its end.
    Jumps loopBody(const Json& actions);
    void leavePass(const Syntax& jump);
    void togetherBlock(const Json& block);

    // choices.cpp
    /// A call of `choose` with one argument, which may be a list.
    Term chooseFrom(const Syntax& call);
    void chooseBlock(const Json& block);
    Term offeredText(const Json& answer);

    // functions.cpp
    /// Gives where the function begins, by the number of arguments.
    std::vector<Routine> declareParameters(const Json& list, std::span<const FunctionParameter> settled = {});
    void returnStatement(const Syntax& syntax);

    // function_calls.cpp
    /// Nothing if it is plainly the call of a built-in, of which no code has been emitted.
    std::optional<Term> callOwn(const Syntax& syntax, Use use);
    /// Nothing if what stands before the dot is a value.
    std::optional<FunctionCall::Target> namedOwner(const Syntax& name) const;
    std::vector<Declaration> functionsOf(const Callee& callee, std::string_view name) const;
    Term callFunction(const Syntax& syntax, const Callee& callee, std::span<const Declaration> candidates, Use use);
    Term callEither(const Syntax& syntax, const Callee& callee, const BuiltinInfo& builtin, Use use);
    [[noreturn]] void refuseUnknownCall(const Syntax& name, const Callee* callee);

    // records.cpp
    Term record(const Syntax& syntax, const Wanted& wanted);
    Location locateTable(const Syntax& name);
    Location locateField(const Location& whole, const Syntax& name);
    Location locateInAny(Location whole, const Syntax& name, const Wanted& wanted);
    Location locateItem(const Syntax& index, const Wanted& wanted);
    Term positionIn(const Location& list, const Syntax& index);

    // list_calls.cpp
    Term length(const Syntax& call);
    Term filled(const Syntax& call, const Wanted& wanted);
    Term partOfList(const Syntax& call, const BuiltinInfo& info, const Wanted& wanted);
    Term listCall(const Syntax& syntax, const BuiltinInfo& info, Location location);
    Term listArgument(const Syntax& given, const BuiltinInfo& info, const Parameter& parameter, const Location& list);

    // expressions.cpp
    Term value(const Syntax& syntax, const Wanted& wanted);
    Term value(const Syntax& syntax) { return value(syntax, Wanted()); }
    Term expect(const Syntax& syntax, const Wanted& wanted);
    Term expect(const Syntax& syntax, Type type) { return expect(syntax, Wanted{type}); }
    Term convert(Term term, Type to, Span span);
    Term boxed(Term term);
    /// Whether working it out may change variables, as an action does, or a wait.
    bool acts(const Syntax& syntax) const;
    /// How many of the operands come before the last that acts, and so must be kept as they were read.
    std::size_t countBeforeActing(std::span<const Syntax> operands) const;
    /// Jumps if the condition is `when`, and otherwise goes on.
    void branch(const Syntax& condition, bool when, Jumps& jumps);
    std::uint32_t comparison(const Syntax& syntax, bool when);
    std::uint32_t equality(const Syntax& syntax, bool when);
    Term truth(const Syntax& condition);
    Term arithmetic(char op, Term left, const Syntax& right, Span span, bool isShown = false);
    Term appended(Term text, const Syntax& right);
    Term joinedLists(Term left, Term right, Span span);
    Term conditional(const Syntax& syntax, const Wanted& wanted);
    Term list(const Syntax& syntax, const Wanted& wanted);

    // locations.cpp
    Location locate(const Syntax& syntax, const Wanted& wanted);
    Location locateTarget(const Syntax& syntax) { return locate(syntax, {.isNoPlayer = true, .isAssigned = true}); }
    Location locateName(const Syntax& name, const Wanted& wanted, std::vector<Declaration>* players = nullptr);
    std::optional<Location> locateBuiltIn(const Syntax& name);
    bool meansPlayer(const Syntax& name, const Wanted& wanted);
    Location locateMember(const Syntax& member, const Wanted& wanted);
    /// What stands before a dot. If it is a player's name, `player` gets its candidates.
    Location locateHolder(const Syntax& holder, bool isAssigned, Subject& player);
    [[noreturn]] void refuseUnknownName(const Syntax& name, const Wanted& wanted);
    Location locateIn(const Subject& subject, const Syntax& name);
    std::optional<Location> locateShared(const std::string& holder, const Syntax& name);
    std::optional<Location> locateOwn(const Syntax& name);
    std::optional<Location> locateOwnVariable(const Syntax& name);
    Location locateDeclared(Location::Kind kind, Operand player, const Syntax& name,
                            const std::function<bool(const Declaration&)>& fits, std::vector<std::string_view> known);
    Location cellOf(const Variable& variable, Bank bank, const Syntax& name);
    const Let* findLet(std::string_view name) const;
    Subject subject(const Syntax& syntax);
    Subject self(Span span);
    Wanted wantedBy(const Location& location) const;

    // accesses.cpp
    Term load(const Location& location);
    /// Like `load`, but it copies nothing. The term is good only for the next instruction.
    Term reach(const Location& location, bool toChange = false);
    void store(const Location& location, Term term, Span span);
    /// `apply` emits the instruction that changes a text or a list, in place wherever that can be.
    void change(const Location& location, Span span, const std::function<void(Term)>& apply);
    /// Checks a change that is about to be made, and notes it.
    void noteChange(const Location& location, Span span);
    /// The location as its player and its indices are now.
    Location kept(Location location);
    Operand playerOf(const Location& location);
    Operand tileArguments(const Location& location);
    std::uint32_t jumpIfLacking(const Location& variable);

    // calls.cpp
    Term call(const Syntax& syntax, Use use, const Wanted& wanted);
    Term callBuiltin(const Syntax& syntax, const BuiltinInfo& info, Subject about);
    Term emitCall(Builtin builtin, std::span<const Term> terms, Type result, bool assigns = false);
    /// Refuses a call that does not suit the built-in, or the place.
    const BuiltinInfo& checked(const Syntax& call, const BuiltinInfo& info, Use use);
    bool allows(const BuiltinInfo& info, Use use) const;
    Term argument(const Syntax& call, const BuiltinInfo& info, std::size_t index, const Subject& about);
    void noteCall(const BuiltinInfo& info, std::span<const Term> terms, ValueSource& result);
    void tween(const Syntax& syntax, const BuiltinInfo& info, const Subject& about);

    // sequences.cpp
    Term sequenceNamed(const Mention& name, const Wanted& wanted);
    void awaitSequence(Builtin builtin, Term subject, Term name);

    // texts.cpp
    Term quoted(const Syntax& text, const Wanted& wanted);
    Term named(const Syntax& text, const Wanted& wanted);
    Term stateNamed(const Mention& name, const Wanted& wanted);
    Term shown(const Syntax& text, bool staysInBuffer);
    Term format(const Syntax& text, Type type, bool staysInBuffer);
    Term join(std::span<const Argument> parts, Type type);
    void checkTags(const Syntax& text);

    const CompileContext& context_;
    Scope scope_;
    const StateNames* states_;
    Emitter out_;
    Expectations expectations_;
    ValueSource other_;
    std::string_view code_;
    Site site_;
    std::vector<Let> lets_;
    std::vector<Loop> loops_;           ///< Those around the code, within its branch of any `together`.
    std::vector<Symbol> messagesNamed_; ///< By the `send` that is being compiled, which may choose among several.
    bool mayAct_ = false;
    bool mayTakeTime_ = false;
    bool translating_ = false;
    bool runsOnCopy_ = false;
    bool isInFunction_ = false;
    bool isReachable_ = true; ///< False after a `return`.
    int branchDepth_ = 0;
    int eitherDepth_ = 0;
    std::optional<Type> result_;               ///< Of the function, once that is settled.
    Signature found_{.result = Base::Nothing}; ///< What the code has been seen to do so far.
    std::vector<FunctionId> called_;
};

} // namespace footlight
