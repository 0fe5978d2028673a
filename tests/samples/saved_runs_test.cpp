#include "engine/project/package.h"
#include "tests/support/playing.h"
#include "tests/support/slots.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// A game that hears `loaded` means to go on differently, as the pirates do by fading in.
GameFiles deafToLoading(const GameFiles& files) {
    Texts texts = textsOf(files);
    const std::string cue = "\"on\": \"loaded\"";
    for (auto& [path, text] : texts) {
        for (std::size_t at = text.find(cue); at != std::string::npos; at = text.find(cue, at + 1))
            text.insert(at + cue.size(), ", \"if\": \"tick < 0\"");
    }
    return filesOf(texts);
}

/// So that a failure shows the line that differs.
QStringList linesOf(const std::string& text) {
    return QString::fromStdString(text).split('\n');
}

} // namespace

class SavedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void aTakePlaysAlikeThroughASlotAtEveryTick_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("take");
        for (const auto& sample : std::filesystem::directory_iterator(sourceFolder() / "samples")) {
            for (const auto& [path, file] : openGameFiles(sample).value_or(GameFiles())) {
                if (path.starts_with("takes/"))
                    QTest::addRow("%s/%s", toText(sample.path().filename()).c_str(), path.c_str())
                        << QString::fromStdString(toText(sample)) << QString::fromStdString(path);
            }
        }
    }

    void aTakePlaysAlikeThroughASlotAtEveryTick() {
        QFETCH(const QString, sample);
        QFETCH(const QString, take);
        const SharedGame game = playable(deafToLoading(valueOf(openGameFiles(toPath(sample.toStdString())))));
        const Take run = valueOf(readTake(*game, *game->project.source(take.toStdString())));
        // It keeps the first scene's files loaded for each new run.
        const World start(game);
        World straight(game, startOf(*game, run));
        World saved = straight;
        while (straight.tick() < run.ticks && straight.status() == World::Status::Playing) {
            stepWith(straight, run.input);
            stepThroughSlot(saved, run.input);
            const std::string when = "tick " + std::to_string(straight.tick()) + ": ";
            QCOMPARE(linesOf(when + storyOf(saved)), linesOf(when + storyOf(straight)));
            QCOMPARE(saved.report().sounds.size(), straight.report().sounds.size());
            if (straight.tick() % 61 == 0)
                QCOMPARE(when + lookOf(saved), when + lookOf(straight));
        }
    }
};

FOOTLIGHT_TEST(SavedRunsTest)
#include "saved_runs_test.moc"
