#include "editor/cues/json_schema.h"
#include "engine/base/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace footlight;
using namespace footlight::test;

namespace {

bool referencesResolve(const Json& json, const Json& root) {
    if (json.key == "$ref")
        return !root["definitions"][json.text.substr(json.text.rfind('/') + 1)].items.empty();
    return std::ranges::all_of(json.items, [&](const Json& item) { return referencesResolve(item, root); });
}

} // namespace

class JsonSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfFileGetsAWholeSchema() {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = toPath(temporary.path().toStdString()) / "new folder";
        valueOf(writeJsonSchemas(folder));
        for (const std::string name :
             {"game", "scene", "role", "behaviour", "sprite", "background", "strings", "take"}) {
            const Json schema = valueOf(parseJson(asText(valueOf(readFile(folder / (name + ".schema.json"))))));
            QCOMPARE(schema["type"].text, "object");
            QVERIFY(referencesResolve(schema, schema));
        }
        QVERIFY(!writeJsonSchemas(folder / "game.schema.json"));
    }

    void itSaysWhatTheEnginesTablesSay() {
        const Json role = jsonSchemaOf(FileKind::Role);
        QCOMPARE(
            toJsonText(role["properties"]["opacity"]),
            R"({"type": "number", "minimum": 0, "maximum": 1, "description": "From 0, clear, to 1, solid.", "default": 1})");
        QCOMPARE(role["definitions"]["state"]["properties"].items.size(), objectSchema("state").fields.size());
        QCOMPARE(toJsonText(role["definitions"]["if"]["required"]), R"(["if", "then"])");
        QVERIFY(!role["additionalProperties"].booleanOr(true));
    }
};

FOOTLIGHT_TEST(JsonSchemaTest)
#include "json_schema_test.moc"
