#include "engine/cues/syntax.h"

#include "engine/base/limits.h"
#include "engine/cues/slips.h"
#include "engine/cues/tokens.h"
#include "engine/project/json.h"

#include <algorithm>

namespace footlight {
namespace {

using Kind = Syntax::Kind;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Recursive descent, straight over the characters. The first fault unwinds it.
class Parser {
public:
    explicit Parser(std::string_view code) : code_(code) {}

    Result<Syntax> whole(Syntax (Parser::*rule)(), CodeKind kind) {
        try {
            Syntax syntax = (this->*rule)();
            if (skipSpace() < code_.size())
                unexpected();
            return syntax;
        } catch (Diagnostic& diagnostic) {
            return fail(explainSlip(code_, kind).value_or(std::move(diagnostic)));
        }
    }

    Syntax statement() {
        const std::uint32_t begin = skipSpace();
        if (accept({"let"})) {
            const Lexeme declared = name();
            expect("=");
            return node(Kind::Let, begin, declared, expression());
        }
        if (const std::optional<Lexeme> word = acceptJump()) {
            if (word->text == "return" && skipSpace() < code_.size())
                return node(Kind::Jump, begin, *word, expression());
            return node(Kind::Jump, begin, *word);
        }
        Syntax target = expression();
        if (const auto op = acceptAssignment())
            return node(Kind::Assignment, begin, *op, std::move(target), expression());
        return target;
    }

    Syntax expression() {
        const Nesting nesting(*this);
        const std::uint32_t begin = skipSpace();
        Syntax condition = binary(0);
        if (!accept({"?"}))
            return condition;
        Syntax whenTrue = expression();
        expect(":");
        return node(Kind::Conditional, begin, {}, std::move(condition), std::move(whenTrue), expression());
    }

    Syntax textTemplate() { return text(false); }

private:
    struct Lexeme {
        std::string_view text{};
        Span span{};
    };

    struct Nesting {
        explicit Nesting(Parser& owner) : parser(owner) {
            if (++parser.depth_ > limits::expressionDepth)
                parser.tooDeep();
        }
        ~Nesting() { --parser.depth_; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

        Parser& parser;
    };

    std::optional<Lexeme> acceptAssignment() { return accept({"=", "+=", "-=", "*=", "/=", "%="}); }

    /// These words are not reserved, so a variable may have one as its name.
    std::optional<Lexeme> acceptJump() {
        const std::uint32_t begin = at_;
        const std::optional<Lexeme> word = accept({"break", "continue", "return"});
        if (word && peek() != '.' && peek() != '[' && !acceptAssignment())
            return word;
        at_ = begin;
        return std::nullopt;
    }

    Syntax binary(int level) {
        const std::uint32_t begin = skipSpace();
        const auto operand = [&] { return level == 4 ? unary() : binary(level + 1); };
        if (const auto op = level == 2 ? accept({"not"}) : std::nullopt) {
            const Nesting nesting(*this);
            return node(Kind::Unary, begin, *op, binary(level));
        }
        Syntax left = operand();
        while (const auto op = acceptOperator(level))
            left = node(Kind::Binary, begin, *op, std::move(left), operand());
        return left;
    }

    std::optional<Lexeme> acceptOperator(int level) {
        switch (level) {
        case 0: return accept({"or"});
        case 1: return accept({"and"});
        case 2: return accept({"==", "!=", "<", "<=", ">", ">="});
        case 3: return accept({"+", "-"});
        default: return accept({"*", "/", "%"});
        }
    }

    Syntax unary() {
        const std::uint32_t begin = skipSpace();
        if (const auto op = accept({"-"})) {
            const Nesting nesting(*this);
            return node(Kind::Unary, begin, *op, unary());
        }
        Syntax value = primary();
        while (const auto op = accept({".", "[", "("})) {
            if (op->text == ".") {
                value = node(Kind::Member, begin, name(), std::move(value));
            } else if (op->text == "[") {
                Syntax index = expression();
                expect("]");
                value = node(Kind::Index, begin, {}, std::move(value), std::move(index));
            } else {
                value = items(node(Kind::Call, begin, {}, std::move(value)), ")");
            }
        }
        return value;
    }

    Syntax primary() {
        const std::uint32_t begin = skipSpace();
        if (numberLength(code_.substr(at_)) > 0)
            return number();
        if (accept({"'"}))
            return text(true);
        if (accept({"["}))
            return items(node(Kind::List, begin, {}), "]");
        if (accept({"{"}))
            return items(node(Kind::Record, begin, {}), "}", &Parser::field);
        if (accept({"("})) {
            Syntax inner = expression();
            expect(")");
            inner.span = {begin, end_};
            return inner;
        }
        if (const auto word = accept({"true", "false", "null"})) {
            Syntax constant = node(word->text == "null" ? Kind::Null : Kind::Boolean, begin, *word);
            constant.number = word->text == "true" ? 1 : 0;
            return constant;
        }
        return node(Kind::Name, begin, name());
    }

    Syntax field() {
        const std::uint32_t begin = skipSpace();
        if (peek() == '\'')
            refuse("a field's name takes no quotes; write a record like {name: 'Key', price: 5}"_msg, {at_, at_ + 1});
        const Lexeme named = name();
        if (!accept({":"}))
            refuse("':' is missing here; write a record like {name: 'Key', price: 5}"_msg, nextToken().span);
        return node(Kind::Field, begin, named, expression());
    }

    Syntax items(Syntax owner, std::string_view closer, Syntax (Parser::*item)() = &Parser::expression) {
        if (!accept({closer})) {
            do
                adopt(owner, (this->*item)());
            while (accept({","}));
            expect(closer);
        }
        owner.span.end = end_;
        return owner;
    }

    Syntax number() {
        const std::uint32_t begin = at_;
        at_ += static_cast<std::uint32_t>(numberLength(code_.substr(at_)));
        // JSON's reader is the one that ignores the locale on every platform, and it wants a single leading digit.
        std::string written = "0" + std::string(code_.substr(begin, at_ - begin));
        while (written[0] == '0' && isDigit(written[1]))
            written.erase(0, std::max<std::size_t>(1, std::min(written.find_first_not_of('0'), written.size()) - 1));
        const Result<Json> value = parseJson(written);
        if (!value)
            refuse("this number is malformed or too large"_msg, {begin, at_});
        const bool inSeconds = peek() == 's' && wordLength(code_.substr(at_)) == 1;
        end_ = at_ += inSeconds ? 1 : 0;
        Syntax constant = node(inSeconds ? Kind::Seconds : Kind::Number, begin, {});
        constant.number = value->number;
        return constant;
    }

    Syntax text(bool quoted) {
        const std::uint32_t inside = at_;
        Syntax result{Kind::Text};
        while (at_ < code_.size() && !(quoted && peek() == '\''))
            adopt(result, peek() == '{' ? insert() : literal(quoted));
        result.textSpan = result.span = {inside, at_};
        if (quoted) {
            if (at_ == code_.size())
                refuse("this text has no closing quote; write \\' for a quote inside text"_msg, {inside - 1, at_});
            result.span = {inside - 1, ++at_};
        }
        end_ = at_;
        return result;
    }

    Syntax literal(bool quoted) {
        Syntax part{Kind::Literal, {at_, at_}};
        while (at_ < code_.size() && peek() != '{' && !(quoted && peek() == '\'')) {
            char character = code_[at_++];
            const bool escaped = character == '\\' && at_ < code_.size();
            if (escaped) {
                character = code_[at_++];
                character = character == 'n' ? '\n' : character == 't' ? '\t' : character;
            }
            if (character == '\\' || (escaped && character == '['))
                part.markup += '\\';
            part.markup += character;
            part.text += character;
        }
        part.span.end = at_;
        part.textSpan = part.span;
        return part;
    }

    Syntax insert() {
        const std::uint32_t begin = at_++;
        Syntax value = expression();
        Lexeme format;
        if (accept({":"})) {
            const std::uint32_t from = at_;
            while (isDigit(peek()) || peek() == '.')
                ++at_;
            format = {code_.substr(from, at_ - from), {from, at_}};
        }
        expect("}");
        return node(Kind::Insert, begin, format, std::move(value));
    }

    template <typename... Parts>
    Syntax node(Kind kind, std::uint32_t begin, Lexeme token, Parts... parts) {
        Syntax syntax{kind, {begin, end_}, token.span, 0, std::string(token.text)};
        syntax.parts.reserve(sizeof...(parts));
        (adopt(syntax, std::move(parts)), ...);
        return syntax;
    }

    void adopt(Syntax& parent, Syntax part) {
        parent.height = std::max(parent.height, part.height + 1);
        if (parent.height > limits::expressionDepth)
            tooDeep();
        parent.parts.push_back(std::move(part));
    }

    char peek() const { return at_ < code_.size() ? code_[at_] : '\0'; }

    std::uint32_t skipSpace() {
        while (peek() == ' ' || peek() == '\t' || peek() == '\n' || peek() == '\r')
            ++at_;
        return at_;
    }

    /// The word or sign that comes next; empty at the end.
    Lexeme nextToken() {
        const std::string_view rest = code_.substr(skipSpace());
        const std::size_t length = wordOrSignLength(rest);
        return {rest.substr(0, length), {at_, static_cast<std::uint32_t>(at_ + length)}};
    }

    std::optional<Lexeme> accept(std::initializer_list<std::string_view> wanted) {
        skipSpace();
        if (std::ranges::none_of(wanted, [&](std::string_view word) { return word[0] == peek(); }))
            return std::nullopt;
        const Lexeme token = nextToken();
        if (std::ranges::count(wanted, token.text) == 0)
            return std::nullopt;
        end_ = at_ = token.span.end;
        return token;
    }

    void expect(std::string_view wanted) {
        if (!accept({wanted}))
            refuse("'%1' is missing here"_msg(wanted), nextToken().span);
    }

    Lexeme name() {
        const Lexeme token = nextToken();
        if (!isIdentifier(token.text))
            unexpected();
        end_ = at_ = token.span.end;
        return token;
    }

    [[noreturn]] void unexpected() {
        const Lexeme token = nextToken();
        if (token.text.empty())
            refuse("this ends before it is finished"_msg, token.span);
        if (token.text == "=")
            refuse("'=' assigns; write '==' to compare"_msg, token.span);
        refuse("'%1' does not belong here"_msg(token.text), token.span);
    }

    [[noreturn]] void tooDeep() const {
        refuse("this is nested deeper than the limit of %1 levels"_msg(limits::expressionDepth), {at_, at_});
    }

    [[noreturn]] static void refuse(Message message, Span span) {
        throw Diagnostic{std::move(message), {.span = span}};
    }

    std::string_view code_;
    std::uint32_t at_ = 0;
    std::uint32_t end_ = 0; ///< Of the last token.
    int depth_ = 0;
};

} // namespace

Result<Syntax> parseExpression(std::string_view code) {
    return Parser(code).whole(&Parser::expression, CodeKind::Expression);
}

Result<Syntax> parseStatement(std::string_view code) {
    return Parser(code).whole(&Parser::statement, CodeKind::Statement);
}

Result<Syntax> parseTemplate(std::string_view text) {
    return Parser(text).whole(&Parser::textTemplate, CodeKind::Markup);
}

bool isIdentifier(std::string_view name) {
    return !name.empty() && wordLength(name) == name.size() && !isReserved(name);
}

std::string escapeForQuotes(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (character == '\\' || character == '\'' || character == '{' || character == '\n')
            escaped += '\\';
        escaped += character == '\n' ? 'n' : character;
    }
    return escaped;
}

} // namespace footlight
