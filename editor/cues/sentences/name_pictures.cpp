#include "editor/cues/sentences/name_pictures.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/values/speakers.h"
#include "engine/project/inheritance.h"
#include "engine/project/name_kinds.h"

namespace footlight {

QIcon NamePictures::of(const Sentence::Piece& name) const {
    Studio& studio = machine_->studio();
    if (const std::optional<ItemRef> item = itemShowing(name))
        return studio.thumbnails().icon(*item);
    if (name.names == NameKind::Speaker) {
        if (QIcon portrait = portraitOf(studio, name.text.toStdString()); !portrait.isNull())
            return portrait;
    }
    const bool isWall = name.names == NameKind::Label && name.text == u"wall";
    return icon(QString::fromLatin1(isWall ? "wall" : name.icon), &Theme::dimText);
}

QIcon NamePictures::of(const Sentence& sentence) const {
    const auto& pieces = sentence.pieces();
    auto name = std::ranges::find_if(pieces, [this](const auto& piece) { return itemShowing(piece).has_value(); });
    if (name == pieces.end())
        name = std::ranges::find_if(pieces, &Sentence::Piece::isName);
    return name == pieces.end() ? QIcon() : of(*name);
}

std::optional<ItemRef> NamePictures::itemShowing(const Sentence::Piece& name) const {
    if (name.names == NameKind::Player || name.names == NameKind::Label) {
        if (!players_.contains(name.text))
            players_[name.text] = lookOfPlayer(name.text.toStdString());
        return players_[name.text];
    }
    const std::optional<FileKind> kind = fileKindOf(name.names);
    const Item* item = kind ? machine_->document().project().find(*kind, name.text.toStdString()) : nullptr;
    return item ? std::optional(ItemRef::of(*item)) : std::nullopt;
}

std::optional<ItemRef> NamePictures::lookOfPlayer(const std::string& name) const {
    const Project& project = machine_->document().project();
    const auto spriteIn = [&](const Json& scene) -> std::optional<ItemRef> {
        for (const PlayerView player : SceneView(scene).players()) {
            if (player.name() != name)
                continue;
            const std::string_view worn = Inheritance(project, player.json()).valueOrDefault("sprite").textOr();
            if (const Item* sprite = project.find(FileKind::Sprite, worn))
                return ItemRef::of(*sprite);
        }
        return std::nullopt;
    };
    if (std::optional<ItemRef> own = machine_->kind() == FileKind::Scene ? spriteIn(machine_->root()) : std::nullopt)
        return own;
    if (const Item* role = project.find(FileKind::Role, name))
        return ItemRef::of(*role);
    for (const Item& scene : project.items(FileKind::Scene)) {
        if (std::optional<ItemRef> sprite = spriteIn(scene.json()))
            return sprite;
    }
    return std::nullopt;
}

} // namespace footlight
