#include "engine/cues/compiler/routine_compiler.h"

#include "engine/base/limits.h"

#include <algorithm>
#include <cmath>

namespace footlight {
namespace {

using enum Type::Base;

bool isText(Type type) {
    return type == Text || type == Markup;
}

/// Whether what it is depends on what is wanted of it.
bool takesItsTypeFromOthers(const Syntax& syntax) {
    return syntax.kind == Syntax::Kind::Text || syntax.kind == Syntax::Kind::Null ||
           (syntax.kind == Syntax::Kind::List && std::ranges::all_of(syntax.parts, takesItsTypeFromOthers));
}

bool isArithmetic(const Syntax& syntax) {
    return syntax.text.size() == 1 && std::string_view("+-*/%").find(syntax.text[0]) != std::string_view::npos;
}

/// Whether only play can tell if a list of one type will do for the other.
bool mayBeSameList(Type a, Type b) {
    const auto open = [](Type loose, Type firm) {
        return (loose.base == Any || loose.base == Nothing) && loose.depth <= firm.depth;
    };
    return a.isList() && b.isList() && (open(a, b) || open(b, a));
}

} // namespace

Term RoutineCompiler::value(const Syntax& syntax, const Wanted& wanted) {
    using Kind = Syntax::Kind;
    switch (syntax.kind) {
    case Kind::Number: return out_.number(syntax.number);
    case Kind::Seconds: return out_.number(std::round(syntax.number * context_.game.tickRate));
    case Kind::Boolean: return out_.scalar(Boolean, syntax.number);
    case Kind::Null:
        return wanted.names == NameKind::Animation ? out_.constant(Text, Value("")) : out_.constant(Null, {});
    case Kind::Text: return quoted(syntax, wanted);
    case Kind::List: return list(syntax, wanted);
    case Kind::Conditional: return conditional(syntax, wanted);
    case Kind::Unary:
        return syntax.text == "not" ? truth(syntax) : arithmetic('-', out_.number(0), syntax.parts[0], syntax.span);
    case Kind::Binary:
        if (!isArithmetic(syntax))
            return truth(syntax);
        return arithmetic(syntax.text[0], value(syntax.parts[0], {wanted.type == Markup ? Markup : Nothing}),
                          syntax.parts[1], syntax.span);
    case Kind::Call: {
        const Term result = call(syntax);
        if (result.type == Nothing)
            refuse("'%1' is an action, and gives no value"_msg(syntax.parts[0].text), at(syntax.span));
        return result;
    }
    default: {
        const Location location = locate(syntax);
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
    if (to == Any && term.type != Markup) {
        const bool isBoxed = !term.type.isScalar();
        return isBoxed ? Term{term.operand, Any}
                       : out_.produce({.op = Op::Box, .type = term.type, .b = term.operand}, Any);
    }
    if (term.type == Null && (to == Player || to.isAsset()))
        return out_.scalar(to, nullScalar);
    const bool becomesText = isText(term.type) || term.type.isAsset();
    if ((to == Markup && (becomesText || term.type == Number || term.type == Any)) || (to == Text && becomesText))
        return join(std::array{term}, to);
    if (to == Any)
        return {convert(term, Text, span).operand, Any};
    if (term.type == Any || mayBeSameList(term.type, to))
        return out_.produce({.op = Op::Conform, .type = to, .b = term.operand}, to);
    if (isText(term.type) && to.isAsset())
        refuse("expected %1: a name in quotes will do, but computed text will not"_msg(describe(to)), at(span));
    refuse("expected %1, but this is %2"_msg(describe(to), describe(term.type)), at(span));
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
    Operand left = expect(syntax.parts[0], Number).operand;
    Operand right = expect(syntax.parts[1], Number).operand;
    if (syntax.text[0] == '>')
        std::swap(left, right);
    return out_.jump(syntax.text.size() == 1 ? Op::JumpIfLess : Op::JumpIfAtMost, when, left, right);
}

std::uint32_t RoutineCompiler::equality(const Syntax& syntax, bool when) {
    const bool swapped = takesItsTypeFromOthers(syntax.parts[0]);
    const Syntax& first = syntax.parts[swapped ? 1 : 0];
    const Syntax& second = syntax.parts[swapped ? 0 : 1];
    const bool isLocation = first.kind == Syntax::Kind::Name || first.kind == Syntax::Kind::Member;
    const Location location = isLocation ? locate(first) : Location{.term = value(first)};
    Wanted wanted = wantedBy(location);
    wanted.type = wanted.type == Markup ? Text : wanted.type;
    out_.site = at(first.span);
    Term left = convert(load(location), wanted.type, first.span);
    Term right = value(second, wanted);

    if (left.type == Null || (isText(left.type) && right.type.isAsset()))
        std::swap(left, right);
    if (left.type == Any || right.type == Any || (left.type.isAsset() && isText(right.type)))
        left = convert(left, Any, first.span);
    right = convert(right, left.type, second.span);
    out_.site = at(syntax.span);
    return out_.jump(left.type.isScalar() ? Op::JumpIfEqual : Op::JumpIfSame, when, left.operand, right.operand);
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

Term RoutineCompiler::arithmetic(char op, Term left, const Syntax& right, Span span) {
    if (op == '+' && isText(left.type)) {
        const Term tail = value(right, {left.type});
        if (!isText(tail.type) && tail.type != Any)
            refuse("expected text, but this is %1; insert it with {…} instead"_msg(describe(tail.type)),
                   at(right.span));
        return join(std::array{left, tail}, tail.type == Markup ? Markup : left.type);
    }
    left = convert(left, Number, span);
    const Term operand = expect(right, Number);
    const auto a = out_.constantNumber(left);
    const auto b = out_.constantNumber(operand);
    if (op == '-' && a && b)
        return out_.number(*a - *b);
    constexpr std::array ops{Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Modulo};
    out_.site = at(span);
    return out_.produce({.op = ops[std::string_view("+-*/%").find(op)], .b = left.operand, .c = operand.operand},
                        Number);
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
    for (const Syntax& part : syntax.parts) {
        const Term& term = terms.emplace_back(value(part, {item}));
        if (item == Nothing && term.type != Any && term.type != Null)
            item = term.type == Markup ? Text : term.type;
    }
    if (item == Nothing && !terms.empty())
        item = terms[0].type == Null ? Player : Any;
    std::vector<Argument> items;
    items.reserve(terms.size());
    for (std::size_t i = 0; i < terms.size(); ++i)
        items.push_back({convert(terms[i], item, syntax.parts[i].span).operand, item});
    if (item.depth >= limits::listDepth)
        refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), at(syntax.span));
    const Type type = item.list();
    return out_.produce({Op::MakeList, false, type, {}, out_.arguments(items), Operand::immediate(items.size())}, type);
}

} // namespace footlight
