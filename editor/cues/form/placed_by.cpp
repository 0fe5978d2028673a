#include "editor/cues/form/placed_by.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/ui/studio/point_ghost.h"
#include "editor/ui/studio/studio.h"
#include "engine/project/player_paths.h"

namespace footlight {
namespace {

std::string nameOfOwner(const OpenMachine& machine, const JsonPath& path) {
    const std::optional<ItemRef> item = ItemRef::ofPath(machine.file());
    if (!item || item->kind != FileKind::Scene)
        return item ? item->name : std::string();
    const Json& scene = machine.studio().document().json(machine.file());
    return std::string(PlayerView(valueAt(scene, playerOnPath(item->kind, path))).name());
}

std::string whoIsPlaced(const OpenMachine& machine, const Vocabulary& vocabulary, const JsonPath& path,
                        const StatementParts& parts) {
    if (parts.kind == StatementParts::Kind::Call) {
        const std::vector<Parameter> parameters = parts.parameters();
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (parameters[i].type.base == Type::Base::Role)
                return plainTextIn(parts.values[i]).value_or("");
        }
    }
    if (std::string subject = subjectOf(vocabulary, parts); !subject.empty() && subject != "self")
        return subject;
    const bool isOwn = parts.kind == StatementParts::Kind::Assignment
                           ? vocabulary.playerIn(parts.target).has_value()
                           : parts.builtin && parts.builtin->subject != BuiltinInfo::Subject::None;
    return isOwn && vocabulary.ownerIsPlayer() ? nameOfOwner(machine, path) : std::string();
}

} // namespace

void showWhoIsPlaced(const OpenMachine& machine, const Vocabulary& vocabulary, const JsonPath& path,
                     const StatementParts& parts) {
    showGhostAtPoint(machine.studio().navigation(), whoIsPlaced(machine, vocabulary, path, parts));
}

} // namespace footlight
