#include "editor/document/recovery.h"
#include "editor/document/save_transaction.h"
#include "editor/document/templates.h"
#include "tests/editor/document/games.h"

#include <QSignalSpy>
#include <fstream>

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* hall = "scenes/hall.json";
constexpr const char* hero = "sprites/hero.pcx";

/// Changes two files, renames one, changes only the letter case of another, and adds one in a new folder.
FileUpdates bigSave() {
    FileUpdates updates = filesOf({{"game.json", R"({"format": 1, "start": "hall"})"},
                                   {hall, "{}"},
                                   {"sprites/cat.pcx", smallGame()[hero]},
                                   {"sprites/Hero.json", "{}"},
                                   {"roles/cat.json", "{}"}});
    updates[hero] = nullptr;
    updates["sprites/hero.json"] = nullptr;
    return updates;
}

Texts afterBigSave() {
    GameFiles files = filesOf(smallGame());
    applyUpdates(files, bigSave());
    return textsOf(files);
}

/// A copy of the folder before a step is what a kill at that point leaves.
BeforeDiskStep copyAtEachStep(const fs::path& folder, std::vector<fs::path>& copies) {
    return [folder, &copies] {
        const fs::path& copy = copies.emplace_back(folder.string() + "-" + std::to_string(copies.size()));
        fs::copy(folder, copy, fs::copy_options::recursive);
        return std::error_code();
    };
}

Texts onDisk(const fs::path& folder) {
    return textsOf(valueOf(listFolder(folder)));
}

bool hasHiddenFiles(const fs::path& folder) {
    return !QDir(folder).entryList({".f*"}, QDir::AllEntries | QDir::Hidden).isEmpty();
}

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

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyChangedFilesAreWritten() {
        const GameFolder game;
        const auto longAgo = fs::last_write_time(game.path() / hero) - std::chrono::hours(1);
        for (const auto& [path, text] : smallGame())
            fs::last_write_time(game.path() / path, longAgo);
        const auto document = game.open();
        paintPixel(*document, hero, {1, 1}, 5);
        paintPixel(*document, hero, {1, 1}, 0);
        setValue(*document, hall, {"players", 0, "x"}, "2");
        QVERIFY(document->save());
        for (const auto& [path, text] : smallGame())
            QCOMPARE(fs::last_write_time(game.path() / path) == longAgo, path != hall);
        QVERIFY(!document->isModified() && !hasHiddenFiles(game.path()));
    }

    void undoGoesBackPastASave() {
        const GameFolder game;
        const auto document = game.open();
        paintPixel(*document, hero, {1, 1}, 5);
        QVERIFY(document->save());
        QCOMPARE(valueOf(game.open()->image(hero))->pixels[17], 5);
        Edit edit(*document, "Delete");
        edit.removeFile(hero);
        QVERIFY(edit.commit() && document->save() && !game.texts().contains(hero));
        document->undo();
        document->undo();
        QVERIFY(document->save());
        QVERIFY(game.texts() == smallGame());
    }

    void aKillAtAnyPointLeavesTheGameWhollyOldOrNew() {
        const GameFolder game;
        std::vector<fs::path> killed;
        QVERIFY(saveFiles(game.path(), bigSave(), copyAtEachStep(game.path(), killed)));
        QVERIFY(killed.size() > 12 && onDisk(game.path()) == afterBigSave());
        for (const fs::path& folder : killed) {
            const Texts expected = folder == killed.back() ? afterBigSave() : smallGame();
            QVERIFY2(textsOf(valueOf(openFolder(folder))) == expected, "as the player reads it");
            // The editor that clears up may be killed too.
            std::vector<fs::path> killedAgain;
            QVERIFY(undoInterruptedSave(folder, copyAtEachStep(folder, killedAgain)));
            killedAgain.push_back(folder);
            for (const fs::path& again : killedAgain) {
                QVERIFY(textsOf(valueOf(Document::open(again))->files()) == expected);
                QVERIFY(onDisk(again) == expected);
            }
        }
    }

    void aFileEditedAfterAKillIsNotPutBack() {
        const GameFolder game;
        std::vector<fs::path> killed;
        QVERIFY(saveFiles(game.path(), bigSave(), copyAtEachStep(game.path(), killed)));
        const fs::path folder = killed[killed.size() - 2];
        QVERIFY(writeFile(folder / hall, asBytes(R"({"note": "by hand"})")));
        QCOMPARE(textOf(*valueOf(Document::open(folder)), hall), R"({"note": "by hand"})");
    }

    void aFailureAtAnyPointLeavesTheOldFiles_data() {
        QTest::addColumn<bool>("once");
        QTest::newRow("one rename fails") << true;
        QTest::newRow("the disk stays full") << false;
    }

    void aFailureAtAnyPointLeavesTheOldFiles() {
        QFETCH(bool, once);
        for (int failing = 0;; ++failing) {
            const GameFolder game;
            int step = 0;
            const Result<> saved = saveFiles(game.path(), bigSave(), [&] {
                const bool fails = once ? step++ == failing : step++ >= failing;
                return fails ? std::make_error_code(std::errc::no_space_on_device) : std::error_code();
            });
            if (saved) {
                QVERIFY(failing > 12 && game.texts() == afterBigSave());
                return;
            }
            VERIFY_CONTAINS(errorOf(saved), "No space left");
            QVERIFY((once ? onDisk(game.path()) : game.texts()) == smallGame());
            QVERIFY(saveFiles(game.path(), bigSave()));
            QVERIFY(onDisk(game.path()) == afterBigSave() && !hasHiddenFiles(game.path()));
        }
    }

    void editsOutliveAReadOnlyFileAndAVanishedFolder() {
        const GameFolder game;
        const auto document = game.open();
        setValue(*document, hall, {"sort"}, R"("y")");
        const Texts edited = textsOf(document->files());
        fs::permissions(game.path() / hall, fs::perms::owner_read);
        VERIFY_CONTAINS(errorOf(document->save()), "scenes/hall.json: is read-only");
        fs::remove_all(game.path());
        VERIFY_CONTAINS(errorOf(document->save()), "Save As");
        QVERIFY(document->isModified() && textsOf(document->files()) == edited);
        QVERIFY(document->saveAs(game.beside("elsewhere")));
        QVERIFY(onDisk(document->folder()) == edited && !document->isModified());
    }

    void saveAsNeverOverwritesAGame() {
        const GameFolder game;
        Document other(filesOf({{"game.json", "{}"}}));
        VERIFY_CONTAINS(errorOf(other.saveAs(game.path())), "already holds");
        QVERIFY(game.texts() == smallGame());
    }

    void aLinkIsNotFollowedOutOfTheGame() {
        const GameFolder game;
        fs::create_directory(game.beside("outside"));
        fs::create_directory_symlink(game.beside("outside"), game.path() / "roles");
        VERIFY_CONTAINS(errorOf(saveFiles(game.path(), bigSave())), "outside the game's folder");
        QVERIFY(fs::is_empty(game.beside("outside")) && game.texts() == smallGame());
    }

    void brokenFilesOpenAndAreLeftAlone() {
        Texts texts = smallGame();
        texts["scenes/zeros.json"] = std::string(64, '\0');
        texts["scenes/merged.json"] = "{\n<<<<<<< ours\n\"sort\": \"y\"\n=======\n>>>>>>> theirs\n}";
        texts["sprites/zeros.png"] = std::string(64, '\0');
        const GameFolder game(texts);
        const auto document = game.open();
        QVERIFY(hasErrors(document->problems()));
        setValue(*document, hall, {"sort"}, R"("y")");
        QVERIFY(document->save());
        texts[hall] = document->text(hall);
        QVERIFY(game.texts() == texts);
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

    void aNewGameHasAnIdOfItsOwn() {
        const GameFolder home;
        const fs::path stock = sourceFolder() / "samples";
        QVERIFY(createGame(home.beside("One"), "empty", stock) && createGame(home.beside("Two"), "empty", stock));
        const auto one = valueOf(Document::open(home.beside("One")));
        QVERIFY(one->isPlayable() && one->game()->title == "One");
        QVERIFY(one->game()->id != valueOf(Document::open(home.beside("Two") / "game.json"))->game()->id);
        VERIFY_CONTAINS(errorOf(createGame(home.beside("One"), "empty", stock)), "already holds");
        VERIFY_CONTAINS(errorOf(createGame(home.beside("Three"), "skatr", stock)), "'skater'");
    }

    void everyStockBehaviourBringsWhatItNeeds() {
        const std::vector<StockBehaviour> stock = stockBehaviours(sourceFolder() / "samples");
        QVERIFY(stock.size() >= 8);
        for (const StockBehaviour& behaviour : stock) {
            Document document(filesOf(smallGame()));
            Edit edit(document, "Add");
            addStockBehaviour(edit, behaviour);
            edit.append(hall, {"players", 0, "behaviours"}, Json::ofText(behaviour.name));
            QVERIFY(edit.commit());
            QVERIFY2(document.isPlayable(), behaviour.name.c_str());
        }
    }
};

FOOTLIGHT_TEST(SavingTest)
#include "saving_test.moc"
