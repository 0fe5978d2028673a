#include "editor/ui/studio/outside_change.h"

#include "editor/document/change.h"
#include "editor/ui/conversions.h"

#include <QCoreApplication>

namespace footlight {

QString droppedByOutsideChange(const Change& change) {
    return QCoreApplication::translate("OutsideChange", "Another program changed %1, so your drag was cancelled.")
        .arg(change.files.empty() ? QString() : toQt(change.files.front().path));
}

} // namespace footlight
