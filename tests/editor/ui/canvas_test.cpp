#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/base/maths.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QPainter>

using namespace footlight;
using namespace footlight::test;

namespace {

/// One-pixel stripes, black at even columns.
class Stripes : public PixelCanvas {
public:
    explicit Stripes(QWidget* parent) : PixelCanvas(parent) {
        setGeometry(7, 3, 401, 301);
        setContent({0, 0, side, side});
        for (int x = 0; x < side; ++x) {
            for (int y = 0; y < side; ++y)
                image_.setPixel(x, y, x % 2 == 0 ? 0xff000000 : 0xffffffff);
        }
    }

    static constexpr int side = 31;
    std::vector<Point> presses;

protected:
    void paintPixels(QPainter& painter, Rect) override { painter.drawImage(0, 0, image_); }
    void pointerPressed(const Pointer& pointer) override { presses.push_back(pointer.pixel); }

private:
    QImage image_{side, side, QImage::Format_RGB32};
};

void turnWheel(QWidget* widget, QPointF at, int angle) {
    QWheelEvent event(at, at, {}, {0, angle}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &event);
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QWidget> window_;
    Stripes* canvas_ = nullptr;

private slots:
    void init() {
        window_ = std::make_unique<QWidget>();
        window_->resize(420, 320);
        canvas_ = new Stripes(window_.get());
        window_->show();
    }

    void cleanup() { window_.reset(); }

    void stripesAreEvenAndClicksHitThem() {
        const double ratio = canvas_->devicePixelRatioF();
        Random random(5);
        for (const int zoom : {1, 2, 3, 5, 7}) {
            canvas_->setZoom(zoom, {});
            canvas_->centreOn({15 + random.fraction(), 15 + random.fraction()});
            const QImage shown = window_->grab().toImage();
            const int y = shown.height() / 2;
            std::vector<int> widths;
            for (int x = 1; x < shown.width(); ++x) {
                if (shown.pixel(x, y) != 0xff000000 && shown.pixel(x, y) != 0xffffffff)
                    continue;
                if (shown.pixel(x, y) != shown.pixel(x - 1, y))
                    widths.push_back(0);
                ++widths.back();
                const QPointF inCanvas = QPointF(x + 0.5, y + 0.5) / ratio - canvas_->pos();
                QCOMPARE(toPixel(canvas_->toContent(inCanvas)).x, std::ssize(widths) - 1);
            }
            QCOMPARE(widths, std::vector<int>(Stripes::side, zoom));
        }
    }

    void theyAreAtOtherDisplayScalesToo() {
        for (const char* scale : {"1.25", "1.5", "2"}) {
            qputenv("QT_SCALE_FACTOR", scale);
            const ProgramRun run = runProgram(QCoreApplication::applicationFilePath().toStdU16String(),
                                              {"canvas_test", "stripesAreEvenAndClicksHitThem"});
            qunsetenv("QT_SCALE_FACTOR");
            QVERIFY2(run.status == 0, qPrintable(scale + run.out));
        }
    }

    void itFitsUntilTheUserTakesOver() {
        QCOMPARE(canvas_->zoom(), 9);
        canvas_->resize(200, 200);
        QCOMPARE(canvas_->zoom(), 6);
        canvas_->setContent({0, 0, 1000, 1000});
        QCOMPARE(canvas_->zoom(), 0.125);
        canvas_->zoomIn();
        canvas_->resize(100, 100);
        QCOMPARE(canvas_->zoom(), 0.25);
    }

    void theWheelZoomsAboutThePointer() {
        const QPointF pointer = canvas_->toWidget(Vec2{4.5, 20.5});
        for (const int angle : {120, 60, 60, 240, -120, -360}) {
            turnWheel(canvas_, pointer, angle);
            QVERIFY(toPixel(canvas_->toContent(pointer)) == (Point{4, 20}));
        }
        QCOMPARE(canvas_->zoom(), 8);
    }

    void spaceAndTheMiddleButtonPanWithoutClicking() {
        const QPointF before = canvas_->toWidget(Vec2{});
        drag(canvas_, {100, 100}, {130, 90}, Qt::MiddleButton);
        QTest::keyPress(canvas_, Qt::Key_Space);
        drag(canvas_, {100, 100}, {105, 105});
        QTest::keyRelease(canvas_, Qt::Key_Space);
        QCOMPARE(canvas_->toWidget(Vec2{}), before + QPointF(35, -5));
        QVERIFY(canvas_->presses.empty());
        click(canvas_, canvas_->toWidget(Vec2{3, 7}).toPoint());
        QVERIFY(canvas_->presses == (std::vector<Point>{{3, 7}}));
    }
};

FOOTLIGHT_TEST(CanvasTest)
#include "canvas_test.moc"
