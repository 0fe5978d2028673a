// Records and tables, and the items of lists and texts.

#include "engine/base/limits.h"
#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>

namespace footlight {

using enum Type::Base;

Term RoutineCompiler::record(const Syntax& syntax, const Wanted& wanted) {
    const std::vector<Syntax>& written = syntax.parts;
    if (written.empty())
        refuse("a record needs a field; write one like {name: 'Key', price: 5}"_msg, at(syntax.span));
    if (written.size() > limits::recordFields)
        refuse("this record has more than the limit of %1 fields"_msg(limits::recordFields), at(syntax.span));
    // As in files, {sound: 'thud'} is that sound.
    const Syntax::Kind first = written[0].parts[0].kind;
    if (const Type asset = assetMarkedBy(written[0].text); asset.isAsset() && written.size() == 1 &&
                                                           !wanted.type.isRecord() &&
                                                           (first == Syntax::Kind::Text || first == Syntax::Kind::Null))
        return expect(written[0].parts[0], asset);

    std::vector<RecordField> fields;
    std::vector<Term> terms;
    const std::size_t toKeep = countBeforeActing(written);
    for (const Syntax& field : written) {
        if (std::ranges::count(fields, field.text, &RecordField::name) > 0)
            refuse("the key '%1' is repeated"_msg(field.text), at(field.textSpan));
        Term term;
        if (wanted.type.isRecord()) {
            const std::size_t position = context_.names.field(wanted.type, mention(field));
            term = expect(field.parts[0], recordFields(wanted.type)[position].type);
        } else {
            term = value(field.parts[0]);
            term = convert(term, term.type == Markup ? Text : typeToHold(term.type), field.span);
        }
        fields.push_back({field.text, term.type});
        terms.push_back(terms.size() < toKeep ? out_.kept(term) : term);
    }
    const Type type = recordOf(std::move(fields));
    if (wanted.type.isRecord()) {
        for (const RecordField& field : recordFields(wanted.type)) {
            if (!findField(type, field.name))
                refuse("this record lacks the field '%1'"_msg(field.name), at(syntax.span));
        }
    }
    if (nestingOf(type) > limits::listDepth)
        refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), at(syntax.span));

    std::vector<Term> sorted(terms.size());
    for (std::size_t i = 0; i < written.size(); ++i) {
        const RecordField* field = findField(type, written[i].text);
        sorted[static_cast<std::size_t>(field - recordFields(type).data())] = terms[i];
        if (!wanted.type.isRecord())
            context_.findings.defineField(*field, mention(written[i]));
        // It may become any record with such fields.
        if (mayHold(type, Any))
            context_.findings.looseFields.push_back({mention(written[i])});
    }
    out_.site = at(syntax.span);
    return out_.produce({Op::MakeList, false, type, {}, out_.arguments(sorted), Operand::immediate(sorted.size())},
                        type);
}

RoutineCompiler::Location RoutineCompiler::Location::part(Term position, Type type, bool isOfRecord) const {
    return {.kind = Kind::Item,
            .term = {position.operand, type, term.type == Type(Player, 1) ? term.source : ValueSource()},
            .list = std::make_shared<const Location>(*this),
            .isField = isOfRecord};
}

RoutineCompiler::Location RoutineCompiler::locateTable(const Syntax& name) {
    const int index = context_.names.item(NameKind::Table, mention(name));
    const Value& rows = context_.code.tables[index].rows;
    if (!rows.type().isList())
        refuse("the table '%1' cannot be read; mend it first"_msg(name.text), at(name.textSpan));
    return {.term = out_.constant(rows.type(), rows), .table = index};
}

RoutineCompiler::Location RoutineCompiler::locateField(const Location& whole, const Syntax& name) {
    const std::size_t position = context_.names.field(whole.term.type, mention(name));
    return whole.part(out_.number(static_cast<double>(position)), recordFields(whole.term.type)[position].type, true);
}

/// `arg.hearts` may be a record's field, or a player's variable.
RoutineCompiler::Location RoutineCompiler::locateInAny(Location whole, const Syntax& name, const Wanted& wanted) {
    const auto isOfPlayer = [](const Declaration& variable) { return variable.kind->holder == Kind::Holder::Player; };
    const PropertyInfo* property = findProperty(name.text);
    const bool mayBePlayer =
        property || std::ranges::any_of(context_.code.declared(NameKind::Variable, name.text), isOfPlayer);
    const bool isWritable = whole.root().isWritable() || whole.root().kind == Location::Kind::Item;
    // Until all code is compiled, any name may turn out to be a field.
    const bool mayBeField = (context_.newSymbols || context_.code.fieldNames.contains(name.text)) &&
                            !(mayBePlayer && wanted.isAssigned && !isWritable) &&
                            !(property && property->property == Property::Tiles);
    const Term any = load(whole);
    if (!mayBeField)
        return locateIn({convert(any, Player, name.parts[0].span)}, name);

    context_.findings.looseFields.push_back({mention(name), !mayBePlayer});
    out_.site = at(name.span);
    expectations_.expectType(any.source, Player, at(name.parts[0].span));
    if (!isWritable)
        whole = {.term = any};
    const Operand key = out_.constant(Text, Value(name.text)).operand;
    const Term position = out_.produce({.op = Op::FindField, .flag = mayBePlayer, .b = any.operand, .c = key}, Number);
    Location field = whole.part(position, Any, true);
    if (mayBePlayer) {
        const Term player = out_.produce({.op = Op::Conform, .flag = true, .type = Player, .b = any.operand}, Player);
        field.hidden = std::make_shared<const Location>(locateIn({player}, name));
    }
    return field;
}

Term RoutineCompiler::positionIn(const Location& list, const Syntax& index) {
    const Type type = list.term.type;
    if (type != Any && type.base != Any && !hasNamedItems(type)) {
        if (index.kind == Syntax::Kind::Text && type.base == Record)
            refuse("records are found by name only if they have a text called 'name'"_msg, at(index.span));
        return expect(index, Number);
    }
    if (list.table >= 0 && isQuotedName(index))
        return out_.number(static_cast<double>(context_.names.row(list.table, mention(index))));
    const Term key = value(index, {.isNoPlayer = true});
    if (key.type != Text && key.type != Any)
        return convert(key, Number, index.span);
    out_.site = at(index.span);
    if (list.table >= 0 && key.type == Text)
        return out_.produce({.op = Op::FindRow, .b = Operand::immediate(list.table), .c = key.operand}, Number);
    return out_.produce({.op = Op::FindItem, .b = reach(list).operand, .c = key.operand}, Number);
}

RoutineCompiler::Location RoutineCompiler::locateItem(const Syntax& index, const Wanted& wanted) {
    Location list = locate(index.parts[0], {.isNoPlayer = true, .isAssigned = wanted.isAssigned});
    if (list.term.type == Markup)
        list = {.term = convert(load(list), Text, index.span)};
    const Type type = list.term.type;
    if (type.isRecord())
        refuse("a record's field is reached with a dot, as in item.price"_msg, at(index.span));
    if (type == Text && wanted.isAssigned)
        refuse("a text's characters can only be read; make a new text with slice(…) and +"_msg, at(index.span));
    if (!type.isList() && type != Any && type != Text)
        refuse("expected %1, but this is %2"_msg(describe({Any, 1}), describe(type)), at(index.parts[0].span));
    if (acts(index.parts[1]) && list.table < 0)
        list = wanted.isAssigned ? kept(list) : Location{.term = out_.kept(load(list))};
    return list.part(positionIn(list, index.parts[1]), type == Text ? type : itemTypeOf(type), false);
}

} // namespace footlight
