#include "tests/editor/document/saved_games.h"
#include "tests/support/memory.h"

#include <QSignalSpy>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* picture = "backgrounds/big.png";

void drawOutline(Document& document, int inset) {
    Edit edit(document, "Outline");
    Image& image = *edit.paint(picture);
    const int far = image.size.width - 1 - inset;
    for (int i = inset; i <= far; ++i) {
        for (const Point pixel : {Point{i, inset}, Point{i, far}, Point{inset, i}, Point{far, i}})
            image.pixels[image.offsetOf(pixel) + 3] = 255;
    }
    valueOf(edit.commit());
}

void write(Document& document, std::string_view file, SharedBytes bytes) {
    Edit edit(document, "Write");
    edit.write(file, std::move(bytes));
    valueOf(edit.commit());
}

} // namespace

class UndoMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void anOutlineCostsItsOwnPixels() {
        Document document(filesOf(smallGame()));
        Edit edit(document, "Add");
        edit.writeImage(picture, blankImage({4096, 4096}, {}));
        QVERIFY(edit.commit());
        drawOutline(document, 0);
        drawOutline(document, 1);
        const Image outlined = *valueOf(document.image(picture));
        const std::size_t resident = residentBytes();
        const std::size_t counted = document.undoStack().bytes();
        constexpr int outlines = 8;
        for (int i = 0; i < outlines; ++i)
            drawOutline(document, 2 + i);
        QVERIFY(document.undoStack().bytes() - counted < outlines * mebibyte / 4);
        QVERIFY(!freesMemory || residentBytes() < resident + 8 * mebibyte);
        for (int i = 0; i < outlines; ++i)
            document.undo();
        QVERIFY(*valueOf(document.image(picture)) == outlined);
    }

    void aColumnOfTilesCostsItsOwnCharacters() {
        const auto rows = [](const char* middle) {
            std::string text = "[\n";
            for (int row = 0; row < 100; ++row)
                text += std::string(1000, ' ') + middle + std::string(1000, ' ') + ",\r\n";
            return text + "0]";
        };
        Document document(filesOf({{hall, rows("1")}}));
        write(document, hall, share(rows("-1")));
        QVERIFY(document.undoStack().bytes() < 4000);
        document.undo();
        QVERIFY(document.text(hall) == rows("1"));
        document.redo();
        QVERIFY(document.text(hall) == rows("-1"));
    }

    void theOldestStepsAreDroppedAndModifiedStaysRight() {
        const GameFolder game;
        const auto document = valueOf(Document::open(game.path()));
        const UndoStack& stack = document->undoStack();
        const QSignalSpy told(&stack, &UndoStack::firstStepDropped);
        setValue(*document, hall, {"note"}, R"("early")");
        const std::size_t resident = residentBytes();
        constexpr std::size_t size = 60 * mebibyte;
        constexpr const char* sound = "sounds/long.wav";
        constexpr int versions = 14;
        for (int version = 0; version < versions; ++version) {
            Bytes bytes(size);
            bytes[0] = version;
            write(*document, sound, share(std::move(bytes)));
            QVERIFY(stack.bytes() <= UndoStack::mostBytes);
            QVERIFY(!freesMemory || residentBytes() < resident + UndoStack::mostBytes);
        }
        QVERIFY(told.size() == 1 && stack.hasDroppedSteps());
        QCOMPARE(stack.count(), 7);
        while (stack.canUndo())
            document->undo();
        QCOMPARE(document->text(sound)[0], versions - 8);
        QVERIFY(document->isModified(hall) && document->isModified(sound));
        setValue(*document, hall, {"note"}, R"("late")");
        QVERIFY(stack.bytes() < mebibyte && (!freesMemory || residentBytes() < resident + 2 * size));
    }
};

FOOTLIGHT_TEST(UndoMemoryTest)
#include "undo_memory_test.moc"
