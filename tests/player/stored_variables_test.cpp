#include "engine/base/maths.h"
#include "engine/project/former_names.h"
#include "engine/sim/storage/stored_variables.h"
#include "tests/player/counter_game.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Json json(std::string_view text) {
    return valueOf(parseJson(text));
}

/// A version of a game. It always has the scene "hall".
SharedGame version(const std::string& saved, const Renames& renames = {}, const std::vector<std::string>& scenes = {}) {
    Json settings = json(R"({"format": 1, "start": "hall", "saved": )" + saved + "}");
    Json list = Json::list();
    for (const Rename& rename : renames)
        list.items.push_back(toJson(rename));
    Texts texts{{"game.json", toJsonText(settings.set("renamed", list))}, {"scenes/hall.json", "{}"}};
    for (const std::string& scene : scenes)
        texts["scenes/" + scene + ".json"] = "{}";
    return playable(texts);
}

/// What a run of the game starts with.
std::string seenBy(const SharedGame& game, const Json& stored) {
    return toJsonText(World(game, {.saved = readStored(*game, stored)}).saved());
}

/// One running copy of a game.
class Copy {
public:
    Copy(SharedGame game, Json& stored) : game_(std::move(game)), stored_(stored), last_(readStored(*game_, stored)) {}

    void change(std::string_view name, std::string_view value) {
        Json now = last_;
        now.set(name, json(value));
        stored_ = json(toJsonText(updateStored(*game_, stored_, last_, now)));
        last_ = now;
    }

private:
    SharedGame game_;
    Json& stored_;
    Json last_;
};

constexpr const char* rooms = R"({"last": {"scene": "hall"}, "seen": {"list": "scene"}})";

} // namespace

class StoredVariablesTest : public QObject {
    Q_OBJECT

private slots:
    void unknownVariablesAndOtherTypesAreKept() {
        Json stored = json(R"({"gone": [1], "best": "Ann", "times": ["a"]})");
        const SharedGame game = version(R"({"best": 5, "times": [0]})");
        QCOMPARE(seenBy(game, stored), R"({"best": 5, "times": [0]})");
        for (const char* best : {"6", "7"})
            Copy(game, stored).change("best", best);
        Copy(game, stored).change("times", "[8]");
        QCOMPARE(seenBy(game, stored), R"({"best": 7, "times": [8]})");
        QCOMPARE(seenBy(version(R"({"gone": [0], "best": "", "times": [""]})"), stored),
                 R"({"gone": [1], "best": "Ann", "times": ["a"]})");
        QCOMPARE(toJsonText(stored["earlier values"]), R"({"best": ["Ann"], "times": [["a"]]})");
    }

    void aMissingSceneCostsOnlyItsOwnItem() {
        Json stored = json(R"({"last": "cave", "seen": ["hall", "cave", "yard"]})");
        const SharedGame demo = version(rooms, {}, {"yard", "loft"});
        QCOMPARE(seenBy(demo, stored), R"({"last": "hall", "seen": ["hall", "yard"]})");
        Copy copy(demo, stored);
        copy.change("seen", R"(["hall", "yard", "loft"])");
        copy.change("seen", R"(["hall", "loft"])");
        QCOMPARE(seenBy(version(rooms, {}, {"cave", "yard", "loft"}), stored),
                 R"({"last": "cave", "seen": ["hall", "cave", "loft"]})");
        copy.change("last", R"("loft")");
        QCOMPARE(seenBy(version(rooms, {}, {"cave"}), stored), R"({"last": "cave", "seen": ["hall", "cave"]})");
    }

    void innerListsKeepTheirItemsToo() {
        Json stored = json(R"({"ways": [["cave", "hall"], ["hall"]]})");
        Copy(version(R"({"ways": {"list": {"list": "scene"}}})"), stored)
            .change("ways", R"([["hall", "hall"], ["hall"], []])");
        QCOMPARE(toJsonText(stored), R"({"ways": [["cave", "hall", "hall"], ["hall"], []]})");
    }

    void twoCopiesKeepEachOthersChanges() {
        const SharedGame game = version(R"({"best": 0, "muted": false, "medals": ["tin"], "times": [0, 0, 0]})");
        Json stored;
        Copy one(game, stored);
        Copy other(game, stored);
        one.change("best", "900");
        other.change("muted", "true");
        one.change("medals", R"(["tin", "gold", "iron"])");
        other.change("medals", R"(["tin", "iron"])");
        other.change("medals", R"(["iron", "wood"])");
        one.change("times", "[31, 0, 0]");
        other.change("times", "[0, 0, 47]");
        one.change("times", "[29, 0, 0]");
        QCOMPARE(seenBy(game, stored),
                 R"({"best": 900, "muted": true, "medals": ["iron", "gold", "wood"], "times": [29, 0, 47]})");
    }

    void aLoneCopyReadsBackJustWhatItWrote() {
        const SharedGame game = version(R"({"ways": {"list": {"list": "scene"}}})", {}, {"yard"});
        Random random(5);
        const auto upTo = [&](int most) { return static_cast<int>(random.fraction() * (most + 1)); };
        Json stored = json(R"({"ways": [["cave"], 7, ["hall", "cave"]]})");
        Copy copy(game, stored);
        for (int round = 0; round < 500; ++round) {
            Json ways = Json::list();
            for (int way = upTo(4); way > 0; --way) {
                Json& scenes = ways.items.emplace_back(Json::list());
                for (int scene = upTo(3); scene > 0; --scene)
                    scenes.items.push_back(Json::ofText(upTo(1) == 0 ? "hall" : "yard"));
            }
            copy.change("ways", toJsonText(ways));
            QCOMPARE(toJsonText(readStored(*game, stored)["ways"]), toJsonText(ways));
        }
    }

    void assetsFollowTheirRenames() {
        Json stored = json(R"({"last": "Cave", "seen": ["yard", "cave"]})");
        const SharedGame old = version(rooms, {}, {"cave", "yard"});
        const SharedGame swapped = version(
            rooms, {{"scene", "cave", "x"}, {"scene", "yard", "cave"}, {"sprite", "x", "y"}, {"scene", "x", "yard"}},
            {"cave", "yard"});
        QCOMPARE(seenBy(swapped, stored), R"({"last": "yard", "seen": ["cave", "yard"]})");
        Copy(swapped, stored).change("last", R"("cave")");
        QCOMPARE(seenBy(swapped, stored), R"({"last": "cave", "seen": ["cave", "yard"]})");
        QCOMPARE(seenBy(old, stored), R"({"last": "yard", "seen": ["yard", "cave"]})");
        Copy(old, stored).change("last", R"("cave")");
        QCOMPARE(seenBy(swapped, stored), R"({"last": "yard", "seen": ["cave", "yard"]})");
    }

    void whatIsMadeAnewUnderItsOldNameKeepsItsValue() {
        const SharedGame remade = version(R"({"best": 0, "last": {"scene": null}})",
                                          {{"saved", "variable", "best"}, {"scene", "cave_2", "cave"}}, {"cave"});
        QCOMPARE(seenBy(remade, json(R"({"best": 9, "last": "cave"})")), R"({"best": 9, "last": "cave"})");
    }

    void aRenameOntoADroppedNameKeepsBothValues() {
        Json stored = json(R"({"a": 1, "b": 2})");
        const SharedGame later = version(R"({"b": 0})", {{"saved", "a", "b"}});
        QCOMPARE(seenBy(later, stored), R"({"b": 1})");
        Copy(later, stored).change("b", "3");
        QCOMPARE(seenBy(version(R"({"a": 0, "b": 0})"), stored), R"({"a": 3, "b": 2})");
    }

    void aRenameThatWasUndoneIsTakenBack() {
        Json stored = json(R"({"best": 1})");
        Copy(version(R"({"record": 0})", {{"saved", "best", "record"}}), stored).change("record", "2");
        QCOMPARE(seenBy(version(R"({"top": 0})", {{"saved", "best", "top"}}), stored), R"({"top": 2})");
    }

    /// Four names go round among up to three variables, so chains, swaps, renaming back and reuse all come up.
    void versionsTakeTurnsWithTheSameData() {
        Random random(11);
        const auto below = [&](std::size_t count) { return static_cast<std::size_t>(random.fraction() * count); };
        for (int history = 0; history < 12; ++history) {
            std::vector<std::string> names{"a", "b", "c", "d"};
            Renames renames;
            std::vector<std::pair<SharedGame, std::vector<std::string>>> versions;
            for (std::size_t count : {1, 1, 2, 2, 2, 3, 3, 3}) {
                const std::size_t which = below(versions.empty() ? 1 : versions.back().second.size());
                const std::size_t unused = count + below(names.size() - count);
                renames.push_back({"saved", names[which], names[unused]});
                std::swap(names[which], names[unused]);
                Json saved = Json::object();
                for (std::size_t i = 0; i < count; ++i)
                    saved.set(names[i], Json::ofNumber(0));
                versions.emplace_back(version(toJsonText(saved), renames),
                                      std::vector(names.begin(), names.begin() + static_cast<int>(count)));
                // A later variable may take a name that was another's.
                if (count < 3)
                    std::swap(names[count], names[count + below(names.size() - count)]);
            }
            Json stored;
            std::array<double, 3> truth{};
            for (int run = 1; run <= 30; ++run) {
                const auto& [game, own] = versions[below(std::min<std::size_t>(run, versions.size()))];
                const Json seen = readStored(*game, stored);
                for (std::size_t i = 0; i < own.size(); ++i)
                    QCOMPARE(seen[own[i]].number, truth[i]);
                const std::size_t which = below(own.size());
                truth[which] = run;
                Copy(game, stored).change(own[which], std::to_string(run));
            }
        }
    }
};

FOOTLIGHT_TEST(StoredVariablesTest)
#include "stored_variables_test.moc"
