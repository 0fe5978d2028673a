#include "engine/base/maths.h"
#include "tests/support/test.h"

#include <numbers>

using namespace footlight;

class MathsTest : public QObject {
    Q_OBJECT

private slots:
    void rightAnglesAreExact() {
        QVERIFY(sinDegrees(90) == 1 && sinDegrees(180) == 0 && sinDegrees(-90) == -1 && sinDegrees(30) == 0.5);
        QVERIFY(cosDegrees(0) == 1 && cosDegrees(270) == 0 && cosDegrees(540) == -1 && cosDegrees(60) == 0.5);
        QVERIFY(atan2Degrees(1, 0) == 90 && atan2Degrees(0, -1) == 180 && atan2Degrees(-2, 2) == -45);
    }

    void trigonometryAgreesWithTheSystem() {
        Random random(7);
        for (int i = 0; i < 2000; ++i) {
            const double degrees = random.fraction() * 358 - 179;
            const double radians = degrees * std::numbers::pi / 180;
            QVERIFY(std::fabs(sinDegrees(degrees) - std::sin(radians)) < 1e-14);
            QVERIFY(std::fabs(cosDegrees(degrees) - std::cos(radians)) < 1e-14);
            QVERIFY(std::fabs(atan2Degrees(std::sin(radians), std::cos(radians)) - degrees) < 1e-12);
        }
    }

    void randomNumbersNeverChange() { QCOMPARE(Random(0).next(), 0xE220A8397B1DCDAFULL); }

    void remainderTakesTheDivisorsSign() {
        QCOMPARE(floorMod(-7, 3), 2.0);
        QCOMPARE(floorMod(7, -3), -2.0);
    }
};

FOOTLIGHT_TEST(MathsTest)
#include "maths_test.moc"
