#include "editor/cues/code/new_variables.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "engine/cues/syntax.h"
#include "engine/project/views.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

class NewVariables {
    Q_DECLARE_TR_FUNCTIONS(NewVariables)
};

} // namespace

std::vector<NewVariable> newVariablesNamed(const Vocabulary& vocabulary, const QString& text) {
    std::vector<NewVariable> found;
    const QString name = text.section(u'.', -1);
    const std::string word = text.toStdString();
    // Who types a word of the language is looking for that.
    const bool isTaken = findBuiltin(word) || std::ranges::count(jumpWords, word) > 0 ||
                         !blockKeyOf(Json::object().set(word, Json::ofBoolean(true))).empty();
    if (!isIdentifier(name.toStdString()) || isTaken)
        return found;
    const Inquiry inquiry = vocabulary.askExactly();
    if (text == name &&
        (inquiry.meaningOf("game." + word) || inquiry.meaningOf("scene." + word) || inquiry.meaningOf(word)))
        return found;
    for (const auto& [prefix, title, help] :
         {std::tuple{u"game."_s, NewVariables::tr("%1, new for the game"),
                     NewVariables::tr("A new variable, which lasts for the whole game.")},
          {u"scene."_s, NewVariables::tr("%1, new for the scene"),
           NewVariables::tr("A new variable, which starts afresh with the scene.")},
          {QString(), NewVariables::tr("%1, new for this player"),
           NewVariables::tr("A new variable of this player's own.")}}) {
        const bool isMeant = text == prefix + name ? !prefix.isEmpty() || vocabulary.ownerIsPlayer() : text == name;
        if (const auto lacking = inquiry.lackingIn((prefix + name).toStdString() + " = 0", CodeKind::Statement);
            isMeant && !lacking.empty())
            found.push_back({lacking[0], title.arg(name), help});
    }
    return found;
}

void declare(Edit& edit, const OpenMachine& machine, const LackingVariable& variable) {
    const Project& project = machine.document().project();
    const JsonPath path = OwnerView::variablePath(variable.name);
    if (variable.holder.empty())
        edit.set(machine.file(), machine.owner() / path, variable.firstValue);
    else if (variable.holder == "scene" && machine.kind() == FileKind::Scene)
        edit.set(machine.file(), path, variable.firstValue);
    else if (const Item* holder = variable.holder == "game"
                                      ? project.settings()
                                      : project.find(FileKind::Scene, machine.studio().selection().scene()))
        edit.set(jsonPathOf(*holder), path, variable.firstValue);
}

} // namespace footlight
