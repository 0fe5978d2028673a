#include "engine/cues/compiler/routine_compiler.h"

#include <algorithm>
#include <ranges>

namespace footlight {
namespace {

using enum Type::Base;

bool isSharedHolder(std::string_view name) {
    return name == "game" || name == "scene" || name == "camera" || name == "pointer";
}

bool isValue(const BuiltinInfo* info) {
    return info && (info->form == BuiltinInfo::Form::Value || info->form == BuiltinInfo::Form::Setting);
}

/// Whether a player can write its own without the simulation hearing of it.
bool isPlainCell(Property property) {
    const PropertyInfo& info = describe(property);
    return (info.group == PropertyGroup::Motion || info.group == PropertyGroup::Picture) && info.type.isScalar() &&
           property != Property::Sprite && property != Property::Frame && property != Property::Layer;
}

std::vector<std::string_view> propertyNames() {
    std::vector<std::string_view> names;
    for (const PropertyInfo& property : properties())
        names.push_back(property.field.key);
    return names;
}

/// The builtin values that follow a prefix such as "camera.", or the bare ones for an empty prefix.
std::vector<std::string_view> valueNames(std::string_view prefix) {
    std::vector<std::string_view> names;
    for (const BuiltinInfo& info : builtins()) {
        if (isValue(&info) && info.name.starts_with(prefix) && info.name.find('.', prefix.size()) == std::string::npos)
            names.push_back(info.name.substr(prefix.size()));
    }
    return names;
}

} // namespace

const Term* RoutineCompiler::findLet(std::string_view name) const {
    for (const auto& [declared, term] : std::views::reverse(lets_)) {
        if (declared == name)
            return &term;
    }
    return nullptr;
}

RoutineCompiler::Location RoutineCompiler::locate(const Syntax& syntax) {
    switch (syntax.kind) {
    case Syntax::Kind::Name: return locateName(syntax);
    case Syntax::Kind::Member: return locateMember(syntax);
    case Syntax::Kind::Index: return locateItem(syntax);
    default: return {.term = value(syntax)};
    }
}

RoutineCompiler::Location RoutineCompiler::cellOf(const Variable& variable, Bank bank, const Syntax& name) {
    context_.findings.refer(NameKind::Variable, variable.declaration, mention(name));
    return {Location::Kind::Cell, {{bank, variable.cell}, variable.type}};
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateOwn(const Syntax& name) {
    if (const Variable* variable = scope_.kind ? scope_.kind->variable(context_.code.symbols.find(name.text)) : nullptr)
        return cellOf(*variable, Bank::Own, name);
    const PropertyInfo* property = findProperty(name.text);
    if (property && scope_.holder() == Kind::Holder::Player)
        return Location{Location::Kind::Property, {{}, property->type}, static_cast<int>(property->property), true};
    const auto ofDirector = [](const Declaration& variable) { return variable.kind->holder == Kind::Holder::Director; };
    if (!scope_.kind && std::ranges::any_of(context_.code.declared(NameKind::Variable, name.text), ofDirector))
        return locateShared("scene", name);
    return std::nullopt;
}

RoutineCompiler::Location RoutineCompiler::locateName(const Syntax& name, std::vector<Declaration>* players) {
    if (const Term* let = findLet(name.text))
        return {Location::Kind::Cell, *let};
    if (auto own = locateOwn(name))
        return *own;
    if (name.text == "self")
        self(name.span);
    if (const BuiltinInfo* info = findBuiltin(name.text); isValue(info))
        return {Location::Kind::Builtin, {{}, info->result}, static_cast<int>(info->builtin)};
    if (auto found = context_.names.players(mention(name), scope_); !found.empty()) {
        if (players)
            *players = std::move(found);
        const Operand symbol = Operand::immediate(context_.code.symbols.find(name.text).index());
        return {.term = out_.produce({.op = Op::FindPlayer, .c = symbol}, Player)};
    }

    if (context_.code.game->variable(context_.code.symbols.find(name.text)))
        refuse("unknown name '%1'; did you mean '%2'?"_msg(name.text, "game." + name.text), at(name.span));
    if (context_.game.project.find(FileKind::Role, name.text))
        refuse(
            "'%1' is a role, and no player here has that name; put one on stage, or write nearest('%1')"_msg(name.text),
            at(name.span));
    std::vector<std::string_view> known = valueNames("");
    std::ranges::copy(context_.code.namesOf(NameKind::Player), std::back_inserter(known));
    if (scope_.holder() == Kind::Holder::Player)
        std::ranges::copy(propertyNames(), std::back_inserter(known));
    for (const auto& let : lets_)
        known.emplace_back(let.first);
    for (const Variable& variable : scope_.kind ? scope_.kind->variables : std::span<const Variable>())
        known.emplace_back(context_.code.symbols[variable.name]);
    refuse(context_.findings.suggest("unknown name '%1'"_msg(name.text), name.text, known), at(name.span));
}

RoutineCompiler::Location RoutineCompiler::locateMember(const Syntax& member) {
    const Syntax& holder = member.parts[0];
    if (holder.kind == Syntax::Kind::Name && isSharedHolder(holder.text) && !findLet(holder.text)) {
        if (auto shared = locateShared(holder.text, member))
            return *shared;
    }
    // The game and a director have no player, but `self.` still reaches their variables past a `let`.
    if (holder.kind == Syntax::Kind::Name && holder.text == "self") {
        if (auto own = locateOwn(member))
            return *own;
    }
    return locateIn(subject(holder), member);
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateShared(const std::string& holder, const Syntax& name) {
    const Symbol symbol = context_.code.symbols.find(name.text);
    if (const Variable* variable = holder == "game" ? context_.code.game->variable(symbol) : nullptr)
        return cellOf(*variable, Bank::Game, name);
    const bool isDirector = scope_.kind && scope_.holder() == Kind::Holder::Director;
    if (const Variable* variable = holder == "scene" && isDirector ? scope_.kind->variable(symbol) : nullptr)
        return cellOf(*variable, Bank::Own, name);
    if (const BuiltinInfo* info = findBuiltin(holder + '.' + name.text))
        return Location{Location::Kind::Builtin, {{}, info->result}, static_cast<int>(info->builtin)};
    if (holder != "game" && holder != "scene" && !context_.code.declared(NameKind::Player, holder).empty())
        return std::nullopt;

    const auto fits = [&](const Declaration& variable) {
        if (holder == "scene")
            return variable.kind->holder == Kind::Holder::Director && (!scope_.scene || variable.scene == scope_.scene);
        return holder == "game" && variable.kind->holder == Kind::Holder::Game;
    };
    return locateDeclared(Location::Kind::SceneVariable, {}, name, fits, valueNames(holder + '.'));
}

RoutineCompiler::Location RoutineCompiler::locateIn(const Subject& subject, const Syntax& name) {
    if (auto own = subject.isSelf ? locateOwn(name) : std::nullopt)
        return *own;
    const auto isCandidate = [&](const Declaration& variable) {
        return std::ranges::count(subject.candidates, variable.kind, &Declaration::kind) > 0;
    };
    const PropertyInfo* property = findProperty(name.text);
    if (property && std::ranges::none_of(context_.code.declared(NameKind::Variable, name.text), isCandidate))
        return {Location::Kind::Property, {subject.term.operand, property->type}, static_cast<int>(property->property)};
    const auto fits = [&](const Declaration& variable) {
        return subject.candidates.empty() ? variable.kind->holder == Kind::Holder::Player : isCandidate(variable);
    };
    return locateDeclared(Location::Kind::Variable, subject.term.operand, name, fits, propertyNames());
}

RoutineCompiler::Location RoutineCompiler::locateDeclared(Location::Kind kind, Operand player, const Syntax& name,
                                                          const std::function<bool(const Declaration&)>& fits,
                                                          std::vector<std::string_view> known) {
    const Mention written = mention(name);
    const auto found =
        context_.names.declared(NameKind::Variable, written, "unknown variable '%1'"_msg, fits, std::move(known));
    context_.findings.refer(NameKind::Variable, found, written);
    const Symbol symbol = context_.code.symbols.find(name.text);
    const auto typeIn = [&](const Declaration& variable) { return variable.kind->variable(symbol)->type; };
    const bool agree = std::ranges::count(found, typeIn(found[0]), typeIn) == std::ssize(found);
    return {kind, {player, agree ? typeIn(found[0]) : Any}, symbol.value};
}

RoutineCompiler::Location RoutineCompiler::locateItem(const Syntax& index) {
    const auto list = std::make_shared<const Location>(locate(index.parts[0]));
    const Type type = list->term.type;
    if (!type.isList() && type != Any)
        refuse("expected %1, but this is %2"_msg(describe({Any, 1}), describe(type)), at(index.parts[0].span));
    const Type item = type.isList() && type.item() != Nothing ? type.item() : Any;
    return {.kind = Location::Kind::Item, .term = {expect(index.parts[1], Number).operand, item}, .list = list};
}

RoutineCompiler::Subject RoutineCompiler::self(Span span) {
    if (scope_.holder() != Kind::Holder::Player)
        refuse("this needs a player, and the code belongs to none; name one before a dot"_msg, at(span));
    return {{{}, Nothing}, true, {{.kind = scope_.kind}}};
}

RoutineCompiler::Subject RoutineCompiler::subject(const Syntax& syntax) {
    if (syntax.kind != Syntax::Kind::Name)
        return {expect(syntax, Player)};
    if (syntax.text == "self")
        return self(syntax.span);
    Subject found;
    found.term = convert(load(locateName(syntax, &found.candidates)), Player, syntax.span);
    return found;
}

RoutineCompiler::Wanted RoutineCompiler::wantedBy(const Location& location) const {
    Wanted wanted{location.term.type};
    if (location.kind == Location::Kind::Builtin && static_cast<Builtin>(location.id) == Builtin::GameLocale)
        wanted.names = NameKind::Locale;
    if (location.kind != Location::Kind::Property)
        return wanted;
    const auto property = static_cast<Property>(location.id);
    const Schema* schema = describe(property).field.schema;
    if (const Schema* asText = schema ? schema->resolve(Json::ofText("")) : nullptr) {
        wanted.choices = asText->choices;
        wanted.isColor = asText->shape == Shape::Color;
    }
    wanted.names = property == Property::Animation ? NameKind::Animation
                   : property == Property::Name    ? NameKind::Player
                                                   : NameKind::None;
    wanted.ofSelf = location.isSelf;
    return wanted;
}

Term RoutineCompiler::load(const Location& location, bool toChange) {
    const Term term = location.term;
    const auto id = static_cast<std::uint32_t>(location.id);
    const auto get = [&](Op op, Operand from, Operand which) {
        return out_.produce({op, toChange, term.type, {}, from, which}, term.type);
    };
    switch (location.kind) {
    case Location::Kind::Property:
        if (location.isSelf && term.type.isScalar() && id < storedPropertyCount)
            return {{Bank::Property, id}, term.type};
        return get(Op::GetProperty, playerOf(location), Operand::immediate(id));
    case Location::Kind::Variable: return get(Op::GetVariable, term.operand, Operand::immediate(id));
    case Location::Kind::SceneVariable: return get(Op::GetSceneVariable, {}, Operand::immediate(id));
    case Location::Kind::Builtin: return emitCall(static_cast<Builtin>(id), {}, term.type);
    case Location::Kind::Item:
        location.loadedList = load(*location.list, toChange);
        return get(Op::GetItem, location.loadedList->operand, term.operand);
    default: return term;
    }
}

Operand RoutineCompiler::playerOf(const Location& location) {
    return location.isSelf ? emitCall(Builtin::Self, {}, Player).operand : location.term.operand;
}

void RoutineCompiler::store(const Location& location, Term term, Span span, bool putsBack) {
    const auto id = static_cast<std::uint32_t>(location.id);
    const auto set = [&](Op op, Operand in, Operand which) {
        out_.emit({op, false, term.type, term.operand, in, which});
    };
    const auto readOnly = [&] { refuse("this can only be read"_msg, at(span)); };
    out_.site = at(span);
    switch (location.kind) {
    case Location::Kind::Value: readOnly(); break;
    case Location::Kind::Cell:
        if (term.operand != location.term.operand)
            out_.move(location.term, term.operand);
        break;
    case Location::Kind::Property: {
        const auto property = static_cast<Property>(id);
        if (describe(property).group == PropertyGroup::Derived)
            readOnly();
        if (property == Property::Sprite && location.isSelf)
            context_.findings.changeOwnSprite.insert(scope_.kind);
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
    case Location::Kind::Builtin:
        if (describe(static_cast<Builtin>(id)).form != BuiltinInfo::Form::Setting)
            readOnly();
        emitCall(static_cast<Builtin>(id), std::array{term}, Nothing, true);
        break;
    case Location::Kind::Item: {
        const Term list = putsBack ? *location.loadedList : load(*location.list, true);
        set(Op::SetItem, list.operand, location.term.operand);
        store(*location.list, list, span, true);
    }
    }
}

} // namespace footlight
