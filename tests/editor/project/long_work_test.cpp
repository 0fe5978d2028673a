#include "editor/document/edit.h"
#include "editor/document/long_work.h"
#include "editor/document/rename.h"
#include "editor/project/translations_model.h"
#include "editor/ui/background.h"
#include "editor/ui/waiting.h"
#include "tests/editor/project/table_desk.h"

#include <QThread>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts vastShop() {
    std::string table = R"({"columns": {"name": "", "price": 1}, "rows": [{"name": "potion", "price": 5})";
    for (int row = 0; row < 4000; ++row)
        table += ",\n{\"name\": \"item_" + std::to_string(row) + "\", \"price\": 2}";
    return shopGame((table + "]}").c_str());
}

void write(Document& document, const char* file, std::string_view text) {
    Edit edit(document, "Write");
    edit.write(file, share(text));
    valueOf(edit.commit());
}

Result<> renameForge(Document& document) {
    return renameEverywhere(document, *document.project().find(FileKind::Scene, "forge"), "smithy");
}

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowLivesBeforeTheDialogAppears() {
        std::atomic<bool> hasLived = false;
        bool hadDialog = true;
        QTimer::singleShot(0, this, [&] {
            hadDialog = QApplication::activeModalWidget() != nullptr;
            hasLived = true;
        });
        QVERIFY(runWithProgress(nullptr, "Working", [&](Progress&) {
            while (!hasLived)
                QThread::msleep(1);
        }));
        QVERIFY(!hadDialog);
    }

    void aRowOfAVastTableIsRenamedWithItsUses() {
        TableDesk desk(vastShop());
        QCOMPARE(workOfCompiling(desk.document.compilation().references.size()), LongWork::Amount::Much);
        // The second must wait for the check of the first.
        for (const QString name : {"brew", "elixir"}) {
            desk.clickCell(0, 0);
            type(desk.grid, name + '\n');
            QTRY_VERIFY(desk.code().contains(name));
            activate(&desk.bench);
        }
        QCOMPARE(desk.document.undoStack().index(), 2);
    }

    void aCancelledRenameChangesNothing() {
        Document document(filesOf(vastShop()));
        LongWork::of(document).setRunner([](const QString&, const auto& work) { work([](double) { return false; }); });
        VERIFY_CONTAINS(errorOf(renameForge(document)), "cancelled");
        QCOMPARE(textsOf(document.files()), vastShop());
    }

    void aRenameDoesNotOverwriteWhatChangedMeanwhile() {
        Document document(filesOf(vastShop()));
        LongWork::of(document).setRunner([&](const QString&, const auto& work) {
            write(document, "scenes/shop.json", "{}");
            work([](double) { return true; });
        });
        const QString refusal = errorOf(renameForge(document));
        VERIFY_CONTAINS(refusal, "meanwhile");
        QVERIFY(document.contains("scenes/forge.json"));
    }

    void aLargeSaveIsCancelledWholeAndKeepsWhatIsEditedMeanwhile() {
        const GameOnDisk game(shopGame());
        const auto document = valueOf(Document::open(game.path()));
        for (int scene = 0; scene < 60; ++scene)
            write(*document, ("scenes/new" + std::to_string(scene) + ".json").c_str(), "{}");
        write(*document, "scenes/shop.json", "{}");
        LongWork& longWork = LongWork::of(*document);
        for (const double cancelledAt : {0.1, 0.5}) {
            longWork.setRunner(
                [&](const QString&, const auto& work) { work([&](double done) { return done < cancelledAt; }); });
            VERIFY_CONTAINS(errorOf(document->save()), "cancelled");
            QCOMPARE(textsOf(valueOf(listFolder(game.path()))), shopGame());
        }
        longWork.setRunner([&](const QString&, const auto& work) {
            write(*document, "scenes/shop.json", "{ }");
            work([&](double) {
                document->reload();
                return true;
            });
        });
        valueOf(document->save());
        QCOMPARE(textAt(game.path() / "scenes/shop.json"), "{}");
        QVERIFY(document->isModified("scenes/shop.json") && !document->isModified("scenes/new0.json"));
        QVERIFY(document->conflicts().empty());
    }

    void waitingForACheckEndsIfTheGameChanges() {
        Document document(filesOf(vastShop()));
        QVERIFY(awaitCheck(document));
        write(document, "scenes/shop.json", "{}");
        QVERIFY(awaitCheck(document) && document.checkSoon());
        write(document, "scenes/shop.json", "{ }");
        QMetaObject::invokeMethod(this, [&] { write(document, "scenes/shop.json", "{}"); }, Qt::QueuedConnection);
        QVERIFY(!awaitCheck(document));
    }

    void theTranslationsOfAVastGameFollowItsCheck() {
        Desk desk(vastShop());
        desk.studio.navigation().open({}, ViewId::Translations);
        const auto* model = desk.bench.currentWorkspace()->findChild<TranslationsModel*>();
        const int before = model->rowCount();
        write(desk.document, "scenes/forge.json", R"({"players": [{"name": "sign", "text": "Closed"}]})");
        QCOMPARE(model->rowCount(), before);
        QTRY_COMPARE(model->rowCount(), before + 1);
    }
};

FOOTLIGHT_TEST(LongWorkTest)
#include "long_work_test.moc"
