#include "engine/cues/compiler/routine_compiler.h"
#include "engine/cues/slips.h"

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

const RoutineCompiler::Let* RoutineCompiler::findLet(std::string_view name) const {
    for (const Let& let : std::views::reverse(lets_)) {
        if (let.name == name)
            return &let;
    }
    return nullptr;
}

RoutineCompiler::Location RoutineCompiler::locate(const Syntax& syntax, const Wanted& wanted) {
    switch (syntax.kind) {
    case Syntax::Kind::Name: return locateName(syntax, wanted);
    case Syntax::Kind::Member: return locateMember(syntax, wanted);
    case Syntax::Kind::Index: return locateItem(syntax, wanted);
    default: return {.term = value(syntax, wanted)};
    }
}

RoutineCompiler::Location RoutineCompiler::cellOf(const Variable& variable, Bank bank, const Syntax& name) {
    context_.findings.refer(NameKind::Variable, variable.declaration, mention(name));
    return {Location::Kind::Cell, {{bank, variable.cell}, variable.type}};
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateOwnVariable(const Syntax& name) {
    if (const Variable* variable = scope_.kind ? scope_.kind->variable(context_.code.symbols.find(name.text)) : nullptr)
        return cellOf(*variable, Bank::Own, name);
    const auto ofDirector = [](const Declaration& variable) { return variable.kind->holder == Kind::Holder::Director; };
    if (!scope_.kind && std::ranges::any_of(context_.code.declared(NameKind::Variable, name.text), ofDirector))
        return locateShared("scene", name);
    return std::nullopt;
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateOwn(const Syntax& name) {
    if (auto variable = locateOwnVariable(name))
        return variable;
    const PropertyInfo* property = findProperty(name.text);
    if (property && scope_.holder() == Kind::Holder::Player)
        return Location{Location::Kind::Property, {{}, property->type}, static_cast<int>(property->property), true};
    return std::nullopt;
}

/// A player hides a built-in name wherever a player can stand. `self` and `other` are words of the language.
bool RoutineCompiler::meansPlayer(const Syntax& name, const Wanted& wanted) {
    const bool takesAnything = (wanted.type == Nothing || wanted.type == Any) && !wanted.isNoPlayer;
    if ((wanted.type != Player && !takesAnything) || name.text == "self" || name.text == "other")
        return false;
    return std::ranges::any_of(context_.code.declared(NameKind::Player, name.text), [&](const Declaration& player) {
        return wanted.type == Player || !scope_.scene || player.scene == scope_.scene ||
               player.kind->hasLabel(context_.code.traveller);
    });
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateBuiltIn(const Syntax& name) {
    if (auto property = locateOwn(name))
        return property;
    if (name.text == "self")
        self(name.span);
    if (const BuiltinInfo* info = findBuiltin(name.text); isValue(info))
        return Location{Location::Kind::Builtin, {{}, info->result}, static_cast<int>(info->builtin)};
    return std::nullopt;
}

RoutineCompiler::Location RoutineCompiler::locateName(const Syntax& name, const Wanted& wanted,
                                                      std::vector<Declaration>* players) {
    if (const Let* let = findLet(name.text)) {
        if (let->declaration)
            context_.findings.refer(NameKind::Variable, let->declaration, mention(name));
        return {Location::Kind::Cell, let->term};
    }
    if (auto variable = locateOwnVariable(name))
        return *variable;
    if (auto builtIn = meansPlayer(name, wanted) ? std::nullopt : locateBuiltIn(name))
        return *builtIn;
    if (auto found = context_.names.players(mention(name), scope_); !found.empty()) {
        if (players)
            *players = std::move(found);
        const Symbol symbol = context_.code.symbols.find(name.text);
        Term player = out_.produce({.op = Op::FindPlayer, .c = Operand::immediate(symbol.index())}, Player);
        player.source = {ValueSource::Kind::Named, symbol.value};
        return {.term = player};
    }
    refuseUnknownName(name, wanted);
}

void RoutineCompiler::refuseUnknownName(const Syntax& name, const Wanted& wanted) {
    if (!functionsOf({}, name.text).empty())
        refuse("a call needs brackets; write %1()"_msg(name.text), at(name.span));
    if (wanted.type.isAsset() && context_.game.project.find(*fileKindOf(namesOf(wanted.type)), name.text))
        refuse("a name goes in single quotes; write '%1'"_msg(name.text), at(name.span));
    if (context_.game.project.find(FileKind::Table, name.text))
        refuse("unknown name '%1'; did you mean '%2'?"_msg(name.text, "tables." + name.text), at(name.span));
    if (const std::string_view usual = usualNameFor(name.text); isReserved(usual))
        refuse("write '%1' in place of '%2'"_msg(usual, name.text), at(name.span));
    if (context_.code.game->variable(context_.code.symbols.find(name.text)))
        refuse("unknown name '%1'; did you mean '%2'?"_msg(name.text, "game." + name.text), at(name.span));
    if (context_.game.project.find(FileKind::Role, name.text))
        refuse(
            "'%1' is a role, and no player here has that name; put one on stage, or write nearest('%1')"_msg(name.text),
            at(name.span));
    const Message unknown = wanted.type == Markup || wanted.type == Text
                                ? "unknown name '%1' (text goes in single quotes, as '%1')"_msg(name.text)
                                : "unknown name '%1'"_msg(name.text);
    if (!context_.findings.wantsSuggestion(at(name.span)))
        refuse(unknown, at(name.span));
    std::vector<std::string_view> known = valueNames("");
    std::ranges::copy(context_.code.namesOf(NameKind::Player), std::back_inserter(known));
    if (scope_.holder() == Kind::Holder::Player)
        std::ranges::copy(propertyNames(), std::back_inserter(known));
    for (const auto& let : lets_)
        known.emplace_back(let.name);
    if (scope_.kind) {
        for (const Variable& variable : scope_.kind->variables)
            known.emplace_back(context_.code.symbols[variable.name]);
    }
    refuse(context_.findings.suggest(unknown, name.text, known), at(name.span));
}

RoutineCompiler::Location RoutineCompiler::locateMember(const Syntax& member, const Wanted& wanted) {
    const Syntax& holder = member.parts[0];
    const Variable* own = scope_.kind ? scope_.kind->variable(context_.code.symbols.find(holder.text)) : nullptr;
    const bool isHidden = findLet(holder.text) || (own && (own->type == Player || own->type.isRecord()));
    if (holder.kind == Syntax::Kind::Name && holder.text == tablesWord && !isHidden &&
        context_.code.declared(NameKind::Player, tablesWord).empty())
        return locateTable(member);
    if (holder.kind == Syntax::Kind::Name && isSharedHolder(holder.text) && !isHidden) {
        if (auto shared = locateShared(holder.text, member))
            return *shared;
    }
    // The game and a director have no player, but `self.` still reaches their variables past a `let`.
    if (holder.kind == Syntax::Kind::Name && holder.text == "self") {
        if (auto found = locateOwn(member))
            return *found;
        return locateIn(self(holder.span), member);
    }
    Subject player;
    const Location whole = locateHolder(holder, wanted.isAssigned, player);
    const Type type = whole.term.type;
    if (type.isRecord())
        return locateField(whole, member);
    if (type == Any)
        return locateInAny(whole, member, wanted);
    if ((type.isList() || type == Text) && (usualNameFor(member.text) == "len" || member.text == "len"))
        refuse("write len(…) for the number of items or characters"_msg, at(member.span));
    if (type.isList() && type.base == Record)
        refuse("this is a list of records; pick one first, as in [0] or ['potion']"_msg, at(member.span));
    player.term = convert(load(whole), Player, holder.span);
    return locateIn(player, member);
}

RoutineCompiler::Location RoutineCompiler::locateHolder(const Syntax& holder, bool isAssigned, Subject& player) {
    Location location = holder.kind == Syntax::Kind::Name ? locateName(holder, {Player}, &player.candidates)
                                                          : locate(holder, {.isAssigned = isAssigned});
    out_.site = at(holder.span);
    return location;
}

std::optional<RoutineCompiler::Location> RoutineCompiler::locateShared(const std::string& holder, const Syntax& name) {
    const Symbol symbol = context_.code.symbols.find(name.text);
    if (const Variable* variable = holder == "game" ? context_.code.game->variable(symbol) : nullptr)
        return cellOf(*variable, Bank::Game, name);
    const bool isDirector = scope_.kind && scope_.holder() == Kind::Holder::Director;
    if (const Variable* variable = holder == "scene" && isDirector ? scope_.kind->variable(symbol) : nullptr)
        return cellOf(*variable, Bank::Own, name);

    const auto fits = [&](const Declaration& variable) {
        if (holder == "scene")
            return variable.kind->holder == Kind::Holder::Director && (!scope_.scene || variable.scene == scope_.scene);
        return holder == "game" && variable.kind->holder == Kind::Holder::Game;
    };
    const bool isVariable = std::ranges::any_of(context_.code.declared(NameKind::Variable, name.text), fits);
    const BuiltinInfo* info = findBuiltin(holder + '.' + name.text);
    // A player of the holder's name has its variables, and those properties that would mean nothing else.
    const auto isMeant = [&](const Declaration& player) { return !info || player.kind->variable(symbol); };
    if (!isVariable && std::ranges::any_of(context_.code.declared(NameKind::Player, holder), isMeant))
        return std::nullopt;
    if (!info)
        return locateDeclared(Location::Kind::SceneVariable, {}, name, fits, valueNames(holder + '.'));
    Location builtIn{Location::Kind::Builtin, {{}, info->result}, static_cast<int>(info->builtin)};
    if (!isVariable)
        return builtIn;
    const Location variable = locateDeclared(Location::Kind::SceneVariable, {}, name, fits, {});
    return scope_.scene ? variable : variable.hiding(builtIn);
}

RoutineCompiler::Location RoutineCompiler::Location::hiding(const Location& builtIn) const {
    const Type type = term.type == builtIn.term.type ? term.type : Any;
    return {.kind = kind, .term = {term.operand, type}, .id = id, .hidden = std::make_shared<const Location>(builtIn)};
}

RoutineCompiler::Location RoutineCompiler::locateIn(const Subject& subject, const Syntax& name) {
    if (auto own = subject.isSelf ? locateOwn(name) : std::nullopt)
        return *own;
    const Operand player = subject.term.operand;
    const auto fits = [&](const Declaration& variable) {
        return subject.candidates.empty()
                   ? variable.kind->holder == Kind::Holder::Player
                   : std::ranges::count(subject.candidates, variable.kind, &Declaration::kind) > 0;
    };
    const PropertyInfo* property = findProperty(name.text);
    if (!property) {
        Location variable = locateDeclared(Location::Kind::Variable, player, name, fits, propertyNames());
        expectations_.expectVariable(subject.term.source, mention(name));
        return variable;
    }
    Location builtIn{Location::Kind::Property, {player, property->type}, static_cast<int>(property->property)};
    if (std::ranges::none_of(context_.code.declared(NameKind::Variable, name.text), fits))
        return builtIn;
    const Location variable = locateDeclared(Location::Kind::Variable, player, name, fits, {});
    const auto hasIt = [&](const Declaration& candidate) { return candidate.kind->variable({variable.id}) != nullptr; };
    const bool isSure = !subject.candidates.empty() && std::ranges::all_of(subject.candidates, hasIt);
    return isSure ? variable : variable.hiding(builtIn);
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

RoutineCompiler::Subject RoutineCompiler::self(Span span) {
    if (scope_.holder() != Kind::Holder::Player)
        refuse("this needs a player, and the code belongs to none; name one before a dot"_msg, at(span));
    return {{{}, Nothing, {ValueSource::Kind::Self}}, true, {{.kind = scope_.kind}}};
}

RoutineCompiler::Subject RoutineCompiler::subject(const Syntax& syntax) {
    if (syntax.kind != Syntax::Kind::Name)
        return {expect(syntax, Player)};
    if (syntax.text == "self")
        return self(syntax.span);
    Subject found;
    found.term = convert(load(locateName(syntax, {Player}, &found.candidates)), Player, syntax.span);
    return found;
}

RoutineCompiler::Wanted RoutineCompiler::wantedBy(const Location& location) const {
    Wanted wanted{location.term.type};
    if (location.isField && location.hidden)
        wanted.names = wantedBy(*location.hidden).names;
    if (location.kind == Location::Kind::Builtin && static_cast<Builtin>(location.id) == Builtin::GameLocale)
        wanted.names = NameKind::Locale;
    if (location.kind == Location::Kind::Builtin && static_cast<Builtin>(location.id) == Builtin::CameraRoom) {
        wanted.names = NameKind::Zone;
        wanted.isOptional = true;
    }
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
    if (property == Property::Variant)
        wanted.names = NameKind::Variant;
    wanted.isOptional = isOptionalText(describe(property));
    wanted.ofSelf = location.isSelf;
    return wanted;
}

} // namespace footlight
