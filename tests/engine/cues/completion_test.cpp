#include "engine/cues/completion.h"
#include "engine/image/pixels.h"
#include "tests/samples/sample_files.h"
#include "tests/support/games.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// Its players drop and add their roles' behaviours, variables, machines and sprites.
Texts overridingGame() {
    const std::string sheet(asText(valueOf(encodeImage(blankImage({2, 1}), ImageFormat::Png))));
    return {
        {"game.json", R"({"format": 1, "start": "hall", "vars": {"score": 0, "bag": ["key"]},
            "inputs": {"jump": ["space"]}, "machine": {"enter": ["score = 1"]}})"},
        {"sprites/bat.png", sheet},
        {"sprites/bat.json", R"({"frame_size": [1, 1], "animations": {"flap": {"frames": [0]}}})"},
        {"sprites/rat.png", sheet},
        {"sprites/rat.json", R"({"frame_size": [1, 1], "animations": {"scurry": {"frames": [0]}}})"},
        {"behaviours/hover.json", R"({"vars": {"lift": 1}, "machine": {"update": ["y -= lift"]}})"},
        {"behaviours/bite.json",
         R"({"vars": {"teeth": 2}, "machine": {"states": [{"name": "biting", "enter": ["teeth = 3"]}]}})"},
        {"roles/bat.json", R"j({"sprite": "bat", "behaviours": ["hover"], "vars": {"blood": 0}, "machine": {"states": [
            {"name": "awake", "steps": ["let early = 1", {"each": "all('bat')", "as": "friend", "do": ["let inner = 2", "x = 1"]},
                                        "y = 2", "let late = 3"],
             "cues": [{"on": "hit hero", "if": "true", "do": ["x = 3"]}]}]}})j"},
        {"scenes/hall.json", R"({"vars": {"dust": 0}, "machine": {"enter": ["dust = 1"]}, "players": [
            {"name": "hero", "vars": {"hearts": 3}, "text": "{hearts}"},
            {"name": "biter", "role": "bat", "behaviours": ["bite"], "vars": {"anger": 0}},
            {"name": "loner", "role": "bat", "sprite": "rat", "behaviours": [], "machine": {"enter": ["blood = 1"]}}],
          "zones": [{"name": "pit", "rect": [0, 0, 1, 1]}],
          "portals": [{"name": "door", "rect": [0, 0, 1, 1], "through": "up", "if": "true"}]})"},
        {"scenes/yard.json", R"({"vars": {"rain": 0}, "machine": {"enter": ["rain = 1"]},
          "players": [{"name": "dog", "behaviours": ["bite"], "vars": {"bones": 0}}],
          "zones": [{"name": "pond", "rect": [0, 0, 1, 1]}],
          "portals": [{"name": "gate", "rect": [0, 0, 1, 1], "through": "up"}]})"},
        {"takes/run.json", R"({"expect": [{"tick": 1, "that": "true"}]})"}};
}

Texts gameWithParts() {
    Texts texts = overridingGame();
    texts["sprites/rat.json"] = R"({"points": {"hand": [[0, 0]]}})";
    texts["roles/knight.json"] = R"({"machine": {"enter": ["x = 1"]},
        "parts": [{"name": "sword", "vars": {"wear": 0}, "machine": {"enter": ["x = 1"]}}, {"name": "shield"}]})";
    return texts;
}
#endif

struct Spot {
    std::string file;
    JsonPath path;
    CodeKind kind;
};

void findSpots(const Json& value, const Schema* schema, const Spot& here, std::vector<Spot>& spots) {
    schema = schema ? schema->resolve(value) : nullptr;
    if (value.is(Json::Kind::Text) && codeKindOf(schema) != CodeKind::None)
        spots.push_back({here.file, here.path, codeKindOf(schema)});
    for (std::size_t i = 0; schema && i < value.items.size(); ++i) {
        const Json& item = value.items[i];
        const Field* field = schema->field(item.key);
        const JsonStep step = value.kind == Json::Kind::List ? JsonStep(i) : JsonStep(item.key);
        findSpots(item, field ? field->schema : schema->item, {here.file, here.path / step, {}}, spots);
    }
}

std::vector<Spot> spotsIn(const Project& project) {
    std::vector<Spot> spots;
    for (const FileKind kind : {FileKind::Game, FileKind::Role, FileKind::Behaviour, FileKind::Scene, FileKind::Take}) {
        for (const Item& item : project.items(kind))
            findSpots(item.json(), schemaOf(kind), {item.path, {}, {}}, spots);
    }
    return spots;
}

Continuations offeredAt(const SharedGame& game, const Spot& spot, const std::string& typed) {
    return continuationsOf(Inquiry(game, game->project.source(spot.file), spot.path), typed, spot.kind,
                           [](std::string_view name, std::string_view start) { return name.starts_with(start); });
}

/// Compiles the whole game with `code` at the spot, in a list before what was there, and gives the errors that begin
/// no later than `end` of the code.
QString errorsWith(const SharedGame& game, const Spot& spot, const std::string& code, std::size_t end) {
    const SourceFile& source = *game->project.source(spot.file);
    const Span old = valueAt(source.root(), spot.path).span;
    const bool isInList = spot.kind == CodeKind::Statement;
    const std::string written = toJsonText(Json::ofText(code));
    GameFiles files = game->project.files();
    files[spot.file] = fileInMemory(share(
        std::string(source.text()).replace(old.begin, isInList ? 0 : old.size(), written + (isInList ? "," : ""))));
    const std::size_t last = old.begin + toJsonText(Json::ofText(code.substr(0, end))).size() - 1;
    QString errors;
    for (const Diagnostic& error :
         compile(Project(files, &game->project), {.takes = true, .cache = game->cache}).diagnostics) {
        if (error.place.file == spot.file && error.place.span.begin >= old.begin && error.place.span.begin < last)
            errors += QString::fromStdString(code + " gives " + toText(error) + '\n');
    }
    return errors;
}

/// Code around a value of any type, which suits the spot.
std::pair<std::string, std::string> wrappingAt(const Spot& spot) {
    if (spot.kind == CodeKind::Markup)
        return {"{", "}"};
    if (spot.kind == CodeKind::Statement)
        return {"let it = '{", "}'"};
    if (spot.path.back().key == "choose" || spot.path.back().key == "text")
        return {"'{", "}'"};
    if (spot.path.back().key == "each")
        return {"['{", "}']"};
    return {"len('{", spot.path.back().key == "repeat" ? "}')" : "}') > 0"};
}

/// Takes up an offer, in code where its type does not matter.
QString errorsOfOffer(const SharedGame& game, const Spot& spot, const std::string& typed, const Meaning& offer,
                      const std::string& ending) {
    std::string code = typed + offer.code;
    std::size_t end = code.size();
    if (offer.sort == Meaning::Sort::Call) {
        // Arguments are the user's to write.
        const std::size_t count =
            offer.function ? offer.function->parameters.size() : findBuiltin(offer.code)->parameters.size();
        code += '(';
        for (std::size_t i = 0; i < count; ++i)
            code += i == 0 ? "unwritten" : ", unwritten";
        code += ')';
    }
    return errorsWith(game, spot, code + ending, end);
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

    SharedGame game_;

    QStringList offers(const Spot& spot, const std::string& typed) const {
        QStringList names;
        for (const Meaning& option : offeredAt(game_, spot, typed).options)
            names << QString::fromStdString(option.code);
        return names;
    }

private slots:
    void initTestCase() {
        const Compilation compiled = compile(Project(filesOf(overridingGame())), {.takes = true});
        QVERIFY2(compiled.diagnostics.empty(),
                 compiled.diagnostics.empty() ? "" : toText(compiled.diagnostics[0]).c_str());
        game_ = compiled.game;
    }

    void nothingThatIsOfferedIsRefused_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("overriding") << QString();
        for (const auto& entry : std::filesystem::directory_iterator(samplesFolder())) {
            if (const std::string name = toText(entry.path().filename());
                std::filesystem::exists(entry.path() / "game.json"))
                QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void nothingThatIsOfferedIsRefused() {
        QFETCH(const QString, sample);
        const SharedGame game = sample.isEmpty() ? game_ : compile(openSample(sample)).game;
        const std::vector<Spot> spots = spotsIn(game->project);
        const std::vector<std::pair<std::string, std::string>> openings{{"", ""},
                                                                        {"", ""},
                                                                        {"", ""},
                                                                        {"self.", ""},
                                                                        {"other.", ""},
                                                                        {"scene.", ""},
                                                                        {"game.", ""},
                                                                        {"hero.", ""},
                                                                        {"all('hero')[0].", ""},
                                                                        {"in('", "')"},
                                                                        {"held('", "')"},
                                                                        {"count('", "')"},
                                                                        {"hero.in('", "')"},
                                                                        {"animation == '", "'"},
                                                                        {"hero.sprite == '", "'"},
                                                                        {"scene.name == '", "'"}};
        const std::vector<std::pair<std::string, std::string>> statements{
            {"", ""}, {"other.", ""}, {"emerge('", "')"}, {"play('", "')"}, {"animation = '", "'"}, {"align = '", "'"}};
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat
        const auto pick = [&](const auto& list) { return list[random() % list.size()]; };
        int tried = 0;
        for (int round = 0; round < (sample.isEmpty() ? 500 : 40) && !spots.empty(); ++round) {
            const Spot spot = pick(spots);
            auto [typed, ending] = pick(openings);
            const bool beginsStatement = spot.kind == CodeKind::Statement && random() % 3 == 0;
            if (spot.kind == CodeKind::Trigger) {
                typed = pick(std::vector<std::string>{"hit ", "portal ", "click ", "press "});
                ending = "";
            } else if (beginsStatement) {
                std::tie(typed, ending) = pick(statements);
            } else {
                const auto [before, after] = wrappingAt(spot);
                typed.insert(0, before);
                ending += after;
            }
            std::vector<Meaning> options = offeredAt(game, spot, typed).options;
            // The game's own names are the ones at risk, so they are tried most.
            const bool ownOnly = random() % 3 > 0;
            std::erase_if(options, [&](const Meaning& option) {
                const bool isOwn = option.sort == Meaning::Sort::Variable || option.sort == Meaning::Sort::Player ||
                                   option.sort == Meaning::Sort::Let || option.sort == Meaning::Sort::Word ||
                                   option.function;
                const bool isAction = option.sort == Meaning::Sort::Call &&
                                      (option.function ? option.function->acts
                                                       : findBuiltin(option.code)->form != BuiltinInfo::Form::Function);
                if (beginsStatement && ending.empty())
                    return !isAction;
                return isReserved(option.code) || (ownOnly && !isOwn);
            });
            if (options.empty())
                continue;
            ++tried;
            QCOMPARE(errorsOfOffer(game, spot, typed, pick(options), ending), QString());
        }
        QVERIFY(spots.empty() || tried > 10);
    }

    void whatEveryUserOfTheCodeHasIsOffered() {
        const Spot role{"roles/bat.json", {"machine", "states", 0, "cues", 0, "do", 0}, CodeKind::Statement};
        QCOMPARE(offers(role, "x = blo"), (QStringList{"blood", "blocked"}));
        // One bat lacks the behaviour, and only one has the variable.
        QCOMPARE(offers(role, "x = lif"), QStringList());
        QCOMPARE(offers(role, "x = anger"), QStringList());
        // The cue is for hitting the hero.
        QCOMPARE(offers(role, "x = other.hea"), QStringList{"hearts"});
        QCOMPARE(offers(role, "x = other.bon"), QStringList());
        QCOMPARE(offers(role, "x = spawn('bat', 0, 0).hea"), QStringList());
        const Spot loner{"scenes/hall.json", {"players", 2, "machine", "enter", 0}, CodeKind::Statement};
        QCOMPARE(offers(loner, "x = lif"), QStringList());
        QCOMPARE(offers(loner, "animation = '"), QStringList{"scurry"});
        QCOMPARE(offers(loner, "biter.animation = '"), QStringList{"flap"});
        QCOMPARE(offers(loner, "x = biter.te"), (QStringList{"text", "teeth"}));
        QCOMPARE(offers(loner, "x = do"), QStringList());
        QCOMPARE(offers(loner, "x = scene.du"), QStringList{"dust"});
        QCOMPARE(offers(loner, "x = scene.ra"), QStringList());
        QCOMPARE(offers(loner, "emerge('"), QStringList{"door"});
        const Spot hover{"behaviours/hover.json", {"machine", "update", 0}, CodeKind::Statement};
        QCOMPARE(offers(hover, "x = lif"), QStringList{"lift"});
        QCOMPARE(offers(hover, "x = do"), QStringList{"dog"});
    }

    void aLetIsOfferedOnlyWhileItLasts() {
        const auto letsAt = [&](const JsonPath& path) {
            QStringList names;
            const Spot spot{"roles/bat.json", JsonPath{"machine", "states", 0} / path, CodeKind::Statement};
            for (const Meaning& option : offeredAt(game_, spot, "x = ").options)
                if (option.sort == Meaning::Sort::Let)
                    names << QString::fromStdString(option.code);
            return names.join(' ');
        };
        QCOMPARE(letsAt({"steps", 0}), "");
        QCOMPARE(letsAt({"steps", 1, "each"}), "early");
        QCOMPARE(letsAt({"steps", 1, "do", 1}), "early friend inner");
        QCOMPARE(letsAt({"steps", 2}), "early");
        QCOMPARE(letsAt({"steps", 9}), "early late");
        QCOMPARE(letsAt({"enter", 0}), "");
    }

    void thePlaceDecidesWhatCanBeCalled() {
        const JsonPath state{"machine", "states", 0};
        const Spot steps{"roles/bat.json", state / JsonPath{"steps", 2}, CodeKind::Statement};
        const Spot cue{"roles/bat.json", state / JsonPath{"cues", 0, "do", 0}, CodeKind::Statement};
        const Spot director{"scenes/hall.json", {"machine", "enter", 0}, CodeKind::Statement};
        QCOMPARE(offers(steps, "wai"), (QStringList{"wait_for_sequence", "wait"}));
        QCOMPARE(offers(cue, "wai"), QStringList());
        QCOMPARE(offers(cue, "x = spaw"), QStringList{"spawn"});
        QCOMPARE(offers({cue.file, state / JsonPath{"cues", 0, "if"}, CodeKind::Expression}, "spaw"), QStringList());
        QCOMPARE(offers(director, "to_fr"), QStringList());
        QCOMPARE(offers(director, "all('bat')[0].to_fr"), QStringList{"to_front"});
        QCOMPARE(offers(director, "game.bag.ad"), QStringList{"add"});
        QCOMPARE(offers(director, "dust = game.bag.has('a') a"), QStringList{"and"});
        QCOMPARE(offers(steps, "tween('game.s"), QStringList{"game.score"});
        QCOMPARE(offers(steps, "tween('vi"), QStringList());
        QCOMPARE(offers(steps, "go(x > 1 ? 'y"), QStringList{"yard"});
    }

    void aLackingVariableGetsTheTypeThatCompiles_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("lacking");
        const auto row = [](const char* code, const char* lacking) { QTest::newRow(code) << code << lacking; };
        row("speed += 1", "speed 0");
        row("word = 'hi'", "word ''");
        row("word = hero.name", "word ''");
        row("visible = game.won and speed > 2", "game.won false, speed 0");
        row("done = a == b", "done false, a 0, b 0");
        row("target = hero", "target null");
        row("go(scene.next)", "scene.next {'scene': null}");
        row("keys.add('gold')", "keys {'list': 'text'}");
        row("x = marks[0]", "marks {'list': 'number'}");
        row("x = speed + play('none')", "speed 0");
        for (const char* code : {"x = paddle.x", "score += 1", "fly(tick)", "x = bat", "x = (", "x = hero.mana",
                                 "x = camera.zoom", "play('thud')", "x = blood"})
            row(code, "");
    }

    void aLackingVariableGetsTheTypeThatCompiles() {
        QFETCH(const QString, code);
        QFETCH(const QString, lacking);
        const Inquiry inquiry(game_, game_->project.source("roles/bat.json"), {"machine"});
        QStringList found;
        for (const LackingVariable& variable : inquiry.lackingIn(code.toStdString(), CodeKind::Statement))
            found << QString::fromStdString(variable.code() + ' ' + toJsonText(variable.firstValue));
        QCOMPARE(found.join(", ").replace(QChar(0x22), '\''), lacking);
    }

    void partsAndPointsAreOffered() {
        const SharedGame game = compile(Project(filesOf(gameWithParts()))).game;
        const auto offers = [&](const JsonPath& owner, const std::string& typed, std::string_view name) {
            const Spot spot{"roles/knight.json", owner / JsonPath{"machine", "enter", 0}, CodeKind::Statement};
            return std::ranges::count(offeredAt(game, spot, typed).options, name, &Meaning::code) == 1;
        };
        const JsonPath sword{"parts", 0};
        QVERIFY(offers({}, "", "sword"));
        QVERIFY(!offers({}, "", "wear"));
        QVERIFY(offers({}, "log(count('", "shield"));
        QVERIFY(offers(sword, "", "wear"));
        QVERIFY(offers(sword, "parent.", "shield"));
        QVERIFY(offers(sword, "attach(parent, '", "hand"));
    }

    void halfTypedCodeHasTokens() {
        const auto kindsOf = [](std::string_view code, CodeKind kind) {
            QString letters;
            for (const Token& token : tokenize(code, kind))
                letters += "NPBKG1TQS"[static_cast<int>(token.kind)];
            return letters;
        };
        QCOMPARE(kindsOf("x += größe * 1.5e-3 + abs(game.n", CodeKind::Statement), "PSNS1SBSKSN");
        QCOMPARE(kindsOf("say('a {held('b')} c", CodeKind::Statement), "BSQTSBSQTQSST");
        QCOMPARE(kindsOf("It's {tick} o'clock", CodeKind::Markup), "TSKST");
        QCOMPARE(kindsOf("after 2s", CodeKind::Trigger), "G1");
        QCOMPARE(kindsOf("hit old wall", CodeKind::Trigger), "GT");
    }
};

FOOTLIGHT_TEST(CompletionTest)
#include "completion_test.moc"
