#include "editor/export/export.h"
#include "engine/image/pixels.h"
#include "engine/project/json.h"
#include "engine/project/package.h"
#include "engine/project/zip.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/system.h"

#include <QImageReader>

using namespace footlight;
using namespace footlight::test;

namespace fs = std::filesystem;

namespace {

Texts sliderGame() {
    const Bytes dot = valueOf(encodeImage(blankImage({2, 2}, {Color{255, 0, 0}}), ImageFormat::Png));
    return {{"game.json", R"({"format": 1, "title": "</title><b>{{package}}", "icon": "dot", "start": "a",
                              "size": [16, 4], "tick_rate": 10})"},
            {"scenes/a.json", R"({"players": [{"name": "p", "sprite": "dot", "vx": 1}]})"},
            {"sprites/dot.png", std::string(asText(dot))},
            {"takes/slide.json", R"({"ticks": 5})"}};
}

/// A game, and an installation of the editor beside it that has no ready-made players until one is given.
class Scratch : public GameOnDisk {
public:
    Scratch() : GameOnDisk(sliderGame()) {}

    void givePlayer(ExportTarget target, std::string_view content) const {
        const fs::path folder = beside("editor/lib/footlight") / describe(target).key;
        fs::create_directories(folder);
        valueOf(writeFile(folder / describe(target).player, asBytes(content)));
        valueOf(writeFile(folder / "notices.txt", asBytes("notices")));
    }

    ExportRequest request(ExportTarget target, std::string_view output) const {
        return {target, beside(output), "my: game", path(), "Slide", 1, beside("editor")};
    }

    /// Every error as text; empty if it worked.
    QString run(const ExportRequest& request, bool cancelled = false) const {
        Progress progress;
        if (cancelled)
            progress.cancel();
        const auto exported = exportGame(valueOf(openFolder(path())), request, progress);
        QStringList errors;
        for (const Diagnostic& error : exported ? Diagnostics() : exported.error())
            errors << QString::fromStdString(toText(error));
        return errors.join('\n');
    }
    QString run(ExportTarget target, std::string_view output) const { return run(request(target, output)); }

    QStringList list(std::string_view folder) const {
        return QDir(beside(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
};

std::string blankIcon(std::uint32_t side) {
    const std::array<std::uint32_t, 4> start{40, side, 2 * side, 0x200001};
    return std::string(reinterpret_cast<const char*>(start.data()), sizeof start) +
           std::string(24 + 4 * side * side, 0);
}

/// The name of the Linux program, and of what goes with it.
std::string onLinux(QString text) {
    return text.replace("NAME", isWindows ? "my_ game" : "my: game").toStdString();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void theLinuxProgramPlaysAsTheFolderDoes() {
        SKIP_WITHOUT_LINKS();
        const Scratch scratch;
        fs::create_directories(scratch.beside("editor/lib/footlight"));
        fs::create_directory_symlink(programFolder(), scratch.beside("editor/bin"));
        fs::copy(installationFolder() / "lib/footlight/notices.txt", scratch.beside("editor/lib/footlight"));
        QCOMPARE(scratch.run(ExportTarget::Linux, "new/out"), "");
        VERIFY_CONTAINS(textAt(scratch.beside("new/out/my: game-notices.txt")).c_str(), "FreeType");

        const ProgramRun wanted =
            runProgram("footlight-player", {scratch.path(), "--headless", "--trace", "--ticks=4"});
        QCOMPARE(wanted.out.count('\n'), 5);
        fs::remove_all(scratch.path());
        QCOMPARE(runProgram(scratch.beside("new/out/my: game"), {"--headless", "--trace", "--ticks=4"}).out,
                 wanted.out);
        fs::rename(scratch.beside("new/out/my: game"), scratch.beside("new/out/renamed"));
        QCOMPARE(runProgram(scratch.beside("new/out/renamed"), {"--headless", "--trace", "--ticks=4"}).out, wanted.out);
    }

    void theWindowsProgramGetsTheIconAndALegalName() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Windows,
                           "MZ" + blankIcon(16) + blankIcon(32) + blankIcon(48) + blankIcon(256));
        QCOMPARE(scratch.run(ExportTarget::Windows, "out"), "");
        const QByteArray program = QByteArray::fromStdString(textAt(scratch.beside("out/my_ game.exe")));
        QCOMPARE(program.count(QByteArray("\0\0\xff\xff", 4)), 16 * 16 + 32 * 32 + 48 * 48 + 256 * 256);
        QCOMPARE(safeFileName("con", ExportTarget::Windows), "_con");
        QCOMPARE(safeFileName("../a", ExportTarget::Linux), "_._a");
    }

    void theWindowsProgramGetsTheTitle() {
        const auto wide = [](const QString& text, QChar padding) {
            const QString padded = text.leftJustified(64, padding);
            return std::string(reinterpret_cast<const char*>(padded.utf16()), 128);
        };
        const Scratch scratch;
        const std::string slot = wide("{{title}}", '.');
        scratch.givePlayer(ExportTarget::Windows,
                           slot + '|' + slot + blankIcon(16) + blankIcon(32) + blankIcon(48) + blankIcon(256));
        QCOMPARE(scratch.run(ExportTarget::Windows, "out"), "");
        const std::string title = wide("</title><b>{{package}}", QChar());
        QVERIFY(textAt(scratch.beside("out/my_ game.exe")).starts_with(title + '|' + title));
    }

    void theTitleStaysText() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Web, "{{title}}\n{{icon}}\n{{package}}");
        QCOMPARE(scratch.run(ExportTarget::Web, "out.html"), "");
        const QByteArrayList parts = QByteArray::fromStdString(textAt(scratch.beside("out.html"))).split('\n');
        QCOMPARE(parts[0], "&lt;/title&gt;&lt;b&gt;{{package}}");
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(parts[1])).pixel(9, 9), qRgb(255, 0, 0));
        QCOMPARE(valueOf(openPackage(share(QByteArray::fromBase64(parts[2]).toStdString()))).size(), 3);
    }

    void aZipHoldsTheSameFiles() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Linux, "program");
        scratch.givePlayer(ExportTarget::Web, "{{title}}{{icon}}{{package}}");
        const auto zipped = [&](ExportTarget target) {
            QStringList names{scratch.run(target, "out.ZIP")};
            for (const ZipEntry& entry : valueOf(readZip(share(textAt(scratch.beside("out.ZIP"))))))
                names << QString::fromStdString(entry.path);
            return names.join('|');
        };
        QCOMPARE(zipped(ExportTarget::Web), "|index.html|manifest.json|offline.js|icon-192.png|icon-512.png");
        QCOMPARE(zipped(ExportTarget::Linux), onLinux("|NAME/NAME|NAME/NAME-notices.txt|NAME/NAME.footlight").c_str());
    }

    void aGifShowsTheTake() {
        const Scratch scratch;
        ExportRequest request = scratch.request(ExportTarget::Gif, "out.gif");
        QCOMPARE(scratch.run(request), "");
        QImageReader reader(QFileInfo(request.output).filePath());
        QCOMPARE(reader.imageCount(), 6);
        for (int tick = 0; tick < 6; ++tick)
            QCOMPARE(reader.read().pixel(tick + 1, 0), qRgb(255, 0, 0));
        request.take = "slied";
        VERIFY_CONTAINS(scratch.run(request), "the game has these: slide");
    }

    void namesInAnyScriptWorkInEveryExport() {
        const Scratch scratch;
        const std::string name = "Ёж [1] (é) 'q' 遊戲";
        const std::string title = name + (isWindows ? " &" : " \"&\""); // It names a folder too.
        const auto quoted = [](const std::string& text) { return toJsonText(Json::ofText(text)); };
        scratch.write("game.json", R"({"format": 1, "size": [16, 4], "title": )" + quoted(title) +
                                       ", \"start\": " + quoted(name) + "}");
        scratch.write("scenes/" + name + ".json",
                      R"({"players": [{"name": "p", "vx": 1, "sprite": )" + quoted(name) + "}]}");
        scratch.write("sprites/" + name + ".png", sliderGame()["sprites/dot.png"]);
        scratch.write("takes/" + name + ".json", R"({"ticks": 9})");
        scratch.givePlayer(ExportTarget::Linux, "program");
        scratch.givePlayer(ExportTarget::Web, "{{title}}\n{{icon}}\n{{package}}");
        scratch.givePlayer(ExportTarget::Windows,
                           "MZ" + blankIcon(16) + blankIcon(32) + blankIcon(48) + blankIcon(256));
        Texts shipped = scratch.texts();
        std::erase_if(shipped, [](const auto& file) { return file.first.starts_with("takes/"); });
        const auto holdsTheGame = [&](const std::string& package) {
            return textsOf(valueOf(openPackage(share(package)))) == shipped;
        };
        const auto exportTo = [&](ExportTarget target, const std::string& output) {
            ExportRequest request = scratch.request(target, title + "/" + output);
            request.name = request.take = name;
            if (const QString errors = scratch.run(request); !errors.isEmpty())
                throw std::runtime_error(errors.toStdString());
            return request.output;
        };

        QVERIFY(holdsTheGame(textAt(exportTo(ExportTarget::Package, name + ".footlight"))));
        for (const ExportTarget target : {ExportTarget::Linux, ExportTarget::Windows}) {
            const std::string program = target == ExportTarget::Linux ? name : name + ".exe";
            const fs::path folder = exportTo(target, name + std::string(describe(target).suffix));
            QVERIFY(fs::exists(folder / toPath(program)) && holdsTheGame(textAt(folder / toPath(name + ".footlight"))));
            QCOMPARE(valueOf(readZip(share(textAt(exportTo(target, name + ".zip"))))).at(0).path,
                     (name + "/").append(program));
        }
        const QByteArrayList page =
            QByteArray::fromStdString(textAt(exportTo(ExportTarget::Web, name + ".html"))).split('\n');
        QCOMPARE(page[0].toStdString(), name + (isWindows ? " &amp;" : " &quot;&amp;&quot;"));
        QVERIFY(holdsTheGame(QByteArray::fromBase64(page[2]).toStdString()));
        QCOMPARE(QImage(QFileInfo(exportTo(ExportTarget::Gif, name + ".gif")).filePath()).pixel(0, 0), qRgb(255, 0, 0));
    }

    void noLinkIsFollowedOutOfTheGame_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("outside");
        QTest::newRow("a picture in use") << "sprites/dot.png" << "sprites/dot.png";
        QTest::newRow("a picture that nothing uses") << "sprites/spare.png" << "sprites/dot.png";
        QTest::newRow("a folder") << "sprites" << "sprites";
        QTest::newRow("a scene") << "scenes/b.json" << "scenes/a.json";
        QTest::newRow("the settings") << "game.json" << "game.json";
    }

    void noLinkIsFollowedOutOfTheGame() {
        SKIP_WITHOUT_LINKS();
        QFETCH(QString, link);
        QFETCH(QString, outside);
        const Scratch scratch;
        const Scratch other;
        fs::remove_all(scratch.path() / link.toStdString());
        fs::create_symlink(other.path() / outside.toStdString(), scratch.path() / link.toStdString());
        for (const ExportTargetInfo& info : exportTargets()) {
            if (!info.player.empty())
                scratch.givePlayer(info.target, "{{title}}{{icon}}{{package}}");
            VERIFY_CONTAINS(scratch.run(info.target, "out"), "leads out of the game's folder");
            QVERIFY(!fs::exists(scratch.beside("out")));
        }
    }

    void aLinkInTheOutputsPlaceIsNotWrittenThrough() {
        SKIP_WITHOUT_LINKS();
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Linux, "program");
        valueOf(writeFile(scratch.beside("precious"), asBytes("mine")));
        fs::create_directory(scratch.beside("out"));
        fs::create_symlink(scratch.beside("precious"), scratch.beside(onLinux("out/NAME")));
        QCOMPARE(scratch.run(ExportTarget::Linux, "out"), "");
        QCOMPARE(textAt(scratch.beside("precious")), "mine");
        QCOMPARE(textAt(scratch.beside(onLinux("out/NAME"))), "program");
    }

    void aGameWithErrorsIsRefusedWithAllOfThem() {
        const Scratch scratch;
        scratch.write("takes/broken.json", "{");
        QCOMPARE(scratch.run(ExportTarget::Package, "out"), "");
        const std::string old = textAt(scratch.beside("out"));
        scratch.write("scenes/b.json", R"({"background": "nowhere"})");
        scratch.write("sprites/dot.png", sliderGame()["sprites/dot.png"].substr(0, 50));
        const QString errors = scratch.run(ExportTarget::Package, "out");
        VERIFY_CONTAINS(errors, "scenes/b.json:1:");
        VERIFY_CONTAINS(errors, "sprites/dot.png");
        QCOMPARE(textAt(scratch.beside("out")), old);
    }

    void aFailedOrCancelledExportLeavesTheOldOneWhole() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Linux, "old");
        QCOMPARE(scratch.run(ExportTarget::Linux, "out"), "");
        const QStringList before = scratch.list("out");
        scratch.givePlayer(ExportTarget::Linux, "new");
        VERIFY_CONTAINS(scratch.run(scratch.request(ExportTarget::Linux, "out"), true), "cancelled");
        fs::remove(scratch.beside(onLinux("out/NAME.footlight")));
        fs::create_directory(scratch.beside(onLinux("out/NAME.footlight")));
        VERIFY_CONTAINS(scratch.run(ExportTarget::Linux, "out"), "is in the way");
        QCOMPARE(textAt(scratch.beside(onLinux("out/NAME"))), "old");
        QCOMPARE(scratch.list("out"), before);
    }

    void otherFilesAreLeftAlone() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Linux, "program");
        scratch.write("out/readme.txt", "mine");
        QCOMPARE(scratch.run(ExportTarget::Linux, toText(scratch.path() / "out")), "");
        QCOMPARE(textAt(scratch.path() / "out/readme.txt"), "mine");
        VERIFY_CONTAINS(scratch.run(ExportTarget::Package, toText(scratch.path() / "out/../game.json")), "game's own");
        QCOMPARE(scratch.texts(), sliderGame());
    }

    void aMissingOrDamagedPlayerIsNamed() {
        const Scratch scratch;
        VERIFY_CONTAINS(scratch.run(ExportTarget::Web, "out.html"), "./dev runtimes");
        scratch.givePlayer(ExportTarget::Windows, blankIcon(16).substr(0, 50));
        VERIFY_CONTAINS(scratch.run(ExportTarget::Windows, "out"), "damaged");
        QVERIFY(!fs::exists(scratch.beside("out")));
    }

    void theLightPlayerIsForGamesThatNeedNoShaper() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Windows, "whole");
        const auto playerFor = [&](bool needsShaper) {
            return textAt(valueOf(findRuntime(ExportTarget::Windows, scratch.beside("editor"), needsShaper)).player);
        };
        QCOMPARE(playerFor(false), "whole");
        valueOf(writeFile(scratch.beside("editor/lib/footlight/windows/footlight-player-light.exe"), asBytes("light")));
        QCOMPARE(playerFor(false), "light");
        QCOMPARE(playerFor(true), "whole");
    }

    void aPlayerOfAnotherVersionIsPointedOut() {
        const Scratch scratch;
        scratch.givePlayer(ExportTarget::Web, "page");
        const auto caveatWith = [&](std::string_view fingerprint) {
            valueOf(writeFile(scratch.beside("editor/lib/footlight/fingerprint.txt"), asBytes("new")));
            valueOf(writeFile(scratch.beside("editor/lib/footlight/web/fingerprint.txt"), asBytes(fingerprint)));
            return valueOf(findRuntime(ExportTarget::Web, scratch.beside("editor"))).caveat.has_value();
        };
        QVERIFY(caveatWith("old"));
        QVERIFY(!caveatWith("new"));
    }

    void theProgramIsNamedAfterTheFolder() {
        const Scratch scratch;
        for (const char* more : {"", ".", "scenes/..", "game.json"})
            QCOMPARE(exportNameOf(scratch.path() / more), toText(scratch.path().filename()));
        QCOMPARE(exportNameOf("some/hero 1.2.footlight"), "hero 1.2");
    }
};

FOOTLIGHT_TEST(ExportTest)
#include "export_test.moc"
