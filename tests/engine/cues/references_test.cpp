#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/cues/syntax.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Compilation compileSample(const char* name) {
    return compile(Project(valueOf(openFolder(sourceFolder() / "samples" / name))),
                   {.references = true, .takes = true});
}

std::set<int> identitiesOf(const Compilation& compilation, std::string_view name) {
    std::set<int> identities;
    for (const Reference& reference : compilation.references) {
        if (reference.name == name)
            identities.insert(reference.identity);
    }
    return identities;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    void everyReferenceCoversItsNameAndHasADefinition() {
        for (const char* sample : {"skater", "runner", "pirates", "platformer"}) {
            const Compilation compilation = compileSample(sample);
            QVERIFY(compilation.references.size() > 30);
            std::set<int> defined;
            for (const Reference& reference : compilation.references) {
                if (reference.defines)
                    defined.insert(reference.identity);
            }
            for (const Reference& reference : compilation.references) {
                QVERIFY2(reference.kind == NameKind::Message || defined.contains(reference.identity),
                         reference.name.c_str());
                if (reference.context == Reference::Context::File)
                    continue;
                const std::string_view text = compilation.game->project.source(reference.file)->text();
                QCOMPARE(text.substr(reference.span.begin, reference.span.size()), reference.name);
            }
        }
    }

    void variablesOfOneNameAreOneThingOnlyIfAUseMayMeanEither() {
        Texts texts{{"game.json", R"({"format": 1, "start": "s"})"},
                    {"scenes/s.json", "{}"},
                    {"roles/a.json", R"({"vars": {"gold": 0}, "machine": {"enter": ["gold = 1"]}})"},
                    {"roles/b.json", R"({"vars": {"gold": 0}})"}};
        QCOMPARE(identitiesOf(compile(Project(filesOf(texts)), {.references = true}), "gold").size(), 2U);
        texts["scenes/s.json"] = R"({"machine": {"enter": ["other.gold = 2"]}})";
        QCOMPARE(identitiesOf(compile(Project(filesOf(texts)), {.references = true}), "gold").size(), 1U);
    }

    void quotedTextReadsBackAsItWas() {
        Random random(11);
        constexpr std::array<std::string_view, 9> pieces{"'", "\\", "{", "}", "\n", "n", "é", "[", " "};
        for (int round = 0; round < 300; ++round) {
            std::string text = "x";
            for (auto left = random.below(8); left > 0; --left)
                text += pieces[random.below(pieces.size())];
            QCOMPARE(valueOf(parseExpression('\'' + escapeForQuotes(text) + '\'')).parts.at(0).text, text);
        }
    }

    void damagedFilesGiveDiagnosticsWithinTheirText() {
        const Texts sample = textsOf(compileSample("platformer").game->project.files());
        std::vector<std::string> paths;
        for (const auto& [path, text] : sample) {
            if (path.ends_with(".json") && text.size() > 400 && text.size() < 6000)
                paths.push_back(path);
        }
        Random random(2);
        const Project whole(filesOf(sample));
        int faulty = 0;
        for (int round = 0; round < 60; ++round) {
            const std::string& path = paths[random.below(paths.size())];
            std::string text = sample.at(path);
            text.replace(random.below(text.size()), random.below(4), 1, "'.(0 x{"[random.below(7)]);
            GameFiles files = whole.files();
            files[path] = fileInMemory(share(text));
            const Compilation compilation = compile(Project(files, &whole), {.warnings = true, .references = true});
            faulty += compilation.playable ? 0 : 1;
            for (const Diagnostic& diagnostic : compilation.diagnostics)
                QVERIFY(diagnostic.place.file != path || diagnostic.place.span.end <= text.size());
        }
        QVERIFY(faulty > 20);
    }
};

FOOTLIGHT_TEST(ReferencesTest)
#include "references_test.moc"
