#include "editor/paint/pixels/cutout.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/pixels/regions.h"
#include "engine/base/maths.h"
#include "tests/editor/paint/art.h"

using namespace footlight;
using namespace footlight::paint;
using namespace footlight::test;

namespace {

Rect allOf(const Image& image) {
    return Rect::at({}, image.size);
}

QString stroked(Image image, bool pixelPerfect, Symmetry symmetry, std::initializer_list<Point> path) {
    Surface surface(image, allOf(image), {}, symmetry);
    Freehand stroke(brushRuns(1, true), {indexPixel(1)}, pixelPerfect);
    for (const Point p : path)
        stroke.moveTo(surface, p);
    return artOf(image);
}

using Change = std::function<QTransform(Rect)>;

QString transformed(Image image, Rect selected, const std::vector<Change>& changes) {
    Cutout cutout =
        Cutout::lift(image, allOf(image), Mask(rectangleRuns(selected, true), everywhere), Pixel{}, Pixel{});
    for (const Change& change : changes) {
        const Rect previous = cutout.bounds();
        cutout.placement *= change(previous);
        cutout.stamp(image, allOf(image), previous);
    }
    return artOf(image);
}

/// The slow, plain way.
void floodPlainly(Image& image, Point p, Pixel from, Pixel to) {
    if (!allOf(image).contains(p) || pixelAt(image, p) != from)
        return;
    setPixel(image, p, to);
    for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        floodPlainly(image, p + side, from, to);
}

Image greyRamp(Size size) {
    Image image = blankImage(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            setPixel(image, {x, y}, pixelOf(Color::fromRgb(0x010101 * (x * 256 / size.width))));
    return image;
}

} // namespace

class PixelsTest : public QObject {
    Q_OBJECT

private slots:
    void linesHaveNoGaps() {
        Random random(1);
        const auto anywhere = [&] {
            return Point{static_cast<int>(random.below(90)) - 45, static_cast<int>(random.below(90)) - 45};
        };
        for (int i = 0; i < 500; ++i) {
            const Point from = anywhere();
            const Point to = anywhere();
            const auto points = linePoints(from, to);
            QVERIFY(points.front() == from && points.back() == to);
            for (std::size_t n = 1; n < points.size(); ++n)
                QCOMPARE(std::max(std::abs(points[n].x - points[n - 1].x), std::abs(points[n].y - points[n - 1].y)), 1);
        }
    }

    void snappedLinesHaveEvenSteps() {
        QCOMPARE(artOf(runsOf(linePoints({}, snappedLineEnd({}, {4, 2}))), {6, 3}), "11.... ..11.. ....11");
        QVERIFY(snappedLineEnd({}, {-9, 1}) == (Point{-9, 0}));
        QVERIFY(snappedLineEnd({}, {8, -9}) == (Point{9, -9}));
    }

    void shapes() {
        QCOMPARE(artOf(rectangleRuns({0, 0, 4, 3}, false), {4, 3}), "1111 1..1 1111");
        QCOMPARE(artOf(ellipseRuns({0, 0, 3, 3}, true), {3, 3}), ".1. 111 .1.");
        QCOMPARE(artOf(ellipseRuns({0, 0, 5, 5}, false), {5, 5}), ".111. 1...1 1...1 1...1 .111.");
        QCOMPARE(artOf(brushed({{1, 1, 3}}, brushRuns(3, true)), {4, 3}), ".11. 1111 .11.");
        const std::array<Point, 3> triangle{{{0, 0}, {4, 0}, {0, 4}}};
        QCOMPARE(artOf(polygonRuns(triangle), {5, 5}), "11111 1111. 111.. 11... 1....");
    }

    void anEllipseFillsItsBoxAndItsOutlineHoldsAFill() {
        for (int width = 1; width < 24; ++width)
            for (int height = 1; height < 24; ++height) {
                const Rect box{1, 1, width, height};
                QVERIFY(boundsOf(ellipseRuns(box, false)) == box);
                Image outline = blankImage({width + 2, height + 2}, artPalette());
                Image solid = outline;
                Surface(outline, allOf(outline)).paint(ellipseRuns(box, false), {indexPixel(1)});
                Surface(solid, allOf(solid)).paint(ellipseRuns(box, true), {indexPixel(1)});
                QCOMPARE(artOf(connectedRuns(outline, allOf(solid), {}), solid.size),
                         artOf(connectedRuns(solid, allOf(solid), {}), solid.size));
            }
    }

    void aPixelPerfectStrokePutsBackWhatWasInItsCorners() {
        const Image under = imageOf("222 222 222");
        QCOMPARE(stroked(under, false, {}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}}), "112 211 221");
        QCOMPARE(stroked(under, true, {}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}}), "122 212 221");
    }

    void strokesAreMirroredAndWrapped() {
        const Image blank = imageOf(".... .... ....");
        QCOMPARE(stroked(blank, false, {.mirrorX = true, .mirrorY = true}, {{0, 0}}), "1..1 .... 1..1");
        QCOMPARE(stroked(blank, false, {.wraps = true}, {{3, -1}, {5, -1}}), ".... .... 11.1");
    }

    void paintKeepsToItsFrameMaskAndPattern() {
        Image image = imageOf("...... ......");
        const auto mask = std::make_shared<const Mask>(rectangleRuns({0, 0, 3, 2}, true), everywhere);
        Surface(image, {1, 0, 4, 2}, mask).paint(rectangleRuns({-5, -5, 20, 20}, true), {indexPixel(2), {0xA5A5}});
        QCOMPARE(artOf(image), ".2.2.. ..2...");
    }

    void fillAgreesWithAPlainOne() {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            Image image = blankImage({100, 9}, artPalette());
            std::ranges::generate(image.pixels, [&] { return random.below(2 + i % 60) == 0; });
            image = i % 2 ? toFullColor(image) : image;
            const Point seed{static_cast<int>(random.below(100)), static_cast<int>(random.below(9))};
            const Pixel ink = i % 2 ? pixelOf({1, 2, 3}) : indexPixel(2);
            Image wanted = image;
            floodPlainly(wanted, seed, pixelAt(image, seed), ink);
            Surface(image, allOf(image)).paint(connectedRuns(image, allOf(image), seed), {ink});
            QVERIFY(image == wanted);
        }
    }

    void findsOutlinesAndBounds() {
        const Image image = imageOf("3.... 3.2.. 3....");
        QCOMPARE(artOf(outlineRuns(image, {1, 0, 4, 3}, Pixel{}), {4, 3}), ".1.. 1.1. .1..");
        QVERIFY(drawnBounds(image, {1, 0, 4, 3}, Pixel{}) == (Rect{1, 1, 1, 1}));
    }

    void masksCombine() {
        SharedMask mask = combined({}, Combine::Replace, {{0, -3, 2}}, {0, 0, 5, 1});
        mask = combined(mask, Combine::Add, {{0, 3, 9}}, {0, 0, 5, 1});
        mask = combined(mask, Combine::Subtract, {{0, 0, 1}}, {0, 0, 5, 1});
        QCOMPARE(artOf(mask->runs(), {5, 1}), ".1.11");
        QVERIFY(!combined(mask, Combine::Subtract, {{0, 0, 5}}, everywhere));
    }

    void cutoutsLoseNothingOnTheirWay() {
        const Image image = imageOf("..... .123. .4... ....5");
        const Rect part{1, 1, 3, 2};
        const Change turn = [](Rect r) { return turning(r, 90); };
        const auto to = [](Rect target) -> Change { return [=](Rect r) { return stretching(r, target); }; };
        QCOMPARE(transformed(image, part, {[](Rect r) { return flipping(r, Qt::Horizontal); }}),
                 "..... .321. ...4. ....5");
        QCOMPARE(transformed(image, part, {turn}), "..... ..41. ...2. ...35");
        QCOMPARE(transformed(image, part, {turn, turn, turn, turn}), artOf(image));
        QCOMPARE(transformed(image, part, {to({4, 3, 1, 1}), to({-9, 0, 3, 2}), to(part)}), artOf(image));
        QCOMPARE(transformed(image, {1, 1, 2, 2}, {to({0, 0, 4, 4})}), "1122. 1122. 44... 44..5");
    }

    void coloursThatFitAreKeptExactly() {
        Image image = greyRamp({40, 2});
        setPixel(image, {}, Pixel{});
        const Image reduced = *reduceColors(image, {41, Dithering::Diffused, true});
        QCOMPARE(reduced.palette.size(), 41U);
        QCOMPARE(reduced.pixels[0], 0);
        for (int x = 0; x < 40; ++x)
            QVERIFY(reduced.colorAt({x, 1}) == image.colorAt({x, 1}));
    }

    void reducingSpreadsTheColoursAndDitheringKeepsTheTone() {
        const Image image = greyRamp({256, 64});
        const auto worstColumn = [&](Dithering dithering) {
            const Image reduced = *reduceColors(image, {8, dithering});
            double worst = 0;
            for (int x = 20; x < 236; x += 4) {
                int error = 0;
                for (int i = 0; i < 4 * 64; ++i)
                    error += reduced.colorAt({x + i % 4, i / 4}).g - (x + i % 4);
                worst = std::max(worst, std::fabs(error) / (4 * 64));
            }
            return worst;
        };
        QVERIFY(worstColumn(Dithering::None) > 10 && worstColumn(Dithering::None) < 17);
        QVERIFY(worstColumn(Dithering::Ordered) < 6);
        QVERIFY(worstColumn(Dithering::Diffused) < 3);
        QVERIFY(!reduceColors(image, {}, [] { return true; }));
    }
};

FOOTLIGHT_TEST(PixelsTest)
#include "pixels_test.moc"
