#include "editor/document/save_transaction.h"
#include "tests/editor/document/saved_games.h"

#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <fstream>

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

void git(const GameFolder& game, const QStringList& arguments) {
    const QStringList settings{"-C", QString::fromStdString(toText(game.path())),
                               "-c", "user.name=test",
                               "-c", "user.email=",
                               "-c", "commit.gpgsign=false"};
    if (QProcess::execute("git", settings + arguments) != 0)
        throw std::runtime_error("git failed");
}

} // namespace

class OtherProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckoutIsTakenInAndSparesUnsavedWork() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const GameFolder game;
        git(game, {"init", "--quiet", "--initial-branch=first"});
        git(game, {"add", "."});
        git(game, {"commit", "--quiet", "--message=first"});
        git(game, {"checkout", "--quiet", "-b", "second"});
        QVERIFY(saveFiles(game.path(), bigSave()));
        git(game, {"add", "."});
        git(game, {"commit", "--quiet", "--message=second"});

        const auto document = game.open();
        git(game, {"checkout", "--quiet", "first"});
        QTRY_VERIFY_WITH_TIMEOUT(textsOf(document->files()) == smallGame(), 60'000);
        QVERIFY(!document->isModified());
        setValue(*document, hall, {"note"}, R"("mine")");
        git(game, {"checkout", "--quiet", "second"});
        QTRY_VERIFY_WITH_TIMEOUT(document->contains("roles/cat.json") && !document->conflicts().empty(), 60'000);
        VERIFY_CONTAINS(textOf(*document, hall), "mine");
        QVERIFY(!document->save() && game.texts() == afterBigSave());
    }

    void changesOnDiskReloadByThemselvesAndCanBeUndone() {
        const GameFolder game;
        const auto document = game.open();
        std::ofstream(game.path() / hall) << "{\"note\": ";
        QTest::qWait(20);
        std::ofstream(game.path() / hall, std::ios::app) << R"("in pieces"})";
        game.write("roles/new.json", "{}");
        fs::remove(game.path() / "sprites/hero.json");
        QTRY_VERIFY_WITH_TIMEOUT(textsOf(document->files()) == game.texts(), 60'000);
        QVERIFY(!document->isModified());
        game.write("roles/new.json", R"({"x": 1})");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(*document, "roles/new.json"), R"({"x": 1})", 60'000);
        document->undo();
        QVERIFY(textsOf(document->files()) == smallGame() && document->isModified());
    }

    void twoEditorsNeverOverwriteEachOtherUnasked() {
        const GameFolder game;
        const auto first = game.open();
        QVERIFY(!first->isOpenElsewhere());
        const auto second = game.open();
        QTRY_VERIFY(first->isOpenElsewhere() && second->isOpenElsewhere());
        setValue(*first, hall, {"note"}, R"("first")");
        setValue(*first, "game.json", {"title"}, R"("First")");
        setValue(*second, hall, {"note"}, R"("second")");
        QVERIFY(first->save());
        const QSignalSpy asked(second.get(), &Document::conflictsChanged);
        VERIFY_CONTAINS(errorOf(second->save()), "changed by another program");
        QVERIFY(asked.size() == 1 && second->conflicts() == std::vector<std::string>{hall});
        VERIFY_CONTAINS(textOf(*second, "game.json"), "First");
        VERIFY_CONTAINS(textOf(*second, hall), "second");
        second->resolveConflicts(second->conflicts(), Document::Keep::Theirs);
        QVERIFY(!second->isModified() && second->conflicts().empty());
        second->undo();
        QVERIFY(second->save());
        VERIFY_CONTAINS(game.texts()[hall].c_str(), "second");
    }

    void aConflictEndsWhenTheDiskGoesBack() {
        const GameFolder game;
        const auto document = game.open();
        setValue(*document, hall, {"note"}, R"("mine")");
        fs::remove(game.path() / hall);
        document->reload();
        QCOMPARE(document->conflicts().size(), 1U);
        game.write(hall, smallGame()[hall]);
        QVERIFY(document->save());
    }

    void aFolderThatIsDeletedSlowlyInAnyOrderLosesNothing() {
        std::vector<std::string> order;
        for (const auto& [path, text] : smallGame())
            order.push_back(path);
        do {
            const GameFolder game;
            const auto document = valueOf(Document::open(game.path()));
            for (const std::string& path : order) {
                fs::remove(game.path() / path);
                document->reload();
                QVERIFY(textsOf(document->files()) == smallGame() && document->isModified());
                QVERIFY(document->likelyIdentity() == Document::Identity::SameGame && !document->save());
            }
            QVERIFY(document->isFolderLost() && document->conflicts().empty());
            fs::remove_all(game.path());
            QVERIFY(document->saveAs(game.path()) && game.texts() == smallGame() && !document->isModified());
        } while (std::ranges::next_permutation(order).found);
    }

    void aGameInGitIsWholeHalfwayThroughItsDeletion() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
        const GameFolder game;
        git(game, {"init", "--quiet"});
        git(game, {"add", "."});
        const auto document = game.open();
        fs::remove_all(game.path() / "sprites");
        QTRY_COMPARE_WITH_TIMEOUT(document->conflicts().size(), 2U, 60'000);
        git(game, {"checkout", "--quiet", "."});
        QTRY_VERIFY_WITH_TIMEOUT(!document->isModified() && document->conflicts().empty(), 60'000);
        fs::remove_all(game.path() / "scenes");
        fs::remove_all(game.path() / ".git");
        QVERIFY(document->saveAs(game.beside("rescued")) && onDisk(game.beside("rescued")) == smallGame());
    }

    void aDeletedFileLeavesTheGameOnlyWhenAsked() {
        const GameFolder game;
        const auto document = game.open();
        fs::remove(game.path() / hero);
        document->reload();
        document->resolveConflicts(document->conflicts(), Document::Keep::Mine);
        QVERIFY(document->save() && game.texts() == smallGame());
        fs::remove(game.path() / hero);
        document->reload();
        document->resolveConflicts(document->conflicts(), Document::Keep::Theirs);
        QVERIFY(!document->contains(hero) && !document->isModified());
    }

    void aFileThatIsDeletedAndWrittenAnewIsOnlyReloaded() {
        const GameFolder game;
        const auto document = game.open();
        fs::remove(game.path() / hall);
        document->reload();
        game.write(hall, "{}");
        document->reload();
        QVERIFY(document->text(hall) == "{}" && document->conflicts().empty() && !document->isModified());
    }

    void aFolderThatComesBackIsTakenUpAgain() {
        const GameFolder game;
        const auto document = game.open();
        setValue(*document, hall, {"note"}, R"("mine")");
        fs::rename(game.path(), game.beside("away"));
        QTRY_VERIFY_WITH_TIMEOUT(document->isFolderLost(), 60'000);
        document->resolveConflicts(std::vector<std::string>{hall}, Document::Keep::Theirs);
        fs::rename(game.beside("away"), game.path());
        QTRY_VERIFY_WITH_TIMEOUT(!document->isFolderLost(), 60'000);
        QVERIFY(document->conflicts().empty() && !document->isModified(hero) && document->save());
        VERIFY_CONTAINS(game.texts()[hall].c_str(), "mine");
    }
};

FOOTLIGHT_TEST(OtherProgramsTest)
#include "other_programs_test.moc"
