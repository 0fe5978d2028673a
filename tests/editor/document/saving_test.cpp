#include "editor/document/save_transaction.h"
#include "tests/editor/document/saved_games.h"
#include "tests/support/system.h"

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

/// Does the work in another process, and kills that before one of its steps. False if there are not so many steps.
bool killAtStep(int step, const std::function<Result<>(const BeforeDiskStep&)>& work) {
#ifdef _WIN32
    // There is no fork. Nothing tidies up after an exception, which leaves the disk as a kill would.
    struct Killed {};
    try {
        valueOf(work([&] { return step-- == 0 ? throw Killed() : std::error_code(); }));
        return false;
    } catch (const Killed&) {
        return true;
    }
#else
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
#endif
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

bool hasHiddenFiles(const fs::path& folder) {
    return !QDir(folder).entryList({".f*"}, QDir::AllEntries | QDir::Hidden).isEmpty();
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

    void editsOutliveAFileThatAnotherProgramHoldsOpen() {
        if (!isWindows)
            QSKIP("only Windows refuses to replace an open file");
        const GameFolder game;
        const auto document = valueOf(Document::open(game.path()));
        setValue(*document, "game.json", {"title"}, R"("Short")");
        setValue(*document, hall, {"sort"}, R"("y")");
        QFile held(game.path() / hall);
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Result<> saved = document->save();
        held.close();
        verifyRefused(saved, "scenes/hall.json: cannot be written", *document, game);
    }

    void aNameThatWindowsForbidsIsPointedOutEverywhere() {
        for (const std::string path : {"roles/con.json", "roles/Aux.old.json", "roles/a:b.json", "roles/why?.json"}) {
            Texts texts = smallGame();
            texts[path] = "{}";
            Document document(filesOf(texts));
            QVERIFY(std::ranges::any_of(document.problems(), [&](const Diagnostic& problem) {
                return problem.place.file == path && explain(problem).starts_with("Windows cannot have");
            }));
            const GameFolder game;
            QCOMPARE(errorOf(document.saveAs(game.beside("copy"))).contains("Windows cannot have"), isWindows);
        }
    }

    void editsOutliveADiskThatTakesNoMore() {
#ifdef _WIN32
        QSKIP("a program cannot limit the size of its files here");
#else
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
#endif
    }

    void editsOutliveAReadOnlyFolder() {
#ifdef _WIN32
        QSKIP("a read-only folder still takes files here");
#else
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
#endif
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
        fs::permissions(game.path() / hall, fs::perms::owner_all);
        fs::remove_all(game.path());
        VERIFY_CONTAINS(errorOf(document->save()), "Save As");
        QVERIFY(document->isModified() && textsOf(document->files()) == edited);
        QVERIFY(document->saveAs(game.beside("elsewhere")));
        QVERIFY(onDisk(document->folder()) == edited && !document->isModified());
    }

    void aFileThatCanNoLongerBeReadIsNotOverwritten() {
        const GameFolder game;
        const auto document = game.open();
        setValue(*document, hall, {"sort"}, R"("y")");
        constexpr std::uintmax_t tooLarge = 600 << 20;
        fs::resize_file(game.path() / hall, tooLarge);
        VERIFY_CONTAINS(errorOf(document->save()), "scenes/hall.json: cannot be read");
        QVERIFY(fs::file_size(game.path() / hall) == tooLarge && document->isModified());
    }

    void saveAsNeverOverwritesAGame() {
        const GameFolder game;
        Document other(filesOf({{"game.json", "{}"}}));
        VERIFY_CONTAINS(errorOf(other.saveAs(game.path())), "already holds");
        QVERIFY(game.texts() == smallGame());
    }

    void aLinkIsNotFollowedOutOfTheGame() {
        SKIP_WITHOUT_LINKS();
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
};

FOOTLIGHT_TEST(SavingTest)
#include "saving_test.moc"
