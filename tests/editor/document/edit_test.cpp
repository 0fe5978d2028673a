#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "engine/base/maths.h"
#include "tests/editor/document/games.h"

#include <QSignalSpy>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* hall = "scenes/hall.json";
constexpr const char* hero = "sprites/hero.pcx";

struct Heard {
    explicit Heard(Document& document) {
        QObject::connect(&document, &Document::changed, &receiver,
                         [this](const Change& change) { changes.push_back(change); });
    }
    const FileChange& last() const { return changes.back().files.front(); }

    QObject receiver;
    std::vector<Change> changes;
};

const Item& randomItem(Random& random, const Document& document, FileKind kind) {
    const std::span<const Item> items = document.project().items(kind);
    return items[random.below(items.size())];
}

void paintRandomly(Random& random, Edit& edit, const std::string& file) {
    Image& image = *edit.paint(file);
    for (int dab = 0; dab < 3; ++dab) {
        const Point pixel{static_cast<int>(random.below(image.size.width)),
                          static_cast<int>(random.below(image.size.height))};
        image.pixels[image.offsetOf(pixel)] = random.below(image.indexed() ? image.palette.size() : 256);
        edit.touch(file, Rect::at(pixel, {1, 1}));
        if (random.below(2) == 0)
            edit.preview();
    }
    if (image.indexed() && random.below(4) == 0)
        image.palette.back().r = random.below(256);
    if (random.below(20) == 0)
        image = cropped(image, {0, 0, image.size.width, std::max(1, image.size.height - 1)});
}

void editRandomly(Random& random, Document& document) {
    const Item scene = randomItem(random, document, FileKind::Scene);
    const Item sprite = randomItem(random, document, FileKind::Sprite);
    const std::size_t count = scene.json()["players"].items.size();
    const JsonPath player{"players", random.below(count + 1)};
    const std::string name = "n" + std::to_string(random.below(1000));
    const auto offset = static_cast<std::uint32_t>(random.below(scene.source->text().size() + 1));
    const bool isSpare = scene.name.starts_with('n');
    Edit edit(document, "Random", random.below(3) == 0 ? "merge" : "");
    switch (random.below(12)) {
    case 0: edit.append(scene.path, {"players"}, Json::object().set("name", Json::ofText(name))); break;
    case 1: edit.remove(scene.path, player); break;
    case 2: edit.move(scene.path, player, {"players"}, random.below(count + 1)); break;
    case 3: edit.splice(scene.path, {offset, offset}, isSpare ? "{" : ""); break;
    case 4: edit.write(pathOf(FileKind::Scene, name), share(scene.source->text())); break;
    case 5: edit.removeFile(isSpare ? scene.path : "scenes/none.json"); break;
    case 6: edit.renameFile(sprite.path, withStem(sprite.path, name)); break;
    case 7:
    case 8: paintRandomly(random, edit, sprite.path); break;
    default: edit.set(scene.path, player / "x", Json::ofNumber(random.below(4)));
    }
    if (random.below(4) == 0)
        edit.preview();
    if (random.below(10) > 0)
        static_cast<void>(edit.commit());
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void oneStepSpansFiles() {
        Document document(filesOf(smallGame()));
        Heard heard(document);
        Edit edit(document, "Many");
        edit.set(hall, {"players", 0, "x"}, json("25"));
        edit.writeJson("roles/cat.json", json(R"({"x": 1})"));
        edit.renameFile(hero, "sprites/cat.pcx");
        QCOMPARE(edit.json(hall)["players"][0]["x"].number, 25.0);
        QVERIFY(textsOf(document.files()) == smallGame());
        QVERIFY(edit.commit());
        QCOMPARE(heard.changes.size(), 1U);
        const Change& change = heard.changes.front();
        QCOMPARE(document.text(hall).substr(change.find(hall)->after.begin, change.find(hall)->after.size()), "25");
        QCOMPARE(change.find("roles/cat.json")->kind, FileChange::Kind::Added);
        QCOMPARE(change.find(hero)->otherPath, "sprites/cat.pcx");
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(textsOf(document.files()) == smallGame());
        QVERIFY(!document.isModified());
    }

    void aFailedOperationFailsTheWholeEdit() {
        Document document(filesOf(smallGame()));
        const QSignalSpy refused(&document, &Document::refused);
        for (const char* path : {"../outside.json", "scenes/../game.json", "scenes/HALL.json"}) {
            Edit edit(document, "Bad");
            edit.set(hall, {"sort"}, json(R"("y")"));
            edit.write(path, share("{}"));
            VERIFY_CONTAINS(errorOf(edit.commit()), path);
        }
        QCOMPARE(refused.size(), 3);
        QVERIFY(textsOf(document.files()) == smallGame());
    }

    void halfTypedJsonIsKeptAndTheLastPlayableGameWithIt() {
        Document document(filesOf(smallGame()));
        const SharedGame playable = document.lastPlayableGame();
        Edit typing(document, "Type");
        typing.splice(hall, {1, 1}, "\"so");
        QVERIFY(typing.commit());
        QVERIFY(document.text(hall).starts_with("{\"so\"players"));
        QVERIFY(playable && !document.isPlayable() && document.lastPlayableGame() == playable);
        Edit edit(document, "Set");
        edit.set(hall, {"sort"}, json(R"("y")"));
        VERIFY_CONTAINS(errorOf(edit.commit()), "not valid JSON");
    }

    void stepsMergeUntilToldNotTo() {
        Document document(filesOf(smallGame()));
        for (const char* x : {"2", "30", "400"})
            setValue(document, hall, {"players", 0, "x"}, x, "nudge");
        QCOMPARE(document.undoStack().count(), 1);
        document.endMerging();
        setValue(document, hall, {"players", 0, "x"}, "5", "nudge");
        QCOMPARE(document.undoStack().count(), 2);
        setValue(document, hall, {"players", 0, "x"}, "400", "nudge");
        QCOMPARE(document.undoStack().count(), 1);
        document.undo();
        QVERIFY(textsOf(document.files()) == smallGame());
    }

    void aStrokeShowsBeforeItIsCommitted() {
        Document document(filesOf(smallGame()));
        const SharedGame before = document.game();
        Heard heard(document);
        Edit edit(document, "Pencil");
        Image& image = *edit.paint(hero);
        for (const Point pixel : {Point{2, 3}, Point{5, 4}}) {
            image.pixels[image.offsetOf(pixel)] = 9;
            edit.touch(hero, Rect::at(pixel, {1, 1}));
            edit.preview();
            QVERIFY(heard.last().dirty == Rect::at(pixel, {1, 1}));
            QVERIFY(valueOf(document.game()->load(SpriteId::at(0)))->covers(0, pixel));
        }
        QVERIFY2(document.game()->code == before->code, "pixels need no compiling");
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(edit.commit());
        QVERIFY(heard.last().dirty == Rect(2, 3, 4, 2));
        document.undo();
        QVERIFY(heard.last().dirty == Rect(2, 3, 4, 2));
        QVERIFY(textsOf(document.files()) == smallGame());
    }

    void aPreviewEndsWithoutTraceUnlessSomethingElseIsEdited() {
        Document document(filesOf(smallGame()));
        const auto startDrag = [&] {
            auto drag = std::make_unique<Edit>(document, "Drag");
            drag->set(hall, {"players", 0, "x"}, json("9"));
            drag->preview();
            return drag;
        };
        startDrag().reset();
        QVERIFY(textsOf(document.files()) == smallGame() && !document.isModified());
        const auto undone = startDrag();
        document.undo();
        QVERIFY(!undone->isOpen() && textsOf(document.files()) == smallGame());
        const auto kept = startDrag();
        setValue(document, hall, {"players", 0, "y"}, "4");
        VERIFY_CONTAINS(textOf(document, hall), R"("x": 9, "y": 4)");
        QCOMPARE(document.undoStack().count(), 2);
    }

    void undoSaysWhereToLook() {
        Document document(filesOf(smallGame()));
        setValue(document, hall, {"players", 0, "x"}, "7");
        Place shown;
        connect(&document, &Document::revealRequested, [&](const Place& place) { shown = place; });
        document.undo();
        QVERIFY(shown.file == hall && pathAt(document.json(hall), shown.span.begin) == JsonPath({"players", 0, "x"}));
    }

    void aDamagedImageBecomesAProblemOnceItsPixelsAreNeeded() {
        Texts texts = smallGame();
        texts[hero].resize(imageHeaderBytes + 2);
        for (const bool toPaint : {true, false}) {
            Document document(filesOf(texts));
            QVERIFY(!hasErrors(document.problems()));
            QVERIFY(toPaint ? !document.image(hero) : !document.game()->load(SpriteId::at(0)));
            QTRY_VERIFY(hasErrors(document.problems()));
        }
    }

    void aDamagedSoundBecomesAProblem() {
        Texts texts = smallGame();
        texts["sounds/hum.wav"] = std::string(100, '\0');
        Document document(filesOf(texts));
        QTRY_VERIFY(hasErrors(document.problems()));
    }

    void thousandsOfEditsUndoAndRedoToTheByte() {
        const Texts first = textsOf(valueOf(openFolder(sourceFolder() / "samples/pirates")));
        Document document(filesOf(first));
        Random random(4);
        for (int step = 0; step < 4000; ++step) {
            editRandomly(random, document);
            if (random.below(15) == 0)
                document.undo();
        }
        while (document.undoStack().canRedo())
            document.redo();
        const Texts last = textsOf(document.files());
        QVERIFY(document.undoStack().count() > 1000);
        while (document.undoStack().canUndo())
            document.undo();
        QVERIFY(textsOf(document.files()) == first && !document.isModified());
        while (document.undoStack().canRedo())
            document.redo();
        QVERIFY(textsOf(document.files()) == last);
    }
};

FOOTLIGHT_TEST(EditTest)
#include "edit_test.moc"
