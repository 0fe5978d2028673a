#include "editor/project/browser_tree.h"
#include "editor/project/item_edits.h"
#include "editor/ui/look/thumbnails.h"
#include "engine/project/package.h"
#include "tests/editor/project/desk.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

using namespace footlight;
using namespace footlight::test;

namespace {

Texts castle() {
    return {{"game.json", R"({"format": 1, "start": "hall"})"},
            {"scenes/hall.json", R"({"players": [{"name": "p", "role": "guard"}, {"name": "q", "role": "Gone"}]})"},
            {"roles/guard.json", "{}"},
            {"roles/spare.json", "{}"}};
}

struct Browsing : Desk {
    using Desk::Desk;
    BrowserTree* tree = find<BrowserTree>(&bench);

    void select(const QString& row) const { click(tree->viewport(), pointOfRow(tree, row)); }
    void choose(const QString& row, const QString& action) const {
        chooseFromContextMenu(tree->viewport(), pointOfRow(tree, row), action);
    }
    void make(const QString& command, const QString& name) {
        clickButton(&bench, "Add to the game");
        withDialog([&] { chooseFromOpenMenu(command); }, [&](QWidget* dialog) { type(dialog, name + '\n'); });
    }
    /// The rows of the roles, with each folder's in brackets after it.
    QString roles(const QTreeWidgetItem* holder = nullptr) const {
        holder = holder ? holder : tree->rowOf({BrowserTree::Entry::Sort::Group, {FileKind::Role}});
        QStringList rows;
        for (int i = 0; i < holder->childCount(); ++i) {
            const QTreeWidgetItem* row = holder->child(i);
            const auto sort = tree->entryOf(row).sort;
            if (sort != BrowserTree::Entry::Sort::Missing)
                rows << row->text(0) + (sort == BrowserTree::Entry::Sort::Folder ? '[' + roles(row) + ']' : QString());
        }
        return rows.join(' ');
    }
    void dragTo(const QString& row, const QString& target) const {
        select(row);
        const std::unique_ptr<QMimeData> data(toMimeData(tree->selectedGameItems()));
        drop(tree->viewport(), pointOfRow(tree, target), data.get());
    }
    void awaitMissing(const ItemRef& item) const {
        waitUntil([&] { return tree->rowOf({BrowserTree::Entry::Sort::Missing, item}); }, "a placeholder");
    }
};

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void searchNarrowsAndEnterOpens() {
        Browsing desk(castle());
        ItemRef opened;
        connect(&desk.studio.navigation(), &Navigation::openRequested, this,
                [&](const ItemRef& item) { opened = item; });
        click(find<QLineEdit>(&desk.bench, "Search the game"));
        type(&desk.bench, "UAR\n");
        QCOMPARE(desk.tree->topLevelItemCount(), 1);
        QVERIFY(opened == (ItemRef{FileKind::Role, "guard"}));
    }

    void foldersAreMadeFilledNestedAndDeleted() {
        Texts texts = castle();
        texts["roles/bat10.json"] = texts["roles/bat2.json"] = "{}";
        Browsing desk(texts);
        QCOMPARE(desk.roles(), "bat2 bat10 guard spare");
        desk.select("guard");
        press(desk.tree, "Ctrl+Shift+N");
        type(desk.tree, "foes\n");
        desk.dragTo("guard", "foes");
        desk.select("bat10");
        press(desk.tree, "Ctrl+Shift+F");
        type(desk.tree, "air / high\n");
        QCOMPARE(desk.roles(), "air[high[bat10]] foes[guard] bat2 spare");
        desk.dragTo("air", "high");
        desk.dragTo("air", "guard");
        desk.dragTo("spare", "hall");
        QCOMPARE(desk.roles(), "foes[air[high[bat10]] guard] bat2 spare");
        desk.select("air");
        press(desk.tree, "Del");
        desk.dragTo("guard", "Roles");
        QCOMPARE(desk.roles(), "foes[high[bat10]] bat2 guard spare");
        while (desk.document.undoStack().canUndo())
            press(desk.tree, "Ctrl+Z");
        QVERIFY(textsOf(desk.document.files()) == texts);
        QCOMPARE(desk.roles(), "bat2 bat10 guard spare");
    }

    void foldersFollowTheirItemsAndStayOutOfExports() {
        Texts texts = castle();
        texts["game.json"] =
            R"({"format": 1, "start": "hall", "editor": {"folders": {"roles": {"keep/top": ["GUARD", 3]}}}})";
        Browsing desk(texts);
        click(find<QLineEdit>(&desk.bench, "Search the game"));
        type(&desk.bench, "uar");
        QCOMPARE(desk.roles(), "keep[top[guard]]");
        press(&desk.bench, "Esc, Down, F2");
        type(desk.tree, "watch\n");
        press(desk.tree, "Ctrl+D, Esc");
        QCOMPARE(desk.roles(), "keep[top[watch watch_2]] spare");
        desk.select("keep");
        press(desk.tree, "F2");
        type(desk.tree, "tower\n");
        QCOMPARE(desk.valueAt("game.json", {"editor", "folders"}),
                 R"({"roles": {"tower": [], "tower/top": ["watch", "watch_2"]}})");
        const GameFiles shipped = valueOf(openPackage(share(valueOf(writePackage(desk.document.files())))));
        QCOMPARE(textsOf(shipped)["game.json"].find("tower"), std::string::npos);
        QVERIFY(!hasErrors(Project(shipped).diagnostics()));
    }

    void theGamesPagesAreAtHandHoweverLongTheList() {
        Browsing desk(castle());
        clickButton(&desk.bench, "The game's own pages");
        chooseFromOpenMenu("Inputs");
        QVERIFY(find<QAbstractButton>(desk.bench.currentWorkspace(), "Add Input")->isEnabled());
    }

    void aNewSpriteIsClearAndItsNameIsChecked() {
        Browsing desk(castle());
        clickButton(&desk.bench, "Add to the game");
        withDialog([] { chooseFromOpenMenu("New Sprite…"); },
                   [](QWidget* dialog) {
                       type(dialog, "../up\n");
                       require(dialog->isVisible(), "a bad name was taken");
                       press(dialog, "Ctrl+A");
                       type(dialog, "héros");
                       press(dialog, "Tab");
                       type(dialog, "24\n");
                   });
        const QImage picture = drawThumbnail(desk.document.project(), {FileKind::Sprite, "héros"});
        QCOMPARE(picture.size(), QSize(24, 16));
        QCOMPARE(picture.pixelColor(3, 3).alpha(), 0);
        QCOMPARE(desk.valueAt("sprites/héros.json", {"origin"}), "[12, 8]");
        press(&desk.bench, "Ctrl+Z");
        QVERIFY(textsOf(desk.document.files()) == castle());
    }

    void aNewRoleTakesASpriteAndItsName() {
        Browsing desk(castle());
        desk.make("New Sprite…", "key");
        clickButton(&desk.bench, "Add to the game");
        withDialog([] { chooseFromOpenMenu("New Role…"); },
                   [](QWidget* dialog) {
                       clickButton(dialog, "Sprite");
                       type(dialog, "key\n\n");
                   });
        QCOMPARE(desk.valueAt("roles/key.json"), R"({"sprite": "key"})");
    }

    void theFirstBackgroundGoesIntoTheScene() {
        Browsing desk(castle());
        desk.make("New Background…", "sky");
        desk.make("New Background…", "sea");
        QCOMPARE(desk.valueAt("scenes/hall.json", {"background"}), "\"sky\"");
    }

    void namesAndFoldersMayBeInAnyScript_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"old guard", "[big] {guard} (2)", "Ann's “guard” & %1", "garçon", "стража", "衛兵"})
            QTest::newRow(name) << name;
    }

    void namesAndFoldersMayBeInAnyScript() {
        QFETCH(const QString, name);
        const GameOnDisk disk({});
        Browsing desk(castle());
        valueOf(desk.document.saveAs(disk.path()));
        desk.make("New Sprite…", name);
        desk.select("guard");
        press(&desk.bench, "F2");
        type(&desk.bench, name + " 2\n");
        QTRY_COMPARE(toQt(desk.document.json("scenes/hall.json")["players"][0]["role"].text), name + " 2");
        valueOf(desk.document.save());

        Browsing again(disk.texts());
        click(find<QLineEdit>(&again.bench, "Search the game"));
        type(&again.bench, name.toUpper());
        QVERIFY(again.tree->rowOf({BrowserTree::Entry::Sort::Item, {FileKind::Sprite, name.toStdString()}}));
        again.select(name + " 2");
        const std::unique_ptr<QMimeData> dragged(again.tree->model()->mimeData({again.tree->currentIndex()}));
        QVERIFY(itemsIn(dragged.get()) == (std::vector<ItemRef>{{FileKind::Role, name.toStdString() + " 2"}}));
    }

    void aNameThatNoFileCanHaveIsRefusedWithItsCause() {
        Browsing desk(castle());
        desk.select("guard");
        press(&desk.bench, "F2");
        type(&desk.bench, "the \"guard\"\n");
        QTRY_VERIFY(find<QLabel>(&desk.bench, "status")->text().contains("cannot hold any of"));
        QVERIFY(!desk.document.isModified());
    }

    void renamingChangesEveryUseOrSaysWhyNot() {
        Browsing desk(castle());
        desk.select("guard");
        press(&desk.bench, "F2");
        type(&desk.bench, "Spare\n");
        QTRY_VERIFY(!find<QLabel>(&desk.bench, "status")->text().isEmpty());
        QVERIFY(!desk.document.isModified());
        press(&desk.bench, "F2");
        type(&desk.bench, "sentry\n");
        QTRY_COMPARE(desk.valueAt("scenes/hall.json", {"players", 0, "role"}), "\"sentry\"");
        QCOMPARE(desk.tree->currentItem()->text(0), "sentry");
    }

    void aDuplicateWaitsForItsName() {
        Browsing desk(castle());
        desk.choose("hall", "Duplicate");
        type(&desk.bench, "yard\n");
        QTRY_VERIFY(desk.document.contains("scenes/yard.json"));
        QCOMPARE(desk.valueAt("game.json", {"start"}), "\"hall\"");
    }

    void deletingWhatIsInUseSaysWhere() {
        Browsing desk(castle());
        desk.select("spare");
        press(&desk.bench, "Del");
        QVERIFY(!desk.document.contains("roles/spare.json"));
        desk.select("guard");
        std::vector<Place> uses;
        connect(&desk.studio.navigation(), &Navigation::usesRequested, this,
                [&](const QString&, const auto& places) { uses = places; });
        QString asked;
        withDialog([&] { press(&desk.bench, "Del"); },
                   [&](QWidget* dialog) {
                       asked = qobject_cast<QMessageBox*>(dialog)->text();
                       press(dialog, "Return");
                   });
        VERIFY_CONTAINS(asked, "hall › p");
        QCOMPARE(uses.size(), 1);
        QVERIFY(desk.document.contains("roles/guard.json"));
    }

    void aMissingFileIsListedAndRelinked() {
        Browsing desk(castle());
        desk.awaitMissing({FileKind::Role, "Gone"});
        desk.choose("Gone", "Use Another Instead…");
        type(&desk.bench, "spa\n");
        QCOMPARE(desk.valueAt("scenes/hall.json", {"players", 1, "role"}), "\"spare\"");
        QVERIFY(desk.document.isPlayable());
    }

    void aBrokenFileIsReplacedByOneFromElsewhere() {
        const std::string picture = textAt(sourceFolder() / "samples/skater/sprites/cast.pcx");
        const GameOnDisk elsewhere({{"FOUND.PCX", picture}, {"notes.txt", "hello"}});
        Document document(filesOf({{"sprites/hero.png", "broken"}, {"sprites/hero.json", "{}"}}));
        const auto take = [&](const char* file) {
            Edit edit(document, "Replace");
            takeFileAs(edit, {FileKind::Sprite, "hero"}, elsewhere.path() / file);
            return edit.commit();
        };
        VERIFY_CONTAINS(errorOf(take("notes.txt")), "notes.txt");
        valueOf(take("FOUND.PCX"));
        QVERIFY(textsOf(document.files()) == (Texts{{"sprites/hero.pcx", picture}, {"sprites/hero.json", "{}"}}));
    }

    void aClickPlaysASound() {
        Texts texts = castle();
        texts["sounds/splash.voc"] = textAt(sourceFolder() / "samples/skater/sounds/splash.voc");
        Browsing desk(texts);
        std::string heard;
        connect(&desk.studio, &Studio::soundRequested, [&](const std::string& sound) { heard = sound; });
        desk.select("splash");
        QCOMPARE(heard, "splash");
        desk.select("guard");
        QCOMPARE(heard, "");
    }

    void rowsAreDraggedOutAndFilesDroppedIn() {
        Browsing desk(castle());
        desk.select("guard");
        const std::unique_ptr<QMimeData> dragged(desk.tree->model()->mimeData({desk.tree->currentIndex()}));
        QVERIFY(itemsIn(dragged.get()) == (std::vector<ItemRef>{{FileKind::Role, "guard"}}));
        QStringList imported;
        connect(&desk.studio, &Studio::importRequested, this, [&](const QStringList& paths) { imported = paths; });
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile("/art/a b#.png")});
        drop(&desk.bench, {40, 200}, &files);
        QCOMPARE(imported, QStringList{"/art/a b#.png"});
    }
};

FOOTLIGHT_TEST(BrowserTest)
#include "browser_test.moc"
