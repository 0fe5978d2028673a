#include "editor/import/chosen_files.h"

#include "editor/ui/conversions.h"

#include <QCryptographicHash>
#include <QSettings>

namespace footlight::importing {
namespace {

namespace fs = std::filesystem;

/// With links followed. Empty if there is no such file.
QString realPath(const fs::path& path) {
    return QFileInfo(toQt(path)).canonicalFilePath();
}

QString keyOf(const fs::path& file, const fs::path& gameFolder) {
    const QString both = realPath(gameFolder) + QChar::Null + realPath(file);
    return "import/chosen/" + QCryptographicHash::hash(both.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

void rememberChosen(std::span<const fs::path> files, const fs::path& gameFolder) {
    QSettings settings;
    for (const fs::path& file : files)
        settings.setValue(keyOf(file, gameFolder), true);
}

bool mayRead(const fs::path& file, const fs::path& gameFolder) {
    const QString real = realPath(file);
    const QString folder = realPath(gameFolder);
    return !real.isEmpty() &&
           ((!folder.isEmpty() && real.startsWith(folder + '/')) || QSettings().contains(keyOf(file, gameFolder)));
}

} // namespace footlight::importing
