#include "editor/cues/sentences/phrasing.h"

#include "editor/cues/form/wording.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/value_editor.h"
#include "engine/project/properties.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = Syntax::Kind;
using Base = Type::Base;

bool isNamed(const Syntax& syntax, std::string_view name) {
    return syntax.kind == Kind::Name && syntax.text == name;
}

bool isHolder(const Syntax& syntax) {
    return syntax.kind == Kind::Name && std::ranges::count(holderWords(), syntax.text) > 0;
}

bool isPlace(const Syntax& syntax) {
    return syntax.kind == Kind::Name || syntax.kind == Kind::Member || syntax.kind == Kind::Index;
}

/// What stands before a dot, unless that is the owner.
const Syntax* subjectIn(const Syntax& name) {
    return name.kind == Kind::Member && !isNamed(name.parts[0], "self") ? name.parts.data() : nullptr;
}

const BuiltinInfo* builtinValueIn(const CueReader& reader, const Syntax& syntax) {
    const BuiltinInfo* found = nullptr;
    if (syntax.kind == Kind::Name && !reader.ownVariables.contains(syntax.text))
        found = findBuiltin(syntax.text);
    else if (syntax.kind == Kind::Member && isHolder(syntax.parts[0]))
        found = findBuiltin(syntax.parts[0].text + '.' + syntax.text);
    return found && found->form >= BuiltinInfo::Form::Value ? found : nullptr;
}

std::optional<Property> propertyIn(const CueReader& reader, const Syntax& syntax) {
    if (syntax.kind != Kind::Name && syntax.kind != Kind::Member)
        return std::nullopt;
    const Syntax* subject = subjectIn(syntax);
    if (subject ? isHolder(*subject) : !reader.ownerIsPlayer || reader.ownVariables.contains(syntax.text))
        return std::nullopt;
    const PropertyInfo* found = findProperty(syntax.text);
    return found ? std::optional(found->property) : std::nullopt;
}

Sentence chip(const QString& text, const char* icon) {
    return Sentence({.text = text, .icon = icon});
}

Sentence bracketed(const Sentence& sentence) {
    return Sentence::filled(u"(%1)"_s, {sentence});
}

} // namespace

int bindingOf(std::string_view sign) {
    return sign == "or" ? 1 : sign == "and" ? 2 : isComparison(sign) ? 4 : sign == "+" || sign == "-" ? 5 : 6;
}

int bindingOf(const Syntax& syntax) {
    switch (syntax.kind) {
    case Kind::Conditional: return 0;
    case Kind::Binary: return bindingOf(syntax.text);
    case Kind::Unary: return syntax.text == "not" ? 3 : 7;
    default: return 8;
    }
}

bool isComparison(std::string_view sign) {
    return sign.find_first_of("<>=") != std::string_view::npos;
}

const BuiltinInfo* builtinCalled(const CueReader& reader, const Syntax& call) {
    const Syntax& name = call.parts[0];
    const Syntax* subject = subjectIn(name);
    const BuiltinInfo* builtin = findBuiltin(name.text, call.parts.size() - 1);
    if (!builtin || builtin->form >= BuiltinInfo::Form::Value || !builtin->takes(call.parts.size() - 1))
        return nullptr;
    if (subject)
        return isHolder(*subject) || builtin->subject == BuiltinInfo::Subject::None ? nullptr : builtin;
    return reader.ownFunctions.contains(name.text) || builtin->subject == BuiltinInfo::Subject::List ? nullptr
                                                                                                     : builtin;
}

Sentence Phrasing::value(const Syntax& syntax, const Parameter& parameter) const {
    switch (syntax.kind) {
    case Kind::Number:
    case Kind::Seconds: return number(syntax, parameter.unit);
    case Kind::Boolean: return Sentence::ofWords(syntax.number != 0 ? tr("yes") : tr("no"), Token::Kind::Number);
    case Kind::Null: return Sentence::ofWords(tr("nothing"), Token::Kind::Number);
    case Kind::Text: return text(syntax, parameter);
    case Kind::Name: return name(syntax, parameter);
    case Kind::Member: return member(syntax);
    case Kind::List:
        return syntax.parts.empty() ? Sentence::ofWords(tr("an empty list")) : bracketed(list(syntax.parts));
    case Kind::Record: return bracketed(list(syntax.parts));
    case Kind::Field:
        return Sentence::filled(u"%1: %2"_s, {Sentence::ofWords(toQt(syntax.text)), value(syntax.parts[0])});
    case Kind::Index:
        return Sentence::filled(tr("item %2 of %1"), {enclosed(syntax.parts[0]), enclosed(syntax.parts[1])});
    case Kind::Call: return call(syntax, false);
    case Kind::Unary:
        if (syntax.text == "not")
            return negation(syntax.parts[0]);
        return Sentence::ofWords(u"−"_s, Token::Kind::Number) += enclosed(syntax.parts[0], parameter);
    case Kind::Binary: return binary(syntax);
    case Kind::Conditional:
        return Sentence::filled(tr("%2 if %1, otherwise %3", "%1 is a clause"),
                                {Phrasing(reader_, code_, WordOrder::Clause).condition(syntax.parts[0]),
                                 enclosed(syntax.parts[1], parameter), value(syntax.parts[2], parameter)});
    default: return Sentence::ofCode(toQt(codeOf(syntax)), CodeKind::Expression);
    }
}

Sentence Phrasing::condition(const Syntax& syntax) const {
    if (propertyIn(reader_, syntax) == Property::OnFloor && !subjectIn(syntax))
        return Sentence::ofWords(inOrder(tr("I *am* on the floor"), order_));
    return isPlace(syntax) ? Sentence::filled(inOrder(tr("%1 *is* yes"), order_), {value(syntax)}) : value(syntax);
}

Sentence Phrasing::negation(const Syntax& operand) const {
    if (propertyIn(reader_, operand) == Property::OnFloor && !subjectIn(operand))
        return Sentence::ofWords(inOrder(tr("I *am* in the air"), order_));
    if (isPlace(operand))
        return Sentence::filled(inOrder(tr("%1 *is* no"), order_), {value(operand)});
    if (Sentence said = operand.kind == Kind::Call ? call(operand, true) : Sentence(); !said.isEmpty())
        return said;
    return Sentence::filled(tr("not (%1)"), {condition(operand)});
}

Sentence Phrasing::statement(const Syntax& syntax) const {
    if (syntax.kind == Kind::Assignment)
        return assignment(syntax);
    if (syntax.kind == Kind::Let) {
        const Syntax& given = syntax.parts[0];
        const BuiltinInfo* builtin = given.kind == Kind::Call ? builtinCalled(reader_, given) : nullptr;
        const bool acts = builtin && builtin->form != BuiltinInfo::Form::Function;
        return Sentence::filled(acts ? tr("%2, and call the result %1") : tr("let %1 be %2"),
                                {Sentence::ofName(toQt(syntax.text), NameKind::Variable), value(given)});
    }
    if (syntax.kind == Kind::Jump && !syntax.parts.empty())
        return Sentence::filled(tr("give back %1"), {value(syntax.parts[0])});
    if (syntax.kind == Kind::Jump)
        return Sentence::ofWords(syntax.text == "break"      ? tr("leave the loop")
                                 : syntax.text == "continue" ? tr("go on to the next pass")
                                                             : tr("stop here"));
    if (syntax.kind == Kind::Call && !builtinCalled(reader_, syntax))
        return Sentence::filled(tr("do %1"), {ownCall(syntax)});
    return value(syntax);
}

Sentence Phrasing::assignment(const Syntax& syntax) const {
    const Syntax& target = syntax.parts[0];
    const Syntax& given = syntax.parts[1];
    const Sentence what = value(given, parameterFor(target));
    const std::optional<Property> property = propertyIn(reader_, target);
    const Syntax* subject = subjectIn(target);
    if (syntax.text == "=" && property == Property::Visible && given.kind == Kind::Boolean) {
        if (!subject)
            return Sentence::ofWords(given.number != 0 ? tr("show me") : tr("hide me"));
        return Sentence::filled(given.number != 0 ? tr("show %1") : tr("hide %1"),
                                {value(*subject, {.type = Base::Player})});
    }
    if (const BuiltinInfo* setting = builtinValueIn(reader_, target);
        setting && setting->builtin == Builtin::CameraFollow)
        return Sentence::filled(tr("let the camera follow %1"), {what});
    return Sentence::filled(patternOfSign(syntax.text), {value(target), what});
}

Sentence Phrasing::number(const Syntax& syntax, Unit unit) const {
    Sentence digits = Sentence::ofWords(QString::number(syntax.number, 'g', 15), Token::Kind::Number);
    if (syntax.kind == Kind::Seconds)
        return Sentence::filled(syntax.number == 1 ? tr("%1 second") : tr("%1 seconds"), {digits});
    if (unit == Unit::Ticks)
        return Sentence::filled(syntax.number == 1 ? tr("%1 tick") : tr("%1 ticks"), {digits});
    return digits;
}

Sentence Phrasing::text(const Syntax& syntax, const Parameter& parameter) const {
    if (syntax.parts.size() == 1 && syntax.parts[0].kind == Kind::Literal) {
        const std::string& plain = syntax.parts[0].text;
        const NameKind kind = parameter.names == NameKind::None ? namesOf(parameter.type) : parameter.names;
        if (kind == NameKind::Variable)
            return CueReader{.ownVariables = reader_.ownVariables}.value(plain);
        if (kind != NameKind::None)
            return Sentence::ofName(toQt(plain), kind);
        if (std::ranges::count(parameter.choices, plain) > 0)
            return Sentence::ofWords(labelOfArgumentChoice(plain), Token::Kind::Number);
    }
    if (syntax.parts.empty() && parameter.names == NameKind::Speaker)
        return Sentence::ofWords(tr("the narrator"));
    Sentence said = Sentence::ofWords(tr("“"), Token::Kind::Text);
    for (const Syntax& part : syntax.parts)
        said +=
            part.kind == Kind::Insert ? enclosed(part.parts[0]) : Sentence::ofWords(toQt(part.text), Token::Kind::Text);
    return said += Sentence::ofWords(tr("”"), Token::Kind::Text);
}

Sentence Phrasing::name(const Syntax& syntax, const Parameter& parameter) const {
    if (const BuiltinInfo* builtin = builtinValueIn(reader_, syntax))
        return chip(patternOf(builtin->builtin, false), builtin->result == Base::Player ? "role" : "number");
    if (parameter.type == Base::Player && !reader_.ownVariables.contains(syntax.text))
        return Sentence::ofName(toQt(syntax.text), NameKind::Player);
    if (propertyIn(reader_, syntax))
        return chip(labelOfKey(syntax.text), "settings");
    return Sentence::ofName(toQt(syntax.text), NameKind::Variable);
}

Sentence Phrasing::member(const Syntax& syntax) const {
    const Syntax& holder = syntax.parts[0];
    if (const BuiltinInfo* builtin = builtinValueIn(reader_, syntax))
        return chip(patternOf(builtin->builtin, false), holder.text == "camera" ? "camera" : "settings");
    if (isNamed(holder, tablesWord))
        return chip(toQt(syntax.text), "table");
    if (isHolder(holder))
        return chip(toQt(syntax.text), holder.text == "scene" ? "scene" : "game");
    Sentence own = propertyIn(reader_, syntax) ? chip(labelOfKey(syntax.text), "settings")
                                               : Sentence::ofName(toQt(syntax.text), NameKind::Variable);
    if (!subjectIn(syntax))
        return own;
    return Sentence::filled(tr("%1 of %2"), {own, enclosed(holder, {.type = Base::Player})});
}

Sentence Phrasing::call(const Syntax& syntax, bool negated) const {
    const BuiltinInfo* builtin = builtinCalled(reader_, syntax);
    if (!builtin)
        return negated ? Sentence() : ownCall(syntax);
    const std::span<const Syntax> arguments = std::span(syntax.parts).subspan(1);
    // `self.say(…)` is not `say(…)`.
    const bool keepsSelf = builtin->subject == BuiltinInfo::Subject::Machine && syntax.parts[0].kind == Kind::Member;
    const Syntax* subject = keepsSelf ? syntax.parts[0].parts.data() : subjectIn(syntax.parts[0]);
    // Whoever is named, 'camera.x' is not that player's.
    if (builtin->builtin == Builtin::Tween && codeOf(arguments[0]).find('.') != std::string_view::npos)
        subject = nullptr;
    const auto lookUp = negated ? negatedPatternOf : qOverload<Builtin, bool>(patternOf);
    QString pattern = inOrder(lookUp(builtin->builtin, subject != nullptr), order_);
    if (!arguments.empty() && arguments[0].kind == Kind::Null && !nullPatternOf(builtin->builtin).isEmpty())
        pattern = nullPatternOf(builtin->builtin);
    if (pattern.isEmpty())
        return negated ? Sentence() : ownCall(syntax);

    std::vector<Sentence> parts(subjectMark);
    std::vector<Sentence> extras;
    if (subject)
        parts.back() =
            enclosed(*subject, {.type = builtin->subject == BuiltinInfo::Subject::List ? Base::Any : Base::Player});
    for (std::size_t i = 0; i < std::min(arguments.size(), builtin->parameters.size()); ++i) {
        const Parameter& parameter = builtin->parameters[i];
        const bool isLast = i + 1 == builtin->parameters.size();
        parts[i] = isLast && builtin->repeatsLast                 ? list(arguments.subspan(i), parameter)
                   : builtin->form == BuiltinInfo::Form::Function ? enclosed(arguments[i], parameter)
                                                                  : value(arguments[i], parameter);
        if (!parameter.fallback.empty() && codeOf(arguments[i]) != parameter.fallback)
            extras.push_back(Sentence::ofRemark(labelOfArgument(parameter.name) + u": "_s) += parts[i]);
    }
    const Sentence said = Sentence::filled(pattern, parts);
    return extras.empty() ? said : Sentence::filled(u"%1 (%2)"_s, {said, Sentence::joined(extras)});
}

Sentence Phrasing::ownCall(const Syntax& syntax) const {
    Sentence said = Sentence::ofName(toQt(syntax.parts[0].text), NameKind::Function);
    if (const Syntax* subject = subjectIn(syntax.parts[0])) {
        const Sentence owner = !isHolder(*subject)        ? enclosed(*subject, {.type = Base::Player})
                               : subject->text == "scene" ? Sentence::ofWords(tr("the scene"))
                                                          : Sentence::ofWords(tr("the game"));
        said = Sentence::filled(tr("%1 of %2"), {said, owner});
    }
    const std::span<const Syntax> arguments = std::span(syntax.parts).subspan(1);
    if (arguments.empty())
        return said;
    return Sentence::filled(tr("%1 with %2"),
                            {said, arguments.size() == 1 ? enclosed(arguments[0]) : bracketed(list(arguments))});
}

Sentence Phrasing::binary(const Syntax& syntax) const {
    const int binding = bindingOf(syntax);
    const bool isLogic = binding < bindingOf("==");
    const auto operand = [&](std::size_t side) {
        const Syntax& part = syntax.parts[side];
        const bool isChain = side == 0 && bindingOf(part) == binding;
        // Words have no order of operations, so only a chain of like operators goes without brackets.
        if (isLogic)
            return bindingOf(part) <= bindingOf("and") && !isChain ? bracketed(condition(part)) : condition(part);
        if (isComparison(syntax.text))
            return bindingOf(part) <= binding ? bracketed(value(part))
                                              : value(part, parameterFor(syntax.parts[1 - side]));
        return isChain ? value(part) : enclosed(part);
    };
    return Sentence::filled(inOrder(patternOfSign(syntax.text), order_), {operand(0), operand(1)});
}

Sentence Phrasing::list(std::span<const Syntax> items, const Parameter& parameter) const {
    std::vector<Sentence> parts;
    for (const Syntax& item : items)
        parts.push_back(enclosed(item, parameter));
    return Sentence::joined(parts);
}

Sentence Phrasing::enclosed(const Syntax& syntax, const Parameter& parameter) const {
    const bool runsOn = bindingOf(syntax) <= bindingOf("*") || (syntax.kind == Kind::Call && syntax.parts.size() > 1);
    return runsOn ? bracketed(value(syntax, parameter)) : value(syntax, parameter);
}

Parameter Phrasing::parameterFor(const Syntax& target) const {
    if (const BuiltinInfo* builtin = builtinValueIn(reader_, target))
        return {.type = builtin->result};
    const std::optional<Property> property = propertyIn(reader_, target);
    if (!property)
        return {};
    const PropertyInfo& info = describe(*property);
    Parameter parameter{.type = info.type};
    if (const Schema* schema = info.field.schema)
        parameter.choices = schema->choices;
    if (property == Property::Animation || property == Property::Variant)
        parameter.names = property == Property::Animation ? NameKind::Animation : NameKind::Variant;
    return parameter;
}

} // namespace footlight
