#include "editor/document/rename.h"
#include "engine/sim/storage/stored_variables.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Texts savingGame() {
    Texts texts = smallGame();
    texts["game.json"] = R"({"format": 1, "start": "hall", "vars": {"lives": 3},
                             "saved": {"best": 0, "worst": 0, "seen": {"list": "scene"}}})";
    texts["scenes/cave.json"] = "{}";
    texts["takes/one.json"] = R"({"saved": {"best": 4, "seen": ["cave"]}})";
    return texts;
}

void renameVariable(Document& document, const char* group, const char* from, const char* to) {
    valueOf(renameEverywhere(document, referenceAt(document.compilation(), "game.json", {group, from}).value(), to));
}

Result<> renameItem(Document& document, FileKind kind, const char* from, const char* to) {
    return renameEverywhere(document, Item(*document.project().find(kind, from)), to);
}

/// What a player of the first version finds after the update.
std::string afterUpdate(const Document& document) {
    return toJsonText(readStored(*document.game(), json(R"({"best": 9, "worst": 1, "seen": ["cave", "hall"]})")));
}

} // namespace

class RenameRecordTest : public QObject {
    Q_OBJECT

private slots:
    void storedValuesFollowAndOneUndoTakesAllBack() {
        Document document(filesOf(savingGame()));
        renameVariable(document, "saved", "best", "record");
        valueOf(renameItem(document, FileKind::Scene, "cave", "cavern"));
        QCOMPARE(afterUpdate(document), R"({"record": 9, "worst": 1, "seen": ["cavern", "hall"]})");
        QCOMPARE(textOf(document, "takes/one.json"), R"({"saved": {"record": 4, "seen": ["cavern"]}})");
        document.undo();
        document.undo();
        QVERIFY(textsOf(document.files()) == savingGame());
    }

    void namesAreSwapped() {
        Document document(filesOf(savingGame()));
        renameVariable(document, "saved", "best", "x");
        renameVariable(document, "saved", "worst", "best");
        renameVariable(document, "saved", "x", "worst");
        QCOMPARE(afterUpdate(document), R"({"worst": 9, "best": 1, "seen": ["cave", "hall"]})");
    }

    void relinkingAFileThatWasRenamedOutsideCountsToo() {
        Texts texts = savingGame();
        texts["scenes/cavern.json"] = texts.extract("scenes/cave.json").mapped();
        Document document(filesOf(texts));
        valueOf(relink(document, NameKind::Scene, "cave", "cavern"));
        QCOMPARE(afterUpdate(document), R"({"best": 9, "worst": 1, "seen": ["cavern", "hall"]})");
    }

    void whatNoSaveCanNameIsNotRecorded() {
        Document document(filesOf(savingGame()));
        renameVariable(document, "vars", "lives", "hearts");
        valueOf(renameItem(document, FileKind::Sprite, "hero", "heroine"));
        valueOf(renameItem(document, FileKind::Scene, "cave", "Cave"));
        QVERIFY(!document.json("game.json")["renamed"]);
    }

    void aRenameThatCannotBeRecordedIsRefused() {
        Texts texts = savingGame();
        texts["game.json"].pop_back();
        Document document(filesOf(texts));
        VERIFY_CONTAINS(errorOf(renameItem(document, FileKind::Scene, "cave", "cavern")), "mend it first");
        QVERIFY(textsOf(document.files()) == texts);
    }
};

FOOTLIGHT_TEST(RenameRecordTest)
#include "rename_record_test.moc"
