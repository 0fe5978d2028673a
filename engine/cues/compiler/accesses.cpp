// Reading and changing what is at a location.

#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

constexpr Operand reached{Bank::Reached, 0};

/// Whether a player can write its own without the simulation hearing of it.
bool isPlainCell(Property property) {
    const PropertyInfo& info = describe(property);
    return (info.group == PropertyGroup::Motion || info.group == PropertyGroup::Picture) && info.type.isScalar() &&
           static_cast<std::size_t>(property) < storedPropertyCount && property != Property::Sprite &&
           property != Property::Frame && property != Property::Layer;
}

} // namespace

bool RoutineCompiler::Location::isOfAnotherPlayer() const {
    return kind == Kind::Variable || (kind == Kind::Property && !isSelf);
}

bool RoutineCompiler::Location::isInTiles() const {
    const Location& whole = root();
    return whole.kind == Kind::Property && static_cast<Property>(whole.id) == Property::Tiles;
}

bool RoutineCompiler::Location::isInPlace() const {
    const Location& whole = root();
    // What is hidden matters only if it could be a text or a list too.
    const bool isVariable = whole.kind == Kind::Variable || whole.kind == Kind::SceneVariable;
    return whole.kind == Kind::Cell || (isVariable && (!whole.hidden || whole.hidden->term.type.isScalar()));
}

bool RoutineCompiler::Location::isWritable() const {
    if (kind == Kind::Property)
        return describe(static_cast<Property>(id)).group != PropertyGroup::Derived;
    if (kind == Kind::Builtin)
        return describe(static_cast<Builtin>(id)).form == BuiltinInfo::Form::Setting;
    return kind != Kind::Value;
}

RoutineCompiler::Location RoutineCompiler::Location::withoutHidden() const {
    Location plain = *this;
    plain.hidden = nullptr;
    return plain;
}

void RoutineCompiler::noteChange(const Location& location, Span span) {
    const Location& whole = location.root();
    out_.site = at(span);
    if (whole.table >= 0)
        refuse("a table can only be read; copy it, or one of its rows, to a variable and change that"_msg, at(span));
    if (whole.kind != Location::Kind::Cell || whole.term.operand.bank() != static_cast<std::uint32_t>(Bank::Local)) {
        found_.acts = true;
        return;
    }
    for (const Let& let : lets_) {
        if (let.copiedFrom.empty() || let.term.operand != whole.term.operand || let.term.type != whole.term.type)
            continue;
        const Message advice =
            "'%1' is a copy, so this does not change the list; write {\"repeat\": \"len(%2)\", \"as\": \"i\"} and change %2[i]"_msg(
                let.name, let.copiedFrom);
        // A number or a text may well be changed for the rest of its pass.
        if (let.term.type.base == Record)
            refuse(advice, at(span));
        if (let.term.type != Any)
            context_.findings.cautions.emplace_back(advice, at(span));
    }
}

RoutineCompiler::Location RoutineCompiler::kept(Location location) {
    if (location.list)
        location.list = std::make_shared<const Location>(kept(*location.list));
    if (location.kind == Location::Kind::Item)
        location.term.operand = out_.kept({location.term.operand, Number}).operand;
    if (location.isOfAnotherPlayer())
        location.term.operand = out_.kept({location.term.operand, Player}).operand;
    if (location.hidden && !location.isField) {
        Location hidden = *location.hidden;
        hidden.term.operand = location.term.operand;
        location.hidden = std::make_shared<const Location>(hidden);
    }
    return location;
}

Operand RoutineCompiler::playerOf(const Location& location) {
    return location.isSelf ? emitCall(Builtin::Self, {}, Player).operand : location.term.operand;
}

Operand RoutineCompiler::tileArguments(const Location& location) {
    std::vector<Term> terms;
    for (const Location* item = &location; item->list; item = item->list.get())
        terms.push_back({item->term.operand, Number});
    terms.push_back({playerOf(location.root()), Player});
    std::ranges::reverse(terms);
    return out_.arguments(terms);
}

std::uint32_t RoutineCompiler::jumpIfLacking(const Location& variable) {
    if (variable.isField)
        return out_.jump(Op::JumpIfLess, true, variable.term.operand, out_.number(0).operand);
    const Op test = variable.kind == Location::Kind::Variable ? Op::JumpIfHasVariable : Op::JumpIfSceneHas;
    return out_.jump(test, false, variable.term.operand, Operand::immediate(variable.id));
}

Term RoutineCompiler::reach(const Location& location, bool toChange) {
    const Term term = location.term;
    if (location.kind == Location::Kind::Item && !location.hidden && !location.isInTiles()) {
        const Term list = reach(*location.list, toChange);
        out_.emit({.op = Op::ReachItem, .flag = toChange, .b = list.operand, .c = term.operand});
    } else if (location.kind == Location::Kind::Cell || !location.isInPlace()) {
        return load(location);
    } else {
        const Op op = location.kind == Location::Kind::Variable ? Op::ReachVariable : Op::ReachSceneVariable;
        out_.emit({op, false, term.type, {}, term.operand, Operand::immediate(location.id)});
    }
    return {reached, term.type};
}

Term RoutineCompiler::load(const Location& location) {
    const Term term = location.term;
    if (location.hidden) {
        const Term result = out_.local(term.type);
        const std::uint32_t lacks = jumpIfLacking(location);
        out_.move(result, load(location.withoutHidden()).operand);
        const std::uint32_t end = out_.jump();
        out_.land({lacks});
        const Term hidden = load(*location.hidden);
        out_.move(result, (term.type == Any ? boxed(hidden) : hidden).operand);
        out_.land({end});
        return result;
    }
    const auto id = static_cast<std::uint32_t>(location.id);
    const auto get = [&](Op op, Operand from, Operand which) {
        Term result = out_.produce({op, location.isField, term.type, {}, from, which}, term.type);
        result.source = term.source;
        return result;
    };
    if (location.isInTiles())
        return get(Op::GetTiles, tileArguments(location), {});
    switch (location.kind) {
    case Location::Kind::Property:
        if (location.isSelf && term.type.isScalar() && id < storedPropertyCount)
            return {{Bank::Property, id}, term.type};
        return get(Op::GetProperty, playerOf(location), Operand::immediate(id));
    case Location::Kind::Variable: return get(Op::GetVariable, term.operand, Operand::immediate(id));
    case Location::Kind::SceneVariable: return get(Op::GetSceneVariable, {}, Operand::immediate(id));
    case Location::Kind::Builtin: return emitCall(static_cast<Builtin>(id), {}, term.type);
    case Location::Kind::Item: return get(Op::GetItem, reach(*location.list).operand, term.operand);
    default: return term;
    }
}

void RoutineCompiler::change(const Location& location, Span span, const std::function<void(Term)>& apply) {
    const Location& whole = location.root();
    noteChange(location, span);
    // A list may gain other players.
    if (whole.kind == Location::Kind::Cell && whole.term.type.isList())
        expectations_.lets.noteChanged(whole.term.source);
    Jumps gone;
    if (whole.isOfAnotherPlayer())
        gone.push_back(out_.jump(Op::JumpIfGone, true, whole.term.operand));
    if (location.isInPlace()) {
        apply(reach(location, true));
    } else if (location.list && !location.hidden && !location.isInTiles()) {
        change(*location.list, span, [&](Term list) {
            out_.emit({.op = Op::ReachItem, .flag = true, .b = list.operand, .c = location.term.operand});
            apply({reached, location.term.type});
        });
    } else {
        const Term copy = load(location);
        apply(copy);
        store(location, copy, span);
    }
    out_.land(gone);
}

void RoutineCompiler::store(const Location& location, Term term, Span span) {
    const auto id = static_cast<std::uint32_t>(location.id);
    const auto set = [&](Op op, Operand in, Operand which) {
        out_.emit({op, location.isField, term.type, term.operand, in, which});
    };
    noteChange(location, span);
    if (!location.isWritable())
        refuse("this can only be read"_msg, at(span));
    if (location.hidden && location.hidden->isWritable()) {
        const Type type = location.hidden->term.type;
        const std::uint32_t lacks = jumpIfLacking(location);
        store(location.withoutHidden(), convert(term, location.term.type, span), span);
        const std::uint32_t end = out_.jump();
        out_.land({lacks});
        // Only play can tell which of the two the value was meant for.
        store(*location.hidden, convert(term.type == type ? term : boxed(term), type, span), span);
        out_.land({end});
        return;
    }
    if (location.isInTiles()) {
        set(Op::SetTiles, tileArguments(location), {});
        return;
    }
    switch (location.kind) {
    case Location::Kind::Cell:
        expectations_.lets.noteChanged(location.term.source);
        if (term.operand != location.term.operand)
            out_.move(location.term, term.operand);
        break;
    case Location::Kind::Property: {
        const auto property = static_cast<Property>(id);
        if (property == Property::Sprite && location.isSelf)
            context_.findings.changeOwnSprite.insert(scope_.kind);
        if (property == Property::Font && location.isSelf)
            context_.findings.changeOwnFont.insert(scope_.kind);
        context_.findings.changesOthersFonts |= property == Property::Font && !location.isSelf;
        context_.findings.changesOthersSprites |= property == Property::Sprite && !location.isSelf;
        if (location.isSelf && std::ranges::count(motionProperties, property) > 0)
            context_.findings.drivers.insert(scope_.kind);
        if (location.isSelf && isPlainCell(property))
            out_.move({{Bank::Property, id}, term.type}, term.operand);
        else
            set(Op::SetProperty, playerOf(location), Operand::immediate(id));
        break;
    }
    case Location::Kind::Variable: set(Op::SetVariable, location.term.operand, Operand::immediate(id)); break;
    case Location::Kind::SceneVariable: set(Op::SetSceneVariable, {}, Operand::immediate(id)); break;
    case Location::Kind::Builtin: emitCall(static_cast<Builtin>(id), std::array{term}, Nothing, true); break;
    default: change(*location.list, span, [&](Term list) { set(Op::SetItem, list.operand, location.term.operand); });
    }
}

} // namespace footlight
