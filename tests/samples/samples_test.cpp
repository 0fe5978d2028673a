#include "engine/sim/replay.h"
#include "tests/samples/sample_files.h"
#include "tests/support/games.h"

#include <QDir>

using namespace footlight;
using namespace footlight::test;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("sample");
        for (const QString& name : QDir(samplesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QDir(samplesFolder()).exists(name + "/game.json"))
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void checksCleanAndPassesItsTakes() {
        QFETCH_GLOBAL(QString, sample);
        const SharedGame game = compileClean(openSample(sample));
        const auto takes = game->project.items(FileKind::Take);
        QCOMPARE(takes.empty(), sample == "empty");
        for (const Item& item : takes) {
            const Take take = valueOf(readTake(*game, *item.source));
            QVERIFY2(!take.expect.empty(), item.path.c_str());
            const auto failures = checkTake(game, take);
            QVERIFY2(failures.empty(), failures.empty() ? "" : toText(failures.front().diagnostic).c_str());
        }
    }

    void namesItselfAndItsTransparentColours() {
        QFETCH_GLOBAL(QString, sample);
        const Project project = openSample(sample);
        const Json& settings = project.settings()->json();
        QVERIFY(settings["id"] && settings["title"]);
        QVERIFY(settings["icon"] || sample == "empty");
        for (const Item& sprite : project.items(FileKind::Sprite))
            QVERIFY2(sprite.json()["transparent"], sprite.path.c_str());
    }

    void copiesOfStockBehavioursAreUnchanged() {
        QFETCH_GLOBAL(QString, sample);
        const Project project = openSample(sample);
        for (const Item& copy : project.items(FileKind::Behaviour)) {
            const auto stock = samplesFolder() / copy.path;
            if (std::filesystem::exists(stock))
                QVERIFY2(textAt(stock) == copy.source->text(), copy.path.c_str());
        }
    }
};

FOOTLIGHT_TEST(SamplesTest)
#include "samples_test.moc"
