#include "tests/support/system.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>

using namespace footlight;

namespace {

namespace fs = std::filesystem;

QString contentOf(const fs::path& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

QStringList captured(const QString& text, const QString& pattern) {
    QStringList all;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        all << match.captured(1);
    return all;
}

QStringList titlesIn(const QString& notices) {
    return captured(notices, "\n======== (.+) ========\n");
}

fs::path buildFolder() {
    return test::programFolder().parent_path();
}

} // namespace

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void eachProgramHasTheNoticesOfItsParts_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("ownParts");
        const QString gcc = "GCC's libstdc++ and libgcc";
        QTest::newRow("player") << "lib/footlight/notices.txt" << QStringList{"SDL"};
        QTest::newRow("installation") << "copyright" << QStringList{"SDL", "CLI11"};
        QTest::newRow("linux") << "lib/footlight/linux/notices.txt"
                               << QStringList{"SDL", "SDL: edid-parse", "SDL: imKStoUCS", gcc};
        QTest::newRow("windows") << "lib/footlight/windows/notices.txt" << QStringList{"SDL", "MinGW-w64", gcc};
        QTest::newRow("web") << "lib/footlight/web/player.html"
                             << QStringList{"Emscripten", "musl",
                                            "LLVM's libc++, libc++abi, libunwind and compiler-rt"};
    }

    void eachProgramHasTheNoticesOfItsParts() {
        QFETCH(const QString, file);
        QFETCH(const QStringList, ownParts);
        const fs::path path = buildFolder() / file.toStdString();
        if (!fs::exists(path.parent_path()))
            QSKIP("This ready-made player is not built.");
        const QString notices = contentOf(path);
        QStringList wanted = ownParts + QStringList{"Footlight",    "Footlight's built-in font",
                                                    "fmt",          "FreeType",
                                                    "HarfBuzz",     "JSON for Modern C++",
                                                    "libogg",       "libspng",
                                                    "libvorbis",    "minizip",
                                                    "tl::expected", "Unicode's data",
                                                    "utf8proc",     "xxHash",
                                                    "zlib"};
        QStringList titles = titlesIn(notices);
        wanted.sort();
        titles.sort();
        QCOMPARE(titles, wanted);
        QCOMPARE(captured(notices, "(Licen[cs]e: .*GPL.*|GNU (Lesser )?General Public|cool-retro-term)"),
                 QStringList());
        for (const char* words : {"2016 Dimitar Toshkov Zhekov", "2017 Tilman Blumenbach", "with Reserved Font Name",
                                  "SIL OPEN FONT LICENSE Version 1.1", "DEALINGS IN THE FONT SOFTWARE",
                                  "The FreeType Project LICENSE", "Unicode, Inc", "Glenn Randers-Pehrson"})
            QVERIFY2(notices.contains(words), words);
    }

    void everyLibraryThatIsBuiltForTheExportsHasANotice() {
        const QStringList titles = titlesIn(contentOf(buildFolder() / "lib/footlight/notices.txt"));
        const QStringList sources =
            captured(contentOf(test::sourceFolder() / "cmake/runtimes/build.sh"), "\nsource_packages=\\((.+)\\)");
        QCOMPARE(sources.size(), 1);
        for (const QString& source : sources[0].split(' '))
            QVERIFY2(titles.contains(source == "libsdl2" ? "SDL" : source, Qt::CaseInsensitive), qPrintable(source));
    }

    void theCutDownFontDoesNotBearTheReservedName() {
        const QString player =
            contentOf(test::programFolder() / (test::isWindows ? "footlight-player.exe" : "footlight-player"));
        QVERIFY(player.contains("EBLC"));
        QVERIFY(!player.contains("Terminus"));
    }
};

FOOTLIGHT_TEST(NoticesTest)
#include "notices_test.moc"
