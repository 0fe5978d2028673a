#include "engine/cues/compile.h"
#include "engine/image/image_file.h"
#include "engine/image/pixels.h"
#include "engine/project/inheritance.h"
#include "engine/project/views.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

/// A game whose one player, its role and two behaviours each set some of the same things.
class RandomFamily {
public:
    explicit RandomFamily(unsigned seed) : random_(seed) {}

    GameFiles files() {
        Json player = settings().set("name", Json::ofText("hero")).set("role", Json::ofText("Hero"));
        const Json scene = Json::object().set("players", Json::list({player}));
        const Bytes sheet = valueOf(encodeImage(blankImage({4, 1}, Palette(256)), ImageFormat::Pcx));
        return filesOf({{"game.json", R"({"format": 1, "start": "hall"})"},
                        {"scenes/hall.json", toJsonText(scene)},
                        {"roles/hero.json", toJsonText(settings().set("sprite", Json::ofText("hero")))},
                        {"behaviours/walk.json", toJsonText(Json::object().set("vars", variables()))},
                        {"behaviours/jump.json", toJsonText(Json::object().set("vars", variables()))},
                        {"sprites/hero.pcx", std::string(asText(sheet))},
                        {"sprites/hero.json",
                         R"({"frame_size": [1, 1], "animations": {"run": {"frames": [2]}, "sit": {"frames": [3]}}})"}});
    }

private:
    bool sometimes() { return random_() % 2 == 0; }

    Json variables() {
        Json all = Json::object();
        for (const char* name : {"speed", "height", "lives"}) {
            if (sometimes())
                all.set(name, Json::ofNumber(random_() % 100));
        }
        return all;
    }

    Json settings() {
        Json all = Json::object().set("vars", variables());
        for (const char* key : {"x", "layer", "frame"}) {
            if (sometimes())
                all.set(key, Json::ofNumber(random_() % 4));
        }
        if (sometimes())
            all.set("animation", sometimes() ? Json::null() : Json::ofText(sometimes() ? "run" : "sit"));
        if (sometimes()) {
            Json behaviours = Json::list();
            for (const char* name : {"Jump", "walk"}) {
                if (sometimes())
                    behaviours.items.push_back(Json::ofText(name));
            }
            all.set("behaviours", behaviours);
        }
        return all;
    }

    std::mt19937 random_;
};

} // namespace

class InheritanceTest : public QObject {
    Q_OBJECT

private slots:
    void itGivesWhatThePlayerHasInPlay() {
        int played = 0;
        for (unsigned seed = 1; seed <= 300; ++seed) {
            const Compilation compiled = compile(Project(RandomFamily(seed).files()));
            if (!compiled.playable)
                continue;
            ++played;
            const Project& project = compiled.game->project;
            const Inheritance values(project, SceneView(project.items(FileKind::Scene)[0].json()).players()[0].json());
            const World world(compiled.game);
            const PlayerId hero = world.find("hero");
            for (const char* key : {"x", "layer", "animation"})
                QVERIFY2(sameValue(values.valueOrDefault(key), world.property(hero, findProperty(key)->property)), key);
            const Json variables = world.variables(Owner::of(hero));
            for (const char* name : {"speed", "height", "lives"})
                QVERIFY2(sameValue(*values.variable(name), variables[name]), qPrintable(QString::number(seed)));
        }
        QVERIFY(played > 200);
    }

    void itSaysWhereEachValueCameFrom() {
        const Project project(
            filesOf({{"roles/hero.json", R"({"x": 1, "y": 2, "behaviours": ["walk"], "vars": {"lives": 3}})"},
                     {"behaviours/walk.json", R"({"vars": {"speed": 1, "lives": 1, "height": 1}})"}}));
        const Json player = valueOf(parseJson(R"({"role": "hero", "y": 5, "vars": {"height": 2}})"));
        const Inheritance values(project, player);
        QCOMPARE(values.value("x").origin, Origin::Role);
        QCOMPARE(values.value("y").origin, Origin::Own);
        QCOMPARE(values.inheritedValue("y")->number, 2);
        QCOMPARE(values.value("scale").origin, Origin::Default);
        QCOMPARE(values.valueOrDefault("scale").number, 1);
        QCOMPARE(values.variable("speed").file->path(), "behaviours/walk.json");
        QCOMPARE(values.variable("lives").origin, Origin::Role);
        QCOMPARE(values.variable("height").origin, Origin::Own);
        QCOMPARE(values.inheritedVariable("height").origin, Origin::Behaviour);
    }
};

FOOTLIGHT_TEST(InheritanceTest)
#include "inheritance_test.moc"
