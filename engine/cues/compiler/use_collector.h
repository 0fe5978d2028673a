#pragma once

#include "engine/cues/compiler/probe.h"

namespace footlight {

/// What a value is for, or what it tells.
struct ValueUse {
    enum class Is : std::uint8_t { Unknown, Shown, Frame, Tile, Column, Row, X, Y, Name };

    Is is = Is::Unknown;
    SharedQuery whose = std::make_shared<PlayerQuery>();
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
        SharedQuery copiedFrom{};   ///< If it is another's frame.
    };
    struct Text {
        ValueUse use;
        Site site;
        /// Any text may stand between two of them. A text with nothing inserted has one.
        std::vector<std::string> pieces;
    };
    /// A sprite that is assigned, or a role that is spawned.
    struct Choice {
        SharedQuery whose;
        std::optional<std::string> name; ///< Nothing if only play can tell.
    };

    std::vector<Number> numbers;
    std::vector<Text> texts;
    /// Where a name comes from, or goes to, text that cannot be followed.
    std::vector<ValueUse> looseNames;
    std::vector<Choice> sprites;
    std::vector<Choice> spawns;
    std::vector<SharedQuery> givenTiles;

private:
    void meetCode(const RoutineCompiler& compiler, const Syntax& syntax) override;
    void meetEnd(const LetSources& lets) override;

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
    SharedQuery ownerOf(const Syntax& member);
    Site siteOf(Span span) const { return Probe::siteIn(*compiler_, span); }

    const RoutineCompiler* compiler_ = nullptr;
    std::optional<Probe> probe_;
    std::vector<SharedQuery> throughLets_; ///< Those that stand only if the rest of the routine leaves a `let` alone.
    /// The compiler meets what a `tween` quotes as code of its own, next after the statement.
    std::optional<std::pair<Site, SharedQuery>> tween_;
    SharedQuery tweened_;
};

} // namespace footlight
