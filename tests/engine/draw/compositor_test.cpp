#include "engine/base/maths.h"
#include "engine/draw/compositor.h"
#include "tests/support/test.h"

using namespace footlight;

namespace {

constexpr std::string_view inks = ".rgb";
const Palette inkColors{Color{}, Color::fromRgb(0xff0000), Color::fromRgb(0x00ff00), Color::fromRgb(0x0000ff)};

Sprite spriteOf(const QString& picture, Sheet sheet = {.transparent = 0}) {
    const QStringList rows = picture.split('|');
    Image image{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, inkColors};
    for (const QChar ink : rows.join(""))
        image.pixels.push_back(inks.find(ink.toLatin1()));
    sheet.imageSize = image.size;
    sheet.frameSize = sheet.frameSize.empty() ? image.size : sheet.frameSize;
    return {image, sheet};
}

QString drawn(Size size, const std::function<void(Compositor&)>& paint, int tick = 0) {
    Frame frame(size);
    Compositor compositor;
    compositor.begin(frame, tick);
    paint(compositor);
    compositor.finish();
    QStringList rows(size.height);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            rows[y] += ".rgb?"[std::ranges::find(inkColors, frame.at({x, y})) - inkColors.begin()];
    return rows.join('|');
}

QString drawn(Size size, const Sprite& sprite, const Pose& pose, int tick = 0) {
    return drawn(size, [&](Compositor& compositor) { compositor.drawSprite(sprite, 0, pose); }, tick);
}

/// Pictures of every kind, in every pose.
class Jumble {
public:
    Jumble(int seed, Size size, int count, bool opaqueOnly) : random_(seed), size_(size) {
        for (int i = 0; i < 6; ++i)
            addSheet(opaqueOnly ? i % 2 : i % 4, i == 1 ? size.width + 9 : between(1, i == 0 ? 6 : 75));
        for (int i = 0; i < count; ++i) {
            Pose pose{{{between(-30, size.width + 30), between(-30, size.height + 30)},
                       {between(-5, 40), between(-5, 40)},
                       oneIn(3),
                       oneIn(3)}};
            if (oneIn(4))
                pose.clip = {between(-9, 40), between(-9, 40), between(0, size.width), between(0, size.height)};
            if (!opaqueOnly) {
                pose.placement.scale = oneIn(2) ? 1 : between(1, 40) / 10.0;
                pose.placement.angle = oneIn(2) ? 0 : between(-30, 30) * 15;
                pose.opacity = oneIn(2) ? 255 : between(0, 255);
                pose.repeatX = oneIn(6);
                pose.repeatY = oneIn(9);
            }
            Piece piece{random_.below(sprites_.size()), pose, oneIn(4) && !opaqueOnly ? Size{3, 2} : Size{1, 1}};
            for (int cell = 0; cell < piece.cells.area(); ++cell)
                piece.frames.push_back(between(-1, 4));
            pieces_.push_back(piece);
        }
    }

    /// Scales from a five-hundredth to five hundred, some negative, and angles from the slightest up.
    void exaggerate() {
        const auto anyPowerOfTwo = [&](int lowest, int highest) {
            return std::ldexp(between(1000, 1999) / (oneIn(4) ? -1000.0 : 1000.0), between(lowest, highest));
        };
        for (Piece& piece : pieces_) {
            piece.pose.placement.scale = oneIn(2) ? anyPowerOfTwo(-9, 8) : anyPowerOfTwo(-1, 0);
            piece.pose.placement.angle = oneIn(3) ? 0 : oneIn(2) ? anyPowerOfTwo(-30, 0) : anyPowerOfTwo(0, 8);
        }
    }

    Frame drawnBy(const Kernels& kernels) const {
        Frame frame(size_);
        Compositor compositor(kernels);
        compositor.begin(frame, tick);
        for (const Piece& piece : pieces_) {
            if (piece.frames.size() == 1)
                compositor.drawSprite(*sprites_[piece.sheet], piece.frames[0], piece.pose);
            else
                compositor.drawTiles(*sprites_[piece.sheet], {piece.cells, piece.frames}, piece.pose);
        }
        compositor.finish();
        return frame;
    }

    /// Asks the placement for each pixel, and reads it from the image itself.
    Frame expected() const {
        Frame frame(size_);
        for (const Piece& piece : pieces_) {
            const Sheet& sheet = sprites_[piece.sheet]->sheet();
            const Size cell = sheet.frameSize;
            const Size whole{cell.width * piece.cells.width, cell.height * piece.cells.height};
            const Projection projection(piece.pose.placement);
            Rect area = piece.pose.clip.intersected(Rect::at({}, size_));
            if (piece.pose.placement.unchangedInShape() && !piece.pose.repeatX && !piece.pose.repeatY)
                area = area.intersected(projection.bounds(Rect::at({}, whole)));
            for (int i = 0; i < area.size().area(); ++i) {
                const Point target = area.corner() + Point{i % area.width, i / area.width};
                Point at = projection.sourceOf(target).pixel();
                at.x = piece.pose.repeatX ? static_cast<int>(floorMod(at.x, whole.width)) : at.x;
                at.y = piece.pose.repeatY ? static_cast<int>(floorMod(at.y, whole.height)) : at.y;
                if (!Rect::at({}, whole).contains(at))
                    continue;
                const int number = piece.frames[at.y / cell.height * piece.cells.width + at.x / cell.width];
                if (number < 0 || number >= sheet.frameCount())
                    continue;
                const Color color = images_[piece.sheet].colorAt(sheet.frameRect(number).corner() +
                                                                 Point{at.x % cell.width, at.y % cell.height});
                plainKernels.blend({&frame.pixels()[target.y * size_.width + target.x], &color, 0, 0, 1, 1},
                                   {.tint = {255, 255, 255, piece.pose.opacity}});
            }
        }
        return frame;
    }

private:
    static constexpr int tick = 7;

    struct Piece {
        std::size_t sheet;
        Pose pose;
        Size cells;
        std::vector<int> frames{};
    };

    int between(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
    bool oneIn(int count) { return random_.below(count) == 0; }

    /// Kinds: cut out, solid, cycling, and full colour with alpha.
    void addSheet(int kind, int width) {
        Sheet sheet{.frameSize = {width, between(1, std::min(width, 50))}};
        sheet.imageSize = {2 * width + 1, 2 * sheet.frameSize.height};
        Image image{sheet.imageSize};
        for (int i = 0; kind < 3 && i < 256; ++i)
            image.palette.push_back(Color::fromRgb(random_.next()));
        for (int i = 0; i < image.size.area() * image.bytesPerPixel(); ++i)
            image.pixels.push_back(oneIn(3) ? 0 : random_.next());
        const bool keyed = kind == 0 || (kind == 2 && oneIn(2));
        if (keyed)
            sheet.transparent = 0;
        if (kind == 2)
            sheet.cycles = {{5, 200, 2}};
        sprites_.push_back(std::make_unique<Sprite>(image, sheet));
        if (keyed)
            image.palette[0].a = 0;
        cyclePalette(image.palette, sheet.cycles, tick);
        images_.push_back(image);
    }

    Random random_;
    Size size_;
    std::vector<Image> images_;
    std::vector<std::unique_ptr<Sprite>> sprites_;
    std::vector<Piece> pieces_;
};

} // namespace

class CompositorTest : public QObject {
    Q_OBJECT

private slots:
    void flipsScalesAndTurnsAboutTheOrigin() {
        const Sprite flag = spriteOf("rg|b.");
        QCOMPARE(drawn({4, 4}, flag, {{{2, 2}}}), "....|....|..rg|..b.");
        QCOMPARE(drawn({4, 4}, flag, {{.position = {2, 2}, .flipX = true}}), "....|....|gr..|.b..");
        QCOMPARE(drawn({4, 4}, flag, {{.position = {2, 2}, .flipY = true}}), "..b.|..rg|....|....");
        QCOMPARE(drawn({4, 4}, flag, {{.position = {2, 2}, .angle = 90}}), "....|....|br..|.g..");
        QCOMPARE(drawn({4, 4}, flag, {{.position = {2, 2}, .flipX = true, .angle = 90}}), ".g..|br..|....|....");
        QCOMPARE(drawn({4, 4}, flag, {{.position = {2, 2}, .origin = {1, 1}, .scale = 2}}), "rrgg|rrgg|bb..|bb..");
    }

    void boundsHoldEveryPixelAndNoMore() {
        QCOMPARE((Placement{.position = {10, 10}, .scale = 3}.bounds({0, 0, 4, 2})), (Rect{10, 10, 12, 6}));
        QCOMPARE((Placement{.position = {10, 10}, .angle = 90}.bounds({0, 0, 4, 2})), (Rect{8, 10, 2, 4}));
        QCOMPARE((Placement{.origin = {1, 0}, .flipX = true}.bounds({0, 0, 4, 2})), (Rect{-3, 0, 4, 2}));
        QVERIFY((Placement{.scale = 0}.bounds({0, 0, 4, 2}).empty()));
    }

    void wildPosesAreHarmless() {
        const Sprite dot = spriteOf("r");
        QCOMPARE(drawn({2, 1}, dot, {{.scale = 1e300}}), "rr");
        QCOMPARE(drawn({2, 1}, dot, {{.scale = 0.002}, everywhere, 255, true, true}), "rr");
        QCOMPARE(drawn({2, 1}, dot, {{{-farthestPixel + 5, 0}}, everywhere, 255, true}), "rr");
        for (const double scale : {0.0, 1e-300, std::nan(""), 0.001})
            QCOMPARE(
                drawn({2, 1}, dot, {{.position = {farthestPixel, -farthestPixel}, .scale = scale, .angle = 1e300}}),
                "..");
    }

    void colourKeys() {
        QVERIFY(!spriteOf(".r", {.transparent = PcxColorKey{}}).covers(0, {0, 0}));
        QVERIFY(spriteOf(".r", {.transparent = NoColorKey{}}).covers(0, {0, 0}));
        const Sprite keyed = spriteOf(".r", {.transparent = inkColors[1]});
        QVERIFY(keyed.covers(0, {0, 0}) && !keyed.covers(0, {1, 0}) && !keyed.covers(0, {2, 0}) &&
                !keyed.covers(1, {}));
        Image black{{1, 1}, {}, {0, 0, 0, 255}};
        QVERIFY(!Sprite(black, {{1, 1}, {1, 1}, {}, PcxColorKey{}}).covers(0, {}));
        black.hasAlpha = true;
        QVERIFY(Sprite(black, {{1, 1}, {1, 1}, {}, PcxColorKey{}}).covers(0, {}));
    }

    void palettesCycle() {
        const Sprite water = spriteOf("rgb.", {.transparent = 0, .cycles = {{1, 3, 4}}});
        QCOMPARE(drawn({4, 1}, water, {}, 3), "rgb.");
        QCOMPARE(drawn({4, 1}, water, {}, 4), "brg.");
        QCOMPARE(drawn({4, 1}, water, {}, 12), "rgb.");
    }

    void textTakesItsColourPoseAndAge() {
        TextLayout text;
        layOutText("T[color=#00ff00]T", {.color = inkColors[1], .typewriter = 5}, {}, text);
        const auto shown = [&](int age, const Pose& pose) {
            return drawn({24, 24}, [&](Compositor& compositor) { compositor.drawText(text, age, pose); });
        };
        QCOMPARE(shown(10, {}).split('|')[2], "rrrrr.ggggg.............");
        QCOMPARE(shown(9, {}).split('|')[2], "rrrrr...................");
        QCOMPARE(shown(10, {{.scale = 2}}).split('|')[5], "rrrrrrrrrr..gggggggggg..");
        QCOMPARE(shown(10, {{.position = {12, 0}, .flipX = true}}).split('|')[2], ".ggggg.rrrrr............");
        QCOMPARE(shown(10, {.placement = {{3, 0}}, .repeatX = true}).split('|')[2], "gg.rrrrr.ggggg.rrrrr.ggg");
        QCOMPARE(shown(10, {{.position = {20, 0}, .angle = 90}}).count('g'), shown(10, {}).count('g'));
    }

    void everyInstructionSetBlendsExactly() {
        for (const Kernels* kernels : supportedKernels()) {
            for (int alpha = 0; alpha < 256; ++alpha) {
                Frame frame({256, 1});
                for (int x = 0; x < 256; ++x)
                    frame.pixels()[x] = Color::fromRgb(x * 0x010101);
                Compositor compositor(*kernels);
                compositor.begin(frame, 0);
                compositor.fill(compositor.screen(), {255, 0, 77, static_cast<std::uint8_t>(alpha)});
                for (int x = 0; x < 256; ++x) {
                    const auto mixed = [&](int over) {
                        return static_cast<std::uint8_t>(std::lround(x + (over - x) * alpha / 255.0));
                    };
                    QCOMPARE(frame.at({x, 0}), (Color{mixed(255), mixed(0), mixed(77)}));
                }
            }
        }
    }

    void everyInstructionSetDrawsWhatThePlacementSays() {
        for (int seed = 0; seed < 60; ++seed)
            compareAll(Jumble(seed, {31 + seed, 45}, 12, false), seed);
    }

    void extremeScalesAndOddAnglesAreExact() {
        for (int seed = 0; seed < 60; ++seed) {
            Jumble jumble(seed, {31 + seed, 45}, 6, false);
            jumble.exaggerate();
            compareAll(jumble, seed);
        }
    }

    void crowdsAreDrawnAsIfInOrder() {
        for (int seed = 0; seed < 12; ++seed)
            compareAll(Jumble(seed, {90 + seed, 70}, 30 * seed, true), seed);
        compareAll(Jumble(1, {2100, 70}, 150, true), 1);
    }

    void aLargeBackdropStaysUnderTheRest() {
        Random random(2);
        Image image{{701, 403}};
        for (int i = 0; i < 256; ++i)
            image.palette.push_back(Color::fromRgb(random.next()));
        for (int i = 0; i < image.size.area(); ++i)
            image.pixels.push_back(random.next());
        const Sprite backdrop(image, {image.size, image.size});
        const Sprite dot = spriteOf("r");
        for (const Kernels* kernels : supportedKernels()) {
            Frame frame({650, 400});
            Compositor compositor(*kernels);
            compositor.begin(frame, 0);
            compositor.drawSprite(backdrop, 0, {{{3, -9}}});
            compositor.drawSprite(dot, 0, {{{100, 300}}});
            compositor.finish();
            for (int i = 0; i < frame.size().area(); ++i) {
                const Point at{i % 650, i / 650};
                const bool bare = at.x < 3 || at.y >= 394;
                QVERIFY(frame.at(at) == (at == Point{100, 300} ? inkColors[1]
                                         : bare                ? Color{}
                                                               : image.colorAt(at - Point{3, -9})));
            }
        }
    }

    void hashTellsFramesApart() {
        Frame frame({3, 2});
        const std::string black = frame.hash();
        frame.pixels()[5].g = 1;
        QVERIFY(black.size() == 16 && frame.hash() != black);
        QCOMPARE(frame.toImage().colorAt({2, 1}), (Color{0, 1, 0}));
    }

private:
    void compareAll(const Jumble& jumble, int seed) {
        const Frame expected = jumble.expected();
        for (const Kernels* kernels : supportedKernels())
            QVERIFY2(jumble.drawnBy(*kernels) == expected,
                     qPrintable(QString("%1, seed %2").arg(kernels->name).arg(seed)));
    }
};

FOOTLIGHT_TEST(CompositorTest)
#include "compositor_test.moc"
