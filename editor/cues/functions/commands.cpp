#include "editor/cues/functions/commands.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"
#include "engine/base/strings.h"
#include "engine/cues/code.h"
#include "engine/cues/function_edits.h"

namespace footlight {
namespace {

/// One that no owner has, so that it hides no function that this one inherits.
std::string freeFunctionName(const OpenMachine& machine) {
    const SharedGame game = machine.document().game();
    return freeName("my_function", [&](const std::string& name) {
        return machine.functions().member(name) || !game->code->declared(NameKind::Function, name).empty();
    });
}

void askForName(OpenMachine& machine, const std::string& name) {
    machine.selectFunction(name);
    if (machine.function() == name)
        emit machine.nameWanted();
}

} // namespace

void addFunction(OpenMachine& machine) {
    const std::string name = freeFunctionName(machine);
    machine.edit(OpenMachine::tr("Add function"), [&](Edit& edit) {
        edit.set(machine.file(), machine.functionPath(name),
                 Json::object().set(FunctionView::actionsKey, Json::list()));
    });
    askForName(machine, name);
}

void makeFunctionOf(MachinePage& page, const JsonPath& first, std::size_t count) {
    page.flush();
    OpenMachine& machine = page.machine();
    const std::string name = freeFunctionName(machine);
    const std::size_t index = *first.back().index;
    const std::span<const Json> rest = std::span<const Json>(page.at(parentOf(first)).items.values()).subspan(index);
    const Result<Extraction> made =
        extractFunction(page.vocabulary().at(first).askExactly(), rest.first(count), rest.subspan(count), name);
    if (!made) {
        machine.studio().showError(toSentence(made.error()));
        return;
    }
    page.restructure(OpenMachine::tr("Make a function"),
                     [&](Edit& edit) {
                         for (std::size_t i = 1; i < count; ++i)
                             edit.remove(machine.file(), parentOf(first) / (index + 1));
                         edit.set(machine.file(), first, Json::ofText(made->call));
                         edit.set(machine.file(), machine.functionPath(name), made->function);
                     },
                     {first});
    askForName(machine, name);
}

void renameFunction(OpenMachine& machine, const QString& name) {
    Debugging& debugging = machine.studio().debugging();
    const JsonPlace before{machine.file(), machine.currentPath()};
    renameAt(machine.studio(), before.file, before.path, name);
    if (debugging.hasBreakpoint(before)) {
        debugging.setBreakpoint(before, false);
        debugging.setBreakpoint({machine.file(), machine.currentPath()}, true);
    }
}

void findUsesOfFunction(OpenMachine& machine) {
    machine.studio().navigation().showUses(toQt(machine.function()),
                                           usesOf(machine.document(), machine.file(), machine.currentPath()));
}

void removeFunction(OpenMachine& machine, QWidget* parent) {
    const JsonPath path = machine.currentPath();
    const Span own = valueAt(machine.root(), path).span;
    std::vector<Place> uses = usesOf(machine.document(), machine.file(), path);
    std::erase_if(uses, [&](const Place& use) { return use.file == machine.file() && own.contains(use.span.begin); });
    if (!confirmRemoval(machine.studio(), parent, toQt(machine.function()), uses))
        return;
    machine.studio().debugging().setBreakpoint({machine.file(), path}, false);
    const bool isLast = machine.functions().items.size() == 1;
    machine.edit(OpenMachine::tr("Delete function"),
                 [&](Edit& edit) { edit.remove(machine.file(), isLast ? parentOf(path) : path); });
}

void addParameter(Edit& edit, const OpenMachine& machine) {
    const JsonPath list = machine.currentPath() / FunctionView::parametersKey;
    const std::string name = freeName("value", [&](const std::string& candidate) {
        return std::ranges::any_of(valueAt(machine.root(), list).items,
                                   [&](const Json& other) { return splitParameter(other.text).first == candidate; });
    });
    edit.append(machine.file(), list, Json::ofText(name + " = 0"));
}

void removeParameter(Edit& edit, const OpenMachine& machine, std::size_t index) {
    const Compilation& compilation = machine.document().compilation();
    if (const std::optional<Reference> function = referenceAt(compilation, machine.file(), machine.currentPath())) {
        for (const auto& [file, path, code] : withoutArgument(compilation, *function, index))
            edit.set(file, path, Json::ofText(code));
    }
    removeFromList(edit, machine.file(), machine.currentPath() / FunctionView::parametersKey / index);
}

std::pair<std::string, std::string> splitParameter(std::string_view written) {
    const std::size_t sign = std::min(written.find('='), written.size());
    return {std::string(trimmed(written.substr(0, sign))),
            std::string(trimmed(written.substr(std::min(sign + 1, written.size()))))};
}

} // namespace footlight
