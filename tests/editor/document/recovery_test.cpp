#include "editor/document/recovery.h"
#include "tests/editor/document/saved_games.h"

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

/// Closes the document, but leaves its recovery copy as a crash would.
void crash(std::unique_ptr<Document> document, const GameFolder& game) {
    const auto hasCopy = [&] { return !QDir(game.beside("recovery")).entryList({"*.unsaved"}).isEmpty(); };
    QVERIFY(QTest::qWaitFor(hasCopy, 60'000));
    QVERIFY2(findUnsavedWork(game.beside("recovery")).empty(), "a running editor's work is not offered");
    fs::copy(game.beside("recovery"), game.beside("left"));
    document.reset();
    fs::remove_all(game.beside("recovery"));
    fs::rename(game.beside("left"), game.beside("recovery"));
}

UnsavedWork workLeftIn(const GameFolder& game) {
    return findUnsavedWork(game.beside("recovery")).at(0);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkIsOfferedAfterACrash() {
        const GameFolder game;
        auto document = game.open();
        paintPixel(*document, hero, {3, 3}, 7);
        setValue(*document, hall, {"sort"}, R"("y")");
        const Texts edited = textsOf(document->files());
        crash(std::move(document), game);
        QVERIFY(game.texts() == smallGame());
        game.write(hall, "{}");
        const std::vector<UnsavedWork> found = findUnsavedWork(game.beside("recovery"));
        QVERIFY(found.size() == 1 && found[0].title == "Small" && fs::equivalent(found[0].game, game.path()));
        document = game.open();
        QVERIFY(document->recover(found[0]));
        QVERIFY(textsOf(document->files()) == edited);
        QVERIFY(document->conflicts() == std::vector<std::string>{hall});
        document.reset();
        QVERIFY(QDir(game.beside("recovery")).entryList({"*.unsaved"}).isEmpty());
    }

    void aDamagedRecoveryCopyDoesNoHarm() {
        const GameFolder game;
        auto document = game.open();
        setValue(*document, hall, {"sort"}, R"("y")");
        crash(std::move(document), game);
        const UnsavedWork work = findUnsavedWork(game.beside("recovery")).at(0);
        document = game.open();
        for (auto size = fs::file_size(work.copy); size-- > 0;) {
            fs::resize_file(work.copy, size);
            VERIFY_CONTAINS(errorOf(document->recover(work)), "damaged");
        }
        QVERIFY(findUnsavedWork(game.beside("recovery")).empty() && !document->isModified());
    }

    void workKeepsItsGameWhileTheFolderIsAway_data() {
        QTest::addColumn<bool>("changedMeanwhile");
        QTest::newRow("it comes back as it was") << false;
        QTest::newRow("it comes back changed") << true;
    }

    void workKeepsItsGameWhileTheFolderIsAway() {
        QFETCH(bool, changedMeanwhile);
        const GameFolder game;
        auto document = game.open();
        Edit edit(*document, "Work");
        edit.set(hall, {"note"}, Json::ofText("mine"));
        edit.removeFile("sprites/hero.json");
        QVERIFY(edit.commit());
        const Texts edited = textsOf(document->files());
        crash(std::exchange(document, nullptr), game);
        if (changedMeanwhile)
            game.write(hall, "{}");
        fs::rename(game.path(), game.beside("away"));
        // The second time round, the editor has crashed while it waited.
        for (const bool crashes : {true, false}) {
            const UnsavedWork work = workLeftIn(game);
            document = Document::awaiting(work.game, game.beside("recovery"));
            QVERIFY(document->recover(work));
            QVERIFY(document->isModified() && document->conflicts().empty() && !document->save());
            if (crashes)
                crash(std::exchange(document, nullptr), game);
        }
        fs::rename(game.beside("away"), game.path());
        QTRY_VERIFY_WITH_TIMEOUT(textsOf(document->files()) == edited, 60'000);
        QCOMPARE(document->conflicts().size(), changedMeanwhile ? 1U : 0U);
        document->resolveConflicts(document->conflicts(), Document::Keep::Mine);
        QVERIFY(document->save() && game.texts() == edited);
    }

    void aGameWhoseFolderWasDeletedOutlivesACrashWhole() {
        const GameFolder game;
        auto document = game.open();
        fs::remove_all(game.path());
        document->reload();
        crash(std::move(document), game);
        document = Document::awaiting(game.path(), game.beside("recovery"));
        QVERIFY(document->recover(workLeftIn(game)) && document->saveAs(game.path()));
        QVERIFY(game.texts() == smallGame());
    }

    void aConflictOutlivesACrash() {
        const GameFolder game;
        auto document = game.open();
        setValue(*document, hall, {"note"}, R"("mine")");
        game.write(hall, "{}");
        document->reload();
        crash(std::move(document), game);
        document = game.open();
        QVERIFY(document->recover(workLeftIn(game)));
        QVERIFY(!document->save() && game.texts()[hall] == "{}");
    }
};

FOOTLIGHT_TEST(RecoveryTest)
#include "recovery_test.moc"
