#include "editor/document/recovery.h"
#include "editor/document/save_transaction.h"
#include "editor/document/templates.h"
#include "tests/editor/document/games.h"

#include <QProcess>
#include <QSignalSpy>
#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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

/// Does the work in another process, and kills that before one of its steps. False if there are not so many steps.
bool killAtStep(int step, const std::function<Result<>(const BeforeDiskStep&)>& work) {
    const pid_t child = fork();
    if (child == 0) {
        const auto next = [&] {
            if (step-- == 0)
                raise(SIGKILL);
            return std::error_code();
        };
        _exit(work(next) ? 0 : 1);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child || (!WIFSIGNALED(status) && WEXITSTATUS(status) != 0))
        throw std::runtime_error("the work failed by itself");
    return WIFSIGNALED(status);
}

bool killSaveAtStep(int step, const fs::path& folder) {
    return killAtStep(step, [&](const BeforeDiskStep& before) { return saveFiles(folder, bigSave(), before); });
}

/// Checks that a failed save has told why and lost nothing.
void verifyRefused(const Result<>& saved, const char* cause, Document& document, const GameFolder& game) {
    VERIFY_CONTAINS(errorOf(saved), cause);
    QVERIFY(game.texts() == smallGame() && document.isModified());
    const Texts edited = textsOf(document.files());
    QVERIFY(document.saveAs(game.beside("elsewhere")));
    QVERIFY(textsOf(valueOf(listFolder(game.beside("elsewhere")))) == edited);
}

void git(const GameFolder& game, const QStringList& arguments) {
    const QStringList settings{"-C", QString::fromStdString(toText(game.path())),
                               "-c", "user.name=test",
                               "-c", "user.email=",
                               "-c", "commit.gpgsign=false"};
    if (QProcess::execute("git", settings + arguments) != 0)
        throw std::runtime_error("git failed");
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
        std::vector<bool> isNew;
        for (int step = 0;; ++step) {
            // The editor that clears up may be killed too.
            for (int laterStep = 0;; ++laterStep) {
                const GameFolder game;
                if (!killSaveAtStep(step, game.path())) {
                    QVERIFY(step > 12 && std::ranges::count(isNew, true) == 1 && isNew.back());
                    return;
                }
                const Texts asPlayed = game.texts();
                QVERIFY(asPlayed == smallGame() || asPlayed == afterBigSave());
                const bool killedAgain = killAtStep(
                    laterStep, [&](const BeforeDiskStep& before) { return undoInterruptedSave(game.path(), before); });
                QVERIFY(game.texts() == asPlayed);
                QVERIFY(textsOf(valueOf(Document::open(game.path()))->files()) == asPlayed);
                QVERIFY(onDisk(game.path()) == asPlayed && !hasHiddenFiles(game.path()));
                if (!killedAgain) {
                    isNew.push_back(asPlayed == afterBigSave());
                    break;
                }
            }
        }
    }

    void aFileEditedAfterAKillIsNotPutBack() {
        int step = 0;
        while (killSaveAtStep(step, GameFolder().path()))
            ++step;
        const GameFolder game;
        QVERIFY(killSaveAtStep(step - 2, game.path()));
        QCOMPARE(textAt(game.path() / hall), "{}");
        game.write(hall, R"({"note": "by hand"})");
        QCOMPARE(textOf(*game.open(), hall), R"({"note": "by hand"})");
    }

    void editsOutliveADiskThatTakesNoMore() {
        const GameFolder game;
        const auto document = valueOf(Document::open(game.path()));
        setValue(*document, "game.json", {"title"}, R"("Short")");
        setValue(*document, hall, {"note"}, '"' + std::string(9000, 'x') + '"');
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4000, usual.rlim_max};
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<> saved = document->save();
        setrlimit(RLIMIT_FSIZE, &usual);
        verifyRefused(saved, "scenes/hall.json: cannot be written", *document, game);
    }

    void editsOutliveAReadOnlyFolder() {
        const GameFolder game;
        const auto document = valueOf(Document::open(game.path()));
        setValue(*document, hall, {"sort"}, R"("y")");
        constexpr auto forAll = static_cast<fs::perms>(0555);
        fs::permissions(game.beside(""), forAll, fs::perm_options::add);
        fs::permissions(game.path(), forAll);
        // Permissions do not bind the superuser.
        constexpr uid_t nobody = 65534;
        QVERIFY(getuid() != 0 || seteuid(nobody) == 0);
        const Result<> saved = document->save();
        QCOMPARE(seteuid(getuid()), 0);
        fs::permissions(game.path(), fs::perms::owner_all);
        verifyRefused(saved, "is read-only", *document, game);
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

    void aGameFromANewerVersionSaysSoAndIsLeftAlone() {
        Texts texts = smallGame();
        texts["game.json"] = R"({"format": 99, "start": "hall", "weather": "rain"})";
        const GameFolder game(texts);
        const auto document = game.open();
        VERIFY_CONTAINS(QString::fromStdString(toText(document->problems().at(0))), "needs a newer Footlight");
        Edit edit(*document, "Title");
        edit.set("game.json", {"title"}, Json::ofText("Mine"));
        QVERIFY(!edit.commit() && document->save() && game.texts() == texts);
    }

    void aCheckoutIsTakenInAndSparesUnsavedWork() {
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
