#include "engine/project/name_kinds.h"

namespace footlight {

std::optional<FileKind> fileKindOf(NameKind kind) {
    switch (kind) {
    case NameKind::Scene: return FileKind::Scene;
    case NameKind::Role: return FileKind::Role;
    case NameKind::Behaviour: return FileKind::Behaviour;
    case NameKind::Background: return FileKind::Background;
    case NameKind::Sprite: return FileKind::Sprite;
    case NameKind::Sound: return FileKind::Sound;
    case NameKind::Emitter: return FileKind::Emitter;
    case NameKind::Font: return FileKind::Font;
    case NameKind::Locale: return FileKind::Strings;
    case NameKind::Table: return FileKind::Table;
    default: return std::nullopt;
    }
}

} // namespace footlight
