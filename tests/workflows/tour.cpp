#include "tests/workflows/tour.h"

#include "editor/app/prompts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/window/workspace_tabs.h"
#include "tests/workflows/shown_widgets.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QThreadPool>

namespace footlight::test {
namespace {

class Tour {
public:
    Tour(Driver& editor, const Visit& visit) : editor_(editor), visit_(visit) {}

    void go(const QString& sample) {
        clickButton(editor_.window(), sample);
        editor_.press("F7");
        visitPanels("playing");
        visitViews("playing");
        editor_.press("F8");
        visitPanels("stopped");
        visitViews("stopped");
        for (const Item& scene : itemsOf(FileKind::Scene))
            visitObjects(scene);
        for (const FileKind kind : {FileKind::Role, FileKind::Scene}) {
            for (const Item& item : itemsOf(kind))
                visitForms(item, item.json(), {});
        }
        visitImports();
        visitPrompts();
        visitWelcomePage();
    }

private:
    std::vector<Item> itemsOf(FileKind kind) const {
        const std::span<const Item> items = editor_.document().project().items(kind);
        return {items.begin(), items.end()};
    }

    bool isNew(const QString& stop) { return seen_.insert(stop).second; }

    void look(const QString& stop) {
        settle();
        visit_(editor_.window(), stop);
    }

    void closeTabs() {
        while (editor_.workbench().tabs().count() > 0)
            editor_.workbench().tabs().closeTab(0);
    }

    /// Tries each of a dialog's modes, since each may show other controls.
    void lookThrough(QWidget* dialog, const QString& stop) {
        auto again = [&, count = 0]() mutable {
            settle();
            visit_(dialog, stop + '-' + QString::number(count++));
        };
        again();
        if (dialog->inherits("footlight::PreferencesDialog"))
            return;
        for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isCheckable() && !button->isChecked()) {
                button->click();
                again();
            }
        }
        for (QComboBox* box : dialog->findChildren<QComboBox*>()) {
            for (int i = std::min(box->count(), 6) - 1; i >= 0 && box->isVisible(); --i) {
                box->setCurrentIndex(i);
                again();
            }
        }
    }

    /// Whether `cause` waits for its dialog or not, the dialog is visited and closed.
    void lookAtWhatOpens(const QString& stop, const std::function<void()>& cause) {
        QTimer watch;
        const auto lookAndClose = [&] {
            if (const QPointer<QWidget> dialog = windowOnTop()) {
                watch.stop();
                // These two are Qt's own, or the system's.
                if (!dialog->inherits("QFileDialog") && !dialog->inherits("QColorDialog"))
                    lookThrough(dialog, stop);
                dialog->close();
                watch.start();
            }
        };
        watch.callOnTimeout(lookAndClose);
        watch.start(1);
        cause();
        settle();
        lookAndClose();
    }

    void visitPanels(const QString& mode) {
        for (const PanelId panel : editor_.workbench().panels().ids()) {
            editor_.workbench().showPanel(panel);
            look(mode + "-panel-" + keyOf(panel));
        }
        editor_.workbench().panels().reset();
    }

    void visitViews(const QString& mode) {
        for (const FileKindInfo& info : fileKinds()) {
            const std::vector<Item> items = itemsOf(info.kind);
            if (items.empty() || info.kind == FileKind::Take)
                continue;
            const auto [poorest, richest] =
                std::ranges::minmax(items, {}, [](const Item& item) { return item.json().span.size(); });
            visitViewsOf(richest, mode);
            // An effect and a tune have pages of their own.
            if (info.kind == FileKind::Sound)
                visitViewsOf(poorest, mode, "-short");
        }
        closeTabs();
        editor_.studio().navigation().open({FileKind::Scene, editor_.studio().selection().scene()});
    }

    void visitViewsOf(const Item& item, const QString& mode, const QString& suffix = {}) {
        for (const WorkspaceType* view : editor_.workbench().typesFor(item.kind)) {
            closeTabs();
            editor_.studio().navigation().open(ItemRef::of(item), view->id);
            look(mode + '-' + kindIcon(item.kind) + '-' + keyOf(view->id) + suffix);
            if (mode == "stopped" && editor_.workbench().currentWorkspace()) {
                visitMenus(keyOf(view->id) + suffix);
                visitCommands();
            }
        }
    }

    void visitMenus(const QString& view) {
        if (!isNew("menus-" + view))
            return;
        for (const QAction* title : find<QMenuBar>(editor_.window())->actions()) {
            if (title->isVisible())
                lookAtWhatOpens("menu-" + view + '-' + title->iconText(), [title] { title->menu()->popup({}); });
        }
    }

    /// Those that open a dialog, and the workspace's tools and modes.
    void visitCommands() {
        for (const Actions::Entry& entry : editor_.studio().actions().available()) {
            const bool opens = entry.action && entry.action->text().contains(QRegularExpression("(…|\\.\\.\\.)$"));
            const bool isMode = entry.spec.checkable && entry.scope;
            if (!entry.action || !entry.action->isEnabled() || !(opens || isMode) || !isNew(entry.spec.id))
                continue;
            lookAtWhatOpens(entry.spec.id, [&] { entry.action->trigger(); });
            if (isMode) {
                look(entry.spec.id);
                lookAtWhatOpens(entry.spec.id, [&] { entry.action->trigger(); });
            }
        }
    }

    /// The inspector, for each kind of object and each behaviour.
    void visitObjects(const Item& scene) {
        using enum SceneObject::Kind;
        for (const SceneObject::Kind kind : {Player, Portal, Wall, Zone}) {
            const std::string list = SceneObject{kind}.path().front().key;
            for (std::size_t i = 0; i < scene.json()[list].items.size(); ++i) {
                const Json& object = scene.json()[list][i];
                const Json& role = editor_.document().json("roles/" + object["role"].text + ".json");
                const QString stop = toQt("object-" + list + (object["text"] ? "-text" : "") +
                                          (object["tiles"] ? "-tiles" : "") + role["behaviours"][0].text);
                if (!isNew(stop))
                    continue;
                closeTabs();
                editor_.studio().navigation().open(ItemRef::of(scene));
                editor_.studio().selection().select({{kind, i}});
                look(stop);
                visitCommands();
            }
        }
    }

    /// The cue editor's form, for a state, and for each trigger and action that the sample uses.
    void visitForms(const Item& item, const Json& json, std::string_view list) {
        static const QRegularExpression verb(R"(^(?:\w+\.)?(\w+)\(|(=))");
        const bool isAction = list == "enter" || list == "steps" || list == "do";
        const QString stop = list == "states"     ? "state"
                             : list == "cues"     ? "cue-" + toQt(json["on"].text).section(' ', 0, 0)
                             : !isAction          ? QString()
                             : json.items.empty() ? "action-" + verb.match(toQt(json.text)).captured(1)
                                                  : "block-" + toQt(json.items.front().key);
        if (!stop.isEmpty() && isNew(stop)) {
            closeTabs();
            editor_.studio().navigation().goTo({.file = item.path, .span = json.span}, ViewId::Cues);
            look(stop);
        }
        for (const Json& part : json.items)
            visitForms(item, part, json.kind == Json::Kind::List ? json.key : std::string_view());
    }

    void visitImports() {
        for (const char* file :
             {"skater/backgrounds/pond.pcx", "platformer/sprites/fox.png", "pirates/sounds/creak.ogg"}) {
            withDialog([&] { editor_.dropFiles({sourceFolder() / "samples" / file}); },
                       [&](QWidget* dialog) {
                           lookThrough(dialog, "import-" + QString(file).section('.', -1));
                           dialog->close();
                       });
        }
    }

    void visitPrompts() {
        QWidget* window = editor_.window();
        const Diagnostic why{"is read-only"_msg};
        lookAtWhatOpens("prompt-close", [&] { Prompts::saveBeforeClosing(window, "Hall", true); });
        lookAtWhatOpens("prompt-open", [&] { Prompts::openFailed(window, why); });
        lookAtWhatOpens("prompt-remove",
                        [&] { confirmRemoval(editor_.studio(), window, "hall", {{"scenes/hall.json"}}); });
    }

    void visitWelcomePage() {
        require(!editor_.document().isModified(), "looking round has changed the game");
        editor_.studio().actions().find("file.close")->trigger();
        settle();
        QThreadPool::globalInstance()->waitForDone();
        look("welcome");
        editor_.press("F1");
        settle();
        QWidget* manual = Driver::manual();
        visit_(manual, "manual");
        manual->close();
    }

    Driver& editor_;
    const Visit& visit_;
    std::set<QString> seen_;
};

} // namespace

void tour(Driver& editor, const QString& sample, const Visit& visit) {
    Tour(editor, visit).go(sample);
}

} // namespace footlight::test
