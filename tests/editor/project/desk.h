#pragma once

#include "editor/document/document.h"
#include "editor/project/install.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

namespace footlight::test {

/// A workbench with the project layer alone.
struct Desk {
    Document document;
    Studio studio{document};
    Workbench bench{studio};

    explicit Desk(const Texts& texts) : document(filesOf(texts)) {
        applyTheme(ThemeKind::Dark);
        installProject(bench);
        bench.show();
        activate(&bench);
    }

    QString valueAt(const char* file, const JsonPath& path = {}) const {
        return toQt(toJsonText(footlight::valueAt(document.json(file), path)));
    }
};

} // namespace footlight::test
