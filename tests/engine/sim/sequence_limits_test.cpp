#include "engine/project/sequence_view.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// `count` of them, each with its number in place of any %1.
std::string listed(std::size_t count, const QString& item) {
    QStringList all;
    for (std::size_t number = 0; number < count; ++number)
        all << QString(item).replace("%1", QString::number(number));
    return all.join(", ").toStdString();
}

QString problemsOf(const std::string& sequences) {
    const Texts game{{"game.json", R"({"format": 1, "start": "main"})"},
                     {"scenes/main.json", R"({"sequences": {)" + sequences + "}}"}};
    QStringList lines;
    for (const Diagnostic& diagnostic : compile(Project(filesOf(game))).diagnostics)
        lines << QString::fromStdString(toText(diagnostic));
    return lines.join('\n');
}

} // namespace

class SequenceLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsReachedAndNotPassed() {
        const auto sequences = [](std::size_t count) { return problemsOf(listed(count, R"("s%1": {})")); };
        const auto tracks = [](std::size_t count) {
            return problemsOf(R"("s": {"tracks": [)" + listed(count, R"({"what": "fade"})") + "]}");
        };
        const auto keys = [](std::size_t count) {
            return problemsOf(R"("s": {"tracks": [{"what": "fade", "keys": [)" +
                              listed(count, R"({"tick": %1, "value": 0})") + "]}]}");
        };
        const auto length = [](int ticks) { return problemsOf(R"("s": {"length": )" + std::to_string(ticks) + "}"); };
        QCOMPARE(sequences(limits::sequences) + tracks(limits::sequenceTracks) + keys(limits::sequenceKeys) +
                     length(100'000'000),
                 "");
        VERIFY_CONTAINS(sequences(limits::sequences + 1), "limit of 1000 sequences");
        VERIFY_CONTAINS(tracks(limits::sequenceTracks + 1), "limit of 1000 tracks");
        VERIFY_CONTAINS(keys(limits::sequenceKeys + 1), "limit of 10000 keys");
        VERIFY_CONTAINS(length(100'000'001), "100000000");
    }
};

FOOTLIGHT_TEST(SequenceLimitsTest)
#include "sequence_limits_test.moc"
