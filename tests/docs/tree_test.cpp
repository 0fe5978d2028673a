// Holds the source tree to docs/architecture.md.

#include "tests/support/games.h"

#include <QRegularExpression>

using namespace footlight;
using namespace footlight::test;

namespace {

/// The rows of the page's table, from the lowest. A layer may include its own folder and those of earlier rows.
QList<QStringList> readLayers() {
    const QString page = QString::fromStdString(textAt(sourceFolder() / "docs/architecture.md"));
    QList<QStringList> rows;
    for (const QString& line : page.section("## Layers", 1).section("\n## ", 0, 0).split('\n')) {
        if (line.startsWith("| `"))
            rows.prepend(line.section('|', 1, 1).remove('`').remove(' ').split(','));
    }
    return rows;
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
    QList<QStringList> layers_ = readLayers();

    qsizetype rankOf(const QString& layer) const {
        return std::ranges::find_if(layers_, [&](const QStringList& row) { return row.contains(layer); }) -
               layers_.begin();
    }

private slots:
    void includesPointDownward() {
        const QRegularExpression include("#include \"((?:engine|player|editor)/\\w+)/");
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            const QString layer = path.section('/', 0, 1);
            QVERIFY2(rankOf(layer) < layers_.size(), qPrintable(layer));
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                QVERIFY2(match.captured(1) == layer || rankOf(match.captured(1)) < rankOf(layer),
                         qPrintable(path + ": " + match.captured()));
        }
    }

    void everyLayerOfTheTableExists() {
        for (const QStringList& row : layers_) {
            for (const QString& layer : row)
                QVERIFY2(std::filesystem::exists(sourceFolder() / layer.toStdString() / "CMakeLists.txt"),
                         qPrintable(layer));
        }
    }

    void theEditorLeavesTheLayoutOfFilesToTheViews() {
        const QRegularExpression key(
            R"re(^[^/\n]*"(players|portals|walls|zones|vars|tiles|behaviours)"(?!, QT_TRANSLATE_NOOP))re",
            QRegularExpression::MultilineOption);
        QVERIFY(sources_["engine/project/views.h"].contains(key));
        for (const auto& [path, text] : sources_.asKeyValueRange()) {
            // Other programs' formats have keys of their own, and the manual's pages have names.
            const bool meansOtherThings = path.startsWith("editor/formats/") || path == "editor/app/manual_window.cpp";
            QVERIFY2(!path.startsWith("editor/") || meansOtherThings || !text.contains(key), qPrintable(path));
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

    /// See engine/base/thread_storage.h.
    void aThreadsOwnVariablesAreReferences() {
        const QRegularExpression object("thread_local [^&=;]*[=;]");
        for (const auto& [path, text] : sources_.asKeyValueRange())
            QVERIFY2(path == "engine/base/thread_storage.cpp" || !text.contains(object), qPrintable(path));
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
