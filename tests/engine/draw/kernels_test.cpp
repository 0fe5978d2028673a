// Every instruction set against the plain kernels, and the plain ones against what they are meant to do.

#include "engine/base/maths.h"
#include "engine/draw/dye.h"
#include "engine/draw/light_map.h"
#include "tests/support/test.h"

using namespace footlight;

namespace {

class Chance {
public:
    explicit Chance(int seed) : random_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
    bool oneIn(int count) { return random_.below(count) == 0; }
    std::uint8_t share() { return oneIn(2) ? 255 : between(0, 255); }
    Color color() { return Color::fromRgb(random_.next()); }
    Point point() { return {between(-20, 90), between(-20, 60)}; }
    Blend blend() { return static_cast<Blend>(between(0, 2)); }
    Dye dye() { return dyeOf(oneIn(2) ? color() : Color::fromRgb(0xffffff), 255 - share(), blend()); }

    Placement placement(bool mayTurn) {
        const auto scale = [&] { return oneIn(2) ? 1 : between(3, 30) / 10.0; };
        return {point(),
                {between(-4, 9), between(-4, 9)},
                oneIn(3),
                oneIn(3),
                1,
                mayTurn && oneIn(3) ? between(1, 359) : 0.0,
                oneIn(2) ? Vec2{1, 1} : Vec2{scale(), scale()}};
    }

    /// Each pixel is opaque or clear, unless it is `translucent`.
    Image image(bool translucent) {
        Image image{{between(1, 37), between(1, 20)}};
        for (int i = 0; i < image.size.area() * 4; ++i)
            image.pixels.push_back(i % 4 < 3 || translucent ? between(0, 255) : oneIn(3) ? 0 : 255);
        return image;
    }

    Frame noise() {
        Frame frame({between(50, 83), 41});
        std::ranges::generate(frame.pixels(), [this] { return color(); });
        return frame;
    }

private:
    Random random_;
};

using Painting = std::function<void(Compositor&)>;

Frame painted(Frame frame, const Kernels& kernels, const Painting& paint) {
    Compositor compositor(kernels);
    compositor.begin(frame, 0);
    paint(compositor);
    compositor.finish();
    return frame;
}

/// Asks the placement for each pixel.
Frame paintedByPixel(Frame frame, Rect picture, const Pose& pose, Dye dye, const std::function<Color(Point)>& colorAt) {
    dye.tint.a = pose.opacity;
    const Projection projection(pose.placement);
    for (int i = 0; i < frame.size().area(); ++i) {
        const Point source = projection.sourceOf(Point{i % frame.size().width, i / frame.size().width}).pixel();
        if (const Color color = picture.contains(source) ? colorAt(source) : Color{0, 0, 0, 0}; color.a != 0)
            plainKernels.blend({&frame.pixels()[i], &color, 0, 0, 1, 1}, dye);
    }
    return frame;
}

void compareAll(const Frame& under, const Frame& expected, int seed, const Painting& paint) {
    for (const Kernels* kernels : supportedKernels())
        QVERIFY2(painted(under, *kernels, paint) == expected,
                 qPrintable(QString("%1, seed %2").arg(kernels->name).arg(seed)));
}

Painting lighting(Color ambient, const std::vector<Light>& lights, const std::vector<Rect>& blockers,
                  Point corner = {}) {
    return [=](Compositor& compositor) {
        LightMap map;
        map.begin(compositor.screen().size(), ambient, corner, compositor.kernels());
        for (const Light& light : lights)
            map.add(light, blockers);
        map.apply(compositor);
    };
}

/// Whether the way from a light to the middle of a pixel crosses a box.
bool crosses(Point light, Point pixel, const Box& box) {
    const Vec2 way{pixel.x + 0.5 - light.x, pixel.y + 0.5 - light.y};
    const auto [enterX, leaveX] = std::minmax({(box.left - light.x) / way.x, (box.right - light.x) / way.x});
    const auto [enterY, leaveY] = std::minmax({(box.top - light.y) / way.y, (box.bottom - light.y) / way.y});
    return std::max({0.0, enterX, enterY}) < std::min({1.0, leaveX, leaveY});
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void dyesDoTheirArithmetic() {
        Chance chance(1);
        for (int i = 0; i < 3000; ++i) {
            const Color source = chance.color();
            const Color tint = chance.color();
            const Color before = chance.color();
            const std::uint8_t flash = chance.between(0, 255);
            Dye dye = dyeOf(tint, flash, chance.blend());
            dye.tint.a = chance.share();
            Color after = before;
            plainKernels.blend({&after, &source, 0, 0, 1, 1}, dye);
            const double over = std::lerp(source.g * tint.g / 255.0, 255.0, flash / 255.0);
            const double share = dye.tint.a / 255.0;
            const double wanted =
                dye.blend == Blend::Add
                    ? std::min(255.0, before.g + over * share)
                    : std::lerp(1.0 * before.g, dye.blend == Blend::Normal ? over : over * before.g / 255, share);
            QVERIFY(std::fabs(after.g - wanted) < 2);
        }
    }

    void dyedSpritesAndSlicesAreExact() {
        for (int seed = 0; seed < 240; ++seed) {
            Chance chance(seed);
            const Image image = chance.image(chance.oneIn(3));
            const Sprite sprite(image, {image.size, image.size});
            const Pose pose{.placement = chance.placement(true), .opacity = chance.share()};
            const Dye dye = chance.dye();
            const Point corner{chance.between(0, image.size.width - 1), chance.between(0, image.size.height - 1)};
            const Rect middle =
                Rect::at(corner, {chance.between(1, 30), chance.between(1, 30)}).intersected(Rect::at({}, image.size));
            const bool stretches = seed % 2 == 1;
            const Slices slices(image.size, middle,
                                stretches ? Size{chance.between(1, 70), chance.between(1, 40)} : image.size);
            const Frame under = chance.noise();
            const Frame expected = paintedByPixel(under, Rect::at({}, slices.size), pose, dye, [&](Point pixel) {
                return image.colorAt(stretches ? slices.sourceOf(pixel) : pixel);
            });
            compareAll(under, expected, seed, [&](Compositor& compositor) {
                compositor.useDye(dye);
                stretches ? compositor.drawSlices(sprite, 0, slices, pose) : compositor.drawSprite(sprite, 0, pose);
            });
        }
    }

    void shapesAreDrawnWhereTheyAreClicked() {
        for (int seed = 0; seed < 150; ++seed) {
            Chance chance(seed);
            const Figure figure{static_cast<Figure::Kind>(chance.between(1, 3)),
                                {chance.between(0, 50), chance.between(0, 30)},
                                chance.between(0, 4)};
            const Pose pose{.placement = chance.placement(true), .opacity = chance.share()};
            const Dye dye = chance.dye();
            const Color color = chance.color();
            const Frame under = chance.noise();
            const Frame expected = paintedByPixel(under, figure.bounds(), pose, dye, [&](Point pixel) {
                return figure.covers(pixel) ? color : Color{0, 0, 0, 0};
            });
            compareAll(under, expected, seed, [&](Compositor& compositor) {
                compositor.useDye(dye);
                compositor.drawFigure(figure, color, pose);
            });
        }
    }

    void dabsAreSmallShapes() {
        for (int seed = 0; seed < 30; ++seed) {
            Chance chance(seed);
            const Figure::Kind kind = chance.oneIn(2) ? Figure::Kind::Disc : Figure::Kind::Box;
            const Blend blend = chance.blend();
            std::vector<Dab> dabs(25);
            for (Dab& dab : dabs) {
                const Point at = chance.point();
                dab = {static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y),
                       chance.between(1, chance.oneIn(9) ? Dabs::largest : 7), chance.color()};
                dab.color.a = chance.share();
            }
            const Frame under = chance.noise();
            const Frame expected = painted(under, plainKernels, [&](Compositor& compositor) {
                compositor.useDye({.blend = blend});
                for (const Dab& dab : dabs)
                    compositor.drawFigure({kind, {dab.size, dab.size}}, Color::fromRgb(dab.color.rgb()),
                                          {.placement = {{dab.x, dab.y}}, .opacity = dab.color.a});
            });
            compareAll(under, expected, seed, [&](Compositor& compositor) { compositor.drawDabs(dabs, kind, blend); });
        }
    }

    void everyInstructionSetShinesAlike() {
        for (int seed = 0; seed < 60; ++seed) {
            Chance chance(seed);
            std::vector<Light> lights(4);
            for (Light& light : lights)
                light = {chance.point(), chance.between(1, chance.oneIn(9) ? 4096 : 60), chance.color(),
                         static_cast<LightEdge>(chance.between(0, 2))};
            const Painting paint =
                lighting(chance.color(), lights, {Rect::at(chance.point(), {9, 14})}, chance.point());
            const Frame under = chance.noise();
            compareAll(under, painted(under, plainKernels, paint), seed, paint);
        }
    }

    void aLightFadesInsideItsRadius() {
        Frame white({101, 101});
        std::ranges::fill(white.pixels(), Color::fromRgb(0xffffff));
        for (const auto& [edge, fewest, most] :
             {std::tuple(LightEdge::Smooth, 100, 256), {LightEdge::Stepped, 5, 5}, {LightEdge::Dithered, 5, 5}}) {
            const Frame lit = painted(white, plainKernels, lighting({}, {{{50, 50}, 40, white.at({}), edge}}, {}));
            std::set<int> levels;
            for (int i = 0; i < lit.size().area(); ++i) {
                const double distance = Vec2{i % 101 - 49.5, std::floor(i / 101.0) - 49.5}.length();
                const int level = lit.pixels()[i].r;
                QVERIFY(distance >= 40 ? level == 0 : distance > 12 || level == 255);
                levels.insert(level);
            }
            QVERIFY(std::ssize(levels) >= fewest && std::ssize(levels) <= most);
        }
    }

    void shadowsLieBehindTheirBlockers() {
        Frame white({150, 41});
        std::ranges::fill(white.pixels(), Color::fromRgb(0xffffff));
        for (int seed = 0; seed < 40; ++seed) {
            Chance chance(seed);
            const Point middle = chance.point();
            const Rect first = Rect::at(chance.point(), {chance.between(1, 30), chance.between(1, 30)});
            std::vector blockers{first, first.moved({first.width, 0}),
                                 Rect::at(middle + Point{0, chance.between(-9, 9)}, {5, 5})};
            const Frame lit = painted(white, plainKernels, lighting({}, {{middle, 2000, white.at({})}}, blockers));
            std::erase_if(blockers, [&](Rect blocker) {
                return blocker.contains(middle) && blocker.contains(middle - Point{1, 1});
            });
            for (int i = 0; i < lit.size().area(); ++i) {
                const Point pixel{i % 150, i / 150};
                const auto isHiddenBy = [&](double margin) {
                    return std::ranges::any_of(
                        blockers, [&](Rect blocker) { return crosses(middle, pixel, Box::of(blocker).grown(margin)); });
                };
                // A ray that only grazes a corner may go either way.
                if (std::ranges::any_of(blockers, [&](Rect blocker) { return blocker.contains(pixel); }))
                    QCOMPARE(lit.at(pixel), white.at({}));
                else if (isHiddenBy(-1e-6) == isHiddenBy(1e-6))
                    QVERIFY2((lit.at(pixel) == Color{}) == isHiddenBy(0), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }
};

FOOTLIGHT_TEST(KernelsTest)
#include "kernels_test.moc"
