#pragma once

#include "engine/cues/compiler/probe.h"
#include "engine/cues/compiler/whom.h"

namespace footlight {

/// What a value is for, or what it tells.
struct ValueUse {
    enum class Is : std::uint8_t { Unknown, Shown, Frame, Tile, Column, Row, X, Y, Name };

    Is is = Is::Unknown;
    SharedWhom whose = std::make_shared<Whom>();
    NameKind names = NameKind::None;
    bool isAsset = false; ///< The value is no text, though quoted text can stand for it.
    bool isCompared = false;
    bool mayBeVariable = false; ///< That some players have in place of the property.
    bool isReference = true;    ///< The compiler looks a quoted name up here.
};

/// Notes, while a game is compiled, where its code deals in frames, cells and names.
class UseCollector : public CodeObserver {
public:
    struct Number {
        ValueUse use;
        Site site;
        std::optional<int> value{}; ///< If it is written out.
        SharedWhom copiedFrom{};    ///< If it is another's frame.
    };
    struct Text {
        ValueUse use;
        Site site;
        /// Any text may stand between two of them. A text with nothing inserted has one.
        std::vector<std::string> pieces;
    };
    /// A sprite that is assigned, or a role that is spawned.
    struct Choice {
        SharedWhom whose;
        std::optional<std::string> name; ///< Nothing if only play can tell.
    };

    std::vector<Number> numbers;
    std::vector<Text> texts;
    /// Where a name comes from, or goes to, text that cannot be followed.
    std::vector<ValueUse> looseNames;
    std::vector<Choice> sprites;
    std::vector<Choice> spawns;
    std::vector<SharedWhom> givenTiles;

private:
    void meetCode(const RoutineCompiler& compiler, const Syntax& syntax) override;

    void visit(const Syntax& syntax, const ValueUse& use);
    void visitNumber(const Syntax& syntax, const ValueUse& use);
    void visitName(const Syntax& syntax, const ValueUse& use);
    void visitText(const Syntax& syntax, const ValueUse& use);
    void visitAssignment(const Syntax& syntax);
    void visitEquality(const Syntax& syntax);
    void visitCall(const Syntax& call);
    void visitListCall(const Syntax& call, const BuiltinInfo& builtin);
    /// All that a value is reached by, but not the value itself.
    void visitWayTo(const Syntax& syntax);
    void noteEscape(const Syntax& syntax, const ValueUse& tells);

    ValueUse whatItTells(const Syntax& syntax);
    SharedWhom whom(const Syntax& players);
    SharedWhom ownerOf(const Syntax& member);
    SharedWhom* letNamed(const Syntax& name);
    Site siteOf(Span span) const { return Probe::siteIn(*compiler_, span); }

    const RoutineCompiler* compiler_ = nullptr;
    std::optional<Probe> probe_;
    std::vector<std::pair<std::string, SharedWhom>> lets_; ///< In step with the compiler's.
    /// The compiler meets what a `tween` quotes as code of its own, next after the statement.
    std::optional<std::pair<Site, SharedWhom>> tween_;
    SharedWhom tweened_;
};

} // namespace footlight
