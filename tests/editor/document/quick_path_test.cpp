// What a document works out by following changes must be what its files give when they are read afresh.

#include "engine/base/maths.h"
#include "engine/base/strings.h"
#include "engine/draw/draw.h"
#include "tests/editor/document/games.h"

#include <QSignalSpy>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr std::array scenes{"scenes/hall.json", "scenes/hud.json", "scenes/yard.json"};

std::string stripes(Size size) {
    Image image = valueOf(decodeImage(asBytes(encoded(size))));
    for (std::size_t index = 0; index < image.pixels.size(); ++index)
        image.pixels[index] = static_cast<std::uint8_t>(7 * index + 1);
    return std::string(asText(valueOf(encodeImage(image, ImageFormat::Pcx))));
}

Texts gameOf(bool isLarge) {
    const std::string row = "[0, 1,2, 3, -1,  10, 11, 4, 5]";
    return {
        {"game.json", R"({"format": 1, "start": "hall", "size": [64, 48], "vars": {"score": 3}})"},
        {scenes[0], R"({"background": "sky", "players": [{"name": "map", "sprite": "tiles", "tiles": [)" + row + ",\n" +
                        row + ",\n" + row +
                        R"(]}, {"name": "hero", "role": "hero"}, {"name": "sign", "text": "Hi"}]})"},
        {scenes[1], R"({"players": [{"name": "a"}, {"name": "b"}, {"name": "sign", "text": "{hero.lives}"}]})"},
        {scenes[2], R"({"vars": {"wind": 2}, "players": [{"name": "crow", "tags": ["bird"], "vars": {"wings": 2}},
                        {"name": "dog", "sprite": "hero"}, {"name": "sign", "text": "{wind}"}]})"},
        {"roles/hero.json", R"({"sprite": "hero", "animation": "idle", "vars": {"lives": 5}, "x": 30})"},
        {"roles/ghost.json", R"({"tags": ["spooky"], "sprite": "tiles", "frame": 2})"},
        {"sprites/hero.pcx", stripes({16, 8})},
        {"sprites/hero.json", R"({"frame_size": [8, 8], "animations": {"idle": {"frames": [1]}}})"},
        {"sprites/tiles.pcx", stripes({16, 12})},
        {"sprites/tiles.json", R"({"frame_size": [4, 4]})"},
        {"backgrounds/sky.pcx", stripes({64, 40})},
        {"takes/run.json", R"({"ticks": 1})" + std::string(isLarge ? 100'000 : 0, ' ')},
    };
}

void spellOut(QStringList& lines, const Json& json) {
    lines << QString::fromStdString(std::to_string(static_cast<int>(json.kind)) + (json.rejected ? " rejected " : " ") +
                                    json.key + ' ' + json.text + ' ' + formatNumber(json.number) + ' ' +
                                    std::to_string(json.span.begin) + ' ' + std::to_string(json.span.end) + ' ' +
                                    std::to_string(json.keySpan.begin));
    for (const Json& item : json.items)
        spellOut(lines, item);
}

QStringList spelt(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& diagnostic : diagnostics)
        lines << QString::fromStdString(toText(diagnostic));
    return lines;
}

QStringList spelt(const Project& project) {
    QStringList lines = spelt(project.diagnostics());
    for (const FileKindInfo& kind : fileKinds()) {
        for (const Item& item : project.items(kind.kind)) {
            lines << QString::fromStdString(item.name + ' ' + item.path + ' ' + std::to_string(item.index));
            spellOut(lines, item.json());
        }
    }
    for (const auto& [path, content] : project.files())
        lines << QString::number(project.source(path) && project.source(path)->content() == content);
    return lines;
}

#ifndef Q_MOC_RUN
Texts litCave() {
    return {{"game.json", R"({"format": 1, "start": "cave"})"},
            {"scenes/cave.json", R"({"color": "#ffffff", "darkness": 1, "walls": [[60, 40, 8, 20]],
                "portals": [{"name": "door", "rect": [0, 40, 8, 20], "through": "left"}],
                "players": [{"name": "lamp", "x": 50, "y": 50, "light": 60, "light_shadows": true}]})"}};
}
#endif

Frame pixelsOf(const SharedGame& game, std::string_view scene) {
    Frame frame;
    draw(World::staged(game, game->findScene(scene)), frame);
    return frame;
}

class Monkey {
public:
    Monkey(const GameFolder& folder, Document& document, int seed)
        : folder_(folder), document_(document), random_(seed) {}

    void act() {
        switch (random_.below(12)) {
        case 0: document_.undo(); break;
        case 1: document_.redo(); break;
        case 2: changeOnDisk(); break;
        case 3: typeAndMaybeUndo(); break;
        default: edit();
        }
    }

private:
    const char* oneOf(std::initializer_list<const char*> options) {
        return options.begin()[random_.below(options.size())];
    }
    int below(int limit) { return static_cast<int>(random_.below(limit)); }

    void edit() {
        Edit edit(document_, "Edit");
        for (int count = 1 + below(2); count > 0; --count) {
            change(edit);
            if (below(3) == 0) {
                edit.preview();
                document_.checkSoon();
                document_.stagedGame("hall");
            }
        }
        if (below(8) > 0)
            static_cast<void>(edit.commit());
    }

    void change(Edit& edit) {
        const char* scene = scenes[random_.below(scenes.size())];
        const JsonPath player{"players", below(2)};
        const JsonPath tiles{"players", 0, "tiles"};
        std::vector<int> row(7 + below(5));
        std::ranges::generate(row, [this] { return below(15) - 2; });
        switch (below(10)) {
        case 0: edit.set(scene, player / "x", Json::ofNumber(below(120) - 60)); break;
        case 1: edit.set(scenes[0], tiles / below(3) / below(7), Json::ofNumber(row[0])); break;
        case 2: edit.set(scenes[0], tiles / below(3), Json::ofIntegers(row)); break;
        case 3: edit.insert(scenes[0], tiles, below(3), Json::ofIntegers(row)); break;
        case 4: edit.set(scene, player / "role", Json::ofText(oneOf({"hero", "Ghost", "nobody"}))); break;
        case 5: edit.set(scene, player / "sprite", Json::ofText(oneOf({"hero", "TILES", "extra"}))); break;
        case 6:
            edit.set(scene, {"players", 2, "text"},
                     Json::ofText(oneOf({"{game.score}", "{hero.lives}", "{crow.wings}", "{count('bird')}",
                                         "{count('spooky')}", "{count('ghost')}", "{dog.x}", "{nobody.x}", "{"})));
            break;
        case 7: edit.set("sprites/tiles.json", {"frame_size"}, json(oneOf({"[4, 4]", "[8, 4]", "[99, 4]"}))); break;
        case 8:
            if (Image* image = edit.paint("sprites/tiles.pcx")) {
                image->pixels[random_.below(image->pixels.size())] += 99;
                edit.touch("sprites/tiles.pcx", Rect::at({}, image->size));
            }
            break;
        default:
            const std::string file =
                oneOf({"sprites/extra.pcx", "sprites/extra.json", "scenes/a.json", "sprites/hero.png"});
            if (edit.contains(file) && below(2) == 0)
                edit.removeFile(file);
            else
                edit.write(file,
                           share(file.ends_with("json") ? oneOf({"{}", "{\"size\": 1}"}) : stripes({4, 1 + below(8)})));
        }
    }

    void typeAndMaybeUndo() {
        Edit edit(document_, "Type");
        const auto at = static_cast<std::uint32_t>(random_.below(edit.text(scenes[0]).size()));
        edit.splice(scenes[0], {at, at + below(2)}, oneOf({"1", " ", ",", "]", "\n"}));
        valueOf(edit.commit());
        document_.checkSoon();
        if (!document_.json(scenes[0]))
            document_.undo();
    }

    void changeOnDisk() {
        valueOf(document_.save());
        const char* scene = scenes[random_.below(scenes.size())];
        folder_.write(scene, std::string(below(3), '\n') + gameOf(false).at(scene));
        document_.reload();
    }

    const GameFolder& folder_;
    Document& document_;
    Random random_;
};

} // namespace

class QuickPathTest : public QObject {
    Q_OBJECT

private slots:
    void aStagedLightCastsShadowsBesideAPortal() {
        Document document(filesOf(litCave()));
        QCOMPARE(pixelsOf(document.stagedGame("cave"), "cave").hash(), pixelsOf(document.game(), "cave").hash());
    }

    void followingChangesGivesWhatReadingAfreshGives_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3, 4})
            QTest::addRow("%d", seed) << seed;
    }
    void followingChangesGivesWhatReadingAfreshGives() {
        QFETCH(const int, seed);
        const GameFolder folder(gameOf(seed % 2 == 0));
        const auto document = valueOf(Document::open(folder.path()));
        QSignalSpy checked(document.get(), &Document::checked);
        Monkey monkey(folder, *document, seed);
        for (int step = 0; step < 80; ++step) {
            monkey.act();
            // A check may be left under way, be waited for, or be overtaken by a demand for the exact problems.
            if (!document->checkSoon() && step % 4 == 0)
                continue;
            while (step % 4 == 1 && !document->checkSoon())
                QVERIFY(checked.wait(60'000));
            const Compilation fresh =
                compile(Project(document->files()), {.warnings = true, .references = true, .takes = true});
            QVERIFY(document->project().files() == document->files());
            QCOMPARE(spelt(document->project()), spelt(fresh.game->project));
            QCOMPARE(spelt(document->compilation().diagnostics), spelt(fresh.diagnostics));
            QCOMPARE(document->compilation().references.size(), fresh.references.size());
            QVERIFY(document->game()->project.files() == document->files());
            for (const char* scene : {"hall", "hud", "yard"})
                QVERIFY2(pixelsOf(document->stagedGame(scene), scene) == pixelsOf(fresh.game, scene), scene);
        }
    }

    void aLargeGameIsCheckedOnAWorker() {
        Document document(filesOf(gameOf(true)));
        QSignalSpy checked(&document, &Document::checked);
        const QStringList before = spelt(document.compilation().diagnostics);
        QVERIFY(checked.wait());
        setValue(document, scenes[0], {"background"}, R"("skye")");
        QVERIFY(!document.checkSoon());
        QCOMPARE(spelt(document.lastCheck().diagnostics), before);

        setValue(document, scenes[0], {"background"}, R"("ski")");
        QVERIFY(!document.checkSoon());
        QVERIFY(checked.wait(60'000) && document.checkSoon());
        VERIFY_CONTAINS(spelt(document.lastCheck().diagnostics).join('\n'), "'ski'; did you mean 'sky'?");
        QVERIFY(Document(filesOf(gameOf(false))).checkSoon());
    }

    void stagingCompilesOnlyWhatTheSceneNeeds() {
        const Document document(filesOf(gameOf(false)));
        const SharedGame yard = document.stagedGame("yard");
        QCOMPARE(yard->scenes[yard->findScene("yard").index()].size, (Size{64, 48}));
        QCOMPARE(yard->scenes[yard->findScene("hall").index()].size, Size());
        QCOMPARE(yard->sprites[0].sheet.frameCount(), 2);
        QCOMPARE(yard->sprites[1].sheet.frameCount(), 0);
    }

    void aRowIsRewrittenLikeAnyList() {
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            std::vector<int> numbers{0, 1, 2, 3, -1, 10, 11, 4, 5};
            for (auto count = random.below(3); count > 0; --count)
                numbers.insert(numbers.begin() + random.below(numbers.size() + 1), static_cast<int>(random.below(12)));
            numbers[random.below(numbers.size())] = static_cast<int>(random.below(12)) - 1;
            const Json row = Json::ofIntegers(numbers);
            Document document(filesOf(gameOf(false)));
            const auto textWith = [&](const Json& value) {
                Edit edit(document, "Set");
                edit.set(scenes[0], {"players", 0, "tiles", 1}, value);
                return std::string(edit.text(scenes[0]));
            };
            QCOMPARE(textWith(row), textWith(Json::list(row.items)));
        }
    }
};

FOOTLIGHT_TEST(QuickPathTest)
#include "quick_path_test.moc"
