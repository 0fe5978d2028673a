#include "editor/document/templates.h"
#include "tests/editor/document/saved_games.h"

using namespace footlight;
using namespace footlight::test;
namespace fs = std::filesystem;

namespace {

Texts gameWithId() {
    Texts texts = smallGame();
    texts["game.json"] = R"({"format": 1, "vars": {"id": "first"}, "id": "first", "start": "hall"})";
    return texts;
}

std::string idOf(const Document& document) {
    return document.json("game.json")["id"].text;
}

} // namespace

class GameIdTest : public QObject {
    Q_OBJECT

private slots:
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

    void aCopyHasAnIdOfItsOwnThatUndoLeavesAlone() {
        const GameFolder game(gameWithId());
        const auto document = game.open();
        setValue(*document, "game.json", {"title"}, R"("One")");
        setValue(*document, "game.json", {"start"}, R"("Hall")");
        document->undo();
        QVERIFY(document->saveAs(game.beside("copy")) && !document->isModified());
        const std::string id = idOf(*valueOf(Document::open(game.beside("copy"))));
        QVERIFY(id.size() > 20 && idOf(*document) == id && game.texts() == gameWithId());
        document->undo();
        QCOMPARE(textOf(*document, "game.json").replace(id.c_str(), "first"), gameWithId()["game.json"].c_str());
        QCOMPARE(idOf(*document), id);
        document->redo();
        document->redo();
        QVERIFY(idOf(*document) == id && document->json("game.json")["start"].text == "Hall");
    }

    void aCopyHasItsOwnIdWhileItsSettingsAreHalfTyped() {
        const GameFolder game(Texts{{"game.json", R"({"title": "Café", "id": "first", "start")"}});
        QVERIFY(game.open()->saveAs(game.beside("copy")));
        const std::string text = textAt(game.beside("copy/game.json"));
        QVERIFY(text.starts_with(R"({"title": "Café", "id":)") && text.ends_with(R"(, "start")"));
        QVERIFY(text.find("first") == std::string::npos);
    }

    void aFirstSaveAMoveAndARescueKeepTheId() {
        const GameFolder home;
        Document document(filesOf(gameWithId()));
        QVERIFY(document.saveAs(home.beside("first")));
        QVERIFY(document.saveAs(home.beside("moved"), Document::Identity::SameGame));
        fs::remove_all(home.beside("moved"));
        QVERIFY(document.saveAs(home.beside("rescued")));
        QVERIFY(onDisk(home.beside("rescued")) == gameWithId());
    }

    void aCopyThatFailsChangesNothing() {
        const GameFolder game(gameWithId());
        const GameFolder taken;
        const auto document = game.open();
        QVERIFY(!document->saveAs(taken.path()) && idOf(*document) == "first" && !document->isModified());
    }
};

FOOTLIGHT_TEST(GameIdTest)
#include "game_id_test.moc"
