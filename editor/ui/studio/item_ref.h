#pragma once

#include "engine/project/project.h"
#include "engine/project/type.h"

#include <QString>

class QMimeData;

namespace footlight {

struct Change;

/// Names an item across changes to the game, which an `Item` does not outlast. The default is game.json.
struct ItemRef {
    FileKind kind = FileKind::Game;
    std::string name{};

    static ItemRef of(const Item& item);
    /// The item that a file belongs to; nothing for a stray file.
    static std::optional<ItemRef> ofPath(std::string_view path);
    /// Null if it is gone.
    const Item* in(const Project& project) const;
    /// What a change has renamed it to, if it has.
    std::optional<ItemRef> renamedBy(const Change& change) const;
    friend auto operator<=>(const ItemRef&, const ItemRef&) = default;
};

/// Translated: "Sprite" and "Sprites".
QString kindName(FileKind kind);
QString kindPlural(FileKind kind);
QString kindIcon(FileKind kind);

/// Items being dragged, as from the browser to the stage.
inline constexpr const char* itemsMimeType = "application/x-footlight-items";
QMimeData* toMimeData(std::span<const ItemRef> items);
/// Empty if something else is being dragged.
std::vector<ItemRef> itemsIn(const QMimeData* data);

} // namespace footlight
