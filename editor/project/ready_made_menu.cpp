#include "editor/project/ready_made_menu.h"

#include "editor/document/document.h"
#include "editor/document/ready_made.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"

#include <QCoreApplication>
#include <QMenu>

namespace footlight {

void offerReadyMade(QMenu& menu, Studio& studio, FileKind kind) {
    const Project library = stockLibrary();
    menu.setToolTipsVisible(true);
    menu.addSeparator();
    for (const Item& item : readyMadeOffers(library, studio.document().project(), kind)) {
        const QString label = QCoreApplication::translate("ReadyMade", "Add %1").arg(toQt(item.name));
        QAction* action = menu.addAction(icon(kindIcon(kind)), label, &studio, [&studio, library, item, label] {
            Edit edit(studio.document(), label);
            addReadyMade(edit, library, item);
            if (edit.commit())
                studio.navigation().open(ItemRef::of(item));
        });
        action->setToolTip(toQt(item.json()["note"].text).section(". ", 0, 0));
    }
}

} // namespace footlight
