// Texts and lists that are too long for the screen. Set FOOTLIGHT_PICTURES to a folder to get a picture of each.

#include "engine/draw/draw.h"
#include "engine/sim/input/dialogue_layout.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using Kind = InputEvent::Kind;

constexpr Size screen{240, 135};

World worldOf(const QString& steps, const QString& style = "{}", Size size = screen) {
    const QString game = R"({"format": 1, "start": "main", "size": [%1, %2], "dialogue": %3})";
    const QString scene = R"({"color": "#305040", "vars": {"answer": -1}, "machine": {"steps": ["%1"]},
                              "players": [{"name": "hero", "text": "@", "x": 100, "y": 100}]})";
    return {sceneGame(scene.arg(steps).toStdString(),
                      {{"game.json", game.arg(size.width).arg(size.height).arg(style).toStdString()}})};
}

QString story(int words) {
    QStringList all;
    for (int i = 1; i <= words; ++i)
        all << QString(i % 7 == 0 ? "[color=#ff8800]word%1[/color]" : "word%1").arg(i);
    return all.join(' ');
}

QString choiceOf(int count) {
    QStringList options;
    for (int i = 0; i < count; ++i)
        options << (i == 2 ? "''" : QString("'Option %1'").arg(i));
    return "answer = choose(" + options.join(", ") + ")";
}

DialogueView viewOf(const World& world) {
    return {*world.state().dialogue(), *world.state().dialogueLayout};
}

int answerOf(const World& world) {
    return world.variables(Owner::director())["answer"].integerOr(-2);
}

void tap(World& world, Key key) {
    world.step(std::array{InputEvent{Kind::Press, key}, InputEvent{Kind::Release, key}});
}

void click(World& world, Point at) {
    world.step(
        std::array{InputEvent{.kind = Kind::Click, .position = at}, InputEvent{.kind = Kind::Lift, .position = at}});
}

Frame frameOf(const World& world, const QString& name = {}) {
    Frame frame;
    draw(world, frame);
    if (const QString folder = qEnvironmentVariable("FOOTLIGHT_PICTURES"); !folder.isEmpty() && !name.isEmpty()) {
        const QString file = folder + '/' + name + ".png";
        valueOf(writeFile(file.toStdString(), valueOf(encodeImage(frame.toImage(), ImageFormat::Png))));
    }
    return frame;
}

int pixelsIn(const Frame& frame, Rect area, Color color) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            count += frame.pixels()[y * frame.size().width + x] == color ? 1 : 0;
    }
    return count;
}

/// The box is on the screen, and its lines are in it and clear of the scroll bar.
bool isAllInSight(const World& world) {
    const DialogueView view = viewOf(world);
    bool inSight = view.box.intersected(Rect::at({}, world.game()->size)) == view.box;
    for (int line = view.shown.first; line < view.shown.end; ++line) {
        for (const PlacedGlyph& placed : view.layout.lines[line].text.glyphs) {
            const Rect ink = Rect::at(view.originOf(line) + placed.position, placed.glyph->size);
            inSight = inSight && ink.intersected(view.box) == ink && ink.intersected(view.scrollBar()).empty();
        }
    }
    return inSight;
}

/// The letters that have been wholly typed out, each counted once.
class Reader {
public:
    void read(const World& world) {
        const DialogueView view = viewOf(world);
        for (int line = view.shown.first; line < view.shown.end && view.isTyped(); ++line)
            letters_[line] = std::ssize(view.layout.lines[line].text.glyphs);
    }

    qsizetype letters() const { return std::accumulate(letters_.begin(), letters_.end(), qsizetype{0}); }

private:
    QMap<int, qsizetype> letters_;
};

qsizetype lettersIn(QString text) {
    return text.remove("[color=#ff8800]").remove("[/color]").remove("\\\\n").remove(' ').size();
}

} // namespace

class DialogueTest : public QObject {
    Q_OBJECT

private slots:
    void longTextIsPaged_data() {
        QTest::addColumn<QString>("speaker");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<int>("typewriter");
        for (const int typewriter : {0, 2}) {
            for (const int ticks : {0, 400}) {
                QTest::addRow("box-%d-%d", ticks, typewriter) << "" << ticks << typewriter;
                QTest::addRow("bubble-%d-%d", ticks, typewriter) << "hero." << ticks << typewriter;
            }
        }
    }

    void longTextIsPaged() {
        QFETCH(QString, speaker);
        QFETCH(int, ticks);
        QFETCH(int, typewriter);
        World world = worldOf(QString("%1say('%2', %3)").arg(speaker, story(90)).arg(ticks),
                              QString(R"({"typewriter": %1})").arg(typewriter));
        const auto pages = std::ssize(viewOf(world).layout.pages);
        QVERIFY(pages > 2);
        Reader reader;
        while (world.dialogue() && world.tick() < 1000) {
            QVERIFY(isAllInSight(world));
            reader.read(world);
            if (world.tick() == (ticks > 0 ? 150 : 1)) {
                const Frame frame = frameOf(world, QTest::currentDataTag());
                QVERIFY(pixelsIn(frame, viewOf(world).scrollBar(), world.game()->dialogue.color) > 0);
            }
            if (world.tick() % 3 == 2)
                click(world, {0, 0});
            else
                tap(world, world.tick() % 3 == 0 ? Key::Enter : Key::PadA);
        }
        QCOMPARE(reader.letters(), lettersIn(story(90)));
        // With a typewriter, each page takes a press to finish and a press to turn.
        QCOMPARE(world.tick(), ticks > 0 ? ticks : pages * (typewriter > 0 ? 2 : 1));
    }

    void textThatFitsTheScreenIsOnePage() {
        World world = worldOf("say('" + story(45) + "')");
        QVERIFY(isAllInSight(world));
        QVERIFY(viewOf(world).box.height > screen.height * 3 / 4);
        frameOf(world, "fits");
        tap(world, Key::Enter);
        QVERIFY(!world.dialogue());
    }

    void anyTextCanBeReadWholeInAnyBox() {
        Random random(3);
        const auto between = [&](int low, int high) { return low + static_cast<int>(random.below(high - low + 1)); };
        for (int round = 0; round < 40; ++round) {
            const Size size{between(120, 400), between(70, 240)};
            const int height = between(10, size.height / 2);
            const QString style = QString(R"({"rect": [4, %1, %2, %3], "padding": %4, "font_size": %5})")
                                      .arg(between(0, size.height - height))
                                      .arg(between(70, size.width - 8))
                                      .arg(height)
                                      .arg(between(1, 12))
                                      .arg(12 * between(1, 2));
            const QString text =
                story(between(0, 60)) + QString("\\\\n").repeated(between(0, 30)) + story(between(0, 60));
            World world = worldOf(QString("%1say('%2')").arg(round % 2 ? "hero." : "", text), style, size);
            Reader reader;
            for (; world.dialogue() && world.tick() < 1000; tap(world, Key::Space)) {
                QVERIFY2(isAllInSight(world), qPrintable(QString::number(round)));
                reader.read(world);
            }
            QCOMPARE(reader.letters(), lettersIn(text));
            QVERIFY(!world.dialogue());
        }
    }

    void aLongListScrollsWithItsSelection() {
        for (const auto& [down, up] : {std::pair(Key::Down, Key::Up), {Key::PadDown, Key::PadUp}, {Key::S, Key::W}}) {
            World world = worldOf(choiceOf(30));
            for (const Key key : {down, up}) {
                for (int i = 0; i < 29; ++i) {
                    tap(world, key);
                    QVERIFY(isAllInSight(world));
                    QVERIFY(!viewOf(world).rowOf(world.state().dialogue()->selected).empty());
                }
            }
            tap(world, up);
            tap(world, Key::Enter);
            QCOMPARE(answerOf(world), 29);
        }
    }

    void arrowsShowWhereThereIsMore() {
        World world = worldOf(choiceOf(30));
        const auto arrows = [&](const QString& name) {
            const Rect bar = viewOf(world).scrollBar();
            const Frame frame = frameOf(world, name);
            const auto isLit = [&](int y) {
                return pixelsIn(frame, {bar.x, y, bar.width, 3}, world.game()->dialogue.highlight) > 0;
            };
            return std::pair(isLit(bar.y), isLit(bar.bottom() - 3));
        };
        QVERIFY(arrows("list-top") == std::pair(false, true));
        tap(world, Key::Right);
        QVERIFY(arrows("list-middle") == std::pair(true, true));
        tap(world, Key::PadLeft);
        QCOMPARE(viewOf(world).shown.first, 0);
        for (int i = 0; i < 9; ++i)
            tap(world, Key::PadRight);
        QVERIFY(arrows("list-end") == std::pair(true, false));
    }

    void thePointerReachesEveryOption() {
        const World start = worldOf(choiceOf(30));
        const Rect bar = viewOf(start).scrollBar();
        for (int option = 0; option < 30; option += option == 1 ? 2 : 1) {
            World world = start;
            for (int i = 0; i < 9; ++i)
                click(world, {bar.x + 5, bar.bottom() - 2});
            for (int i = 0; i < 9 && viewOf(world).rowOf(option).empty(); ++i)
                click(world, {bar.x + 5, bar.y + 2});
            click(world, viewOf(world).rowOf(option).corner() + Point{20, 5});
            QCOMPARE(answerOf(world), option);
        }
    }

    void anOptionTallerThanTheBoxIsScrolledThrough() {
        World world = worldOf("answer = choose('First', '" + story(80) + "', 'Last')");
        Reader reader;
        for (; world.state().dialogue()->selected < 2 && world.tick() < 100; tap(world, Key::Down)) {
            QVERIFY(isAllInSight(world));
            reader.read(world);
            if (world.tick() == 3)
                frameOf(world, "tall-option");
        }
        reader.read(world);
        QCOMPARE(reader.letters(), lettersIn("First Last " + story(80)));
        tap(world, Key::Enter);
        QCOMPARE(answerOf(world), 2);
    }
};

FOOTLIGHT_TEST(DialogueTest)
#include "dialogue_test.moc"
