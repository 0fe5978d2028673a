#include "editor/stage/item_picker.h"

#include "editor/document/document.h"
#include "editor/document/ready_made.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"

namespace footlight {
namespace {

constexpr int width = 300;
constexpr int pictureSide = 32;

} // namespace

void pickItem(Studio& studio, const std::vector<FileKind>& kinds, QWidget* parent, QPoint globalCorner,
              std::function<void(const ItemRef&)> picked) {
    std::vector<ItemRef> items;
    std::vector<SearchPopup::Choice> choices;
    for (const FileKind kind : kinds) {
        for (const Item& found : studio.document().project().items(kind)) {
            const auto picture = [&studio, ref = ItemRef::of(found)] { return studio.thumbnails().icon(ref); };
            choices.push_back({QString::number(items.size()), toQt(found.name), kindName(kind), picture});
            items.push_back(ItemRef::of(found));
        }
    }
    choices.push_back({{}, QCoreApplication::translate("ItemPicker", "New Sprite…"), {}, [] {
                           return icon(kindIcon(FileKind::Sprite));
                       }});
    const Project library = stockLibrary();
    for (const FileKind kind : kinds) {
        for (const Item& offer : readyMadeOffers(library, studio.document().project(), kind)) {
            choices.push_back({QString::number(items.size()), toQt(offer.name),
                               QCoreApplication::translate("ItemPicker", "Ready-made"),
                               [kind] { return icon(kindIcon(kind)); }});
            items.push_back(ItemRef::of(offer));
        }
    }
    if (items.empty()) {
        studio.navigation().newItem(FileKind::Sprite);
        return;
    }
    auto* popup = new SearchPopup(std::move(choices), parent);
    popup->setPictureSide(pictureSide);
    QObject::connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    QObject::connect(popup, &SearchPopup::chosen, parent,
                     [items, &studio, picked = std::move(picked)](const QString& id) {
                         if (id.isEmpty())
                             studio.navigation().newItem(FileKind::Sprite);
                         else
                             picked(items.at(id.toULongLong()));
                     });
    popup->showAt(globalCorner, width);
}

} // namespace footlight
