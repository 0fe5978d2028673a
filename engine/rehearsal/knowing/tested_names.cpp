#include "engine/rehearsal/knowing/tested_names.h"

#include "engine/cues/compile.h"
#include "engine/cues/compiler/code_observer.h"

#include <map>

namespace footlight {
namespace {

using Names = std::set<std::string>;

class TestFinder : public CodeObserver {
public:
    void meetCode(const RoutineCompiler&, const Syntax& code) override { read(code); }

    void read(const Syntax& code) {
        using enum Syntax::Kind;
        if (code.kind == Assignment)
            gather(code.parts[1], sources_[nameOfTarget(code.parts[0])]);
        else if (code.kind == Let)
            gather(code.parts[0], sources_[code.text]);
        else if (code.kind == Call && isAction(code))
            readAction(code);
        else if (code.kind != Text)
            gather(code, tested_);
    }

    TestedNames withSources() && {
        std::vector<std::string> open(tested_.begin(), tested_.end());
        while (!open.empty()) {
            const Names& sources = sources_[open.back()];
            open.pop_back();
            for (const std::string& name : sources) {
                if (tested_.insert(name).second)
                    open.push_back(name);
            }
        }
        std::erase_if(quoted_, [&](const std::string& text) { return !tested_.contains(text); });
        return {std::move(tested_), std::move(quoted_)};
    }

private:
    static const std::string& nameOfTarget(const Syntax& target) {
        return target.kind == Syntax::Kind::Index ? nameOfTarget(target.parts[0]) : target.text;
    }

    static bool isAction(const Syntax& call) {
        const BuiltinInfo* info = findBuiltin(call.parts[0].text);
        return info && info->form != BuiltinInfo::Form::Function;
    }

    /// An action passes its arguments on to the list that it changes, or as a message's `arg`, and tests none.
    void readAction(const Syntax& call) {
        const Syntax& callee = call.parts[0];
        const BuiltinInfo& info = *findBuiltin(callee.text);
        const bool sends = info.builtin == Builtin::Send || info.builtin == Builtin::Raise;
        const bool changesList = info.subject == BuiltinInfo::Subject::List && !callee.parts.empty();
        Names unused;
        Names& into = sends ? sources_["arg"] : changesList ? sources_[nameOfTarget(callee.parts[0])] : unused;
        for (const Syntax& argument : std::span(call.parts).subspan(1))
            gather(argument, into);
    }

    void gather(const Syntax& code, Names& into) {
        using enum Syntax::Kind;
        // Quoted text counts, since it may name players: count('coin').
        if (code.kind == Name || code.kind == Member || code.kind == Literal)
            into.insert(code.text);
        if (code.kind == Literal)
            quoted_.insert(code.text);
        for (const Syntax& part : code.parts)
            gather(part, code.kind == Conditional && &part == code.parts.data() ? tested_ : into);
    }

    Names tested_;
    Names quoted_;
    std::map<std::string, Names> sources_; ///< What is assigned to each name.
};

} // namespace

TestedNames findTestedNames(const Game& game, std::span<const std::string> conditions) {
    TestFinder names;
    compile(game.project, {.cache = game.cache, .observer = &names});
    for (const std::string& condition : conditions) {
        if (const Result<Syntax> code = parseExpression(condition))
            names.read(*code);
    }
    return std::move(names).withSources();
}

} // namespace footlight
