#include "tests/workflows/clipped_text.h"
#include "tests/workflows/keyboard_access.h"
#include "tests/workflows/tour.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QShortcut>
#include <QTableWidget>

using namespace footlight;
using namespace footlight::test;

namespace {

/// One of the editor's languages, or "long", which is English with each vowel doubled: about 35% wider.
/// It spells an ellipsis with three dots, to tell it from one that marks shortened text.
class TestLanguage : public QTranslator {
public:
    explicit TestLanguage(const QString& code) : isLong_(code == "long") {
        require(load(":/translations/footlight_" + (isLong_ ? "en" : code)), "there is no language " + code);
        QCoreApplication::installTranslator(this);
    }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        QString text = QTranslator::translate(context, source, comment, count);
        if (text.isEmpty())
            text = source;
        static const QRegularExpression vowel("(?<![&%])([aeiou])", QRegularExpression::CaseInsensitiveOption);
        if (isLong_ && qstrcmp(context, "QShortcut") != 0)
            text.replace(vowel, "\\1\\1");
        return text.replace(u'…', "...");
    }

private:
    bool isLong_;
};

/// Fails with each fault once, beside the first stop at which it showed.
void checkEveryStop(Driver& editor, const QString& sample, const std::function<QStringList(QWidget*)>& faultsOf) {
    QMap<QString, QString> found;
    QStringList stops;
    tour(editor, sample, [&](QWidget* window, const QString& stop) {
        stops.append(stop);
        editor.shoot(QTest::currentDataTag() + ('-' + stop), window);
        for (const QString& fault : faultsOf(window))
            found.insert(fault, found.value(fault, stop));
    });
    for (const auto& [fault, stop] : found.asKeyValueRange())
        QTextStream(stdout) << stop << ": " << fault << '\n';
    QCOMPARE(found.size(), 0);
    for (const char* expected : {"stopped-sprite-paint", "stopped-game-inputs", "playing-panel-watch", "cue-press",
                                 "object-players", "file.export-4", "file.new-0", "import-png-0", "manual"})
        QVERIFY2(stops.contains(expected), expected);
}

QStringList sharedShortcuts(Driver& editor) {
    if (!editor.window()->workbench())
        return {};
    QStringList shared;
    std::map<QKeySequence, QString> taken;
    // No command may share these, even one of a single panel.
    std::set<QKeySequence> ofTheWindow;
    for (const QShortcut* shortcut : editor.window()->findChildren<QShortcut*>()) {
        if (shortcut->context() == Qt::WindowShortcut)
            ofTheWindow.insert(shortcut->key());
    }
    for (const QAction* menu : editor.window()->findChild<QMenuBar*>()->actions())
        ofTheWindow.insert(QKeySequence::mnemonic(menu->text()));
    for (const Actions::Entry& entry : editor.studio().actions().available()) {
        if (std::ranges::any_of(entry.action->shortcuts(),
                                [&](const auto& keys) { return ofTheWindow.contains(keys); }))
            shared.append(entry.spec.id + " has a shortcut of the window");
        const bool listens = !entry.scope || entry.scope == editor.workbench().currentWorkspace();
        for (const QKeySequence& keys : listens ? entry.action->shortcuts() : QList<QKeySequence>()) {
            if (!taken.emplace(keys, entry.spec.id).second)
                shared.append(entry.spec.id + " has the shortcut of " + taken[keys]);
        }
    }
    return shared;
}

template <typename Widget, typename... Arguments>
Widget* addAt(QWidget& window, QRect place, const Arguments&... arguments) {
    auto* widget = new Widget(arguments..., &window);
    widget->setGeometry(place);
    widget->show();
    return widget;
}

} // namespace

class EveryWindowTest : public QObject {
    Q_OBJECT

private slots:
    void noTextIsClippedOrSharesItsLetter_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("sample");
        QTest::newRow("long-pirates") << "long" << "pirates";
        QTest::newRow("long-platformer") << "long" << "platformer";
        QTest::newRow("long-blocks") << "long" << "blocks";
        QTest::newRow("de-blocks") << "de" << "blocks";
        QTest::newRow("es-blocks") << "es" << "blocks";
        QTest::newRow("de") << "de" << "platformer";
        QTest::newRow("es") << "es" << "pirates";
    }

    void noTextIsClippedOrSharesItsLetter() {
        const QFETCH(QString, language);
        const QFETCH(QString, sample);
        Driver editor;
        const TestLanguage inUse(language);
        checkEveryStop(editor, sample, [&](QWidget* window) {
            return clippedText(window) + sharedMnemonics(window) + sharedShortcuts(editor);
        });
    }

    void everyControlHasANameAndAPlaceInTheTabOrder_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("en") << "pirates";
        QTest::newRow("en-blocks") << "blocks";
    }

    void everyControlHasANameAndAPlaceInTheTabOrder() {
        const QFETCH(QString, sample);
        QTest::failOnWarning(QRegularExpression("no icon"));
        Driver editor;
        checkEveryStop(editor, sample,
                       [](QWidget* window) { return namelessControls(window) + tabOrderFaults(window); });
    }

    void clippedTextIsNoticed() {
        // The editor's own style would give the tool tips that are to be missed here.
        QApplication::setStyle("fusion");
        const QString words = "Far too many words for this place";
        const auto faultsOf = [](const std::function<void(QWidget&)>& fill) {
            QWidget window;
            window.resize(400, 200);
            window.show();
            fill(window);
            QApplication::processEvents();
            return clippedText(&window).join('\n');
        };
        QCOMPARE(faultsOf([&](QWidget& in) { addAt<QLabel>(in, {0, 0, 400, 30}, words); }), "");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QLabel>(in, {0, 0, 60, 30}, words); }), "cut off: Far");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QLabel>(in, {350, 0, 400, 30}, words); }), "cut off: Far");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QLabel>(in, {0, 0, 400, 5}, words); }), "cut off: Far");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QPushButton>(in, {0, 0, 60, 30}, words); }), "cut off");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QLabel>(in, {0, 0, 90, 20}, words)->setWordWrap(true); }),
                        "lines are lost");
        VERIFY_CONTAINS(faultsOf([&](QWidget& in) { addAt<QLineEdit>(in, {0, 0, 90, 24})->setPlaceholderText(words); }),
                        "no tool tip: Far");
        VERIFY_CONTAINS(
            faultsOf([&](QWidget& in) { addAt<QScrollArea>(in, {0, 0, 90, 90})->setWidget(new QLabel(words)); }),
            "cut off: Far");
        const auto listWith = [&](const QString& toolTip) {
            return faultsOf([&](QWidget& in) {
                auto* list = addAt<QListWidget>(in, {0, 0, 90, 90});
                list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
                (new QListWidgetItem(words, list))->setToolTip(toolTip);
            });
        };
        QCOMPARE(listWith(words), "");
        VERIFY_CONTAINS(listWith("Something else"), "no tool tip");
        VERIFY_CONTAINS(faultsOf([](QWidget& in) { in.resize(1300, 200); }), "is 1300x200");
    }

    void aNamelessControlAndABadTabOrderAreNoticed() {
        QWidget window;
        window.resize(200, 300);
        window.show();
        for (const int y : {0, 30, 60})
            addAt<QPushButton>(window, {0, y, 90, 24}, "&Fine");
        QCOMPARE(sharedMnemonics(&window).size(), 2);
        QCOMPARE(namelessControls(&window) + tabOrderFaults(&window), QStringList());
        addAt<QLineEdit>(window, {100, 0, 90, 24});
        addAt<QLineEdit>(window, {0, 90, 90, 24});
        addAt<QLineEdit>(window, {0, 150, 90, 24});
        addAt<QLineEdit>(window, {0, 120, 90, 24});
        QCOMPARE(namelessControls(&window).size(), 4);
        VERIFY_CONTAINS(tabOrderFaults(&window).join('\n'), "Tab goes back");
        addAt<QTableWidget>(window, {0, 180, 200, 100}, 2, 2);
        VERIFY_CONTAINS(tabOrderFaults(&window).join('\n'), "Tab sticks");
    }
};

FOOTLIGHT_TEST(EveryWindowTest)
#include "every_window_test.moc"
