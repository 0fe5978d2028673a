// Which players an expression may mean, as seen by whether its frame number is certain to be one of a sprite's.

#include "engine/cues/code_uses.h"
#include "engine/cues/compile.h"
#include "engine/image/pixels.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// The hero and the bats show the first sprite, and the crate the second. A semicolon parts the statements of the
/// hero's one cue.
Texts gameWith(const QString& trigger, QString code) {
    const SharedBytes picture = share(valueOf(encodeImage({{2, 1}, {{0, 0, 0}}, {0, 0}}, ImageFormat::Pcx)));
    const QString scene = R"j({"players": [{"name": "crate", "sprite": "b"},
        {"name": "hero", "sprite": "a", "machine": {"cues": [{"on": "%1", "do": ["%2"]}]}}]})j";
    return {{"game.json", R"({"format": 1, "start": "main"})"},
            {"sprites/a.pcx", std::string(asText(*picture))},
            {"sprites/b.pcx", std::string(asText(*picture))},
            {"roles/bat.json", R"({"sprite": "a", "tags": ["foe"]})"},
            {"scenes/main.json", scene.arg(trigger, code.replace("; ", "\", \"")).toStdString()}};
}
#endif

} // namespace

class CodeUsesTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerIsFollowed_data() {
        QTest::addColumn<QString>("trigger");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* code, const char* verdict, const char* trigger = "every 1") {
            QTest::addRow("%s: %s", trigger, code) << trigger << code << verdict;
        };
        row("frame = 0", "proven");
        row("hero.frame = 0", "proven");
        row("crate.frame = 0", "");
        row("other.frame = 0", "proven", "hit foe");
        row("other.frame = 0", "", "part crate");
        row("other.frame = 0", "doubtful", "message hi");
        row("spawn('Bat', 0, 0).frame = 0", "proven");
        row("nearest('foe').frame = 0", "proven");
        row("all('crate')[0].frame = 0", "");
        row("let p = self; p.frame = 0", "proven");
        row("let crate = hero; crate.frame = 0", "proven");
        row("let p = other; let q = p; q.frame = 0", "proven", "hit bat");
        row("let p = hero; let q = p; p.frame = 0; q = crate", "proven");
        row("let p = hero; p.frame = 0; p = crate", "doubtful");
        row("let l = all('bat'); let p = l[0]; p.frame = 0", "proven");
        row("let l = all('bat'); l[0].frame = 0; l.add(crate)", "doubtful");
        row("let l = all('bat'); l[0] = crate; let p = l[0]; p.frame = 0", "doubtful");
        row("(x > 0 ? hero : crate).frame = 0", "doubtful");
    }

    void aPlayerIsFollowed() {
        QFETCH(const QString, trigger);
        QFETCH(const QString, code);
        QFETCH(const QString, verdict);
        const Project project(filesOf(gameWith(trigger, code)));
        const Compilation compilation = compile(project);
        for (const Diagnostic& diagnostic : compilation.diagnostics)
            QVERIFY2(diagnostic.severity != Severity::Error, toText(diagnostic).c_str());
        const NumberUses uses = CodeUses(project).ofFrames(SpriteId::at(project.find(FileKind::Sprite, "a")->index));
        QCOMPARE(QString("proven").repeated(std::ssize(uses.proven)) +
                     QString("doubtful").repeated(std::ssize(uses.doubtful)),
                 verdict);
    }
};

FOOTLIGHT_TEST(CodeUsesTest)
#include "code_uses_test.moc"
