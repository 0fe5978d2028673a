#include "engine/project/package.h"
#include "engine/project/zip.h"
#include "tests/support/games.h"

#include <QtEndian>

using namespace footlight;
using namespace footlight::test;

namespace {

const Texts game{{"game.json", R"({"format": 1, "start": "höhle"})"},
                 {"scenes/höhle.json", "{}"},
                 {"sounds/empty.wav", ""},
                 {"sprites/noise.pcx", std::string(5000, 'x')}};

Bytes zipOf(const std::vector<std::pair<std::string, std::string>>& files) {
    std::vector<ZipEntry> entries;
    entries.reserve(files.size());
    for (const auto& [path, text] : files)
        entries.push_back({path, fileInMemory(share(text))});
    return valueOf(writeZip(entries));
}

/// Makes the zip's directory give this size for every file.
Bytes claiming(Bytes zip, std::uint32_t size) {
    constexpr std::string_view signature = "PK\1\2";
    for (auto at = asText(zip).find(signature); at != std::string::npos; at = asText(zip).find(signature, at + 1))
        qToLittleEndian(size, &zip[at + 24]);
    return zip;
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

private slots:
    void leavesOutWherePicturesCameFrom() {
        Texts more = game;
        more["sprites/noise.json"] = R"({"origin": [1, 2], "editor": {"source": {"files": ["/home/me/a.png"]}}})";
        const Texts packed = textsOf(valueOf(openPackage(share(valueOf(writePackage(filesOf(more)))))));
        QCOMPARE(packed.at("sprites/noise.json"), std::string(R"({"origin": [1, 2]})"));
    }

    void holdsTheGameWithoutTakesOrStrayFiles() {
        Texts more = game;
        more.insert({{"takes/win.json", "{}"}, {"notes.txt", "secret"}, {"sprites/.hidden.png", "x"}});
        const SharedBytes zip = share(valueOf(writePackage(filesOf(more))));
        QCOMPARE(valueOf(readZip(zip)).size(), game.size());
        QCOMPARE(textsOf(valueOf(openPackage(zip))), game);
    }

    void isTheSameBytesWhateverTheFilesDates() {
        const GameOnDisk folder(game);
        const Bytes first = valueOf(writePackage(valueOf(openGameFiles(folder.path()))));
        std::filesystem::last_write_time(folder.path() / "game.json", {});
        QCOMPARE(valueOf(writePackage(valueOf(openGameFiles(folder.path() / "game.json")))), first);
        QCOMPARE(valueOf(writePackage(filesOf(game))), first);
    }

    void opensAZipOfTheGamesFolder() {
        const Bytes zip = zipOf({{"my game/", ""}, {"my game\\scenes\\a.json", "1"}, {"my game/Game.JSON", "2"}});
        QCOMPARE(textsOf(valueOf(openPackage(share(zip)))), Texts({{"Game.JSON", "2"}, {"scenes/a.json", "1"}}));
    }

    void ignoresNamesThatLeaveTheGame() {
        const Bytes zip = zipOf({{"../game.json", "x"},
                                 {"game.json", "1"},
                                 {"/scenes/a.json", "x"},
                                 {"scenes/../../b.json", "x"},
                                 {"..\\scenes\\c.json", "x"}});
        QCOMPARE(textsOf(valueOf(openPackage(share(zip)))), Texts({{"game.json", "1"}}));
    }

    void saysWhatIsWrong() {
        VERIFY_CONTAINS(errorOf(openPackage(share("<html>Not Found</html>"))), "is not a game's package");
        VERIFY_CONTAINS(errorOf(openPackage(share(zipOf({{"photo.png", "x"}})))), "no game.json");
        VERIFY_CONTAINS(errorOf(openPackage(share(zipOf({{"game.json", "1"}, {"game.json", "2"}})))), "twice");
        VERIFY_CONTAINS(errorOf(openGameFiles("no such game")), "no such game: cannot be read");
    }

    void refusesABombBeforeUnpackingIt() {
        const Bytes zip = valueOf(writePackage(filesOf(game)));
        VERIFY_CONTAINS(errorOf(openPackage(share(claiming(zip, 0xf000'0000)))), "limit of 512 MiB");
        VERIFY_CONTAINS(errorOf(openPackage(share(claiming(zip, 400 << 20)))), "limit of 1024 MiB");
        const GameFiles understated = valueOf(openPackage(share(claiming(zip, 10))));
        VERIFY_CONTAINS(errorOf(understated.at("sprites/noise.pcx")->read()), "damaged");
    }

    void damageNeverGivesWrongContent() {
        const Bytes zip = valueOf(writePackage(filesOf(game)));
        for (std::size_t at = 0; at < zip.size(); ++at) {
            QVERIFY(!openPackage(share(Bytes(zip.begin(), zip.begin() + at))) || at > zip.size() - 22);
            Bytes flipped = zip;
            flipped[at] ^= 1;
            for (const auto& [path, file] : openPackage(share(flipped)).value_or(GameFiles())) {
                const Result<SharedBytes> content = file->read();
                QVERIFY(!content || !game.contains(path) || asText(**content) == game.at(path));
            }
        }
    }
};

FOOTLIGHT_TEST(PackageTest)
#include "package_test.moc"
