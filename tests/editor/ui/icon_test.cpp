#include "editor/ui/look/icon_picture.h"
#include "editor/ui/look/svg_path.h"
#include "tests/support/test.h"

#include <QDir>

using namespace footlight;

class IconTest : public QObject {
    Q_OBJECT

private slots:
    void everyIconCanBeDrawn() {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(files.size() > 100);
        QImage blank(32, 32, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        for (const QFileInfo& file : files) {
            const QImage picture = iconPicture(file.baseName(), 32, Qt::red);
            QVERIFY2(!picture.isNull() && picture != blank, qPrintable(file.fileName()));
        }
        QCOMPARE(iconPicture("footlight", 16).pixelColor(7, 3), QColor("#2a2140"));
        QCOMPARE(iconPicture("footlight", 16).pixelColor(7, 9), QColor("#ffc857"));
        QVERIFY(iconPicture("no such icon", 16).isNull());
    }

    void pathsCoverWhatSvgSays_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QRect>("bounds");
        QTest::newRow("lines") << "m1 1 2,0v3H0z l-2-1" << QRect(-1, 0, 4, 4);
        QTest::newRow("clockwise") << "M0 0a5 5 0 0 1 10 0" << QRect(0, -5, 10, 5);
        QTest::newRow("too small a radius") << "M0 0A1 1 0 0 0 10 0" << QRect(0, 0, 10, 5);
        QTest::newRow("the short way") << "M0 0a5 5 0 0 1 5 5" << QRect(0, 0, 5, 5);
        QTest::newRow("the long way") << "M0 0a5 5 0 1 1 5 5" << QRect(0, -5, 10, 10);
        QTest::newRow("tilted") << "M0 0a8 2 90 0 0 4 0" << QRect(0, 0, 4, 8);
        QTest::newRow("a wave") << "M0 0q2 4 4 0t4 0" << QRect(0, -2, 8, 4);
        QTest::newRow("a cubic wave") << "M0 0c0 4 4 4 4 0s4-4 4 0" << QRect(0, -3, 8, 6);
    }

    void pathsCoverWhatSvgSays() {
        QFETCH(QString, data);
        QFETCH(QRect, bounds);
        QCOMPARE(readSvgPath(data).value().boundingRect().toRect(), bounds);
    }

    void aFaultyPathIsRefused() {
        for (const char* data : {"1 2", "M1", "M1 2x", "M0 0z 3", "M0 0L1 #"})
            QVERIFY2(!readSvgPath(data), data);
    }
};

FOOTLIGHT_TEST(IconTest)
#include "icon_test.moc"
