#include "engine/audio/wav.h"
#include "engine/cues/builtins.h"
#include "engine/cues/compile.h"
#include "engine/sim/replay.h"
#include "tests/docs/reference.h"
#include "tests/support/games.h"

#include <QRegularExpression>

using namespace footlight;
using namespace footlight::test;

namespace {

QString read(const std::filesystem::path& file) {
    return QString::fromStdString(textAt(file));
}

std::vector<std::filesystem::path> pages() {
    std::vector<std::filesystem::path> all{sourceFolder() / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "docs")) {
        if (entry.path().extension() == ".md")
            all.push_back(entry.path());
    }
    return all;
}

/// Each fenced block of a language, with the path that follows the language.
std::vector<std::pair<std::string, std::string>> examplesIn(const std::filesystem::path& page,
                                                            const QString& language) {
    std::vector<std::pair<std::string, std::string>> examples;
    const QRegularExpression fence("```" + language + " ?([^\\n]*)\\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch& match : fence.globalMatch(read(page)))
        examples.emplace_back(match.captured(1).toStdString(), match.captured(2).toStdString());
    return examples;
}

/// What examples may take for granted.
Texts surroundings() {
    const std::string sound(asText(wav::encode({8000, 1, {0}})));
    return {
        {"game.json",
         R"({"format": 1, "start": "hall", "inputs": {"jump": []}, "vars": {"score": 0, "bag": ["map"],
             "shop": [{"price": 1}]}})"},
        {"scenes/hall.json",
         R"({"players": [{"name": "hero"}], "portals": [{"name": "door", "rect": [0, 0, 1, 1], "through": "up"}]})"},
        {"roles/bat.json", R"({"tags": ["foe"]})"},
        {"sprites/hero.png",
         std::string(asText(valueOf(encodeImage({{2, 2}, {Color()}, {0, 0, 0, 0}}, ImageFormat::Png))))},
        {"sprites/hero.json", R"({"terrains": {"grass": {}}})"},
        {"emitters/dust.json", "{}"},
        {"sounds/thud.wav", sound},
        {"sounds/theme.wav", sound}};
}

/// The stock controls, with the inputs that they bring.
void addMenuControls(Texts& texts) {
    for (const auto& [path, text] : textsOf(valueOf(openFolder(sourceFolder() / "samples/library")))) {
        if (path.find("/menu_") != std::string::npos && path != "roles/menu_backdrop.json")
            texts[path] = text;
    }
    const Json control = valueOf(parseJson(texts.at("behaviours/menu_control.json")));
    Json settings = valueOf(parseJson(texts.at("game.json")));
    texts["game.json"] = toJsonText(settings.set("inputs", control["editor"]["stock"]["game"]["inputs"]));
}

void verifyLoads(const Texts& texts) {
    const Compilation compilation = compile(Project(filesOf(texts)), {.takes = true});
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        QFAIL(toText(diagnostic).c_str());
    for (const Item& take : compilation.game->project.items(FileKind::Take)) {
        for (const TakeFailure& failure :
             checkTake(compilation.game, valueOf(readTake(*compilation.game, *take.source))))
            QFAIL(toText(failure.diagnostic).c_str());
    }
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void theReferenceIsWhatTheTablesSay() {
        const std::filesystem::path page = sourceFolder() / "docs/reference.md";
        if (qEnvironmentVariableIsSet("FOOTLIGHT_WRITE_REFERENCE"))
            valueOf(writeFile(page, asBytes(referencePage())));
        QVERIFY2(textAt(page) == referencePage(), "run FOOTLIGHT_WRITE_REFERENCE=1 ./dev test -R docs");
    }

    void everyExampleInTheReferenceLoads() {
        Json steps = Json::list();
        for (const BuiltinInfo& info : builtins())
            steps.items.push_back(Json::ofText(info.example));
        Json cues = Json::list();
        for (const TriggerInfo& info : triggers().subspan(1))
            cues.items.push_back(Json::object().set("on", Json::ofText(info.example)));
        const Json state = Json::object().set("name", Json::ofText("idle")).set("steps", steps).set("cues", cues);
        Texts texts = surroundings();
        texts["roles/examples.json"] =
            R"({"sequences": {"intro": {}}, "machine": {"states": [)" + toJsonText(state) + "]}}";
        verifyLoads(texts);
    }

    /// A block that names a file is loaded as that file, together with the others on its page.
    /// Any other is what a program prints.
    void everyJsonExampleLoads() {
        int loaded = 0;
        for (const std::filesystem::path& page : pages()) {
            Texts texts = surroundings();
            for (const auto& [path, text] : examplesIn(page, "json")) {
                QVERIFY2(path == "output" ? parseJson(text).has_value() : roleOfPath(path).has_value(),
                         toText(page).c_str());
                texts[path] = text;
                const Json json = valueOf(parseJson(text));
                for (const Json& name : json["behaviours"].items)
                    texts["behaviours/" + name.text + ".json"] =
                        textAt(sourceFolder() / "samples/behaviours" / (name.text + ".json"));
                if (text.find("\"menu_") != std::string::npos)
                    addMenuControls(texts);
                ++loaded;
            }
            verifyLoads(texts);
        }
        QVERIFY(loaded >= 8);
    }

    void everyCppExampleIsFromAProgramThatIsBuilt() {
        for (const std::filesystem::path& page : pages()) {
            for (const auto& [path, text] : examplesIn(page, "cpp"))
                QVERIFY2(textAt(sourceFolder() / path).find(text) != std::string::npos, text.c_str());
        }
    }

    void everyLinkLeadsSomewhere() {
        for (const std::filesystem::path& page : pages()) {
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\(([^)#:]+)[)#])").globalMatch(read(page)))
                QVERIFY2(exists(page.parent_path() / link.captured(1).toStdString()), qPrintable(link.captured(1)));
        }
    }
};

FOOTLIGHT_TEST(DocsTest)
#include "docs_test.moc"
