#include "editor/document/place_map.h"
#include "editor/document/tracked_places.h"
#include "tests/editor/document/games.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

/// "gone", or the steps parted by slashes.
QString mapped(std::string_view before, std::string_view after, const JsonPath& path) {
    const Json old = json(before);
    const Json now = json(after);
    const std::optional<JsonPath> found = PlaceMap(old, now)(path);
    QStringList steps;
    for (const JsonStep& step : found.value_or(JsonPath{"gone"}))
        steps.append(step.index ? QString::number(*step.index) : QString::fromStdString(step.key));
    return steps.join('/');
}

/// A scene whose things each carry a mark that the map is not shown, by which its answers are judged.
class MarkedScene {
public:
    explicit MarkedScene(unsigned seed) : random_(seed) {
        for (int i = 0; i < 12; ++i)
            add();
    }

    void change() {
        std::vector<Thing>& list = lists_[below(lists_.size())];
        const std::size_t which = list.empty() ? 0 : below(list.size());
        switch (list.empty() ? 0 : below(5)) {
        case 0: add(); break;
        case 1: list.erase(list.begin() + static_cast<std::ptrdiff_t>(which)); break;
        case 2: std::ranges::shuffle(list, random_); break;
        case 3: list[which].name = ++counter_; break;
        default: list[which].x = ++counter_; break;
        }
    }

    Json json() const {
        Json scene = Json::object();
        for (std::size_t list = 0; list < lists_.size(); ++list) {
            std::vector<Json> items;
            for (const Thing& thing : lists_[list]) {
                // Zones share their names, and walls have none.
                const std::string name = list == 1 ? "pit" : "p" + std::to_string(thing.name);
                items.push_back(list == 2
                                    ? Json::list({Json::ofNumber(thing.x), Json::ofNumber(thing.name)})
                                    : Json::object().set("name", Json::ofText(name)).set("x", Json::ofNumber(thing.x)));
            }
            scene.set(keys[list], Json::list(std::move(items)));
        }
        return scene;
    }

    std::map<int, JsonPath> pathsByMark() const {
        std::map<int, JsonPath> paths;
        for (std::size_t list = 0; list < lists_.size(); ++list) {
            for (std::size_t i = 0; i < lists_[list].size(); ++i)
                paths[lists_[list][i].mark] = {keys[list], i};
        }
        return paths;
    }

private:
    struct Thing {
        int mark;
        int name;
        int x;
    };
    static constexpr std::array keys{"players", "zones", "walls"};

    std::size_t below(std::size_t count) { return random_() % count; }
    void add() {
        std::vector<Thing>& list = lists_[below(lists_.size())];
        ++counter_;
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(below(list.size() + 1)), {counter_, counter_, counter_});
    }

    std::mt19937 random_;
    int counter_ = 0;
    std::array<std::vector<Thing>, 3> lists_;
};

} // namespace

class PlaceMapTest : public QObject {
    Q_OBJECT

private slots:
    void everyThingIsFollowedThroughRandomChanges() {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            MarkedScene scene(seed);
            for (int step = 0; step < 30; ++step) {
                const Json before = scene.json();
                const std::map<int, JsonPath> oldPaths = scene.pathsByMark();
                scene.change();
                const Json after = scene.json();
                const std::map<int, JsonPath> newPaths = scene.pathsByMark();
                PlaceMap map(before, after);
                for (const auto& [mark, path] : oldPaths) {
                    const auto wanted = newPaths.contains(mark) ? std::optional(newPaths.at(mark)) : std::nullopt;
                    QVERIFY2(map(path) == wanted, qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                }
            }
        }
    }

    void oneOfTwoEqualWallsIsNotTakenForTheOther() {
        const char* before = R"({"walls": [[0, 0], [0, 0], [5, 5]]})";
        QCOMPARE(mapped(before, R"({"walls": [[0, 0], [1, 0], [5, 5]]})", {"walls", 1}), "walls/1");
        QCOMPARE(mapped(before, R"({"walls": [[1, 0], [0, 0], [5, 5]]})", {"walls", 1}), "walls/1");
        QCOMPARE(mapped(before, R"({"walls": [[1, 0], [0, 0], [5, 5]]})", {"walls", 0}), "walls/0");
    }

    void aRenameIsSeenBesideAnAddition() {
        QCOMPARE(mapped(R"({"players": [{"name": "a", "x": 3, "y": 4}]})",
                        R"({"players": [{"name": "new", "x": 0, "y": 0}, {"name": "b", "x": 3, "y": 4}]})",
                        {"players", 0, "x"}),
                 "players/1/x");
    }

    void statesAndCuesAreFollowedToOtherParents() {
        const char* before = R"({"machine": {"states": [
            {"name": "a", "cues": [{"on": "click"}, {"on": "done"}]}, {"name": "b", "cues": [{"on": "done"}]}, {"name": "c"}]}})";
        const char* after = R"({"machine": {"states": [
            {"name": "c", "cues": [{"on": "done"}], "states": [{"name": "a", "cues": [{"on": "click"}]}]},
            {"name": "b", "cues": [{"on": "done"}]}]}})";
        const JsonPath a{"machine", "states", 0};
        QCOMPARE(mapped(before, after, a), "machine/states/0/states/0");
        QCOMPARE(mapped(before, after, a / "cues" / 0), "machine/states/0/states/0/cues/0");
        QCOMPARE(mapped(before, after, a / "cues" / 1), "machine/states/0/cues/0");
    }

    void aDeletedStateIsNotTakenForOneThatMovesIntoItsPlace() {
        QCOMPARE(mapped(R"({"machine": {"states": [{"name": "a", "states": [{"name": "b"}]}]}})",
                        R"({"machine": {"states": [{"name": "b"}]}})", {"machine", "states", 0}),
                 "gone");
    }

    void trackedPlacesOutlastHalfTypedTextAndARename() {
        Document document(filesOf({{"scenes/hall.json", R"({"players": [{"name": "a"}, {"name": "b"}]})"}}));
        TrackedPlaces tracked(document);
        connect(&document, &Document::changed, this, [&](const Change& change) { tracked.follow(change); });
        const auto change = [&](const std::function<void(Edit&)>& apply) {
            Edit edit(document, "Edit");
            apply(edit);
            valueOf(edit.commit());
        };
        tracked.set({{"scenes/hall.json", {"players", 1}}});
        change([](Edit& edit) { edit.splice("scenes/hall.json", {13, 13}, R"({"name": "c")"); });
        change([](Edit& edit) { edit.renameFile("scenes/hall.json", "scenes/yard.json"); });
        change([](Edit& edit) { edit.splice("scenes/yard.json", {25, 25}, "}, "); });
        QVERIFY((tracked.places() == std::vector{JsonPlace{"scenes/yard.json", {"players", 2}}}));
        change([](Edit& edit) { edit.removeFile("scenes/yard.json"); });
        QVERIFY(tracked.places().empty());
    }
};

FOOTLIGHT_TEST(PlaceMapTest)
#include "place_map_test.moc"
