#include "editor/document/json_tree.h"
#include "engine/base/maths.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

QString edited(std::string_view text, const std::function<bool(JsonTree&)>& change) {
    const Json root = json(text);
    JsonTree tree({&root, text});
    return change(tree) ? QString::fromStdString(tree.text()) : "refused";
}

QString afterSet(std::string_view text, const JsonPath& path, std::string_view value) {
    return edited(text, [&](JsonTree& tree) { return tree.set(path, json(value)); });
}

QString afterInsert(std::string_view text, const JsonPath& list, std::size_t index, std::string_view value) {
    return edited(text, [&](JsonTree& tree) { return tree.insert(list, index, json(value)); });
}

QString afterRemove(std::string_view text, const JsonPath& path) {
    return edited(text, [&](JsonTree& tree) { return tree.remove(path); });
}

Json randomValue(Random& random, int depth) {
    const std::uint64_t choice = random.below(depth > 0 ? 6 : 3);
    if (choice < 3)
        return choice == 0 ? Json::ofText("a \"long\" enough text, with [é]") : Json::ofNumber(random.below(50));
    Json value = choice == 3 ? Json::list() : Json::object();
    for (std::uint64_t count = random.below(5); count > 0; --count) {
        if (choice == 3)
            value.items.push_back(randomValue(random, depth - 1));
        else
            value.set("k" + std::to_string(random.below(6)), randomValue(random, depth - 1));
    }
    return value;
}

/// Makes one random change to both the tree and the plain value that it should equal.
bool changeBoth(Random& random, JsonTree& tree, Json& root) {
    JsonPath path;
    Json* container = &root;
    while (!container->items.empty() && random.below(3) > 0) {
        const std::size_t index = random.below(container->items.size());
        Json& item = container->items[index];
        if (!isContainer(item))
            break;
        path.push_back(container->kind == Json::Kind::List ? JsonStep(index) : JsonStep(item.key));
        container = &item;
    }
    std::vector<Json>& items = container->items.values();
    const bool isList = container->kind == Json::Kind::List;
    const Json value = randomValue(random, 3);
    const std::size_t index = random.below(items.size() + 1);
    if (index < items.size() && random.below(3) == 0) {
        path.push_back(isList ? JsonStep(index) : JsonStep(items[index].key));
        items.erase(items.begin() + index);
        return tree.remove(path);
    }
    if (!isList) {
        const std::string key = "k" + std::to_string(random.below(6));
        container->set(key, value);
        return tree.set(path / key, value);
    }
    if (index < items.size() && random.below(2) == 0) {
        std::rotate(items.begin(), items.begin() + index, items.begin() + index + 1);
        return tree.move(path / index, path, 0);
    }
    items.insert(items.begin() + index, value);
    return tree.insert(path, index, value);
}

} // namespace

class JsonTreeTest : public QObject {
    Q_OBJECT

private slots:
    void settingKeepsEveryOtherByte() {
        QCOMPARE(afterSet("\xEF\xBB\xBF { \"a\" :1.50,\r\n\t\"b\":  [1,  2] }\r\n", {"b", 1}, "7"),
                 QString::fromStdString("\xEF\xBB\xBF { \"a\" :1.50,\r\n\t\"b\":  [1,  7] }\r\n"));
        QCOMPARE(afterSet(R"({"a": 1.50})", {"a"}, "1.5"), R"({"a": 1.50})");
    }

    void replacingAContainerChangesOnlyWhatDiffers() {
        QCOMPARE(afterSet("{\"t\": [\n [ 1,  2],\n [-1, -1]]}", {"t"}, "[[1, 3], [-1, -1]]"),
                 "{\"t\": [\n [ 1,  3],\n [-1, -1]]}");
        QCOMPARE(afterSet(R"({"l": [1.0, 2.0, 3.0]})", {"l"}, "[1, 3]"), R"({"l": [1.0, 3.0]})");
    }

    void newItemsFollowTheirNeighbours() {
        QCOMPARE(afterInsert("{\r\n\t\"p\": [\r\n\t\t{ \"n\": 1 }\r\n\t]\r\n}", {"p"}, 9, R"({"n": 2, "x": 3})"),
                 "{\r\n\t\"p\": [\r\n\t\t{ \"n\": 1 },\r\n\t\t{ \"n\": 2, \"x\": 3 }\r\n\t]\r\n}");
        QCOMPARE(afterInsert("{\n \"p\": [\n  {\n   \"n\": 1\n  }\n ]\n}", {"p"}, 0, R"({"n": 2})"),
                 "{\n \"p\": [\n  {\n   \"n\": 2\n  },\n  {\n   \"n\": 1\n  }\n ]\n}");
        QCOMPARE(afterInsert(R"({"p":[{"n":1}]})", {"p"}, 1, R"({"n": 2, "r": [1, 2]})"),
                 R"({"p":[{"n":1},{"n":2,"r":[1,2]}]})");
    }

    void aNewListOfObjectsGetsLines() {
        QCOMPARE(afterInsert("{\r\n  \"a\": 1\r\n}", {"players"}, 0, R"({"n": 1})"),
                 "{\r\n  \"a\": 1,\r\n  \"players\": [\r\n    {\"n\": 1}\r\n  ]\r\n}");
        QCOMPARE(afterInsert("{\n  \"a\": 1\n}", {"tags"}, 0, R"("x")"), "{\n  \"a\": 1,\n  \"tags\": [\"x\"]\n}");
        QCOMPARE(afterSet("{}\n", {"vars", "n"}, "1"), "{\n  \"vars\": {\"n\": 1}\n}\n");
    }

    void aPlainMemberGoesBeforeLongOnes() {
        QCOMPARE(afterSet("{\n \"a\": 1,\n \"m\": [\n  1]\n}", {"b"}, "2"),
                 "{\n \"a\": 1,\n \"b\": 2,\n \"m\": [\n  1]\n}");
    }

    void removingTakesTheLineWithIt() {
        const std::string_view text = "{\"l\": [\n 1,\n 2, 3,\n 4\n]}";
        QCOMPARE(afterRemove(text, {"l", 0}), "{\"l\": [\n 2, 3,\n 4\n]}");
        QCOMPARE(afterRemove(text, {"l", 1}), "{\"l\": [\n 1,\n 3,\n 4\n]}");
        QCOMPARE(afterRemove(text, {"l", 2}), "{\"l\": [\n 1,\n 2,\n 4\n]}");
        QCOMPARE(afterRemove(text, {"l", 3}), "{\"l\": [\n 1,\n 2, 3\n]}");
        QCOMPARE(afterRemove(text, {"l"}), "{}");
    }

    void aMovedItemKeepsItsFormatting() {
        const auto move = [](JsonTree& tree) { return tree.move({"s", 0}, {"s", 1, "s"}, 1); };
        QCOMPARE(edited("{\"s\": [\n {\"a\":1,\n  \"b\":2},\n {\"s\": [\n   {}]}]}", move),
                 "{\"s\": [\n {\"s\": [\n   {},\n   {\"a\":1,\n    \"b\":2}]}]}");
    }

    void whatHasNoPlaceIsRefused() {
        QCOMPARE(afterSet(R"({"a": 1})", {"a", "b"}, "1"), "refused");
        QCOMPARE(afterSet(R"({"a": []})", {"a", 0}, "1"), "refused");
        QCOMPARE(edited(R"({"a": [{}]})", [](JsonTree& tree) { return tree.move({"a", 0}, {"a", 0, "b"}, 0); }),
                 "refused");
        QCOMPARE(edited(R"({"a": 1, "b": 2})", [](JsonTree& tree) { return tree.renameKey({"a"}, "b"); }), "refused");
        QCOMPARE(edited(R"({"a" : 1})", [](JsonTree& tree) { return tree.renameKey({"a"}, "é\""); }),
                 "{\"é\\\"\" : 1}");
    }

    void pathsAreFoundFromOffsets() {
        const std::string text = R"({"a": [1, {"b": 22}]})";
        QVERIFY(pathAt(json(text), text.find("22")) == JsonPath({"a", 1, "b"}));
        QVERIFY(pathAt(json(text), text.find('a')) == JsonPath({"a"}));
        QVERIFY(pathAt(json(text), 0).empty());
    }

    void randomChangesGiveTheValueThatTheyShould() {
        Random random(11);
        std::string text = "{\r\n\t\"k0\": [ ],\r\n\t\"k1\" : {\"k2\":[1 ,2\r\n\t\t,3]}\r\n}\r\n";
        for (int round = 0; round < 400; ++round) {
            const Json parsed = json(text);
            Json expected = parsed;
            JsonTree tree({&parsed, text});
            for (int change = 0; change < 5; ++change)
                QVERIFY(changeBoth(random, tree, expected));
            text = tree.text();
            QVERIFY2(sameValue(json(text), expected), text.c_str());
            QCOMPARE(std::ranges::count(text, '\r'), std::ranges::count(text, '\n'));
        }
    }
};

FOOTLIGHT_TEST(JsonTreeTest)
#include "json_tree_test.moc"
