#include "engine/cues/completion.h"

#include "engine/cues/compiler/half_typed.h"

#include <algorithm>

namespace footlight {
namespace {

using Kind = Token::Kind;
using Setting = Continuations::Setting;

Meaning wordMeaning(std::string_view word) {
    return {.sort = Meaning::Sort::Word, .code = std::string(word)};
}

Meaning meaningOf(const TriggerInfo& trigger) {
    return {.sort = Meaning::Sort::Word,
            .code = std::string(trigger.word),
            .help = trigger.help,
            .takesArguments = trigger.example.find(' ') != std::string_view::npos,
            .example = trigger.example};
}

bool leadsFurther(Type type) {
    return type == Type::Base::Player || type == Type::Base::Any || type.isList() || type.isRecord();
}

class Continuer {
public:
    Continuer(const Inquiry& inquiry, const std::string& code, CodeKind kind,
              const std::function<bool(std::string_view, std::string_view)>& matches)
        : inquiry_(inquiry), code_(code), kind_(kind),
          // One more letter makes sure that there is a last word, and shows whether it is within quotes.
          longer_(code + 'a'), tokens_(tokenize(longer_, kind)), filter_([this, &matches](std::string_view name) {
              return matches(name, std::string_view(code_).substr(found_.begin));
          }) {}

    Continuations run() {
        if (tokens_.empty())
            return {};
        const Token& last = tokens_.back();
        found_.begin = last.span.begin;
        if (last.kind == Kind::Trigger)
            addTriggers();
        else if (last.kind == Kind::Text && tokens_.size() == 2 && kind_ == CodeKind::Trigger)
            addTriggerNames();
        else if (last.kind == Kind::Text && tokens_.size() > 1 && before().kind == Kind::Quote)
            addQuoted();
        else if (last.isWord() && followsValue())
            addWords(joiningWords);
        else if (last.isWord() && !followsStatementWord())
            addNames();
        return std::move(found_);
    }

private:
    const Token& before() const { return tokens_[tokens_.size() - 2]; }

    bool followsValue() const {
        if (tokens_.size() < 2 || before().kind == Kind::Trigger)
            return false;
        const std::string_view text = before().in(longer_);
        if (tokens_.size() == 2 && text == "return" && kind_ == CodeKind::Statement)
            return false;
        return before().kind == Kind::Sign ? text == ")" || text == "]" || text == "}"
                                           : before().kind == Kind::Number || !isReserved(text);
    }

    bool followsStatementWord() const {
        return tokens_.size() > 1 && std::ranges::count(statementWords, before().in(longer_)) > 0;
    }

    void addWords(const auto& words) {
        for (const std::string_view word : words) {
            if (filter_(word))
                found_.options.push_back(wordMeaning(word));
        }
    }

    void addTriggers() {
        found_.setting = Setting::TriggerWord;
        for (const TriggerInfo& trigger : triggers()) {
            if (!trigger.word.empty() && filter_(trigger.word) && inquiry_.canHear(trigger))
                found_.options.push_back(meaningOf(trigger));
        }
    }

    void addTriggerNames() {
        found_.setting = Setting::TriggerName;
        if (const TriggerInfo* trigger = findTrigger(tokens_[0].in(longer_))) {
            found_.isMessage = trigger->names == NameKind::Message;
            addWords(inquiry_.namesAfter(*trigger, filter_));
        }
    }

    void addQuoted() {
        found_.setting = Setting::Quotes;
        // A trigger's time is an expression of its own.
        const bool isTime = kind_ == CodeKind::Trigger;
        const std::uint32_t start = isTime ? tokens_[1].span.begin : 0;
        const std::string opening = code_.substr(start, found_.begin - start);
        const CodeKind kind = isTime ? CodeKind::Expression : kind_;
        found_.isMessage = inquiry_.kindInQuotes(opening, kind) == NameKind::Message;
        addWords(inquiry_.namesInQuotes(opening, kind, filter_));
    }

    void addNames() {
        const std::string qualifier = qualifierOf(longer_, tokens_, tokens_.size() - 1);
        const bool beginsStatement =
            kind_ == CodeKind::Statement && tokens_[0].span.begin + qualifier.size() == found_.begin;
        for (Meaning& value : inquiry_.valuesAfter(qualifier, filter_)) {
            if (!beginsStatement || value.assignable || leadsFurther(value.type))
                found_.options.push_back(std::move(value));
        }
        for (Meaning& call :
             inquiry_.callsAfter(qualifier, beginsStatement ? CodeKind::Statement : CodeKind::Expression, filter_)) {
            const BuiltinInfo* builtin = call.function ? nullptr : findBuiltin(call.code);
            if (!beginsStatement || !builtin || builtin->form != BuiltinInfo::Form::Function || leadsFurther(call.type))
                found_.options.push_back(std::move(call));
        }
        if (qualifier.empty() && beginsStatement) {
            addWords(statementWords);
            for (const std::string_view word : jumpWords) {
                if (inquiry_.accepts(std::string(word)))
                    addWords(std::array{word});
            }
        } else if (qualifier.empty()) {
            addWords(constantWords);
            addWords(leadingWords);
        }
    }

    const Inquiry& inquiry_;
    const std::string& code_;
    CodeKind kind_;
    std::string longer_;
    std::vector<Token> tokens_;
    Inquiry::Filter filter_;
    Continuations found_;
};

} // namespace

Continuations continuationsOf(const Inquiry& inquiry, const std::string& code, CodeKind kind,
                              const std::function<bool(std::string_view, std::string_view)>& matches) {
    return Continuer(inquiry, code, kind, matches).run();
}

std::optional<Meaning> meaningAt(const Inquiry& inquiry, const std::string& code, CodeKind kind, std::uint32_t offset) {
    const std::vector<Token> tokens = tokenize(code, kind);
    const auto token = std::ranges::find_if(tokens, [&](const Token& each) { return offset < each.span.end; });
    if (token == tokens.end() || offset < token->span.begin || !token->isWord())
        return std::nullopt;
    const std::string word(token->in(code));
    if (const TriggerInfo* trigger = token->kind == Kind::Trigger ? findTrigger(word) : nullptr)
        return meaningOf(*trigger);
    const std::string qualifier = qualifierOf(code, tokens, static_cast<std::size_t>(token - tokens.begin()));
    if (code.compare(token->span.end, 1, "(") != 0)
        return inquiry.meaningOf(qualifier + word);
    const std::vector<Meaning> calls =
        inquiry.callsAfter(qualifier, CodeKind::Statement, [&](std::string_view name) { return name == word; });
    return calls.empty() ? std::nullopt : std::optional(calls[0]);
}

} // namespace footlight
