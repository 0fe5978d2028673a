#include "editor/document/installation.h"

#include "engine/base/files.h"

#include <QCoreApplication>

namespace footlight {

namespace fs = std::filesystem;

fs::path installationAround(const fs::path& programFolder) {
    for (const fs::path& folder : {programFolder, programFolder.parent_path() / "Resources"}) {
        if (std::error_code ignored; fs::is_directory(folder / "share" / "footlight", ignored))
            return folder;
    }
    return programFolder.parent_path();
}

fs::path installationFolder() {
    return installationAround(toPath(QCoreApplication::applicationDirPath().toStdString()));
}

} // namespace footlight
