// The built-ins whose types follow from those of the lists that they are given.

#include "engine/base/limits.h"
#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

bool canBeSorted(Type type) {
    return type == Text || type == Any || (type.isScalar() && type != Player);
}

} // namespace

Term RoutineCompiler::length(const Syntax& call) {
    const Location location = locate(call.parts[1], {.isNoPlayer = true});
    const Type type = location.term.type;
    out_.site = at(call.span);
    if (type.isList() && location.isInTiles())
        return out_.produce({.op = Op::CountTiles, .b = tileArguments(location)}, Number);
    const bool isCounted = type.isList() || type == Any || type == Text;
    return emitCall(Builtin::Len, std::array{isCounted ? reach(location) : convert(load(location), Text, call.span)},
                    Number);
}

Term RoutineCompiler::filled(const Syntax& call, const Wanted& wanted) {
    const Term given = expect(call.parts[1], Number);
    const Term count = acts(call.parts[2]) ? out_.kept(given) : given;
    Term item = wanted.type.isList() && wanted.type.base != Any ? expect(call.parts[2], wanted.type.item())
                                                                : value(call.parts[2]);
    item = convert(item, item.type == Markup ? Text : typeToHold(item.type), call.span);
    if (nestingOf(item.type) >= limits::listDepth)
        refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), at(call.span));
    out_.site = at(call.span);
    return emitCall(Builtin::Filled, std::array{count, item}, item.type.list());
}

/// `slice` and `pick`.
Term RoutineCompiler::partOfList(const Syntax& call, const BuiltinInfo& info, const Wanted& wanted) {
    const bool picks = info.builtin == Builtin::Pick;
    // So that pick(['thud', 'bump']) can name sounds, or texts to be shown.
    const Type like = !picks                                            ? wanted.type
                      : wanted.type.isAsset() || wanted.type.isRecord() ? wanted.type.list()
                                                                        : Type();
    Term list = value(call.parts[1], {.type = like.isList() ? like : Type(), .isNoPlayer = true});
    if (list.type == Markup)
        list = convert(list, Text, call.span);
    if (!list.type.isList() && list.type != Any && (picks || list.type != Text))
        refuse("expected %1, but this is %2"_msg(describe({Any, 1}), describe(list.type)), at(call.parts[1].span));
    std::vector terms{list};
    for (const Syntax& bound : std::span(call.parts).subspan(2)) {
        if (acts(bound))
            std::ranges::for_each(terms, [this](Term& term) { term = out_.kept(term); });
        terms.push_back(expect(bound, Number));
    }
    out_.site = at(call.span);
    return emitCall(info.builtin, terms, picks ? itemTypeOf(list.type) : list.type);
}

Term RoutineCompiler::listArgument(const Syntax& given, const BuiltinInfo& info, const Parameter& parameter,
                                   const Location& list) {
    const Type type = list.term.type;
    if (parameter.names == NameKind::Field) {
        if (!isQuotedName(given))
            refuse("expected a name in single quotes"_msg, at(given.span));
        if (itemTypeOf(type) == Any)
            context_.findings.looseFields.push_back({mention(given)});
        else if (!type.item().isRecord())
            refuse("only records have fields; write sort() for this list"_msg, at(given.span));
        else if (const Type by = recordFields(type)[context_.names.field(type, mention(given))].type; !canBeSorted(by))
            refuse("%1 has no order to sort by"_msg(describe(by)), at(given.span));
        return out_.constant(Text, Value(mention(given).name));
    }
    if (parameter.type != Any || type == Text)
        return expect(given, type == Text ? type : parameter.type);
    const bool searches = info.builtin != Builtin::Add && info.builtin != Builtin::Insert;
    if (!searches || !hasNamedItems(type))
        return expect(given, itemTypeOf(type));
    if (list.table >= 0 && isQuotedName(given))
        context_.names.row(list.table, mention(given));
    const Term term = value(given, {type.item()});
    return term.type == Text || term.type == Any ? term : convert(term, type.item(), given.span);
}

Term RoutineCompiler::listCall(const Syntax& syntax, const BuiltinInfo& info, Location location) {
    const Span holder = syntax.parts[0].parts[0].span;
    const bool changes = info.form == BuiltinInfo::Form::Action;
    if (location.term.type == Markup && !changes)
        location = {.term = convert(load(location), Text, holder)};
    const Type type = location.term.type;
    if (!type.isList() && type != Any && (changes || type != Text))
        refuse("expected %1, but this is %2"_msg(describe({Any, 1}), describe(type)), at(holder));
    if (info.builtin == Builtin::Sort && !canBeSorted(itemTypeOf(type)))
        refuse(type.item().isRecord() ? "say which field to sort by, as in sort_by('price')"_msg()
                                      : "%1 has no order to sort by"_msg(describe(type.item())),
               at(syntax.span));
    const std::span<const Syntax> arguments = std::span(syntax.parts).subspan(1);
    if (std::ranges::any_of(arguments, [this](const Syntax& argument) { return acts(argument); }))
        location = changes ? kept(location) : Location{.term = out_.kept(load(location))};
    std::vector<Term> terms(1);
    const std::size_t toKeep = countBeforeActing(arguments);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Term term = listArgument(arguments[i], info, info.parameters[i], location);
        terms.push_back(i < toKeep ? out_.kept(term) : term);
    }

    Term result;
    const auto apply = [&](Term list) {
        out_.site = at(syntax.span);
        terms[0] = list;
        result = emitCall(info.builtin, terms, info.builtin == Builtin::Pop ? itemTypeOf(type) : info.result);
    };
    out_.site = at(syntax.span);
    // Rows come and go in the player's own map, with no list made of it.
    if ((info.builtin == Builtin::Add || info.builtin == Builtin::RemoveAt) && location.isInTiles() && !location.list) {
        found_.acts = true;
        apply({playerOf(location), Player});
    } else if (changes) {
        // What is popped is read, and a player that has gone cannot be.
        if (info.builtin == Builtin::Pop && location.root().isOfAnotherPlayer())
            reach(location);
        change(location, holder, apply);
    } else {
        apply(reach(location));
    }
    return result;
}

} // namespace footlight
