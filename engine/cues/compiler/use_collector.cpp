#include "engine/cues/compiler/use_collector.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace footlight {
namespace {

using Form = Syntax::Kind;
using Is = ValueUse::Is;

std::optional<std::string> plainTextOf(const Syntax& syntax) {
    if (syntax.kind != Form::Text || std::ranges::count(syntax.parts, Form::Insert, &Syntax::kind) > 0)
        return std::nullopt;
    return syntax.parts.empty() ? "" : syntax.parts[0].text;
}

bool isSum(const Syntax& syntax) {
    return syntax.kind == Form::Binary && syntax.text == "+";
}

bool isWrittenText(const Syntax& syntax) {
    return syntax.kind == Form::Text || (isSum(syntax) && std::ranges::any_of(syntax.parts, isWrittenText));
}

/// Adds what is written of a text to `pieces`, and what is inserted to `inserted`.
void spell(const Syntax& syntax, std::vector<std::string>& pieces, std::vector<const Syntax*>& inserted) {
    if (syntax.kind == Form::Literal) {
        pieces.back() += syntax.text;
    } else if (syntax.kind == Form::Text || syntax.kind == Form::Insert || isSum(syntax)) {
        for (const Syntax& part : syntax.parts)
            spell(part, pieces, inserted);
    } else {
        pieces.emplace_back();
        inserted.push_back(&syntax);
    }
}

void addChoices(std::vector<UseCollector::Choice>& choices, const SharedQuery& whose, const Syntax& value) {
    if (value.kind == Form::Conditional) {
        addChoices(choices, whose, value.parts[1]);
        addChoices(choices, whose, value.parts[2]);
    } else if (value.kind != Form::Null) {
        choices.push_back({whose, plainTextOf(value)});
    }
}

const BuiltinInfo* builtinOf(const Syntax& call) {
    return call.kind == Form::Call ? findBuiltin(call.parts[0].text, call.parts.size() - 1) : nullptr;
}

bool isFrame(const ValueUse& use) {
    return use.is == Is::Frame || use.is == Is::Tile;
}

/// How many indices lead to it: 2 for `tiles[row][column]`.
int depthOf(const Syntax& syntax) {
    return syntax.kind == Form::Index ? 1 + depthOf(syntax.parts[0]) : 0;
}

ValueUse useOf(const Parameter& parameter, const SharedQuery& whose) {
    const NameKind names = parameter.names == NameKind::None ? namesOf(parameter.type) : parameter.names;
    if (names != NameKind::None)
        return {Is::Name, whose, names, parameter.type.isAsset()};
    return {parameter.type == Type::Base::Markup || !parameter.choices.empty() ? Is::Shown : Is::Unknown};
}

} // namespace

void UseCollector::meetCode(const RoutineCompiler& compiler, const Syntax& syntax) {
    compiler_ = &compiler;
    probe_.emplace(compiler);
    const auto tween = std::exchange(tween_, std::nullopt);
    const Site site = siteOf(syntax.span);
    tweened_ = tween && tween->first.file == site.file && tween->first.whole == site.whole ? tween->second : nullptr;

    visit(syntax.kind == Form::Let ? syntax.parts[0] : syntax, {syntax.kind == Form::Text ? Is::Shown : Is::Unknown});
}

void UseCollector::meetEnd(const LetSources& lets) {
    for (const SharedQuery& query : std::exchange(throughLets_, {})) {
        if (!lets.stillHolds(query->source))
            *query = PlayerQuery();
    }
}

void UseCollector::visit(const Syntax& syntax, const ValueUse& use) {
    if (syntax.kind == Form::Conditional) {
        visit(syntax.parts[0], {});
        visit(syntax.parts[1], use);
        visit(syntax.parts[2], use);
    } else if (syntax.kind == Form::List) {
        for (const Syntax& item : syntax.parts)
            visit(item, use);
    } else if (isWrittenText(syntax) || (use.is == Is::Name && isSum(syntax))) {
        visitText(syntax, use);
    } else if (use.is == Is::Name) {
        visitName(syntax, use);
    } else if (use.is != Is::Unknown && use.is != Is::Shown) {
        visitNumber(syntax, use);
    } else if (syntax.kind == Form::Assignment) {
        visitAssignment(syntax);
    } else if (syntax.kind == Form::Binary && (syntax.text == "==" || syntax.text == "!=")) {
        visitEquality(syntax);
    } else {
        // An asset stays one wherever it goes, and a name that is only shown decides nothing.
        if (const ValueUse tells = whatItTells(syntax); tells.is != Is::Name || (!tells.isAsset && use.is != Is::Shown))
            noteEscape(syntax, tells);
        visitWayTo(syntax);
    }
}

void UseCollector::noteEscape(const Syntax& syntax, const ValueUse& tells) {
    if (tells.is == Is::Name)
        looseNames.push_back(tells);
    else if (tells.is != Is::Unknown && tells.is != Is::Shown)
        numbers.push_back({tells, siteOf(syntax.span)});
}

void UseCollector::visitNumber(const Syntax& syntax, const ValueUse& use) {
    const bool isEmptyTile = syntax.kind == Form::Unary && syntax.parts[0].kind == Form::Number && isFrame(use);
    if (isEmptyTile)
        return;
    Number number{use, siteOf(syntax.span)};
    const ValueUse tells = whatItTells(syntax);
    if (syntax.kind == Form::Number && syntax.number == std::floor(syntax.number) && !use.mayBeVariable)
        number.value = Json::ofNumber(syntax.number).integerOr(-1);
    if (isFrame(use) && isFrame(tells)) {
        number.copiedFrom = tells.whose;
        visitWayTo(syntax);
    } else {
        visit(syntax, {});
    }
    numbers.push_back(std::move(number));
}

void UseCollector::visitName(const Syntax& syntax, const ValueUse& use) {
    if (syntax.kind == Form::Null)
        return;
    const ValueUse tells = whatItTells(syntax);
    if (tells.is == Is::Name && tells.names == use.names) {
        visitWayTo(syntax);
        return;
    }
    looseNames.push_back(use);
    noteEscape(syntax, tells);
    visitWayTo(syntax);
}

void UseCollector::visitText(const Syntax& syntax, const ValueUse& use) {
    Text text{use, siteOf(syntax.kind == Form::Text ? syntax.textSpan : syntax.span), {""}};
    std::vector<const Syntax*> inserted;
    spell(syntax, text.pieces, inserted);
    const bool saysAnything = std::ranges::any_of(text.pieces, [](const std::string& piece) { return !piece.empty(); });
    for (const Syntax* part : inserted) {
        if (const ValueUse tells = whatItTells(*part); tells.isAsset && use.is != Is::Shown)
            looseNames.push_back(tells);
        visit(*part, {use.is == Is::Shown ? Is::Shown : Is::Unknown});
    }
    // The compiler takes a sum of quoted texts for computed text.
    if (syntax.kind != Form::Text && inserted.empty())
        text.pieces.emplace_back();
    if (use.is == Is::Name || (use.is == Is::Unknown && saysAnything))
        texts.push_back(std::move(text));
}

void UseCollector::visitAssignment(const Syntax& syntax) {
    const Syntax& target = syntax.parts[0];
    const ValueUse use = whatItTells(target);
    const std::optional<Meaning> meaning = use.is == Is::Unknown ? std::nullopt : probe_->meaningOf(target);
    if (meaning && meaning->property == Property::Sprite)
        addChoices(sprites, use.whose, syntax.parts[1]);
    if (meaning && meaning->property == Property::Tiles)
        givenTiles.push_back(use.whose);

    visitWayTo(target);
    const bool onlyMoves = (use.is == Is::X || use.is == Is::Y) && (syntax.text == "+=" || syntax.text == "-=");
    if (syntax.text != "=" && !onlyMoves)
        noteEscape(target, use);
    visit(syntax.parts[1], syntax.text == "=" || use.is == Is::Shown ? use : ValueUse());
}

void UseCollector::visitEquality(const Syntax& syntax) {
    for (const std::size_t side : {0, 1}) {
        ValueUse use = whatItTells(syntax.parts[side]);
        if (use.is == Is::Unknown)
            continue;
        use.isCompared = true;
        visitWayTo(syntax.parts[side]);
        visit(syntax.parts[1 - side], use);
        return;
    }
    visitWayTo(syntax);
}

void UseCollector::visitWayTo(const Syntax& syntax) {
    if (syntax.kind == Form::Call) {
        visitCall(syntax);
        return;
    }
    const ValueUse tells = whatItTells(syntax);
    if (tells.is != Is::Tile) {
        for (const Syntax& part : syntax.parts)
            visit(part, {});
        return;
    }
    // All of `tiles`, or a whole row, is counted from the first cell too.
    const int depth = depthOf(syntax);
    for (int missing = depth; missing < 2; ++missing)
        numbers.push_back({{missing == 0 ? Is::Row : Is::Column, tells.whose}, siteOf(syntax.span)});
    const Syntax* part = &syntax;
    for (int level = depth; level > 0; --level, part = part->parts.data())
        visit(part->parts[1],
              {.is = level == 1 ? Is::Row : Is::Column, .whose = tells.whose, .mayBeVariable = tells.mayBeVariable});
    for (const Syntax& owner : part->parts)
        visit(owner, {});
}

void UseCollector::visitCall(const Syntax& call) {
    const BuiltinInfo* builtin = builtinOf(call);
    if (builtin && builtin->subject == BuiltinInfo::Subject::List && call.parts[0].kind == Form::Member) {
        visitListCall(call, *builtin);
        return;
    }
    for (const Syntax& subject : call.parts[0].parts)
        visit(subject, {});
    const bool hasSubject = builtin && builtin->subject != BuiltinInfo::Subject::None;
    const SharedQuery whose = hasSubject ? ownerOf(call.parts[0]) : std::make_shared<PlayerQuery>();
    for (std::size_t i = 0; i + 1 < call.parts.size(); ++i) {
        const Syntax& argument = call.parts[i + 1];
        if (!builtin || builtin->parameters.empty()) {
            visit(argument, {});
            continue;
        }
        const Parameter& parameter = builtin->parameters[std::min(i, builtin->parameters.size() - 1)];
        ValueUse use = useOf(parameter, whose);
        if (builtin->builtin == Builtin::SetTile && i < 3)
            use = {i == 0 ? Is::Column : i == 1 ? Is::Row : Is::Tile, whose};
        else if (builtin->builtin == Builtin::HasAnimation)
            use = {.is = Is::Name, .whose = whose, .names = NameKind::Animation, .isReference = false};
        else if (builtin->builtin == Builtin::WalkTo && i < 2)
            use = {i == 0 ? Is::X : Is::Y, whose};
        else if (builtin->builtin == Builtin::Log || builtin->builtin == Builtin::Markup)
            use = {Is::Shown};
        else if (builtin->builtin == Builtin::Spawn && i == 0)
            addChoices(spawns, whose, argument);
        else if (builtin->builtin == Builtin::Tween && i == 0 && call.parts[0].kind == Form::Member)
            tween_ = {siteOf(call.span), whose};
        // A count says nothing of frames.
        if (builtin->builtin == Builtin::Len && whatItTells(argument).is == Is::Tile)
            visitWayTo(argument);
        else
            visit(argument, use);
    }
}

void UseCollector::visitListCall(const Syntax& call, const BuiltinInfo& builtin) {
    const Syntax& list = call.parts[0].parts[0];
    ValueUse use = builtin.builtin == Builtin::Has && call.parts.size() == 2 ? whatItTells(call.parts[1]) : ValueUse();
    if (use.is != Is::Unknown) {
        // `['coin', 'gem'].has(other.name)` compares with each.
        use.isCompared = true;
        use.isReference = false;
        visitWayTo(call.parts[1]);
        visit(list, use);
        return;
    }
    visit(list, {});
    const ValueUse items = whatItTells(list);
    for (const Syntax& argument : std::span(call.parts).subspan(1))
        visit(argument, items.isAsset ? items : ValueUse());
}

ValueUse UseCollector::whatItTells(const Syntax& syntax) {
    if (const BuiltinInfo* builtin = builtinOf(syntax); builtin && builtin->builtin == Builtin::TileAt)
        return {Is::Frame, ownerOf(syntax.parts[0])};
    if (syntax.kind == Form::Index) {
        const ValueUse list = whatItTells(syntax.parts[0]);
        return list.is == Is::Tile || list.isAsset ? list : ValueUse();
    }
    const bool isNamed = syntax.kind == Form::Name || syntax.kind == Form::Member;
    const std::optional<Meaning> meaning = isNamed ? probe_->meaningOf(syntax) : std::nullopt;
    if (!meaning)
        return {};
    Parameter accepts = meaning->accepts;
    accepts.type = accepts.type.inLists(0);
    if (!meaning->property)
        return useOf(accepts, std::make_shared<PlayerQuery>());
    switch (*meaning->property) {
    case Property::Frame: return {.is = Is::Frame, .whose = ownerOf(syntax), .mayBeVariable = meaning->mayBeVariable};
    case Property::Tiles: return {.is = Is::Tile, .whose = ownerOf(syntax), .mayBeVariable = meaning->mayBeVariable};
    case Property::X: return {Is::X, ownerOf(syntax)};
    case Property::Y: return {Is::Y, ownerOf(syntax)};
    default: return useOf(accepts, ownerOf(syntax));
    }
}

SharedQuery UseCollector::ownerOf(const Syntax& member) {
    const bool hasDot = member.kind == Form::Member;
    if (!hasDot && tweened_)
        return tweened_;
    const Syntax self{.kind = Form::Name, .text = "self"};
    SharedQuery query = std::make_shared<PlayerQuery>(probe_->queryFor(hasDot ? member.parts[0] : self));
    if (query->source.let >= 0)
        throughLets_.push_back(query);
    return query;
}

} // namespace footlight
