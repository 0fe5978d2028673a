#include "editor/project/font_specimen.h"
#include "tests/editor/project/desk.h"

#include <QPlainTextEdit>

using namespace footlight;
using namespace footlight::test;

class FontPageTest : public QObject {
    Q_OBJECT

private slots:
    void aNewFontHasLettersWhoseCharactersCanBeRetyped() {
        Desk desk({{"game.json", R"({"format": 1, "start": "hall"})"}, {"scenes/hall.json", "{}"}});
        withDialog([&] { desk.studio.navigation().newItem(FileKind::Font); },
                   [](QWidget* dialog) { type(dialog, "runes\n"); });
        QCOMPARE(desk.valueAt("fonts/runes.json", {"sprite"}), "\"runes_letters\"");
        QVERIFY(desk.document.isPlayable() && desk.document.game()->fonts.at(0)->has('~'));
        const Frame before = find<FontSpecimen>(&desk.bench)->picture();
        click(find<QPlainTextEdit>(&desk.bench, "characters")->viewport());
        press(&desk.bench, "Ctrl+A");
        type(&desk.bench, " T");
        QCOMPARE(desk.valueAt("fonts/runes.json", {"characters"}), "\" T\"");
        QVERIFY(find<FontSpecimen>(&desk.bench)->picture() != before);
        desk.document.undo();
        QVERIFY(find<FontSpecimen>(&desk.bench)->picture() == before);
    }
};

FOOTLIGHT_TEST(FontPageTest)
#include "font_page_test.moc"
