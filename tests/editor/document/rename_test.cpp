#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* hall = "scenes/hall.json";

Texts wordyGame() {
    Texts texts = smallGame();
    texts["game.json"] = R"({"format": 1, "start": "hall", "vars": {"score": 0, "lives": 3}})";
    texts[hall] = R"j({"players": [{"name": "hero", "sprite": "Hero"}, {"name": "board", "text": "Score {game.score}"}],
      "portals": [{"name": "door", "rect": [0, 0, 4, 4], "through": "left", "to": "hall", "arrive": "door"}],
      "machine": {"states": [
        {"name": "idle", "enter": ["let n = 1", "hero.x = game.score + n", "send('ring')"],
         "cues": [{"on": "message ring", "to": "gone"}]},
        {"name": "gone", "enter": ["hero.sprite = 'hero'", "log('hero')", "go('hall')"]}]}})j";
    texts["strings/de.json"] = R"({"Score {game.score}": "Punkte {game.score}"})";
    texts["takes/one.json"] =
        R"({"input": [{"tick": 1, "send": "ring"}], "expect": [{"tick": 1, "that": "hero.x > game.score"}]})";
    return texts;
}

Result<> renameAt(Document& document, std::string_view file, const JsonPath& path, std::string_view name) {
    return renameEverywhere(document, referenceAt(document.compilation(), file, path).value(), name);
}

Texts replaced(Texts texts, const char* old, const char* name) {
    for (auto& [path, text] : texts) {
        if (path.ends_with(".json"))
            text = QByteArray::fromStdString(text).replace(old, name).toStdString();
    }
    return texts;
}

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void everyUseFollows() {
        const std::vector<std::tuple<const char*, JsonPath, const char*>> things{
            {"game.json", {"vars", "score"}, "score"},
            {hall, {"portals", 0, "name"}, "door"},
            {hall, {"machine", "states", 1, "name"}, "gone"},
            {"takes/one.json", {"input", 0, "send"}, "ring"}};
        for (const auto& [file, path, old] : things) {
            Document document(filesOf(wordyGame()));
            QCOMPARE(errorOf(renameAt(document, file, path, "größer")), "");
            QVERIFY2(textsOf(document.files()) == replaced(wordyGame(), old, "größer"), old);
            document.undo();
            QVERIFY(textsOf(document.files()) == wordyGame());
        }
    }

    void thingsThatOnlyShareANameStayApart() {
        Document document(filesOf(wordyGame()));
        QCOMPARE(errorOf(renameEverywhere(document, *document.project().find(FileKind::Sprite, "hero"), "Nell's")), "");
        QVERIFY(document.contains("sprites/Nell's.pcx") && document.contains("sprites/Nell's.json"));
        VERIFY_CONTAINS(textOf(document, hall), R"({"name": "hero", "sprite": "Nell's"})");
        VERIFY_CONTAINS(textOf(document, hall), R"j("hero.sprite = 'Nell\\'s'", "log('hero')")j");
        QVERIFY(document.isPlayable());
    }

    void aNameThatWouldChangeTheGameIsRefused() {
        Document document(filesOf(wordyGame()));
        for (const char* name : {"board", "n", "two words", "other", ""})
            QVERIFY2(!renameAt(document, hall, {"players", 0, "name"}, name), name);
        QVERIFY(!renameAt(document, "game.json", {"vars", "score"}, "lives"));
        for (const char* name : {"a/b", "..", "nul", "end."})
            QVERIFY2(!renameAt(document, "game.json", {"start"}, name), name);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void aClashIsGivenAsTheReasonAndNotWhatFollowsFromIt() {
        Document document(filesOf(
            {{"game.json",
              R"({"format": 1, "start": "a", "inputs": {"jump": ["space"]}, "vars": {"coins": 0, "hearts": 3}})"},
             {"behaviours/hop.json", R"({"machine": {"cues": [{"on": "press jump", "do": ["vy = -3"]}]}})"},
             {"scenes/a.json", "{}"}}));
        const QString error = errorOf(renameAt(document, "game.json", {"vars", "coins"}, "hearts"));
        QVERIFY2(error.count("hearts") == 2 && !error.contains("jump"), qPrintable(error));
    }

    void aNewPortalMayTakeTheNameThatOthersExpect() {
        Texts texts = smallGame();
        texts[hall] = R"({"portals": [{"name": "door", "rect": [0, 0, 4, 4], "through": "up"}]})";
        texts["scenes/yard.json"] =
            R"({"portals": [{"name": "in", "rect": [0, 0, 4, 4], "through": "up", "to": "hall", "arrive": "west"}]})";
        Document document(filesOf(texts));
        QCOMPARE(errorOf(renameAt(document, hall, {"portals", 0, "name"}, "west")), "");
        QVERIFY(document.isPlayable());
    }

    void aBrokenFileIsNotLeftBehind() {
        Texts texts = wordyGame();
        texts["roles/cat.json"] = R"({"sprite": "hero",})";
        Document document(filesOf(texts));
        VERIFY_CONTAINS(errorOf(renameAt(document, hall, {"players", 0, "sprite"}, "nell")), "roles/cat.json");
    }

    void usesAreListedByPlace() {
        const Document document(filesOf(wordyGame()));
        QStringList places;
        for (const Place& use : findUses(document.compilation(), *document.project().find(FileKind::Scene, "hall")))
            places << QString("%1:%2").arg(use.file.c_str()).arg(use.line);
        QCOMPARE(places, QStringList({"game.json:1", "scenes/hall.json:2", "scenes/hall.json:6"}));
    }

    void aDuplicatedSceneLeadsToItself() {
        Document document(filesOf(wordyGame()));
        Edit edit(document, "Duplicate");
        duplicateItem(edit, *document.project().find(FileKind::Scene, "hall"),
                      freeItemName(document.project(), FileKind::Scene, "hall"));
        QVERIFY(edit.commit() && document.isPlayable());
        QCOMPARE(document.text("scenes/hall_2.json"), replaced(wordyGame(), "hall", "hall_2")[hall]);
    }

    void aMissingFileIsRelinked() {
        Document document(filesOf(wordyGame()));
        Edit edit(document, "Move");
        edit.renameFile("sprites/hero.pcx", "sprites/nell.pcx");
        edit.removeFile("sprites/hero.json");
        QVERIFY(edit.commit() && !document.isPlayable());
        QVERIFY(relink(document, NameKind::Sprite, "hero", "nell") && document.isPlayable());
    }

    void everyNameInTheSamplesCanBeRenamed_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"skater", "pirates"})
            QTest::newRow(sample) << sample;
    }

    void everyNameInTheSamplesCanBeRenamed() {
        QFETCH(QString, sample);
        Document document(valueOf(openFolder(sourceFolder() / "samples" / sample.toStdString())));
        const std::vector<Reference> references = document.compilation().references;
        const std::size_t warnings = document.compilation().diagnostics.size();
        // A few of each kind keep the test quick.
        std::map<NameKind, std::set<int>> tried;
        for (const Reference& thing : references) {
            if (!thing.defines || tried[thing.kind].size() == 3 || !tried[thing.kind].insert(thing.identity).second)
                continue;
            QCOMPARE(errorOf(renameEverywhere(document, thing, "renamed")), "");
            QCOMPARE(document.compilation().diagnostics.size(), warnings);
            document.undo();
        }
        QVERIFY(tried.size() > 5);
    }
};

FOOTLIGHT_TEST(RenameTest)
#include "rename_test.moc"
