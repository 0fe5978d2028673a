#include "editor/project/tables/table_exchange.h"
#include "engine/base/maths.h"
#include "tests/editor/project/table_desk.h"

#include <QStringEncoder>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* newFile = "tables/new.json";

struct Exchange {
    Document document{filesOf(shopGame())};

    QString import(std::string_view csv, const char* file = newFile) {
        const TableContent table(document.project(), file);
        const ImportedTable imported = valueOf(importCsv(document.project(), table, asBytes(csv)));
        Edit edit(document, "Import");
        writeImported(edit, table, imported);
        valueOf(edit.commit());
        return imported.notes.join(' ');
    }
    std::string exported(const char* file = newFile) const {
        return std::string(asText(exportCsv({document.project(), file})));
    }
    QString json(const JsonPath& path = {}, const char* file = newFile) const {
        return toQt(toJsonText(valueAt(document.json(file), path)));
    }
};

} // namespace

class TableCsvTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSavingGivesTheSameTable_data() {
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("plain") << QByteArray("name,price,rare\nÉpée,1234.5,true\naxe,2000,false\n");
        QTest::newRow("Excel") << QByteArray(
            "\xEF\xBB\xBFName,price,rare\r\nÉpée,\"1,234.50\",TRUE\r\naxe,\"2,000\",FALSE\r\n");
        QTest::newRow("German") << QByteArray("name;price;rare\r\n\xC9p\xE9"
                                              "e;1.234,5;WAHR\r\naxe;2.000;FALSCH\r\n;;\r\n");
        QTest::newRow("titled") << QByteArray("Our shop,,,\n\nname,price,rare,\nÉpée,1234.5,Yes,\n\naxe,2E3,no,");
        QTest::newRow("typed") << QByteArray("name, price, rare\rÉpée, 1234.5, true\raxe, 2 000, false");
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
            QString("name\tprice\trare\r\nÉpée\t1234,5\tTRUE\r\naxe\t2000\tFALSE\r\n"));
        QTest::newRow("UTF-16") << wide;
    }

    void everyWayOfSavingGivesTheSameTable() {
        QFETCH(const QByteArray, csv);
        Exchange exchange;
        exchange.import(csv.toStdString());
        QCOMPARE(exchange.json(), R"({"columns": {"name": "", "price": 0, "rare": false}, "rows": [)"
                                  R"({"name": "Épée", "price": 1234.5, "rare": true}, )"
                                  R"({"name": "axe", "price": 2000, "rare": false}]})");
    }

    void whatDoesNotFitIsNamedAndKept() {
        Exchange exchange;
        const QString notes = exchange.import("code,hit points,big,2nd,\n007,5,\"1,234\",1\n8,n/a,2,1,,x\n");
        QCOMPARE(exchange.json({"rows"}),
                 R"([{"code": "007", "hit_points": "5", "big": "1,234", "column_2nd": 1}, )"
                 R"({"code": "8", "hit_points": "n/a", "big": 2, "column_2nd": 1, "column": "x"}])");
        VERIFY_CONTAINS(notes, "“hit points” is called hit_points");
        VERIFY_CONTAINS(notes, "is text, since it holds “n/a”");
        VERIFY_CONTAINS(notes, "“1,234” may have decimals or thousands");
        VERIFY_CONTAINS(exchange.import("cost\n$5\n$7\n", "tables/costs.json"), "is text, since it holds “$5”");
    }

    void anImportKeepsTheColumnsThatTheFileLacks() {
        Exchange exchange;
        const QString notes = exchange.import("PRICE,Name,tags\n31,axe,\"[\"\"iron\"\"]\"\n2,rope,[]\n", itemsFile);
        QCOMPARE(exchange.json({"rows"}, itemsFile),
                 R"([{"name": "axe", "price": 31, "rare": true, "sold_in": "forge", "tags": ["iron"]}, )"
                 R"({"name": "rope", "price": 2, "tags": []}])");
        VERIFY_CONTAINS(notes, "Undo brings back: 1");
    }

    void anUnchangedExportChangesNothing() {
        Exchange exchange;
        QCOMPARE(exchange.import(exchange.exported(itemsFile), itemsFile), "");
        QCOMPARE(exchange.document.text(itemsFile), shopGame().at(itemsFile));
    }

    void textStaysTextAndComesBackTheSame() {
        const std::vector<std::string> pieces{"=", "+", "-", "@", "'",    "\"", ",", ";", "\t", "\n",
                                              " ", "1", "0", ".", "TRUE", "é",  "e", "[", "/"};
        Random random(5); // NOLINT(bugprone-random-generator-seed): the test must repeat
        Json rows = Json::list();
        for (int row = 0; row < 300; ++row) {
            std::string text;
            for (int count = 1 + static_cast<int>(random.below(4)); count > 0; --count)
                text += pieces[random.below(static_cast<std::uint32_t>(pieces.size()))];
            rows.items.push_back(Json::object().set("text", Json::ofText(text)).set("n", Json::ofNumber(row * -1.001)));
        }
        Exchange exchange;
        Edit edit(exchange.document, "Add");
        edit.writeJson("tables/old.json", valueOf(parseJson(R"({"columns": {"text": "", "n": 0}})")).set("rows", rows));
        valueOf(edit.commit());
        const std::string csv = exchange.exported("tables/old.json");
        for (const std::vector<std::string>& row : valueOf(readCsv(asBytes(csv))).rows)
            QVERIFY2(row[0].find_first_of("=+-@") != 0, row[0].c_str());
        exchange.import(csv);
        QCOMPARE(exchange.json(), exchange.json({}, "tables/old.json"));
    }

    void damagedAndHugeFilesAreRefused() {
        const Exchange exchange;
        const auto refusal = [&](const std::string& csv) {
            const Project& project = exchange.document.project();
            const Result<ImportedTable> imported = importCsv(project, {project, newFile}, asBytes(csv));
            return imported ? QString() : translated(imported.error());
        };
        VERIFY_CONTAINS(refusal("\n,,\n"), "empty");
        VERIFY_CONTAINS(refusal("a,b\n\"1,2\n"), "never closed");
        VERIFY_CONTAINS(refusal({"PK\3\4\0\0", 6}), "not text");
        VERIFY_CONTAINS(refusal(QString("a,").repeated(300).toStdString()), "limit of 256 columns");
    }
};

FOOTLIGHT_TEST(TableCsvTest)
#include "table_csv_test.moc"
