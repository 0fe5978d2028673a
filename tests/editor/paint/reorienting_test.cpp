#include "engine/image/pixels.h"
#include "tests/editor/paint/painter.h"

using namespace footlight;
using namespace footlight::test;

class ReorientingTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeFrameTurnsAsItsSelectedPixelsDo_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isFullColor");
        QTest::newRow("square") << QSize(19, 19) << false;
        QTest::newRow("square in full colour") << QSize(18, 18) << true;
        QTest::newRow("wide") << QSize(11, 6) << false;
    }

    void aWholeFrameTurnsAsItsSelectedPixelsDo() {
        QFETCH(QSize, size);
        QFETCH(bool, isFullColor);
        Image sheet = blankImage({2 * size.width(), size.height()}, artPalette());
        for (std::size_t i = 0; i < sheet.pixels.size(); ++i)
            sheet.pixels[i] = (i * i / 7 + i) % 4;
        const QString settings = QStringLiteral("{\"frame_size\": [%1, %2]}").arg(size.width()).arg(size.height());
        const Painter user(isFullColor ? toFullColor(sheet) : sheet, {{"sprites/hero.json", settings.toStdString()}},
                           "sprites/hero.png");
        const Image before = user.image();
        for (const char* keys : {"Shift+H", "Shift+V", "Ctrl+[", "Ctrl+]"}) {
            Painter::keys(keys);
            const Image whole = user.image();
            QVERIFY2(whole != before, keys);
            Painter::keys("Ctrl+Z");
            QVERIFY(user.image() == before);
            Painter::keys("Ctrl+A");
            Painter::keys(keys);
            QVERIFY2(user.image().pixels == whole.pixels, keys);
            Painter::keys("Ctrl+Z, Ctrl+D");
        }
    }
};

FOOTLIGHT_TEST(ReorientingTest)
#include "reorienting_test.moc"
