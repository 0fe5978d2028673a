#include "editor/document/rename_record.h"

#include "engine/base/strings.h"
#include "engine/cues/code.h"
#include "engine/project/name_kinds.h"

namespace footlight {

void RenameRecord::note(const Reference& reference, std::string_view name) {
    const Item* settings = game_.project.settings();
    if (!settings)
        return;
    unsure_ = unsure_ || (!settings->json() && fileKindOf(reference.kind) && settings->source &&
                          settings->source->text().find("\"saved\"") != std::string_view::npos);
    for (const Variable& variable : game_.code->game->variables) {
        if (!variable.saved)
            continue;
        const Type item(variable.type.base);
        const bool isVariable = reference.kind == NameKind::Variable && reference.file == settings->path &&
                                variable.declaration->keySpan.contains(reference.span.begin);
        const bool mayBeNamed =
            item.isAsset() && namesOf(item) == reference.kind && foldCase(reference.name) != foldCase(name);
        const Rename rename{std::string(isVariable ? Rename::savedKind : keyOf(item.base)), reference.name,
                            std::string(name)};
        const auto isSame = [&](const Rename& other) {
            return other.kind == rename.kind && foldCase(other.from) == foldCase(rename.from);
        };
        if ((isVariable || mayBeNamed) && std::ranges::none_of(renames_, isSame))
            renames_.push_back(rename);
    }
}

void RenameRecord::write(Edit& edit) const {
    if (unsure_) {
        edit.refuse({"is not valid JSON; mend it first, so that players' saves can follow the new name"_msg,
                     {game_.project.settings()->path}});
    }
    for (const Rename& rename : renames_)
        edit.append(game_.project.settings()->path, {"renamed"}, toJson(rename));
}

} // namespace footlight
