#include "engine/base/maths.h"
#include "engine/base/strings.h"
#include "engine/project/project.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

SourceFile sceneOf(std::string_view text, const SourceFile* earlier = nullptr) {
    return {"scenes/a.json", fileInMemory(share(text)), FileKind::Scene, earlier};
}

std::string mapOf(std::string_view rows) {
    return R"({"players": [{"name": "map", "tiles": [)" + std::string(rows) + "]}]}";
}

const Json& rowsOf(const SourceFile& file) {
    return file.root()["players"][0]["tiles"];
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowReadsLikeAnyList_data() {
        QTest::addColumn<QString>("last");
        for (const char* last : {"8", "-8", "0", "-0", "08", "8.5", "8e1", "8 8", "8,", "-", "+8", "999999999",
                                 "1234567890123", "null", "[8]", "\"8\"", "\r\n\t8\n", "8}"})
            QTest::newRow(last) << last;
    }
    void aRowReadsLikeAnyList() {
        QFETCH(const QString, last);
        // A fraction keeps the second list from being a row.
        const std::string rest = ", 2,3 , -4,\n5, 6, 70, " + last.toStdString() + "], true]";
        const Result<Json> row = parseJson("[[100" + rest);
        const Result<Json> plain = parseJson("[[1e2" + rest);
        QCOMPARE(errorOf(row), errorOf(plain));
        if (!plain) {
            QVERIFY(row.error().place.span == plain.error().place.span);
            return;
        }
        QVERIFY(!(*plain)[0].items.row());
        QCOMPARE(toJsonText(*row), toJsonText(*plain));
        QVERIFY(sameValue(*row, *plain));
        QVERIFY((*row)[0].span == (*plain)[0].span && (*row)[1].span == (*plain)[1].span);
        QVERIFY(std::ranges::equal((*row)[0].items, (*plain)[0].items, {}, &Json::span, &Json::span));
    }

    void versionsShareTheRowsThatDidNotChange() {
        const SourceFile first = sceneOf(mapOf("[0,0,0,0,0,0,0,0], [1,2,3,4,5,6,7,8]"));
        const SourceFile halfTyped = sceneOf(mapOf("[0,-,0,0,0,0,0,0], [1,2,3,4,5,6,7,8]"), &first);
        const SourceFile last = sceneOf(mapOf("[0,-1,0,0,0,0,0,0], [1,2,3,4,5,6,7,8]"), &halfTyped);
        QVERIFY(rowsOf(last)[1].items.row());
        QCOMPARE(rowsOf(last)[1].items.row(), rowsOf(first)[1].items.row());
        QCOMPARE(rowsOf(last)[0][1].number, -1);
        QCOMPARE(rowsOf(last)[1][7].span.begin, rowsOf(first)[1][7].span.begin + 1);
    }

    void aCellOutOfRangeIsRejected() {
        const SourceFile file = sceneOf(mapOf("[0,0,0,-2,0,0,0,5]"));
        QCOMPARE(file.diagnostics().size(), 1U);
        QCOMPARE(file.diagnostics()[0].place.column, 47);
        std::vector<int> cells;
        appendIntegers(cells, rowsOf(file)[0], 9, -1);
        QCOMPARE(cells, (std::vector{0, 0, 0, -1, 0, 0, 0, 5, -1}));
    }

    void changingACopyLeavesTheRowAlone() {
        const Json row = Json::ofIntegers(std::array{1, 2, 3});
        Json copy = row;
        copy.items.erase(std::as_const(copy).items.begin() + 1);
        copy.items[0].number = 7;
        QCOMPARE(toJsonText(copy), "[7, 3]");
        QCOMPARE(toJsonText(row), "[1, 2, 3]");
    }

    void placesInLongLinesAndEscapedTextsAreExact() {
        constexpr std::array<std::string_view, 7> pieces{"a", "é", "界", "\\n", "\\\\", "\\u00e9", "\\ud83d\\ude00"};
        Random random(4);
        std::string text = "{\"title\": \"\\t\",\n \"note\": \"";
        std::vector<std::pair<std::uint32_t, std::uint32_t>> writtenAndDecoded;
        std::uint32_t decoded = 0;
        for (int count = 0; count < 900; ++count) {
            const std::string piece(pieces[random.below(pieces.size())]);
            writtenAndDecoded.emplace_back(text.size(), decoded);
            text += piece;
            decoded += valueOf(parseJson('"' + piece + '"')).text.size();
        }
        const SourceFile file = sceneOf(text + "\"}");
        const std::size_t lineStart = text.find('\n') + 1;
        for (const auto& [written, offset] : writtenAndDecoded) {
            const Span span = file.spanWithin(file.root().member("note")->span, {offset, decoded + 1});
            QVERIFY(span == (Span{written, static_cast<std::uint32_t>(text.size())}));
            QCOMPARE(file.place(span).line, 2);
            QCOMPARE(file.place(span).column,
                     static_cast<int>(countCharacters(text.substr(lineStart, written - lineStart))) + 1);
        }
    }
};

FOOTLIGHT_TEST(RowsTest)
#include "rows_test.moc"
