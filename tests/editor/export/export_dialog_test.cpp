#include "editor/document/document.h"
#include "editor/export/export_dialog.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/project/package.h"
#include "tests/support/games.h"

#include <QImageReader>
#include <QMessageBox>

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
constexpr const char* fadingScene = R"j({"color": "#ffffff", "machine": {"steps": ["fade(1, 1s)", "%1"]}})j";
#endif

struct Session {
    explicit Session(const std::string& scene = "{}")
        : folder({{"game.json", R"({"format": 1, "start": "a"})"}, {"scenes/a.json", scene}}) {
        dialog.show();
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        return dialog.findChild<Widget*>(name);
    }
    void click(const QString& name) { QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton); }
    QString output() { return find<QLineEdit>("output")->text(); }
    QString status() { return find<QLabel>("status")->text(); }

    GameOnDisk folder;
    std::unique_ptr<Document> document = valueOf(Document::open(folder.path()));
    Studio studio{*document};
    ExportDialog dialog{studio};
};

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName("footlight"); }

    void twoClicksExportBesideTheGame() {
        Session session;
        session.click("package");
        QCOMPARE(session.output(), QDir::toNativeSeparators(toQt(session.folder.path())) + ".footlight");
        session.click("export");
        VERIFY_CONTAINS(session.status(), "Exported");
        QCOMPARE(textsOf(valueOf(openGameFiles(toPath(session.output())))), session.folder.texts());
    }

    void choicesAreRemembered() {
        Session session;
        session.click("package");
        auto* output = session.find<QLineEdit>("output");
        QTest::keyClick(output, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(output, "demo.footlight");
        QTest::keyClick(output, Qt::Key_Return);
        const ExportDialog again(session.studio);
        QCOMPARE(again.findChild<QLineEdit*>("output")->text(),
                 QDir::toNativeSeparators(toQt(session.folder.beside("demo.footlight"))));
    }

    void theZipBoxChangesTheName() {
        Session session;
        session.click("web");
        QTest::keyClick(session.find<QCheckBox>(), Qt::Key_Space);
        QCOMPARE(session.output(), QDir::toNativeSeparators(toQt(session.folder.path())) + ".zip");
        QTest::keyClick(session.find<QCheckBox>(), Qt::Key_Space);
        QCOMPARE(session.output(), QDir::toNativeSeparators(toQt(session.folder.path())) + ".html");
    }

    void aStrangersFileIsNotReplacedUnasked() {
        Session session;
        session.click("package");
        valueOf(writeFile(toPath(session.output()), asBytes("mine")));
        QTimer::singleShot(0, [&] { QTest::keyClick(session.find<QMessageBox>(), Qt::Key_Escape); });
        session.click("export");
        QCOMPARE(textAt(toPath(session.output())), "mine");
    }

    void aGameThatPlaysByItselfIsFilmedWithoutATake() {
        for (const auto& [last, wanted] : {std::pair("wait(1)", 2000), std::pair("quit()", 1000)}) {
            Session session(QString(fadingScene).arg(last).toStdString());
            session.click("gif");
            session.find<QSpinBox>("seconds")->selectAll();
            QTest::keyClicks(session.find<QSpinBox>("seconds"), "2");
            session.click("export");
            QImageReader gif(session.output());
            QCOMPARE(gif.size(), QSize(640, 480));
            QVERIFY(gif.imageCount() > 10);
            int milliseconds = 0;
            while (!gif.read().isNull())
                milliseconds += gif.nextImageDelay();
            QVERIFY2(std::abs(milliseconds - wanted) <= 50, qPrintable(QString::number(milliseconds)));
        }
    }

    void aCartoonIsFilmedToItsEnd() {
        Session cartoon(R"({"sequences": {"intro": {"length": 1190, "starts": true}, "later": {"length": 3000}}})");
        QCOMPARE(cartoon.find<QSpinBox>("seconds")->value(), 20);
        QCOMPARE(Session().find<QSpinBox>("seconds")->value(), 30);
    }

    void errorsAreListedAndLeadToTheirPlace() {
        Session session(R"({"background": "nowhere"})");
        QVERIFY(!session.find<QPushButton>("export")->isEnabled());
        auto* list = session.find<QListWidget>();
        QCOMPARE(list->count(), 1);
        QString shown;
        connect(&session.studio.navigation(), &Navigation::goToRequested,
                [&](const Place& place) { shown = toQt(place.file); });
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(shown, "scenes/a.json");
        QVERIFY(!session.dialog.isVisible());
    }
};

FOOTLIGHT_TEST(ExportDialogTest)
#include "export_dialog_test.moc"
