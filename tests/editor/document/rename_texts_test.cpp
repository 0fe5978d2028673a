#include "editor/document/rename.h"
#include "tests/editor/document/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// Coins are only spawned, and gems are placed too. The hero and the dog each have an animation "sit".
/// `code` is the hero's, and a semicolon parts its statements.
Texts gameWith(QString code) {
    const std::string statements = code.replace("; ", "\", \"").toStdString();
    return {{"game.json",
             R"({"format": 1, "start": "hall", "vars": {"note": "", "way": "left", "cells": {"list": "text"}}})"},
            {"roles/coin.json", "{}"},
            {"roles/gem.json", "{}"},
            {"sprites/knight.pcx", encoded({1, 1})},
            {"sprites/knight.json", R"({"animations": {"walk_left": {"frames": [0]}, "sit": {"frames": [0]}}})"},
            {"sprites/pet.pcx", encoded({1, 1})},
            {"sprites/pet.json", R"({"animations": {"sit": {"frames": [0]}}})"},
            {"scenes/hall.json", R"j({"players": [{"name": "hero", "sprite": "knight", "vars": {"pose": "idle"},
                "machine": {"steps": [")j" +
                                     statements + R"j("]}},
                {"name": "dog", "sprite": "pet"}, {"name": "gem", "role": "gem"}],
              "machine": {"enter": ["spawn(\u0027coin\u0027, 0, 0)", "spawn(\u0027gem\u0027, 0, 0)"]}})j"}};
}
#endif

Reference definitionOf(const Document& document, const QString& thing) {
    const NameKind kind = thing.startsWith("role")     ? NameKind::Role
                          : thing.startsWith("player") ? NameKind::Player
                          : thing.startsWith("scene")  ? NameKind::Scene
                                                       : NameKind::Animation;
    return *std::ranges::find_if(document.compilation().references, [&](const Reference& reference) {
        return reference.defines && reference.kind == kind && reference.name == thing.section(' ', 1).toStdString();
    });
}

} // namespace

class RenameTextsTest : public QObject {
    Q_OBJECT

private slots:
    void textFollowsOrIsListed_data() {
        QTest::addColumn<QString>("thing");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("listed");
        const auto row = [](const char* thing, const char* before, const char* after, const char* listed = "") {
            QTest::addRow("%s: %s", thing, before) << thing << before << (after ? after : before) << listed;
        };
        row("role coin", "visible = other.name == 'coin'", "visible = other.name == 'new'");
        row("role coin", "visible = 'coin' != other.role", "visible = 'new' != other.role");
        row("role coin", "visible = ['coin', 'x'].has(other.name)", "visible = ['new', 'x'].has(other.name)");
        row("role coin", "say('coin'); log('a coin'); game.note = 'coin'", nullptr);
        row("role coin", "let it = other.name; visible = it == 'coin'", nullptr, "coin");
        row("role coin", "say('{other.name}'); game.note = 'coin'", nullptr);
        row("role gem", "visible = other.name == 'gem'", nullptr, "gem");
        row("player gem", "visible = other.name == 'gem'", "visible = other.name == 'new'", "gem");
        row("player dog", "visible = other.name == 'dog'", "visible = other.name == 'new'");
        row("player dog", "visible = other.name == 'd' + game.way", nullptr, "'d' + game.way");
        row("player dog", "let it = other.name; let joined = pose + game.way; visible = it == ''", nullptr);
        row("scene hall", "game.note = 'hall'; visible = scene.name == game.note", nullptr, "hall");
        row("scene hall", "game.note = 'hall'; go(scene.name)", nullptr);

        row("animation sit", "visible = has_animation('sit')", "visible = has_animation('new')");
        row("animation sit", "visible = dog.has_animation('sit')", nullptr);
        row("animation sit", "visible = other.has_animation('sit')", nullptr, "sit");
        row("animation sit", "visible = animation == 'sit'", "visible = animation == 'new'");
        row("animation sit", "pose = x > 1 ? 'sit' : 'lie'; animation = pose", nullptr, "sit");
        row("animation sit", "pose = 'sit'; dog.animation = pose", nullptr);
        row("animation sit", "animation = 'walk_' + game.way", nullptr);
        row("animation walk_left", "animation = 'walk_' + game.way", nullptr, "'walk_' + game.way");
        row("animation walk_left", "animation = '{pose}_{game.way}'", nullptr, "{pose}_{game.way}");
        row("animation walk_left", "animation = pose + game.way", nullptr, "pose + game.way");
        row("animation walk_left", "pose = 'walk_{game.way}'; animation = pose", nullptr, "walk_{game.way}");
        row("animation walk_left", "animation = 'run_' + game.way", nullptr);
    }

    void textFollowsOrIsListed() {
        QFETCH(const QString, thing);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, listed);
        Document document(filesOf(gameWith(before)));
        QVERIFY(document.isPlayable());
        QStringList doubts;
        valueOf(renameEverywhere(document, definitionOf(document, thing), "new", [&](const std::vector<Place>& places) {
            for (const Place& place : places)
                doubts << QString::fromStdString(
                    std::string(document.text(place.file).substr(place.span.begin, place.span.size())));
            return true;
        }));
        QStringList statements;
        for (const Json& step :
             document.project().items(FileKind::Scene)[0].json()["players"][0]["machine"]["steps"].items)
            statements << QString::fromStdString(step.text);
        QCOMPARE(statements.join("; "), after);
        QCOMPARE(doubts.join(", "), listed);
        QCOMPARE(document.undoStack().count(), 1);
    }

    void aVariablesFirstValueIsListedAndNoIsNo() {
        Document document(filesOf(gameWith("animation = pose")));
        setValue(document, "scenes/hall.json", {"players", 0, "vars", "pose"}, "\"sit\"");
        const Texts before = textsOf(document.files());
        JsonPath listed;
        valueOf(renameEverywhere(document, definitionOf(document, "animation sit"), "new", [&](const auto& places) {
            listed = pathAt(document.json(places.at(0).file), places.at(0).span.begin);
            return false;
        }));
        QVERIFY(listed == (JsonPath{"players", 0, "vars", "pose"}));
        QVERIFY(textsOf(document.files()) == before);
    }
};

FOOTLIGHT_TEST(RenameTextsTest)
#include "rename_texts_test.moc"
