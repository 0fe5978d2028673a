// Plays the small games in cases/*.json. A case has `game`, `scene` and other `files`, then any keys of a take, and
// what must come of it: `log` and `sounds` (as "TICK: text"), `order`, `picture`, `ends`, `fault`, or `problems`.

#include "engine/audio/wav.h"
#include "engine/cues/builtins.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "engine/sim/snapshot/world_bytes.h"
#include "tests/support/games.h"
#include "tests/support/slots.h"

#include <QRegularExpression>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr std::string_view inkLetters = ".rgbwh";
const Palette inks{{0, 0, 0}, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}, {128, 0, 0}};

QString toQt(std::string_view text) {
    return QString::fromStdString(std::string(text));
}

QStringList textsIn(const Json& list) {
    QStringList texts;
    for (const Json& item : list.items)
        texts << toQt(item.text);
    return texts;
}

SharedBytes pictureOf(const Json& rows) {
    Image image{{static_cast<int>(rows[0].text.size()), static_cast<int>(rows.items.size())}, inks};
    for (const Json& row : rows.items) {
        for (const char letter : row.text)
            image.pixels.push_back(static_cast<std::uint8_t>(inkLetters.find(letter)));
    }
    return share(valueOf(encodeImage(image, ImageFormat::Pcx)));
}

/// Dark reds all count as "h", so that cases need not know how blending rounds.
QStringList lettersOf(const Frame& frame) {
    QStringList rows(frame.size().height);
    for (std::size_t i = 0; i < frame.pixels().size(); ++i) {
        const Color color = frame.pixels()[i];
        const auto ink = std::ranges::find(inks, std::abs(color.r - 128) <= 1 && color.g == 0 ? inks.back() : color);
        rows[static_cast<int>(i) / frame.size().width] += ink == inks.end() ? '?' : inkLetters[ink - inks.begin()];
    }
    return rows;
}

Project projectOf(const Json& json) {
    Json settings = valueOf(parseJson(R"({"format": 1, "start": "main", "size": [6, 3]})"));
    for (const Json& member : json["game"].items)
        settings.set(member.key, member);
    GameFiles files{{"game.json", fileInMemory(share(toJsonText(settings)))},
                    {"scenes/main.json", fileInMemory(share(json["scene"] ? toJsonText(json["scene"]) : "{}"))}};
    if (toQt(toJsonText(json)).contains(QRegularExpression("\\btile\\b")))
        files["sprites/tile.pcx"] = fileInMemory(pictureOf(valueOf(parseJson(R"(["rr", "rr"])"))));
    for (const Json& file : json["files"].items) {
        files[file.key] = fileInMemory(file.key.ends_with(".pcx")   ? pictureOf(file)
                                       : file.key.ends_with(".wav") ? share(wav::encode({8000, 1, {0, 99, 0}}))
                                       : file.is(Json::Kind::Text)  ? share(file.text)
                                                                    : share(toJsonText(file)));
    }
    return Project(files);
}

Take takeOf(const Game& game, const Json& json) {
    Json take = Json::object();
    for (const char* key : {"seed", "locale", "saved", "ticks", "input", "expect"}) {
        if (json[key])
            take.set(key, json[key]);
    }
    return valueOf(readTake(game, SourceFile("take.json", fileInMemory(share(toJsonText(take))), FileKind::Take)));
}

struct Outcome {
    World world;
    QStringList log{};
    QStringList sounds{};
};

/// How each tick gets the world that the last one left.
enum class Handover { Straight, Copied, Written, Saved };

Outcome play(const SharedGame& game, const Take& take, Handover handover) {
    Outcome outcome{World(game, startOf(*game, take))};
    World& world = outcome.world;
    std::optional<World> original; // Goes on sharing with its copy, as a snapshot would.
    SoundId music;
    while (true) {
        const auto stamped = [&](std::string_view text) { return QString::number(world.tick()) + ": " + toQt(text); };
        for (const std::string& line : world.report().log)
            outcome.log << stamped(line);
        for (const auto& effect : world.report().sounds)
            outcome.sounds << stamped(game->nameOf(effect.sound)) + " at " + QString::number(effect.volume);
        if (std::exchange(music, world.soundtrack().music) != world.soundtrack().music)
            outcome.sounds << stamped("music " + (music ? game->nameOf(music) : "stops"));
        if (world.tick() >= take.ticks || world.status() != World::Status::Playing)
            return outcome;
        if (handover == Handover::Copied)
            original = std::exchange(world, World(world));
        else if (handover == Handover::Written)
            world = valueOf(readWorld(game, writeWorld(world)));
        handover == Handover::Saved ? stepThroughSlot(world, take.input) : stepWith(world, take.input);
    }
}

std::map<std::string, Json> allCases() {
    std::map<std::string, Json> cases;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "tests/engine/sim/cases")) {
        const SourceFile file(toText(entry.path()), fileOnDisk(entry.path()), FileKind::Strings);
        if (!file.root())
            throw std::runtime_error(toText(file.diagnostics()[0]));
        const Json all = valueOf(parseJson(file.text()));
        for (const Json& json : all.items)
            cases[entry.path().stem().string() + ": " + json.key] = json;
    }
    return cases;
}

void verifyProblems(const Diagnostics& found, const Json& wanted) {
    QStringList lines;
    for (const Diagnostic& diagnostic : found)
        lines << toQt(toText(diagnostic));
    QVERIFY2(lines.size() == std::ssize(wanted.items), qPrintable(lines.join('\n')));
    for (const QString& part : textsIn(wanted))
        VERIFY_CONTAINS(lines.join('\n'), part);
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

    std::map<std::string, Json> cases_ = allCases();

private slots:
    void holds_data() {
        QTest::addColumn<bool>("unused");
        for (const auto& [name, json] : cases_)
            QTest::newRow(name.c_str()) << true;
    }

    void holds() {
        const Json& json = cases_.at(QTest::currentDataTag());
        const Json& problems = json["problems"];
        const Compilation compilation = compile(projectOf(json), {.warnings = static_cast<bool>(problems)});
        verifyProblems(compilation.diagnostics, problems);
        if (problems || QTest::currentTestFailed()) {
            // However faulty a game is, the editor can show its scenes.
            Frame frame;
            draw(World::staged(compilation.game, compilation.game->findScene("main")), frame);
            return;
        }
        QVERIFY2(json["log"] || json["expect"] || json["picture"] || json["fault"] || json["order"] || json["sounds"],
                 "the case asserts nothing");
        const Take take = takeOf(*compilation.game, json);
        std::optional<std::uint64_t> hash;
        std::string story;
        for (const Handover handover : {Handover::Straight, Handover::Copied, Handover::Written, Handover::Saved}) {
            // A game that loads by itself would be taken back to before that.
            if (handover == Handover::Saved && toJsonText(json).find("\"load(") != std::string::npos)
                break;
            const auto [world, log, sounds] = play(compilation.game, take, handover);
            verifyProblems(world.fault() ? Diagnostics{*world.fault()} : Diagnostics(),
                           json["fault"] ? Json::list({json["fault"]}) : Json());
            QVERIFY2(log == textsIn(json["log"]), qPrintable(log.join(" | ")));
            QVERIFY2(sounds == textsIn(json["sounds"]), qPrintable(sounds.join(" | ")));
            if (world.fault())
                return;
            QCOMPARE(world.tick(), json["ends"].integerOr(take.ticks));
            if (handover == Handover::Saved) {
                QCOMPARE(storyOf(world) + lookOf(world), story);
                break;
            }
            story = storyOf(world) + lookOf(world);
            QCOMPARE(hashOf(world), hash.value_or(hashOf(world)));
            hash = hashOf(world);
            Frame frame;
            draw(world, frame);
            QVERIFY2(!json["picture"] || lettersOf(frame) == textsIn(json["picture"]),
                     qPrintable(lettersOf(frame).join(' ')));
            QStringList order;
            for (const PlayerId player : world.players())
                order << toQt(world.name(player));
            QVERIFY2(!json["order"] || order == textsIn(json["order"]), qPrintable(order.join(' ')));
        }
        for (const TakeFailure& failure : checkTake(compilation.game, take))
            QFAIL(toText(failure.diagnostic).c_str());
    }

    void everyActionHasATitle() {
        for (const BuiltinInfo& info : builtins()) {
            const bool isAction = info.form == BuiltinInfo::Form::Action || info.form == BuiltinInfo::Form::TimedAction;
            QVERIFY2(isAction != std::string_view(info.title.english).empty(), info.name.data());
        }
    }

    void everyTriggerActionFunctionAndPropertyHasACase() {
        QString played;
        for (const auto& [name, json] : cases_)
            played += json["problems"] || json["fault"] ? "" : toQt(toJsonText(json));
        const auto isUsed = [&](const QString& pattern) { return played.contains(QRegularExpression(pattern)); };
        for (const BuiltinInfo& info : builtins()) {
            const bool isCalled = info.form < BuiltinInfo::Form::Value;
            QVERIFY2(isUsed("\\b" + toQt(info.name) + (isCalled ? "\\(" : "\\b")), info.name.data());
        }
        for (const TriggerInfo& info : triggers().subspan(1))
            QVERIFY2(isUsed("\"on\": \"" + toQt(info.word) + "\\b"), info.word.data());
        for (const PropertyInfo& info : properties())
            QVERIFY2(isUsed("\\b" + toQt(info.field.key) + "\\b"), info.field.key.data());
    }
};

FOOTLIGHT_TEST(CasesTest)
#include "cases_test.moc"
