// The samples, as other systems and editors would save them.

#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "tests/samples/sample_files.h"
#include "tests/support/games.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace footlight;
using namespace footlight::test;

namespace {

using Rewrite = std::function<void(QString& path, QByteArray& content)>;

Project rewritten(const Project& project, const Rewrite& rewrite) {
    Texts texts;
    for (const auto& [name, text] : textsOf(project.files())) {
        QString path = QString::fromStdString(name);
        QByteArray content = QByteArray::fromStdString(text);
        rewrite(path, content);
        texts[path.toStdString()] = content.toStdString();
    }
    return Project(filesOf(texts));
}

Rewrite ofJson(const std::function<QByteArray(QByteArray)>& change) {
    return [change](const QString& path, QByteArray& content) {
        if (path.endsWith(".json"))
            content = change(content);
    };
}

/// The picture of each second of the first half minute of each take.
std::vector<std::string> filmOf(const Project& project) {
    const SharedGame game = compileClean(project);
    std::vector<std::string> film;
    Frame frame;
    for (const Item& item : game->project.items(FileKind::Take)) {
        const Take take = valueOf(readTake(*game, *item.source));
        World world(game, startOf(*game, take));
        for (int tick = 1; tick <= std::min(take.ticks, 1800); ++tick) {
            stepWith(world, take.input);
            if (tick % 60 == 0) {
                draw(world, frame);
                film.push_back(frame.hash());
            }
        }
    }
    return film;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"skater", "runner", "pirates", "platformer", "blocks", "quest"})
            QTest::newRow(name) << name;
    }

    void eachPlaysTheSame() {
        QFETCH_GLOBAL(QString, sample);
        const Project clean = openSample(sample);
        const std::vector<std::string> film = filmOf(clean);
        QVERIFY(!film.empty());
        const std::map<std::string, Rewrite> variants{
            {"byte-order mark", ofJson([](const QByteArray& text) { return "\xEF\xBB\xBF" + text; })},
            {"CRLF", ofJson([](QByteArray text) { return text.replace("\n", "\r\n"); })},
            {"sorted keys", ofJson([](const QByteArray& text) { return QJsonDocument::fromJson(text).toJson(); })},
            {"names in capitals", [](QString& path, QByteArray&) { path = path.toUpper(); }}};
        for (const auto& [name, rewrite] : variants)
            QVERIFY2(filmOf(rewritten(clean, rewrite)) == film, name.c_str());
    }

    void utf16IsNamedAsTheCause() {
        QFETCH_GLOBAL(QString, sample);
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::WriteBom, QStringEncoder::Flag::Default}) {
                const Project wide = rewritten(openSample(sample), ofJson([&](const QByteArray& text) -> QByteArray {
                                                   return QStringEncoder(encoding, mark)(QString::fromUtf8(text));
                                               }));
                QVERIFY(!wide.diagnostics().empty());
                for (const Diagnostic& problem : wide.diagnostics())
                    VERIFY_CONTAINS(QString::fromStdString(toText(problem)), "UTF-16");
            }
        }
    }
};

FOOTLIGHT_TEST(VariantsTest)
#include "variants_test.moc"
