#include "engine/cues/compiler/routine_compiler.h"

#include "engine/base/limits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace footlight {
namespace {

using enum Type::Base;

bool isText(Type type) {
    return type == Text || type == Markup;
}

/// Whether what it is depends on what is wanted of it.
bool takesItsTypeFromOthers(const Syntax& syntax) {
    return syntax.kind == Syntax::Kind::Text || syntax.kind == Syntax::Kind::Null ||
           syntax.kind == Syntax::Kind::Record ||
           (syntax.kind == Syntax::Kind::List && std::ranges::all_of(syntax.parts, takesItsTypeFromOthers));
}

/// The same, with nothing in it to work out.
bool isPlainLiteral(const Syntax& syntax) {
    if (syntax.kind == Syntax::Kind::Record)
        return std::ranges::all_of(syntax.parts, [](const Syntax& field) {
            const Syntax& value = field.parts[0];
            return value.kind <= Syntax::Kind::Boolean || isPlainLiteral(value);
        });
    return syntax.kind == Syntax::Kind::Literal ||
           (takesItsTypeFromOthers(syntax) && std::ranges::all_of(syntax.parts, isPlainLiteral));
}

bool callsAnAction(const Code& code, const Syntax& syntax) {
    if (syntax.kind == Syntax::Kind::Call) {
        const std::string& name = syntax.parts[0].text;
        const BuiltinInfo* info = findBuiltin(name);
        const std::span<const Declaration> own = code.declared(NameKind::Function, name);
        if ((info && info->form != BuiltinInfo::Form::Function) ||
            std::ranges::any_of(own, [&](const Declaration& one) { return code[one.function].signature.acts; }))
            return true;
    }
    return std::ranges::any_of(syntax.parts, [&](const Syntax& part) { return callsAnAction(code, part); });
}

bool isArithmetic(const Syntax& syntax) {
    return syntax.text.size() == 1 && std::string_view("+-*/%").find(syntax.text[0]) != std::string_view::npos;
}

/// Whether only play can tell if a list or a record of one type will do for the other.
bool mayBeAlike(Type a, Type b) {
    if (a.base == Record && b.base == Record && a.depth == b.depth) {
        return std::ranges::equal(recordFields(a), recordFields(b), [](const RecordField& x, const RecordField& y) {
            return x.name == y.name &&
                   (x.type == y.type || x.type == Any || y.type == Any || mayBeAlike(x.type, y.type));
        });
    }
    const auto open = [](Type loose, Type firm) {
        return (loose.base == Any || loose.base == Nothing) && loose.depth <= firm.depth;
    };
    return a.isList() && b.isList() && (open(a, b) || open(b, a));
}

} // namespace

bool RoutineCompiler::acts(const Syntax& syntax) const {
    return (mayAct_ || runsOnCopy_) && callsAnAction(context_.code, syntax);
}

std::size_t RoutineCompiler::countBeforeActing(std::span<const Syntax> operands) const {
    std::size_t count = operands.empty() ? 0 : operands.size() - 1;
    while (count > 0 && !acts(operands[count]))
        --count;
    return count;
}

Term RoutineCompiler::value(const Syntax& syntax, const Wanted& wanted) {
    using Kind = Syntax::Kind;
    switch (syntax.kind) {
    case Kind::Number: return out_.number(syntax.number);
    case Kind::Seconds:
        if (!std::isfinite(syntax.number * context_.game.tickRate))
            refuse("this number is malformed or too large"_msg, at(syntax.span));
        return out_.number(std::round(syntax.number * context_.game.tickRate));
    case Kind::Boolean: return out_.scalar(Boolean, syntax.number);
    case Kind::Null: return wanted.isOptional ? out_.constant(Text, Value("")) : out_.constant(Null, {});
    case Kind::Text: return quoted(syntax, wanted);
    case Kind::List: return list(syntax, wanted);
    case Kind::Record: return record(syntax, wanted);
    case Kind::Conditional: return conditional(syntax, wanted);
    case Kind::Unary:
        return syntax.text == "not" ? truth(syntax) : arithmetic('-', out_.number(0), syntax.parts[0], syntax.span);
    case Kind::Binary:
        if (!isArithmetic(syntax))
            return truth(syntax);
        return arithmetic(
            syntax.text[0],
            value(syntax.parts[0],
                  {.type = wanted.type == Markup || wanted.type.isList() ? wanted.type : Nothing, .isNoPlayer = true}),
            syntax.parts[1], syntax.span, wanted.type == Markup);
    case Kind::Call: {
        const Term result = call(syntax, Use::Value, wanted);
        if (result.type == Nothing)
            refuse("'%1' is an action, and gives no value"_msg(syntax.parts[0].text), at(syntax.span));
        return result;
    }
    default: {
        const Location location = locate(syntax, wanted);
        out_.site = at(syntax.span);
        return load(location);
    }
    }
}

Term RoutineCompiler::expect(const Syntax& syntax, const Wanted& wanted) {
    const bool mustBeQuoted = wanted.type == Number && (wanted.names != NameKind::None || !wanted.choices.empty());
    if (mustBeQuoted && syntax.kind != Syntax::Kind::Text && syntax.kind != Syntax::Kind::Conditional)
        refuse("expected a name in single quotes"_msg, at(syntax.span));
    return convert(value(syntax, wanted), wanted.type, syntax.span);
}

Term RoutineCompiler::convert(Term term, Type to, Span span) {
    if (term.type == to)
        return term;
    out_.site = at(span);
    if (to == Any)
        return boxed(term);
    if (term.type == Null && (to == Player || to.isAsset()))
        return out_.scalar(to, nullScalar);
    const bool becomesText = isText(term.type) || term.type.isAsset();
    if ((to == Markup && (becomesText || term.type == Number || term.type == Any)) || (to == Text && becomesText))
        return join(std::array{Argument{term.operand, term.type}}, to);
    if (term.type == Any || mayBeAlike(term.type, to)) {
        expectations_.expectType(term.source, to, at(span));
        return out_.produce({.op = Op::Conform, .type = to, .b = term.operand}, to);
    }
    if (isText(term.type) && to.isAsset())
        refuse("expected %1: a name in quotes will do, but computed text will not"_msg(describe(to)), at(span));
    if (to.base == Record && to.depth == term.type.depth) {
        for (const RecordField& field : recordFields(to)) {
            if (const RecordField* given = findField(term.type, field.name); given && given->type != field.type)
                refuse("in '%1': expected %2"_msg(field.name, describe(field.type)), at(span));
        }
    }
    refuse("expected %1, but this is %2"_msg(describe(to), describe(term.type)), at(span));
}

Term RoutineCompiler::boxed(Term term) {
    if (term.type == Any)
        return term;
    if (term.type == Markup)
        term = join(std::array{Argument{term.operand, Markup}}, Text);
    const Operand operand = term.type.isScalar()
                                ? out_.produce({.op = Op::Box, .type = term.type, .b = term.operand}, Any).operand
                                : term.operand;
    return {operand, Any, {.boxed = term.type}};
}

void RoutineCompiler::branch(const Syntax& condition, bool when, Jumps& jumps) {
    const bool isBinary = condition.kind == Syntax::Kind::Binary;
    if (condition.kind == Syntax::Kind::Unary && condition.text == "not") {
        branch(condition.parts[0], !when, jumps);
    } else if (isBinary && (condition.text == "and" || condition.text == "or")) {
        const bool decisive = condition.text == "or";
        Jumps skip;
        branch(condition.parts[0], decisive, decisive == when ? jumps : skip);
        branch(condition.parts[1], when, jumps);
        out_.land(skip);
    } else if (isBinary && (condition.text == "==" || condition.text == "!=")) {
        jumps.push_back(equality(condition, when == (condition.text == "==")));
    } else if (isBinary && !isArithmetic(condition)) {
        jumps.push_back(comparison(condition, when));
    } else {
        jumps.push_back(out_.jump(Op::JumpIfTrue, when, expect(condition, Boolean).operand));
    }
}

std::uint32_t RoutineCompiler::comparison(const Syntax& syntax, bool when) {
    const Term first = expect(syntax.parts[0], Number);
    Operand left = (acts(syntax.parts[1]) ? out_.kept(first) : first).operand;
    Operand right = expect(syntax.parts[1], Number).operand;
    if (syntax.text[0] == '>')
        std::swap(left, right);
    return out_.jump(syntax.text.size() == 1 ? Op::JumpIfLess : Op::JumpIfAtMost, when, left, right);
}

std::uint32_t RoutineCompiler::equality(const Syntax& syntax, bool when) {
    // A name that is both a player's and a built-in one is told by what it is compared with.
    const Syntax& name = syntax.parts[0];
    const bool isInDoubt = name.kind == Syntax::Kind::Name && (findProperty(name.text) || findBuiltin(name.text)) &&
                           meansPlayer(name, {}) && !takesItsTypeFromOthers(syntax.parts[1]) && !acts(syntax.parts[1]);
    const bool swapped = isPlainLiteral(syntax.parts[0]) || isInDoubt;
    const Syntax& first = syntax.parts[swapped ? 1 : 0];
    const Syntax& second = syntax.parts[swapped ? 0 : 1];
    const Location location =
        locate(first, {.isNoPlayer = second.kind == Syntax::Kind::Text || second.kind == Syntax::Kind::List});
    Wanted wanted = wantedBy(location);
    wanted.type = wanted.type == Markup ? Text : wanted.type;
    out_.site = at(first.span);
    Term left = convert(load(location), wanted.type, first.span);
    if (acts(second))
        left = out_.kept(left);
    Term right = value(second, wanted);
    expectations_.noteCompared(left.source);
    expectations_.noteCompared(right.source);

    if (left.type == Null || (isText(left.type) && right.type.isAsset()))
        std::swap(left, right);
    if (left.type == Any || right.type == Any || (left.type.isAsset() && isText(right.type)))
        left = convert(left, Any, first.span);
    right = convert(right, left.type, second.span);
    out_.site = at(syntax.span);
    const Op test = left.type == Player    ? Op::JumpIfSamePlayer
                    : left.type.isScalar() ? Op::JumpIfEqual
                                           : Op::JumpIfSame;
    return out_.jump(test, when, left.operand, right.operand);
}

Term RoutineCompiler::truth(const Syntax& condition) {
    const Term result = out_.local(Boolean);
    out_.move(result, out_.scalar(Boolean, 0).operand);
    Jumps isFalse;
    branch(condition, false, isFalse);
    out_.move(result, out_.scalar(Boolean, 1).operand);
    out_.land(isFalse);
    return result;
}

/// A row of + makes one text of all its parts, and not a longer one at each step.
Term RoutineCompiler::appended(Term text, const Syntax& right) {
    std::vector<Argument> parts = acts(right) ? std::vector<Argument>() : out_.takeBackParts(text);
    const Term tail = value(right, {text.type});
    if (!isText(tail.type) && tail.type != Any)
        refuse("expected text, but this is %1; insert it with {…} instead"_msg(describe(tail.type)), at(right.span));
    if (!parts.empty() && tail.type == Markup)
        text = join(std::exchange(parts, {}), Text);
    if (parts.empty())
        parts.push_back({text.operand, text.type});
    parts.push_back({tail.operand, tail.type});
    return join(parts, tail.type == Markup ? Markup : text.type);
}

Term RoutineCompiler::arithmetic(char op, Term left, const Syntax& right, Span span, bool isShown) {
    if (acts(right))
        left = out_.kept(left);
    if (op == '+' && isText(left.type))
        return appended(left, right);
    if (op == '+' && left.type.isList())
        return joinedLists(left, value(right, {.type = left.type.base == Nothing ? Type() : left.type}), span);
    Term operand;
    if (op == '+' && left.type == Any) {
        operand = value(right, {.type = isShown ? Markup : Nothing, .isNoPlayer = true});
        out_.site = at(span);
        if (isText(operand.type))
            return join(std::array{Argument{left.operand, Any}, Argument{operand.operand, operand.type}}, operand.type);
        if (operand.type.isList())
            return joinedLists(convert(left, operand.type, span), operand, span);
        if (operand.type == Any)
            return out_.produce({.op = Op::AddAny, .b = left.operand, .c = operand.operand}, Any);
        left = convert(left, Number, span);
        operand = convert(operand, Number, right.span);
    } else {
        left = convert(left, Number, span);
        operand = expect(right, Number);
    }
    const auto a = out_.constantNumber(left);
    const auto b = out_.constantNumber(operand);
    if (op == '-' && a && b && std::isfinite(*a - *b))
        return out_.number(*a - *b);
    constexpr std::array ops{Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Modulo};
    out_.site = at(span);
    return out_.produce({.op = ops[std::string_view("+-*/%").find(op)], .b = left.operand, .c = operand.operand},
                        Number);
}

Term RoutineCompiler::joinedLists(Term left, Term right, Span span) {
    if (!right.type.isList() && right.type != Any)
        refuse("'+' joins a list to another list; write add(…) for one item"_msg, at(span));
    const Type type = left.type.base == Nothing && right.type.isList() ? right.type : left.type;
    const Operand first = convert(left, type, span).operand;
    const Operand second = convert(right, type, span).operand;
    out_.site = at(span);
    return out_.produce({.op = Op::AddAny, .b = first, .c = second}, type);
}

Term RoutineCompiler::conditional(const Syntax& syntax, const Wanted& wanted) {
    // The branch with a type of its own goes first, so that the other can follow it.
    const bool swapped = takesItsTypeFromOthers(syntax.parts[1]) && !takesItsTypeFromOthers(syntax.parts[2]);
    const Syntax& first = syntax.parts[swapped ? 2 : 1];
    const Syntax& second = syntax.parts[swapped ? 1 : 2];
    Jumps toSecond;
    branch(syntax.parts[0], swapped, toSecond);

    Wanted both = wanted;
    const Term taken = wanted.type == Nothing ? value(first, wanted) : expect(first, wanted);
    both.type = taken.type == Null ? Any : taken.type;
    const Term result = out_.local(both.type);
    out_.move(result, taken.operand);
    const std::uint32_t end = out_.jump();
    out_.land(toSecond);
    out_.move(result, expect(second, both).operand);
    out_.land({end});
    return result;
}

Term RoutineCompiler::list(const Syntax& syntax, const Wanted& wanted) {
    Type item = wanted.type.isList() && wanted.type.item() != Any ? wanted.type.item() : Nothing;
    std::vector<Term> terms;
    const std::size_t toKeep = countBeforeActing(syntax.parts);
    for (const Syntax& part : syntax.parts) {
        const Term given = value(part, {item});
        const Term& term = terms.emplace_back(terms.size() < toKeep ? out_.kept(given) : given);
        if (item == Nothing && term.type != Any && term.type != Null)
            item = term.type == Markup ? Text : term.type;
    }
    if (item == Nothing && !terms.empty())
        item = terms[0].type == Null ? Player : Any;
    std::vector<Argument> items;
    items.reserve(terms.size());
    for (std::size_t i = 0; i < terms.size(); ++i)
        items.push_back({convert(terms[i], item, syntax.parts[i].span).operand, item});
    if (nestingOf(item) >= limits::listDepth)
        refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), at(syntax.span));
    const Type type = item.list();
    return out_.produce({Op::MakeList, false, type, {}, out_.arguments(items), Operand::immediate(items.size())}, type);
}

} // namespace footlight
