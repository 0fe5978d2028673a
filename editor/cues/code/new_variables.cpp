#include "editor/cues/code/new_variables.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = Syntax::Kind;

bool isLogic(const Syntax& syntax) {
    return (syntax.kind == Kind::Binary || syntax.kind == Kind::Unary) &&
           (syntax.text == "and" || syntax.text == "or" || syntax.text == "not");
}

/// For a variable that is assigned this, or compared with it.
Json firstValueLike(const Syntax& value) {
    const bool compares = value.kind == Kind::Binary && value.text.find_first_of("=<>") != std::string::npos;
    if (value.kind == Kind::Boolean || isLogic(value) || compares)
        return Json::ofBoolean(false);
    return value.kind == Kind::Text ? Json::ofText("") : Json::ofNumber(0);
}

void findVariables(const Syntax& syntax, const Json& expected, std::vector<NewVariable>& found) {
    if (syntax.kind == Kind::Name) {
        found.push_back({toQt(syntax.text), expected});
    } else if (syntax.kind == Kind::Member) {
        if (const Syntax& holder = syntax.parts[0];
            holder.kind == Kind::Name && (holder.text == "game" || holder.text == "scene"))
            found.push_back({toQt(holder.text + '.' + syntax.text), expected});
    } else if (syntax.kind == Kind::Assignment || (syntax.kind == Kind::Binary && syntax.text.ends_with('='))) {
        findVariables(syntax.parts[0], firstValueLike(syntax.parts[1]), found);
        findVariables(syntax.parts[1], firstValueLike(syntax.parts[0]), found);
    } else {
        // The first part of these is what is called, or a list.
        const bool skipsFirst = syntax.kind == Kind::Call || syntax.kind == Kind::Index;
        for (std::size_t i = skipsFirst; i < syntax.parts.size(); ++i) {
            const bool isCondition = isLogic(syntax) || (syntax.kind == Kind::Conditional && i == 0);
            findVariables(syntax.parts[i], isCondition ? Json::ofBoolean(false) : Json::ofNumber(0), found);
        }
    }
}

} // namespace

std::vector<NewVariable> undeclaredIn(const Vocabulary& vocabulary, std::string_view code) {
    Result<Syntax> syntax = parseStatement(code);
    if (!syntax)
        syntax = parseExpression(code);
    std::vector<NewVariable> used;
    if (syntax)
        findVariables(*syntax, Json::ofBoolean(false), used);
    QStringList known = vocabulary.names(NameKind::Player) + vocabulary.names(NameKind::Role);
    for (const Vocabulary::Value& value : vocabulary.values())
        known << value.name;
    std::vector<NewVariable> lacking;
    for (NewVariable& variable : used) {
        // A bare `score` beside `game.score` is a slip, which the error itself points out.
        if (known.contains(variable.name) || known.contains(u"game."_s + variable.name))
            continue;
        known << variable.name;
        lacking.push_back(std::move(variable));
    }
    return lacking;
}

void declare(Edit& edit, const OpenMachine& machine, const NewVariable& variable) {
    const Project& project = machine.document().project();
    const JsonPath path{"vars", variable.name.section(u'.', -1).toStdString()};
    if (!variable.name.contains(u'.'))
        edit.set(machine.file(), machine.owner() / path, variable.firstValue);
    else if (variable.name.startsWith(u"scene.") && machine.kind() == FileKind::Scene)
        edit.set(machine.file(), path, variable.firstValue);
    else if (const Item* holder = variable.name.startsWith(u"game.")
                                      ? project.settings()
                                      : project.find(FileKind::Scene, machine.studio().selection().scene()))
        edit.set(jsonPathOf(*holder), path, variable.firstValue);
}

} // namespace footlight
