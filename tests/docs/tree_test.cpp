// Holds the source tree to docs/architecture.md.

#include "tests/support/games.h"

#include <QRegularExpression>

using namespace footlight;
using namespace footlight::test;

namespace {

/// A layer may include its own folder and those of earlier rows.
const QList<QStringList> layers{
    {"engine/base"},
    {"engine/image", "engine/audio"},
    {"engine/text"},
    {"engine/project"},
    {"engine/cues"},
    {"engine/sim"},
    {"engine/draw"},
    {"engine/theatre", "player/headless"},
    {"player/desktop", "player/web"},
    {"player/program", "editor/document"},
    {"editor/ui"},
    {"editor/formats"},
    {"editor/import", "editor/export"},
    {"editor/stage", "editor/paint", "editor/cues", "editor/preview", "editor/project"},
    {"editor/app"},
};

qsizetype rankOf(const QString& layer) {
    return std::ranges::find_if(layers, [&](const QStringList& row) { return row.contains(layer); }) - layers.begin();
}

QMap<QString, QString> sources() {
    QMap<QString, QString> texts;
    for (const char* top : {"engine", "player", "editor"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / top)) {
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp") {
                texts[QString::fromStdString(toText(entry.path().lexically_relative(sourceFolder())))] =
                    QString::fromStdString(textAt(entry.path()));
            }
        }
    }
    return texts;
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

    QMap<QString, QString> sources_ = sources();

private slots:
    void includesPointDownward() {
        const QRegularExpression include("#include \"((?:engine|player|editor)/\\w+)/");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            const QString layer = path.section('/', 0, 1);
            QVERIFY2(rankOf(layer) < layers.size(), qPrintable(layer));
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                QVERIFY2(match.captured(1) == layer || rankOf(match.captured(1)) < rankOf(layer),
                         qPrintable(path + ": " + match.captured()));
        }
    }

    /// Without its definition, `World::state` gives nothing that can be used.
    void theEditorAsksTheWorldAndNeverSeesItsState() {
        const QRegularExpression include("#include \"([^\"]+)\"");
        QSet<QString> seers{"engine/sim/state.h"};
        QVERIFY(sources_["engine/sim/state.h"].contains("struct WorldState :"));
        for (qsizetype known = 0; std::exchange(known, seers.size()) != seers.size();) {
            for (const auto& [path, text] : sources_.asKeyValueRange()) {
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    if (seers.contains(match.captured(1)))
                        seers.insert(path);
                }
            }
        }
        QVERIFY(seers.contains("engine/draw/draw.cpp"));
        for (const QString& path : seers)
            QVERIFY2(!path.startsWith("editor/"), qPrintable(path));
    }

    /// The linker would silently use one type's inline functions for both.
    void noTwoHeadersDefineATypeOfOneName() {
        const QRegularExpression space("^namespace ([\\w:]+) \\{", QRegularExpression::MultilineOption);
        const QRegularExpression type("^(?:struct|class|enum class) (\\w+)(?: final)? [:{]",
                                      QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            for (const QRegularExpressionMatch& match : type.globalMatch(path.endsWith(".h") ? text : QString())) {
                QRegularExpressionMatch nearest;
                QVERIFY(text.lastIndexOf(space, match.capturedStart(), &nearest) >= 0);
                const QString name = nearest.captured(1) + "::" + match.captured(1);
                QVERIFY2(!homes.contains(name), qPrintable(name + " is in " + path + " and " + homes.value(name)));
                homes[name] = path;
            }
        }
        QVERIFY(homes.contains("footlight::World"));
    }
};

FOOTLIGHT_TEST(TreeTest)
#include "tree_test.moc"
