#include "engine/cues/tokens.h"

#include "engine/base/strings.h"
#include "engine/cues/builtins.h"
#include "engine/project/properties.h"

#include <algorithm>

namespace footlight {
namespace {

using Kind = Token::Kind;

bool isDigitAt(std::string_view code, std::size_t at) {
    return at < code.size() && code[at] >= '0' && code[at] <= '9';
}

bool isAmong(std::span<const std::string_view> words, std::string_view word) {
    return std::ranges::count(words, word) > 0;
}

/// A block of actions is shown on one line by its keys: "each list as item".
bool isBlockKey(std::string_view word) {
    const Schema& action = *objectSchema("cue").field("do")->schema->item;
    return std::ranges::any_of(action.alternatives, [&](const Schema* block) {
        return block->field(word) && word != "note" && word != "editor";
    });
}

Kind kindOfWord(std::string_view word, bool isCalled) {
    if (isAmong(constantWords, word))
        return Kind::Number;
    if (isReserved(word) || isAmong(holderWords(), word) || isAmong(jumpWords, word) || isBlockKey(word))
        return Kind::Keyword;
    if (const BuiltinInfo* builtin = findBuiltin(word);
        builtin && (isCalled || builtin->form == BuiltinInfo::Form::Value))
        return isCalled ? Kind::Builtin : Kind::Keyword;
    return findProperty(word) ? Kind::Property : Kind::Name;
}

class Tokenizer {
public:
    Tokenizer(std::string_view code, CodeKind kind) : rest_(code), kind_(kind) {}

    std::vector<Token> run() {
        if (kind_ == CodeKind::Trigger)
            readTrigger();
        while (!rest_.empty()) {
            if (open_.empty() ? kind_ == CodeKind::Markup : open_.back() == '\'')
                readText();
            else
                readCode();
        }
        return std::move(tokens_);
    }

private:
    void skip(std::size_t length) {
        rest_.remove_prefix(length);
        at_ += static_cast<std::uint32_t>(length);
    }

    void take(Kind kind, std::size_t length) {
        const std::uint32_t begin = at_;
        skip(length);
        if (length > 0)
            tokens_.push_back({kind, {begin, at_}});
    }

    void skipSpace() { skip(std::min(rest_.find_first_not_of(" \t\n\r"), rest_.size())); }

    void readTrigger() {
        skipSpace();
        const TriggerInfo* trigger = findTrigger(rest_.substr(0, wordLength(rest_)));
        take(Kind::Trigger, wordLength(rest_));
        skipSpace();
        if (!trigger || trigger->argument != TriggerInfo::Argument::Ticks)
            take(Kind::Text, rest_.size());
    }

    void readText() {
        std::size_t length = 0;
        while (length < rest_.size() && rest_[length] != '{' && (open_.empty() || rest_[length] != '\''))
            length += rest_[length] == '\\' && length + 1 < rest_.size() ? 2 : 1;
        take(Kind::Text, length);
        if (rest_.starts_with('{')) {
            readCode();
        } else if (!rest_.empty()) {
            open_.pop_back();
            take(Kind::Quote, 1);
        }
    }

    void readCode() {
        skipSpace();
        if (const std::size_t digits = numberLength(rest_); digits > 0) {
            take(Kind::Number, digits + wordLength(rest_.substr(digits)));
        } else if (const std::size_t letters = wordLength(rest_); letters > 0) {
            take(kindOfWord(rest_.substr(0, letters), rest_.substr(letters).starts_with('(')), letters);
        } else if (!rest_.empty()) {
            if (rest_[0] == '\'' || rest_[0] == '{')
                open_ += rest_[0];
            else if (rest_[0] == '}' && !open_.empty())
                open_.pop_back();
            take(rest_[0] == '\'' ? Kind::Quote : Kind::Sign, wordOrSignLength(rest_));
        }
    }

    std::string_view rest_;
    CodeKind kind_;
    std::uint32_t at_ = 0;
    std::string open_; ///< The quotes and braces that are not closed yet.
    std::vector<Token> tokens_;
};

} // namespace

CodeKind codeKindOf(const Schema* schema) {
    const Schema* asText = schema ? schema->resolve(Json::ofText("")) : nullptr;
    switch (asText ? asText->shape : Shape::Null) {
    case Shape::Expression: return CodeKind::Expression;
    case Shape::Statement: return CodeKind::Statement;
    case Shape::Trigger: return CodeKind::Trigger;
    case Shape::Markup: return CodeKind::Markup;
    default: return CodeKind::None;
    }
}

std::vector<Token> tokenize(std::string_view code, CodeKind kind) {
    return kind == CodeKind::None ? std::vector<Token>() : Tokenizer(code, kind).run();
}

bool isReserved(std::string_view word) {
    return isAmong(constantWords, word) || isAmong(joiningWords, word) || isAmong(leadingWords, word) ||
           isAmong(statementWords, word);
}

std::span<const std::string_view> holderWords() {
    static const std::vector<std::string_view> words = [] {
        std::vector<std::string_view> found{tablesWord};
        for (const BuiltinInfo& builtin : builtins()) {
            const std::string_view holder = builtin.name.substr(0, builtin.name.find('.'));
            if (holder != builtin.name && !isAmong(found, holder))
                found.push_back(holder);
        }
        std::ranges::sort(found);
        return found;
    }();
    return words;
}

std::size_t wordLength(std::string_view code) {
    std::size_t length = 0;
    while (length < code.size()) {
        std::size_t next = length;
        const char32_t character = nextCharacter(code, next);
        if (character != '_' && !isLetter(character) && !(length > 0 && isDigitAt(code, length)))
            break;
        length = next;
    }
    return length;
}

std::size_t numberLength(std::string_view code) {
    std::size_t length = 0;
    const auto takeDigitsAfter = [&](std::string_view sign) {
        if (!code.substr(length).starts_with(sign) || !isDigitAt(code, length + sign.size()))
            return false;
        length += sign.size();
        while (isDigitAt(code, length))
            ++length;
        return true;
    };
    takeDigitsAfter("");
    takeDigitsAfter(".");
    if (length > 0 && !takeDigitsAfter("e") && !takeDigitsAfter("e-"))
        takeDigitsAfter("e+");
    return length;
}

std::size_t wordOrSignLength(std::string_view code) {
    std::size_t length = wordLength(code);
    if (length > 0 || code.empty())
        return length;
    if (code.size() > 1 && code[1] == '=' && std::string_view("=!<>+-*/%").find(code[0]) != std::string_view::npos)
        return 2;
    nextCharacter(code, length);
    return length;
}

} // namespace footlight
