#include "engine/cues/compiler/lacking_variables.h"

#include <algorithm>

namespace footlight {
namespace {

/// One for each type that is tried, the likeliest first.
const std::vector<Json>& firstValues() {
    static const Json all = *parseJson(R"([0, false, "", {"scene": null}, {"role": null}, {"sprite": null},
        {"sound": null}, {"emitter": null}, {"font": null}, null, {"list": "number"}, {"list": "text"},
        {"list": "boolean"}, {"list": "player"}])");
    return all.items;
}

std::string standInFor(std::size_t firstValue) {
    return std::string(Probe::hole) + std::to_string(firstValue);
}

class Search {
public:
    Search(Probe& probe, CodeKind kind) : probe_(probe), kind_(kind) {
        for (std::size_t i = 0; i < firstValues().size(); ++i)
            probe_.suppose(standInFor(i), *declaredType(firstValues()[i]));
    }

    std::vector<LackingVariable> run(const std::string& code) {
        if (solve(code))
            return found_;
        // Something else is wrong too, so the type cannot be told.
        const std::optional<Use> use = useAt(code, probe_.runAnywhere(code, kind_));
        return use && !use->isFollowed ? std::vector{use->variable} : std::vector<LackingVariable>();
    }

private:
    struct Use {
        LackingVariable variable;
        bool isFollowed = false; ///< By a dot or an index.
    };

    /// The variable that the compiler missed, if that is its complaint.
    std::optional<Use> useAt(const std::string& code, const Probe::Outcome& outcome) {
        const std::vector<Token> tokens = tokenize(code, kind_);
        const auto token = std::ranges::find(tokens, outcome.fault.value_or(Span()), &Token::span);
        if (token == tokens.end() || !token->isWord() || token->in(code) != outcome.unknown)
            return std::nullopt;
        const auto textAt = [&](std::ptrdiff_t step) {
            const std::ptrdiff_t index = token - tokens.begin() + step;
            return index >= 0 && index < std::ssize(tokens) ? tokens[index].in(code) : std::string_view();
        };
        const bool isMember = textAt(-1) == ".";
        const bool canBeDeclared = !isMember || ((textAt(-2) == "game" || textAt(-2) == "scene") && textAt(-3) != ".");
        if (!canBeDeclared || textAt(1) == "(")
            return std::nullopt;
        return Use{{std::string(isMember ? textAt(-2) : ""), outcome.unknown, firstValues()[0]},
                   textAt(1) == "." || textAt(1) == "["};
    }

    std::string withStandIn(const std::string& code, const LackingVariable& variable,
                            const std::string& standIn) const {
        const std::vector<Token> tokens = tokenize(code, kind_);
        const std::size_t before = variable.holder.empty() ? 0 : 2;
        std::string changed = code;
        for (std::size_t i = tokens.size(); i-- > before;) {
            const Token& first = tokens[i - before];
            const bool hasHolder = before == 0 || (first.in(code) == variable.holder && tokens[i - 1].in(code) == ".");
            const bool isWhole = i == before || tokens[i - before - 1].in(code) != ".";
            if (tokens[i].isWord() && tokens[i].in(code) == variable.name && hasHolder && isWhole)
                changed.replace(first.span.begin, tokens[i].span.end - first.span.begin, standIn);
        }
        return changed;
    }

    bool solve(const std::string& code) {
        constexpr int mostTrials = 400;
        if (++trials_ > mostTrials)
            return false;
        const Probe::Outcome outcome = probe_.runAnywhere(code, kind_);
        const std::optional<Use> use = useAt(code, outcome);
        for (std::size_t i = 0; use && i < firstValues().size(); ++i) {
            // An unknown name before a dot is far more often a player that is not on stage yet.
            if (use->isFollowed && firstValues()[i].is(Json::Kind::Null))
                continue;
            found_.push_back({use->variable.holder, use->variable.name, firstValues()[i]});
            if (solve(withStandIn(code, use->variable, standInFor(i))))
                return true;
            found_.pop_back();
        }
        return !outcome.fault;
    }

    Probe& probe_;
    CodeKind kind_;
    std::vector<LackingVariable> found_;
    int trials_ = 0;
};

} // namespace

std::vector<LackingVariable> findLackingVariables(Probe& probe, std::string_view code, CodeKind kind, Type type) {
    // An expression is put where only its type will do.
    const bool isTyped = kind == CodeKind::Expression;
    const std::string whole = !isTyped                      ? std::string(code)
                              : type == Type::Base::Boolean ? "not (" + std::string(code) + ')'
                              : type.isList()               ? '(' + std::string(code) + ")[0]"
                                                            : "-(" + std::string(code) + ')';
    return Search(probe, kind).run(whole);
}

} // namespace footlight
