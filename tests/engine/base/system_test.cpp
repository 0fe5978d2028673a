#include "engine/base/files.h"
#include "engine/base/system_paths.h"
#include "engine/base/thread_storage.h"
#include "tests/support/system.h"
#include "tests/support/test.h"

#include <QTemporaryDir>
#include <fstream>
#include <thread>

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

class SystemTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    fs::path folder_ = realPath(toPath(scratch_.path().toStdString()));

private slots:
    void aRealPathNeedNotExist() {
        fs::create_directory(folder_ / "Here");
        QCOMPARE(toText(realPath(folder_ / "Here/../Here/not/yet")), toText(folder_) + "/Here/not/yet");
        QCOMPARE(toText(realPath(".")), toText(realPath(fs::current_path())));
        QVERIFY(realPath({}).empty());
    }

    void aShareOnAServerStaysOne() {
        if (!isWindows)
            QSKIP("only Windows has such paths");
        QCOMPARE(toText(absolutePath(R"(\\.\share\a\..\b)")), "//./share/b");
        QCOMPARE(toText(toPath("//server/share/é") / "a"), "//server/share/é/a");
    }

    void aNameThatIsNoTextIsNoFile() { QVERIFY(!readFile(folder_ / toPath("\xff\xc3"))); }

    void aFileIsReplacedThoughItIsOpenForAMoment() {
        const fs::path file = folder_ / "held";
        valueOf(writeFile(file, asBytes("old")));
        std::ifstream reader(file);
        const std::jthread closer([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            reader.close();
        });
        valueOf(writeFile(file, asBytes("new")));
        QCOMPARE(asText(valueOf(readFile(file))), "new");
    }

    void whatAThreadKeepsEndsWithIt() {
        const auto token = std::make_shared<int>();
        long whileRunning = 0;
        std::thread([&] {
            keptForThread<std::shared_ptr<int>>() = token;
            whileRunning = token.use_count();
        }).join();
        QCOMPARE(whileRunning, 2);
        QCOMPARE(token.use_count(), 1);
    }
};

FOOTLIGHT_TEST(SystemTest)
#include "system_test.moc"
