// What differs between Linux, Windows and macOS.

#include "editor/document/installation.h"
#include "editor/ui/values/mac_keys.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

class SystemsTest : public QObject {
    Q_OBJECT

private slots:
    void theInstallationIsFoundInEachLayout() {
        const GameOnDisk disk({});
        const std::map<std::string, std::string> installations{
            {"linux/bin", "linux"}, {"windows", "windows"}, {"mac/Contents/MacOS", "mac/Contents/Resources"}};
        for (const auto& [programs, installation] : installations) {
            fs::create_directories(disk.beside(installation) / "share" / "footlight");
            QCOMPARE(toText(installationAround(disk.beside(programs))), toText(disk.beside(installation)));
        }
    }

    void everyKeyHasOnePositionOnAMac() {
        std::map<Key, int> positions;
        for (unsigned code = 0; code < 256; ++code)
            ++positions[keyOfMacCode(code)];
        for (const KeyInfo& info : keys())
            QVERIFY2(positions[info.key] == (info.key < Key::PointerLeft ? 1 : 0), info.name.data());
        QCOMPARE(nameOf(keyOfMacCode(0)), "a");
        QCOMPARE(nameOf(keyOfMacCode(0x31)), "space");
        QCOMPARE(nameOf(keyOfMacCode(0x3e)), "right_ctrl");
    }
};

FOOTLIGHT_TEST(SystemsTest)
#include "systems_test.moc"
