#include "editor/formats/csv_file.h"
#include "editor/formats/po_file.h"
#include "editor/project/translations_exchange.h"
#include "engine/base/maths.h"
#include "tests/editor/project/desk.h"

#include <QLineEdit>
#include <QStringEncoder>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts shop() {
    return {{"game.json", R"({"format": 1, "start": "shop", "title": "Shop", "vars": {"n": 0}})"},
            {"scenes/shop.json",
             R"-({"players": [{"name": "a", "text": "Gold: {game.n}"}, {"name": "b", "text": "=SUM(A1)"},
                                                  {"name": "c", "text": "Say \"hi\",\nplease"}]})-"},
            {"strings/de.json", R"({"Gold: {game.n}": "Münzen: {game.n}", "old": "alt"})"}};
}

constexpr std::string_view fromPoedit = "# A remark\n"
                                        "msgid \"\"\n"
                                        "msgstr \"\"\n"
                                        "\"Language: de_DE\\n\"\n"
                                        "\"X-Generator: Poedit 3.2\\n\"\n"
                                        "\n"
                                        "#: scenes/shop.json\n"
                                        "msgid \"\"\n"
                                        "\"Say \\\"hi\\\",\\n\"\n"
                                        "\"please\"\n"
                                        "msgstr \"Sag \"\n"
                                        "\"hallo\"\n"
                                        "\n"
                                        "#, fuzzy\n"
                                        "#| msgid \"older\"\n"
                                        "msgid \"old\"\n"
                                        "msgstr \"älter\"\n"
                                        "\n"
                                        "#~ msgid \"Gone\"\n"
                                        "#~ msgstr \"Weg\"\n";

CsvRows rowsOf(std::string_view text) {
    return valueOf(readCsv(asBytes(text))).rows;
}

struct Exchange {
    Result<ImportedTranslations> import(const char* name, std::string_view content) {
        valueOf(writeFile(disk.beside(name), asBytes(content)));
        return importTranslations(document, disk.beside(name));
    }
    std::string exported(const char* name) const {
        valueOf(exportTranslations(document.compilation(), disk.beside(name)));
        return textAt(disk.beside(name));
    }
    std::string textOf(const char* file, const char* key) const { return document.json(file)[key].text; }

    GameOnDisk disk{Texts()};
    Document document{filesOf(shop())};
};

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void csvIsReadAsSpreadsheetsSaveIt() {
        const CsvRows wanted{{"text", "de"}, {"a, b", "1,5"}, {"x\ny", "ü \"q\""}};
        QCOMPARE(rowsOf("\xEF\xBB\xBFtext,de\r\n\"a, b\",\"1,5\"\r\n\"x\ny\",\"ü \"\"q\"\"\"\r\n"), wanted);
        QCOMPARE(rowsOf("text;de\ra, b;1,5\r\"x\r\ny\";ü \"q\""), wanted);
        const QString tabs = "sep=\t\ntext\tde\na, b\t1,5\n\"x\ny\"\tü \"q\"\n";
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(tabs);
        QCOMPARE(rowsOf(wide.toStdString()), wanted);
        QCOMPARE(rowsOf("a,\n\n,b"), (CsvRows{{"a", ""}, {""}, {"", "b"}}));
        VERIFY_CONTAINS(errorOf(readCsv(asBytes("text,de\na,gr\xFCn"))), "UTF-8");
        VERIFY_CONTAINS(errorOf(readCsv(asBytes("text,de\na,\"b\nc"))), "row 2");
    }

    void anyTextComesBackFromBothFormats() {
        Random random(8);
        for (int round = 0; round < 300; ++round) {
            std::string text = round % 2 ? "" : "#";
            for (std::size_t length = 1 + random.below(5); length > 0; --length)
                text += "a1 ,;\t\n\"'=-\\"[random.below(12)];
            const CsvRows rows = valueOf(readCsv(writeCsv({{"text", "de"}, {toTextCell(text), ""}}))).rows;
            QCOMPARE(fromTextCell(rows.at(1).at(0)), text);
            const PoFile catalogue{"Game", "de", {{text, text + 'x', round % 3 == 0}}};
            QCOMPARE(valueOf(readPo(writePo(catalogue))).entries, catalogue.entries);
        }
    }

    void aCellStaysText() {
        for (const char* text : {"=1+1", " +x", "-Hi", "@me", "\tx", "007", "1/2", "1e5", "TRUE", "May 1", "'=1"})
            QCOMPARE(toTextCell(text), std::string("'") + text);
        for (const char* text : {"", "Level 1", "'Tis so", "May", "..."})
            QCOMPARE(toTextCell(text), text);
    }

    void aTableGoesOutAndComesBack() {
        Exchange exchange;
        const std::string table = exchange.exported("all.csv");
        QCOMPARE(rowsOf(table), (CsvRows{{"text", "de"},
                                         {"Gold: {game.n}", "Münzen: {game.n}"},
                                         {"'=SUM(A1)", ""},
                                         {"Say \"hi\",\nplease", ""},
                                         {"old", "alt"}}));
        QCOMPARE(valueOf(exchange.import("same.csv", table)).changed, 0);
        const ImportedTranslations imported = valueOf(exchange.import(
            "NEW.CSV",
            "Our game;;;\nkey;Text;DE;pt-BR\n1;Gold: {game.n} ;;Ouro\n;;;\n2;'=SUM(A1);'=Summe\n3;Gone;Weg;"));
        QCOMPARE(std::pair(imported.changed, imported.unknown), std::pair(3, 1));
        QCOMPARE(exchange.textOf("strings/de.json", "Gold: {game.n}"), "Münzen: {game.n}");
        QCOMPARE(exchange.textOf("strings/de.json", "=SUM(A1)"), "=Summe");
        QCOMPARE(exchange.textOf("strings/pt_BR.json", "Gold: {game.n}"), "Ouro");
        exchange.document.undo();
        QCOMPARE(textsOf(exchange.document.files()), shop());
        VERIFY_CONTAINS(errorOf(exchange.import("bad.csv", "Hello,Hallo\n")), "headings");
    }

    void aCatalogueGoesOutAndComesBack() {
        Exchange exchange;
        VERIFY_CONTAINS(exchange.exported("de.po").c_str(), "msgid \"Gold: {game.n}\"\nmsgstr \"Münzen: {game.n}\"\n");
        const ImportedTranslations imported = valueOf(exchange.import("de.po", fromPoedit));
        QCOMPARE(std::pair(imported.changed, imported.needingWork), std::pair(1, 1));
        QCOMPARE(exchange.textOf("strings/de.json", "Say \"hi\",\nplease"), "Sag hallo");
        QCOMPARE(exchange.textOf("strings/de.json", "old"), "alt");
        VERIFY_CONTAINS(errorOf(exchange.import("de.po", "msgid \"a\"\nmsgstr \"b")), "line 2");
        VERIFY_CONTAINS(errorOf(exchange.import("words.po", "msgid \"a\"\nmsgstr \"b\"")), "language");
    }

    void thePageExportsAndImports() {
        const GameOnDisk disk({});
        Desk desk(shop());
        desk.studio.navigation().open({}, ViewId::Translations);
        const auto choose = [&](QWidget* dialog) {
            fillIn(find<QLineEdit>(dialog, "fileNameEdit"), toQt(disk.beside("de.po")));
        };
        clickButton(&desk.bench, "Export");
        withDialog([] { chooseFromOpenMenu("Deutsch (de) for Poedit (PO)…"); }, choose);
        std::string catalogue = textAt(disk.beside("de.po"));
        valueOf(writeFile(disk.beside("de.po"), asBytes(catalogue.replace(catalogue.find("\"alt\""), 5, "\"neu\""))));
        withDialog([&] { clickButton(&desk.bench, "Import…"); }, choose);
        QCOMPARE(desk.valueAt("strings/de.json", {"old"}), "\"neu\"");
    }
};

FOOTLIGHT_TEST(TranslationsTest)
#include "translations_test.moc"
