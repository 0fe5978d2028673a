#include "editor/import/frame_matching.h"
#include "tests/editor/import/specimens.h"

using namespace footlight;
using namespace footlight::importing;

class FrameMatchingTest : public QObject {
    Q_OBJECT

private slots:
    /// Each digit is a frame of one pixel, and 0 is blank. The new numbers have a ? if unsure, and are x if gone.
    void framesAreFound_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isJoined");
        QTest::addColumn<QString>("numbers");
        QTest::newRow("wider") << "12/34" << "125/346" << false << "0 1 3 4";
        QTest::newRow("wider to the left") << "12/30" << "512/630" << false << "1 2 4 5";
        QTest::newRow("taller upward") << "12/34" << "56/12/37" << false << "2 3 4 5";
        QTest::newRow("wider and all redrawn") << "12/34" << "567/899" << false << "0 1 3 4";
        QTest::newRow("narrower") << "123/456" << "12/45" << false << "0 1 x? 2 3 x?";
        QTest::newRow("folded anew") << "12/34/56" << "123/476" << false << "0 1 2 3 4 5";
        QTest::newRow("one inserted") << "1234" << "12734" << true << "0 1 3 4";
        QTest::newRow("one inserted and one redrawn") << "1234" << "17238" << true << "0 2 3 4?";
        QTest::newRow("a list that is all redrawn") << "12/34" << "567/899" << true << "0 1 2 3";
    }

    void framesAreFound() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const bool, isJoined);
        QFETCH(const QString, numbers);
        Palette palette;
        for (std::uint32_t index = 0; index < 10; ++index)
            palette.push_back(Color::fromRgb(index));
        const Image old = specimen::picture(before.toStdString(), palette);
        const Image now = specimen::picture(after.toStdString(), palette);
        const Sheet from{old.size, {1, 1}, {}, 0};
        const FrameMatch match = matchFrames(old, from, now, {now.size, {1, 1}, {}, 0}, isJoined);
        const Renumbering renumbering(match.order, from.frameCount());
        QStringList found;
        for (int frame = 0; frame < from.frameCount(); ++frame)
            found << (renumbering.find(frame) ? QString::number(*renumbering.find(frame)) : "x") +
                         (match.unsure.contains(frame) ? "?" : "");
        QCOMPARE(found.join(' '), numbers);
    }
};

FOOTLIGHT_TEST(FrameMatchingTest)
#include "frame_matching_test.moc"
