#include "engine/draw/draw.h"
#include "engine/theatre/theatre.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;
using theatre::Theatre;

namespace {

using Notes = QStringList;

GameFiles twoRooms() {
    return filesOf({
        {"game.json", R"({"format": 1, "start": "a", "vars": {"score": 0}, "inputs": {"jump": ["space"]}})"},
        {"roles/bat.json", "{}"},
        {"scenes/b.json", R"({"players": [{"name": "hero", "x": 50}]})"},
        {"scenes/a.json",
         "{\"players\": [{\"name\": \"hero\", \"vars\": {\"gold\": 1}, \"machine\": {\"enter\": "
         "[\"send('hello', 7)\"], \"cues\": [{\"on\": \"message pay\", \"do\": [\"gold += arg\"]}]}}]}"},
    });
}

class Hero : public theatre::Player {
public:
    explicit Hero(Notes& notes) : notes_(notes) {
        setInterval(3);
        onPress("jump", &Hero::jump);
        onRelease("space", &Hero::land);
        onMessage("hello", &Hero::greeted);
        onMessage("private", &Hero::greeted);
    }

private:
    void note(const QString& what) { notes_ << QString("%1 %2").arg(world().tick()).arg(what); }
    void start() override { note(QString("start at %1").arg(position().x)); }
    void update() override { note("update"); }
    void greeted(const theatre::Received& message) { note(QString::fromStdString(toJsonText(message.value))); }
    void ring() { note("ring"); }

    void jump() {
        send(id(), "pay", Json::ofNumber(4));
        send("private", Json::ofText("psst"));
        setVariable("game.score", Json::ofNumber(held("jump") ? 10 : 0));
        ringing_ = every(2, &Hero::ring);
    }

    void land() {
        cancel(ringing_);
        after(50, &Hero::ring);
        go("b");
    }

    Notes& notes_;
    theatre::TimerId ringing_;
};

class Bat : public theatre::Player {
public:
    explicit Bat(std::shared_ptr<int> ticks) : ticks_(std::move(ticks)) {}

private:
    void start() override { after(2, &Bat::remove); }
    void update() override { ++*ticks_; }

    std::shared_ptr<int> ticks_;
};

/// Climbs on to the hero, and gets off after two ticks.
class Rider : public theatre::Player {
    void start() override {
        attachTo(world().find("hero"));
        after(2, &Rider::detach);
    }
};

class Scripted : public theatre::Director {
public:
    explicit Scripted(std::function<void(Scripted&)> script) : script_(std::move(script)) {}

private:
    void start() override { script_(*this); }

    std::function<void(Scripted&)> script_;
};

QString errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const theatre::Error& error) {
        return error.what();
    }
    return {};
}

} // namespace

class TheatreTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectHearsTypingAndSticks() {
        struct Scribe : theatre::Director {
            Scribe() {
                onTyped(&Scribe::write);
                onPress("pointer.left", &Scribe::point);
            }
            void write(const std::string& character) { heard += character + ' '; }
            void point() { heard += "pointed"; }
            std::string heard;
        };
        Theatre theatre(twoRooms());
        auto& scribe = theatre.direct<Scribe>("a");
        theatre.start();
        QVERIFY(theatre.hearsTyping());
        theatre.step(std::array{InputEvent{.kind = InputEvent::Kind::Type, .text = "aß"},
                                InputEvent{InputEvent::Kind::Click},
                                InputEvent::ofKey(onPad(Key::PadLeftStickLeft, 2), {25})});
        QCOMPARE(scribe.heard, "a ß pointed");
        QCOMPARE(scribe.axis("pad2.left", "pad2.right"), -0.25);
    }

    void objectsTradeMessagesWithMachinesAndFollowTheirPlayer() {
        Notes notes;
        Theatre theatre(twoRooms());
        const Hero& hero = theatre.attach<Hero>("hero", notes);
        theatre.start();
        theatre.step(std::array{InputEvent{InputEvent::Kind::Press, Key::Space}});
        QCOMPARE(hero.variable("gold").number, 5.0);
        QCOMPARE(hero.variable("game.score").number, 10.0);
        while (theatre.world().tick() < 5)
            theatre.step();
        theatre.step(std::array{InputEvent{InputEvent::Kind::Release, Key::Space}});
        while (theatre.world().tick() < 60)
            theatre.step();
        QCOMPARE(notes.mid(0, 9), Notes({"0 start at 0", "0 7", "1 \"psst\"", "3 update", "3 ring", "5 ring",
                                         "6 update", "6 start at 50", "9 update"}));
        QCOMPARE(notes.filter("ring").size(), 2);
    }

    void objectsUseLooksAndEffects() {
        struct Lamp : theatre::Player {
            void start() override {
                set("shape", Json::ofText("box"));
                set("width", Json::ofNumber(4));
                set("height", Json::ofNumber(4));
                set("tint", Json::ofText("#00ff00"));
                set("flash", Json::ofNumber(1));
                set("outline", Json::null());
                set("light", Json::ofNumber(60));
                set("vy", Json::ofNumber(1));
                setDarkness(1);
                setImpactStrength(0);
                shake(9, 30);
                freeze(5);
                burst("puff", {20, 1});
            }
        };
        GameFiles files = twoRooms();
        files["emitters/puff.json"] = fileInMemory(share("{}"));
        files["scenes/a.json"] = fileInMemory(share("{\"color\": \"#0000ff\", \"players\": [{\"name\": \"lamp\"}]}"));
        Theatre theatre(files);
        const Lamp& lamp = theatre.attach<Lamp>("lamp");
        theatre.start();
        theatre.step();
        QVERIFY(lamp.get("outline").is(Json::Kind::Null) && lamp.position() == Vec2());
        Frame frame;
        draw(theatre.world(), frame);
        QCOMPARE(frame.at({3, 3}), Color::fromRgb(0x00ff00));
        QCOMPARE(frame.at({20, 1}), Color::fromRgb(0xffffff));
        QCOMPARE(frame.at({200, 200}), Color());
    }

    void anObjectForASpawnedPlayerGoesWithIt() {
        const auto ticks = std::make_shared<int>(0);
        Theatre theatre(twoRooms());
        theatre.direct<Scripted>("a", [&](Scripted& self) { theatre.attach<Bat>(self.spawn("bat", {1, 2}), ticks); });
        theatre.start();
        QCOMPARE(theatre.world().players().size(), 2U);
        for (int i = 0; i < 4; ++i)
            theatre.step();
        QCOMPARE(*ticks, 2);
        QCOMPARE(ticks.use_count(), 1);
        QCOMPARE(theatre.world().players().size(), 1U);
    }

    void anObjectAttachesItsPlayerAndFindsItsParts() {
        Theatre theatre(GameFiles{});
        theatre.newScene("only");
        theatre.place("only", {.name = "hero", .more = R"({"vx": 3})"});
        theatre.place("only", {.name = "rider", .position = {1, 0}, .more = R"({"parts": [{"name": "hat"}]})"});
        const Rider& rider = theatre.attach<Rider>("rider");
        theatre.start();
        QCOMPARE(rider.parent(), theatre.world().find("hero"));
        QVERIFY(!rider.partCalled("coat"));
        for (int i = 0; i < 4; ++i)
            theatre.step();
        QVERIFY(!rider.parent());
        QCOMPARE(theatre.world().number(rider.partCalled("hat"), Property::X), 4.0);
    }

    void aGameNeedsNoJsonFiles() {
        Theatre theatre(GameFiles{});
        theatre.newScene("only");
        theatre.place("only", {.name = "sign", .position = {4, 5}, .more = R"({"text": "Hi"})"});
        theatre.start();
        QCOMPARE(theatre.world().box(theatre.world().find("sign")), Box({4, 5, 16, 17}));
    }

    void aNumberThatIsNotFiniteIsRefused() {
        const auto errorOf = [](const std::function<void(Scripted&)>& script) {
            Theatre theatre(twoRooms());
            theatre.direct<Scripted>("a", script);
            const QString error = errorFrom([&] { theatre.start(); });
            return error.isEmpty() ? QString::fromStdString(toText(theatre.world().fault().value())) : error;
        };
        VERIFY_CONTAINS(errorOf([](Scripted& self) { self.setVariable("game.score", Json::ofNumber(NAN)); }),
                        "expected a number");
        VERIFY_CONTAINS(errorOf([](Scripted& self) { self.spawn("bat", {INFINITY, 0}); }), "too large to hold");
    }

    void slipsAreNamed() {
        Notes notes;
        Theatre theatre(twoRooms());
        Hero& hero = theatre.attach<Hero>("hero", notes);
        theatre.start();
        VERIFY_CONTAINS(errorFrom([&] { hero.moveBy({1, 0}); }), "only be changed from");
        VERIFY_CONTAINS(errorFrom([&] { hero.variable("silver"); }), "silver");
        VERIFY_CONTAINS(errorFrom([&] { theatre.attach<Hero>("villain", notes); }), "villain");
        theatre.direct<Scripted>("a", [](Scripted& self) { self.setVariable("game.score", Json::ofText("x")); });
        VERIFY_CONTAINS(errorFrom([&] { theatre.step(); }), "expected a number");
        QCOMPARE(theatre.world().status(), World::Status::Faulted);
    }
};

FOOTLIGHT_TEST(TheatreTest)
#include "theatre_test.moc"
