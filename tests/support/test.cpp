#include "tests/support/test.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <map>

namespace footlight::test {
namespace {

auto& registry() {
    static std::map<std::string, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

std::filesystem::path sourceFolder() {
    return SOURCE_FOLDER;
}

std::filesystem::path programFolder() {
    return QDir(QCoreApplication::applicationDirPath()).filesystemAbsolutePath().parent_path() / "bin";
}

bool registerTest(const char* sourceFile, std::unique_ptr<QObject> (*create)()) {
    return registry().emplace(std::filesystem::path(sourceFile).stem().string(), create).second;
}

} // namespace footlight::test

int main(int argc, char** argv) {
    // Tests need no display or sound, and must not touch the user's own settings and saved games.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("FOOTLIGHT_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");

#ifndef Q_OS_LINUX
    // Other systems take no folders from the environment, but keep some for tests, by the program's name.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName(QFileInfo(home.path()).fileName());
    QCoreApplication::setOrganizationName("footlight");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
#endif

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
    int ran = 0;
    int failed = 0;
    for (const auto& [name, create] : footlight::test::registry()) {
        if (wanted.empty() || wanted == name) {
            ++ran;
            try {
                failed += QTest::qExec(create().get(), arguments);
            } catch (const std::exception& why) {
                // Left to end the program, it would loop in the signal handlers that each run of QtTest leaves behind.
                qCritical("%s", why.what());
                return 1;
            }
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}
