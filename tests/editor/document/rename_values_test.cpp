// Renaming fields, tables, rows and functions.

#include "editor/document/rename.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Texts shopGame() {
    return {{"game.json", R"({"format": 1, "start": "hall", "saved": {"bag": {"list": {"name": "", "price": 0}}}})"},
            {"tables/items.json", R"({"columns": {"name": "", "price": 1}, "rows": [{"name": "potion", "price": 5}]})"},
            {"behaviours/foe.json", R"j({"functions": {"hurt": {"with": ["amount = 1"], "do": ["x -= amount"]}}})j"},
            {"roles/bat.json", R"j({"behaviours": ["foe"], "functions": {"hurt": {"do": []}}})j"},
            {"scenes/hall.json", R"j({"machine": {"enter": ["game.bag.add(tables.items['potion'])",
                "game.bag.add({price: 2, name: 'Key'})", "game.bag.sort_by('price')", "send('sold', game.bag[0])"],
                "cues": [{"on": "message sold", "do": ["log(arg.price)", "other.hurt()"]}]}})j"}};
}

} // namespace

class RenameValuesTest : public QObject {
    Q_OBJECT

private slots:
    void everyUseFollows_data() {
        QTest::addColumn<QByteArray>("old");
        for (const char* old : {"price", "potion", "items", "hurt", "amount"})
            QTest::newRow(old) << QByteArray(old);
    }

    void everyUseFollows() {
        QFETCH(const QByteArray, old);
        Document document(filesOf(shopGame()));
        QVERIFY(document.compilation().playable);
        const std::vector<Reference>& references = document.compilation().references;
        const auto use = std::ranges::find(references, old.toStdString(), &Reference::name);
        QVERIFY(use != references.end());
        valueOf(renameEverywhere(document, Reference(*use), "fresh"));

        QVERIFY(document.compilation().playable);
        const Json& renamed = document.json("game.json")["renamed"];
        QCOMPARE(renamed[0]["kind"].text, old == "price" ? "field" : "");
        for (const auto& [path, text] : textsOf(document.files())) {
            const qsizetype left = QByteArray::fromStdString(path + text).count(old);
            QVERIFY2(left == (path == "game.json" && renamed ? 1 : 0), text.c_str());
        }
    }

    void aFunctionCannotTakeOverTheCallsOfABuiltIn() {
        Texts texts = shopGame();
        texts["scenes/hall.json"] =
            R"j({"functions": {"note": {"with": ["n = 0"], "do": []}}, "machine": {"enter": ["log(1)"]}})j";
        Document document(filesOf(texts));
        const Reference note = referenceAt(document.compilation(), "scenes/hall.json", {"functions", "note"}).value();
        VERIFY_CONTAINS(errorOf(renameEverywhere(document, note, "log")), "already means");
        QVERIFY(renameEverywhere(document, note, "wait"));
    }

    void aFieldCannotTakeTheNameOfAnother() {
        Document document(filesOf(shopGame()));
        const Reference price = referenceAt(document.compilation(), "tables/items.json", {"columns", "price"}).value();
        QCOMPARE(findUses(document.compilation(), price).size(), 4U);
        QVERIFY(!renameEverywhere(document, price, "name"));
    }
};

FOOTLIGHT_TEST(RenameValuesTest)
#include "rename_values_test.moc"
