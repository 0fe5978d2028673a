#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/import/import_edits.h"
#include "editor/ui/background.h"
#include "engine/base/byte_writer.h"
#include "engine/text/layout.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::test;

namespace {

std::string binaryForm() {
    Bytes bytes;
    ByteWriter out(bytes);
    out.text("BMF\3").u8(2).u32(15).u16(4).u16(3).zeros(11).u8(3).u32(9).text("page.tga").u8(0).u8(4).u32(40);
    out.u32('A').u16(0).u16(0).u16(2).u16(2).u16(0xFFFF).u16(1).u16(3).u8(0).u8(15);
    out.u32('V').u16(2).u16(0).u16(1).u16(2).u16(0).u16(0).u16(5).u8(0).u8(15);
    out.u8(5).u32(10).u32('A').u32('V').u16(0xFFFF);
    return std::string(asText(bytes));
}

/// Grey, from the bottom row up.
std::string page() {
    Bytes bytes;
    ByteWriter(bytes).u16(0).u8(3).zeros(9).u16(3).u16(2).u8(8).u8(0).u8(0).u8(255).u8(255).u8(255).u8(0).u8(128);
    return std::string(asText(bytes));
}

} // namespace

class BitmapFontTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormGivesTheSameFont() {
        const std::string text =
            "\xEF\xBB\xBF"
            "info face=\"My Font\"\r\ncommon lineHeight=4 base=3\r\npage id=0 file=\"C:\\art\\page.tga\"\r\n"
            "char id=65   x=0 y=0 width=2 height=2 xoffset=-1 yoffset=1 xadvance=3 page=0 chnl=15\r\n"
            "char id=86   x=2 y=0 width=1 height=2 xadvance=5\r\nkerning first=65 second=86 amount=-1\r\n";
        const std::string xml =
            "<?xml version='1.0'?><font><common lineHeight='4' base='3'/><pages><page id='0' file='page.tga'/></pages>"
            "<char id='65' width='2' height='2' xoffset='-1' yoffset='1' xadvance='3'/>"
            "<char id='86' x='2' width='1' height='2' xadvance='5'/><kerning first='65' second='86' amount='-1'/></font>";
        for (const std::string& form : {text, xml, binaryForm()}) {
            const GameOnDisk folder(Texts{{"tiny.fnt", form}, {"PAGE.TGA", page()}});
            Document document(filesOf({{"game.json", "{}"}}));
            Progress progress;
            const Delivery delivery = readOutsideFiles(std::array{folder.path()}, progress);
            QCOMPARE(delivery.files.size(), 1U);
            const Arrival arrival = propose(delivery.files, document.project(), {}, Joining::Likely).at(0);
            Edit edit(document, "Import");
            bringIn(edit, arrival, valueOf(prepare(arrival)));
            valueOf(edit.commit());
            const SharedGame game = document.stagedGame();
            TextLayout layout;
            layOutText("AV", {.font = game->fonts.at(0).get()}, {}, layout);
            QCOMPARE(layout.bounds.size(), (Size{7, 4}));
            QCOMPARE(layout.glyphs.at(0).position, (Point{-1, 1}));
            QCOMPARE(layout.glyphs.at(1).position, (Point{2, 0}));
            QCOMPARE(layout.glyphs[1].glyph->pixels[0].a, 128);
        }
    }

    void whatIsWrongIsNamed() {
        const GameOnDisk folder(
            Texts{{"a.fnt", binaryForm()}, {"b.fnt", binaryForm().substr(0, 50)}, {"c.fnt", "hello"}});
        VERIFY_CONTAINS(errorOf(readOutsideFile(folder.path() / "a.fnt")), "'page.tga' must be in the same folder");
        VERIFY_CONTAINS(errorOf(readOutsideFile(folder.path() / "b.fnt")), "cut short");
        VERIFY_CONTAINS(errorOf(readOutsideFile(folder.path() / "c.fnt")), "not a font");
    }
};

FOOTLIGHT_TEST(BitmapFontTest)
#include "bitmap_font_test.moc"
