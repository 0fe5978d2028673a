// A walk cycle in three layers, as the editor saved it. Never change the files in layers/.

#include "editor/layers/aseprite/file.h"
#include "editor/layers/outside_changes.h"
#include "editor/layers/sheets.h"
#include "engine/project/package.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

class FrozenLayersTest : public QObject {
    Q_OBJECT

    const GameFiles files_ = valueOf(openGameFiles(sourceFolder() / "tests/frozen/layers/game"));

private slots:
    void theLayersStillMakeTheFlatPicture() {
        const Sheet sheet = playable(files_)->sprites.at(0).sheet;
        const aseprite::File file = valueOf(aseprite::read(*valueOf(files_.at("sprites/ann.aseprite")->read())));
        const SharedImage flat = valueOf(files_.at("sprites/ann.png")->image());
        const layers::Stack& stack = file.stack;
        QVERIFY(stack.layerCount() == 3 && stack.layers[1].cels.isLinked(3) && stack.tags.at(0).name == "walk");
        QCOMPARE(layers::flattened(stack, sheet, ImageFormat::Png), *flat);
        QCOMPARE(file.fingerprint, std::optional(layers::fingerprintOf(*flat, sheet)));
    }
};

FOOTLIGHT_TEST(FrozenLayersTest)
#include "frozen_layers_test.moc"
