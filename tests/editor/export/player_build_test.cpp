// Export in a source folder that has no ready-made players, and a stand-in for the script that builds them.

#include "editor/document/document.h"
#include "editor/export/export_dialog.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

#include <QProgressBar>

using namespace footlight;
using namespace footlight::test;

namespace {

namespace fs = std::filesystem;

const std::string installing = "cd \"$FOOTLIGHT_BUILD_FOLDER\"; mkdir -p lib/footlight/$1; cd lib/footlight/$1\n"
                               "echo program >footlight-player; echo notices >notices.txt\n";

class Checkout {
public:
    explicit Checkout(const std::string& script) {
        write("build/CMakeCache.txt", "");
        write("cmake/runtimes/build.sh", "#!/bin/sh\ncd \"$(dirname \"$0\")/../..\"\n" + script);
        fs::permissions(path("cmake/runtimes/build.sh"), fs::perms::owner_all);
    }

    fs::path path(const std::string& name) const { return game_.beside("my source/" + name); }

    void write(const std::string& name, const std::string& text) const {
        fs::create_directories(path(name).parent_path());
        valueOf(writeFile(path(name), asBytes(text)));
    }

    void openDialog() {
        dialog_.emplace(studio_, nullptr, path("build"));
        dialog_->show();
        press("linux");
    }

    QAbstractButton* button(const QString& name) { return dialog_->findChild<QAbstractButton*>(name); }
    void press(const QString& name) { QTest::mouseClick(button(name), Qt::LeftButton); }
    QString status() { return dialog_->findChild<QLabel*>("status")->text(); }

private:
    GameOnDisk game_{Texts{{"game.json", "{\"format\": 1, \"start\": \"a\"}"}, {"scenes/a.json", "{}"}}};
    std::unique_ptr<Document> document_ = valueOf(Document::open(game_.path()));
    Studio studio_{*document_};
    std::optional<ExportDialog> dialog_;
};

} // namespace

class PlayerBuildTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Players are built only on Linux.");
        QCoreApplication::setOrganizationName("footlight");
    }

    void aMissingPlayerIsBuiltWithProgress() {
        Checkout checkout("echo 'libraries [4/4] z'; echo '[1/2] a'; until [ -e seen ]; do sleep 0.02; done\n" +
                          installing);
        checkout.openDialog();
        QVERIFY(checkout.button("build player")->isVisible() && !checkout.button("export")->isEnabled());
        withDialog([&] { checkout.press("build player"); },
                   [&](QWidget* dialog) {
                       waitUntil([&] { return find<QProgressBar>(dialog)->value() == 600; }, "the progress");
                       checkout.write("seen", "");
                   });
        QVERIFY(!checkout.button("build player")->isVisible());
        checkout.press("export");
        VERIFY_CONTAINS(checkout.status(), "Exported");
    }

    void anOldPlayerMayBeUsedOrBuiltAnew() {
        Checkout checkout(installing + "cp ../fingerprint.txt .");
        checkout.write("build/lib/footlight/fingerprint.txt", "new");
        checkout.write("build/lib/footlight/linux/footlight-player", "old");
        checkout.openDialog();
        QVERIFY(checkout.button("build player")->isVisible() && checkout.button("export")->isEnabled());
        checkout.press("build player");
        VERIFY_CONTAINS(checkout.status(), "is built");
    }

    void cancellingEndsAllThatTheScriptStarted() {
        Checkout checkout("sh -c 'trap \"touch ended; exit\" TERM; touch begun; sleep 60 & wait'\n" + installing);
        checkout.openDialog();
        withDialog([&] { checkout.press("build player"); },
                   [&](QWidget* dialog) {
                       waitUntil([&] { return fs::exists(checkout.path("begun")); }, "the script");
                       clickButton(dialog, "Cancel");
                   });
        QTRY_VERIFY(fs::exists(checkout.path("ended")));
        VERIFY_CONTAINS(checkout.status(), "not been built");
    }

    void aFailureSaysWhyAndMayBeTriedAgain() {
        for (const auto& [script, cause] :
             {std::pair("echo first; echo 'Some <b> is missing' >&2; exit 1", "Some <b> is missing"),
              {"echo first; echo 'a.cpp:1: error: no room'; echo stopped; exit 1", "error: no room"}}) {
            Checkout checkout(script);
            checkout.openDialog();
            checkout.press("build player");
            VERIFY_CONTAINS(checkout.status(), cause);
            QVERIFY(textAt(checkout.path("build/player-build.log")).starts_with("first\n"));
            QVERIFY(checkout.button("build player")->isVisible());
        }
    }

    void anInstalledEditorOffersNoBuild() {
        Checkout checkout(installing);
        fs::remove(checkout.path("build/CMakeCache.txt"));
        checkout.openDialog();
        QVERIFY(!checkout.button("build player")->isVisible());
        VERIFY_CONTAINS(checkout.status(), "missing");
    }
};

FOOTLIGHT_TEST(PlayerBuildTest)
#include "player_build_test.moc"
