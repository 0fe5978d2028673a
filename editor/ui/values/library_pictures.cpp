#include "editor/ui/values/library_pictures.h"

#include "editor/document/document.h"
#include "editor/document/ready_made.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"

#include <QCoreApplication>

namespace footlight {

SearchPopup::Choice libraryChoice(const Project& library, const Item& item) {
    const auto picture = [library, ref = ItemRef::of(item), drawn = std::make_shared<QIcon>()] {
        if (drawn->isNull())
            *drawn = pixelIcon(drawThumbnail(library, ref));
        return *drawn;
    };
    return {toQt(item.name), toQt(item.name), QCoreApplication::translate("Library", "Library"), picture};
}

std::vector<SearchPopup::Choice> libraryPictures(const Project& game, FileKind kind) {
    if (kind != FileKind::Sprite && kind != FileKind::Background)
        return {};
    const Project library = stockLibrary();
    std::vector<SearchPopup::Choice> choices;
    for (const Item& item : readyMadeOffers(library, game, kind))
        choices.push_back(libraryChoice(library, item));
    return choices;
}

std::vector<SearchPopup::Choice> librarySounds(const QString& search) {
    const Project library = stockLibrary();
    std::vector<SearchPopup::Choice> choices;
    for (const Item& item : library.items(FileKind::Sound)) {
        if (toQt(item.name).contains(search, Qt::CaseInsensitive))
            choices.emplace_back(libraryChoice(library, item)).picture = [] { return icon("sound"); };
    }
    return choices;
}

void takeFromLibrary(Studio& studio, const ItemRef& wanted) {
    if (wanted.in(studio.document().project()))
        return;
    const Project library = stockLibrary();
    if (const Item* item = wanted.in(library)) {
        Edit edit(studio.document(), QCoreApplication::translate("ReadyMade", "Add %1").arg(toQt(item->name)));
        copyReadyMade(edit, *item, item->name);
        edit.commit();
    }
}

} // namespace footlight
