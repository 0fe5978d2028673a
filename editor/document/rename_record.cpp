#include "editor/document/rename_record.h"

#include "engine/base/strings.h"
#include "engine/cues/chosen_keys.h"
#include "engine/cues/code.h"
#include "engine/project/name_kinds.h"

namespace footlight {
namespace {

Type::Base assetNamedAs(NameKind kind) {
    using enum Type::Base;
    for (auto base = Scene; Type(base).isAsset(); base = static_cast<Type::Base>(static_cast<int>(base) + 1)) {
        if (namesOf(base) == kind)
            return base;
    }
    return Nothing;
}

/// Empty for the names that no save slot holds.
std::string_view kindInSlots(NameKind kind) {
    using enum NameKind;
    if (const Type::Base asset = assetNamedAs(kind); asset != Type::Base::Nothing)
        return keyOf(asset);
    constexpr std::array held{Behaviour, Animation, Point,    Variant, Player, Part,
                              Zone,      Portal,    Variable, State,   Field,  Function};
    return std::ranges::count(held, kind) > 0 ? Rename::nameKind : "";
}

} // namespace

void RenameRecord::note(const Reference& reference, std::string_view name) {
    const Item* settings = game_.project.settings();
    if (!settings)
        return;
    unsure_ = unsure_ || (!settings->json() && fileKindOf(reference.kind) && settings->source &&
                          settings->source->text().find("\"saved\"") != std::string_view::npos);
    if (reference.kind == NameKind::Input && reference.defines && rebindsKeys(game_))
        renames_.push_back({std::string(Rename::inputKind), reference.name, std::string(name)});
    if (const std::string_view kind = game_.code->usesSlots ? kindInSlots(reference.kind) : ""; !kind.empty()) {
        const Rename rename{std::string(kind), reference.name, std::string(name)};
        if (reference.defines && std::ranges::count(renames_, rename) == 0)
            renames_.push_back(rename);
    }
    for (const Variable& variable : game_.code->game->variables) {
        if (!variable.saved)
            continue;
        const bool isVariable = reference.kind == NameKind::Variable && reference.file == settings->path &&
                                variable.declaration->keySpan.contains(reference.span.begin);
        const bool isField = reference.kind == NameKind::Field && reference.file == settings->path &&
                             variable.declaration->span.contains(reference.span.begin);
        const Type::Base asset = assetNamedAs(reference.kind);
        const bool mayBeNamed =
            asset != Type::Base::Nothing && mayHold(variable.type, asset) && foldCase(reference.name) != foldCase(name);
        const Rename rename{std::string(isVariable ? Rename::savedKind
                                        : isField  ? Rename::fieldKind
                                                   : keyOf(asset)),
                            reference.name, std::string(name)};
        const auto isSame = [&](const Rename& other) {
            return other.kind == rename.kind && foldCase(other.from) == foldCase(rename.from);
        };
        if ((isVariable || isField || mayBeNamed) && std::ranges::none_of(renames_, isSame))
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
