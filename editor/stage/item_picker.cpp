#include "editor/stage/item_picker.h"

#include "editor/document/document.h"
#include "editor/document/ready_made.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/library_pictures.h"
#include "engine/cues/compile.h"

namespace footlight {
namespace {

constexpr int width = 300;
constexpr int pictureSide = 32;

enum class Purpose { Player, TileLayer };

void pick(Studio& studio, Purpose purpose, QWidget* parent, QPoint globalCorner, const ItemPicked& picked,
          const ItemPicked& pickedTiles) {
    const Project& game = studio.document().project();
    std::vector<std::function<void()>> takers;
    std::vector<SearchPopup::Choice> choices;
    const auto offer = [&](const Item& item, SearchPopup::Choice choice, const ItemPicked& take) {
        choice.id = QString::number(takers.size());
        choices.push_back(std::move(choice));
        takers.emplace_back([take, ref = ItemRef::of(item)] { take(ref); });
    };
    for (const FileKind kind : {FileKind::Role, FileKind::Sprite, FileKind::Emitter}) {
        if (purpose == Purpose::TileLayer && kind != FileKind::Sprite)
            continue;
        for (const Item& found : game.items(kind)) {
            const auto picture = [&studio, ref = ItemRef::of(found)] { return studio.thumbnails().icon(ref); };
            offer(found, {{}, toQt(found.name), kindName(kind), picture}, picked);
        }
    }
    choices.push_back({{}, QCoreApplication::translate("ItemPicker", "New Sprite…"), {}, [] {
                           return icon(kindIcon(FileKind::Sprite));
                       }});
    const Project library = stockLibrary();
    for (const Item& sprite : readyMadeOffers(library, game, FileKind::Sprite)) {
        SearchPopup::Choice choice = libraryChoice(library, sprite);
        if (const bool isTileSet = readSpriteInfo(sprite).tiles != nullptr;
            isTileSet == (purpose == Purpose::TileLayer)) {
            offer(sprite, std::move(choice), picked);
        } else if (isTileSet && pickedTiles) {
            choice.detail = QCoreApplication::translate("ItemPicker", "Tiles to paint");
            choice.keywords = QCoreApplication::translate("ItemPicker", "floor platform ground wall");
            offer(sprite, std::move(choice), pickedTiles);
        }
    }
    if (purpose == Purpose::Player) {
        for (const Item& role : readyMadeOffers(library, game, FileKind::Role)) {
            offer(role,
                  {{},
                   toQt(role.name),
                   QCoreApplication::translate("ItemPicker", "Ready-made"),
                   [] { return icon(kindIcon(FileKind::Role)); }},
                  picked);
        }
    }
    auto* popup = new SearchPopup(std::move(choices), parent);
    popup->setPictureSide(pictureSide);
    QObject::connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    QObject::connect(popup, &SearchPopup::chosen, parent, [takers, &studio](const QString& id) {
        if (id.isEmpty())
            studio.navigation().newItem(FileKind::Sprite);
        else
            takers.at(id.toULongLong())();
    });
    popup->showAt(globalCorner, width);
}

} // namespace

void pickPlayer(Studio& studio, QWidget* parent, QPoint globalCorner, const ItemPicked& picked,
                const ItemPicked& pickedTiles) {
    pick(studio, Purpose::Player, parent, globalCorner, picked, pickedTiles);
}

void pickTileSet(Studio& studio, QWidget* parent, QPoint globalCorner, const ItemPicked& picked) {
    pick(studio, Purpose::TileLayer, parent, globalCorner, picked, {});
}

} // namespace footlight
