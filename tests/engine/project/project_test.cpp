#include "engine/base/maths.h"
#include "engine/project/project.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Json randomJson(Random& random, int depth) {
    constexpr std::array<std::string_view, 6> texts{"", "a\"b", "\\", "é\n\x01", "界", "}],:"};
    switch (random.below(depth > 0 ? 6 : 4)) {
    case 0: return Json::null();
    case 1: return Json::ofBoolean(random.below(2) == 0);
    case 2:
        return Json::ofNumber((random.fraction() - 0.5) * std::pow(10.0, static_cast<double>(random.below(60)) - 30));
    case 3: return Json::ofText(texts[random.below(texts.size())]);
    case 4: return Json::list({randomJson(random, depth - 1), randomJson(random, depth - 1)});
    default: return Json::object().set(texts[random.below(6)], randomJson(random, depth - 1)).set("k", Json::list());
    }
}

bool spansHoldTheirValues(const Json& json, std::string_view text) {
    return sameValue(valueOf(parseJson(text.substr(json.span.begin, json.span.size()))), json) &&
           std::ranges::all_of(json.items, [&](const Json& item) { return spansHoldTheirValues(item, text); });
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void jsonReadsBackWithItsSpans() {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            const Json written = randomJson(random, 4);
            const std::string text = (round % 2 == 0 ? "\xEF\xBB\xBF" : " \r\n") + toJsonText(written);
            const Json read = valueOf(parseJson(text));
            QVERIFY2(sameValue(read, written) && spansHoldTheirValues(read, text), text.c_str());
        }
    }

    void utf16IsNamed() {
        VERIFY_CONTAINS(errorOf(parseJson({"\xFF\xFE{\0}\0", 6})), "UTF-16");
        VERIFY_CONTAINS(errorOf(parseJson({"{\0}\0", 4})), "UTF-16");
        VERIFY_CONTAINS(errorOf(parseJson("[\"caf\xE9\"]")), "not UTF-8");
    }

    void namesMatchInAnyCaseAndComposition() {
        const Project project(
            filesOf({{"GAME.JSON", "{}"}, {"Roles/Cafe\u0301 Ёж.JSON", "{}"}, {"roles/.hidden.json", "{"}}));
        QVERIFY(project.settings());
        QVERIFY(project.find(FileKind::Role, "CAFÉ ёж"));
        QCOMPARE(project.items(FileKind::Role).size(), 1U);
    }

    void unchangedFilesAreNotParsedAgain() {
        const Project first(filesOf({{"game.json", "{}"}, {"roles/a.json", "{}"}}));
        GameFiles files = first.files();
        files["game.json"] = fileInMemory(share(std::string_view("{ }")));
        const Project second(files, &first);
        QVERIFY(second.source("roles/a.json") == first.source("roles/a.json"));
        QCOMPARE(second.source("game.json")->text(), std::string_view("{ }"));
    }

    void aLinkOutOfTheFolderIsNotFollowed() {
        SKIP_WITHOUT_LINKS();
        const GameOnDisk game({{"game.json", "{}"}, {"roles/real.json", "{}"}});
        valueOf(writeFile(game.beside("secret.json"), asBytes("{}")));
        std::filesystem::create_symlink(game.beside("secret.json"), game.path() / "roles/out.json");
        std::filesystem::create_symlink("real.json", game.path() / "roles/in.json");
        std::filesystem::create_directory_symlink(game.beside(""), game.path() / "scenes");
        const GameFiles files = valueOf(openFolder(game.path()));
        QVERIFY(files.at("roles/in.json")->read());
        VERIFY_CONTAINS(errorOf(files.at("roles/out.json")->read()), "leads out");
        VERIFY_CONTAINS(errorOf(files.at("scenes/secret.json")->read()), "leads out");
    }
};

FOOTLIGHT_TEST(ProjectTest)
#include "project_test.moc"
