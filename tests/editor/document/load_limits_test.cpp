#include "editor/document/load_limits.h"
#include "engine/base/limits.h"
#include "tests/editor/document/saved_games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

std::string repeated(std::string_view part, std::size_t times) {
    std::string text(part);
    while (text.size() < part.size() * times)
        text += text;
    text.resize(part.size() * times);
    return text;
}

Result<> insert(Document& document, std::uint32_t offset, std::string_view text) {
    Edit edit(document, "Type");
    edit.splice(hall, {offset, offset}, text);
    return edit.commit();
}

} // namespace

class LoadLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileMayHoldAsManyValuesAsLoadAndNoMore() {
        // The list, two empty containers and a text are four values.
        Document document(filesOf({{hall, "[[], { }, \"a,\\\"[\"" + repeated(",0", limits::jsonValues - 5) + "]"}}));
        QVERIFY(insert(document, 1, "0,"));
        const std::size_t size = document.text(hall).size();
        VERIFY_CONTAINS(errorOf(insert(document, 1, "0,")), "limit of 5000000 values");
        VERIFY_CONTAINS(errorOf(insert(document, 4, "0")), "limit of 5000000 values");
        QCOMPARE(document.text(hall).size(), size);
    }

    void nestingStopsWhereTheParserDoes() {
        const auto nested = [](int depth) { return repeated("[", depth) + repeated("]", depth); };
        Document document(filesOf({{hall, nested(limits::jsonDepth - 1)}}));
        QVERIFY(insert(document, limits::jsonDepth - 1, "[]") && parseJson(document.text(hall)));
        VERIFY_CONTAINS(errorOf(insert(document, limits::jsonDepth, "[]")), "256 levels");
        QVERIFY(!parseJson(nested(limits::jsonDepth + 1)));
        Document broken(filesOf({{hall, nested(limits::jsonDepth + 9)}}));
        QVERIFY2(insert(broken, 1, "[],"), "a file that is past the limit can still be edited");
    }

    void aSceneMayNotGainTooManyPlayers() {
        Document document(filesOf({{hall, R"({"players":[{}]})"}}));
        VERIFY_CONTAINS(errorOf(insert(document, 12, repeated("{},", limits::players))), "250000 players");
    }

    void picturesAndFilesMayNotGrowTooLarge() {
        Document document(filesOf(smallGame()));
        Edit widen(document, "Widen");
        widen.writeImage("sprites/wide.png", blankImage({limits::imageSide + 1, 1}, {}));
        VERIFY_CONTAINS(errorOf(widen.commit()), "sprites/wide.png: the image is too large");
        Edit add(document, "Add");
        add.write("sounds/long.wav", share(Bytes(limits::fileBytes + 1)));
        VERIFY_CONTAINS(errorOf(add.commit()), "512 MiB");
        QVERIFY(!document.isModified());
    }

    void aGameMayNotGainTooManyFiles() {
        GameFiles files;
        const SharedFile empty = fileInMemory(share("{}"));
        while (files.size() < limits::gameFiles)
            files.emplace_hint(files.end(), "roles/" + std::to_string(1'000'000 + files.size()) + ".json", empty);
        QVERIFY(checkFileCount(files, {{hall, empty}, {files.begin()->first, nullptr}}));
        VERIFY_CONTAINS(errorOf(checkFileCount(files, {{hall, empty}})), "100000 files");
    }
};

FOOTLIGHT_TEST(LoadLimitsTest)
#include "load_limits_test.moc"
