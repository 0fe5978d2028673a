#include "editor/stage/scene_commands.h"

#include "editor/stage/edits/arrange.h"
#include "editor/stage/edits/grouping.h"
#include "editor/stage/edits/scene_clipboard.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/uses.h"

#include "editor/stage/edits/object_names.h"
#include "editor/stage/open_object.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>

namespace footlight {
namespace {

enum Group { Stacking = 2, Transforming, Aligning, Marking };

} // namespace

SceneCommands::SceneCommands(StageContext& context, QWidget* scope) : QObject(scope), context_(context), scope_(scope) {
    addEditing();
    addArranging();
    addGrouping();
    connect(&context, &StageContext::settled, this, &SceneCommands::enable);
    connect(&context.studio().selection(), &SceneSelection::objectsChanged, this, &SceneCommands::enable);
    enable();
}

void SceneCommands::fillAlignMenu(QMenu& menu) const {
    for (const char* id : {"align_left", "align_centre", "align_right", "align_top", "align_middle", "align_bottom",
                           "distribute_x", "distribute_y"})
        menu.addAction(action(QStringLiteral("stage.") + id));
}

void SceneCommands::showMenu(QPoint globalPosition) const {
    auto* menu = new QMenu(scope_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (context_.studio().selection().objects().empty()) {
        for (const QString& id : QStringList{"stage.add_player", "stage.add_tiles", specOf(Common::Paste).id,
                                             specOf(Common::SelectAll).id, "stage.cues"}) {
            if (QAction* offered = context_.studio().actions().find(id))
                menu->addAction(offered);
        }
        menu->popup(globalPosition);
        return;
    }
    for (const Common command :
         {Common::Cut, Common::Copy, Common::Paste, Common::Duplicate, Common::Delete, Common::Rename})
        menu->addAction(action(specOf(command).id));
    for (const QStringList& group : {QStringList{"to_front", "raise", "lower", "to_back"},
                                     {"flip_x", "flip_y", "rotate_right"},
                                     {"hide", "lock", "find_uses", "player_cues", "make_role", "group", "ungroup"}}) {
        menu->addSeparator();
        for (const QString& id : group)
            menu->addAction(action("stage." + id));
    }
    fillAlignMenu(*menu->addMenu(icon("align_left"), tr("Align")));
    menu->popup(globalPosition);
}

void SceneCommands::add(const ActionSpec& spec, Needs needs, std::function<void()> run) {
    QAction* action = context_.studio().actions().addTo(scope_, spec, [this, id = spec.id, run = std::move(run)] {
        if (context_.layout() && !(deputy_ && deputy_(id)))
            run();
    });
    actions_[spec.id] = action;
    needs_.emplace_back(action, needs);
}

template <typename Make>
void SceneCommands::addEdit(const ActionSpec& spec, Needs needs, Make make) {
    add(spec, needs, [this, make, label = QString(spec.text).remove('&')] {
        context_.edit(label, [&](Edit& edit, const SceneLayout& layout) {
            return make(edit, layout, context_.studio().selection().objects());
        });
    });
}

void SceneCommands::addEditing() {
    Studio& studio = context_.studio();
    add(specOf(Common::Cut), Needs::Object, [this] {
        copy();
        remove();
    });
    add(specOf(Common::Copy), Needs::Object, [this] { copy(); });
    add(specOf(Common::Paste), Needs::Nothing, [this] { paste(); });
    add(specOf(Common::Duplicate), Needs::Object, [this] { duplicate(); });
    add(specOf(Common::Delete), Needs::Object, [this] { remove(); });
    add(specOf(Common::Rename), Needs::OneName, [this] { rename(); });
    add(specOf(Common::SelectAll), Needs::Nothing,
        [this, &studio] { studio.selection().select(context_.layout()->objectsIn(everywhere)); });
    add(specOf(Common::Deselect), Needs::Object, [&studio] { studio.selection().select({}); });

    add({"stage.hide", tr("Hide or Show"), "eye_off", "Ctrl+H", Menu::Scene, Marking}, Needs::Object,
        [this] { toggle("hidden", tr("Hide or show")); });
    add({"stage.lock", tr("Lock or Unlock"), "lock", "Ctrl+L", Menu::Scene, Marking}, Needs::Object,
        [this] { toggle("locked", tr("Lock or unlock")); });
    add({"stage.find_uses", tr("Find Uses"), "search", "Shift+F12", Menu::Scene, Marking}, Needs::OneName,
        [this, &studio] { showUsesOf(context_, studio.selection().objects().front()); });
    add({"stage.player_cues", tr("Open Its Cues"), "cue", "Q", Menu::Scene, Marking}, Needs::OnePlayer,
        [this, &studio] { openCues(context_, studio.selection().objects().front().index); });
    addEdit({"stage.make_role", tr("Make a Role from It"), "role", {}, Menu::Scene, Marking}, Needs::OnePlayer,
            [](Edit& edit, const SceneLayout& layout, const Selection& selection) {
                makeRole(edit, placedPlayer(layout, selection.front().index));
            });
}

void SceneCommands::addArranging() {
    // Adds a command that calls `function(edit, layout, selection, arguments...)`.
    const auto command = [this](Group group, const char* id, const QString& text, const char* keys, Needs needs,
                                auto function, auto... arguments) {
        const QString name = id;
        const QString picture = name.startsWith("rotate") ? "rotate" : name.startsWith("scale") ? "scale" : name;
        addEdit({"stage." + name, text, picture, keys, Menu::Scene, group}, needs,
                [=](Edit& edit, const SceneLayout& layout, const Selection& selection) {
                    return function(edit, layout, selection, arguments...);
                });
    };
    const auto stack = qOverload<Edit&, const SceneLayout&, const Selection&, Restacking>(&restack);
    command(Stacking, "to_front", tr("Bring to Front"), "Home", Needs::Player, stack, Restacking::ToFront);
    command(Stacking, "raise", tr("Bring Forward"), "PgUp", Needs::Player, stack, Restacking::Forward);
    command(Stacking, "lower", tr("Send Backward"), "PgDown", Needs::Player, stack, Restacking::Backward);
    command(Stacking, "to_back", tr("Send to Back"), "End", Needs::Player, stack, Restacking::ToBack);
    command(Transforming, "flip_x", tr("Flip Horizontally"), "X", Needs::Object, flip, StageAxis::X);
    command(Transforming, "flip_y", tr("Flip Vertically"), "Y", Needs::Object, flip, StageAxis::Y);
    command(Transforming, "rotate_right", tr("Rotate Right"), "Z", Needs::Player, rotate, 90.0);
    command(Transforming, "rotate_left", tr("Rotate Left"), "Shift+Z", Needs::Player, rotate, -90.0);
    command(Transforming, "scale_up", tr("Double the Size"), "]", Needs::Player, scale, 2.0);
    command(Transforming, "scale_down", tr("Halve the Size"), "[", Needs::Player, scale, 0.5);
    command(Aligning, "align_left", tr("Align Left Edges"), "", Needs::Object, align, StageAxis::X, AlignAt::Start);
    command(Aligning, "align_centre", tr("Align Centres"), "", Needs::Object, align, StageAxis::X, AlignAt::Middle);
    command(Aligning, "align_right", tr("Align Right Edges"), "", Needs::Object, align, StageAxis::X, AlignAt::End);
    command(Aligning, "align_top", tr("Align Tops"), "", Needs::Object, align, StageAxis::Y, AlignAt::Start);
    command(Aligning, "align_middle", tr("Align Middles"), "", Needs::Object, align, StageAxis::Y, AlignAt::Middle);
    command(Aligning, "align_bottom", tr("Align Bottoms"), "", Needs::Object, align, StageAxis::Y, AlignAt::End);
    command(Aligning, "distribute_x", tr("Distribute Horizontally"), "", Needs::ThreeObjects, distribute, StageAxis::X);
    command(Aligning, "distribute_y", tr("Distribute Vertically"), "", Needs::ThreeObjects, distribute, StageAxis::Y);
}

void SceneCommands::addGrouping() {
    Studio& studio = context_.studio();
    addEdit({"stage.group", tr("Group into a Role"), "parts", "Ctrl+J", Menu::Scene, Marking}, Needs::TwoPlayers,
            [&studio](Edit& edit, const SceneLayout& layout, const Selection& selection) {
                const std::vector<std::size_t> players = playersOf(selection);
                studio.showStatus(tr("The others become parts of %1. Double-click it to edit them.")
                                      .arg(toQt(layout.name({ObjectKind::Player, ownerAmong(layout, players)}))));
                return groupIntoRole(edit, layout, studio.document().compilation(), players);
            });
    addEdit({"stage.ungroup", tr("Ungroup Its Parts"), {}, "Ctrl+Shift+J", Menu::Scene, Marking}, Needs::OwnerOfParts,
            [&studio](Edit& edit, const SceneLayout& layout, const Selection& selection) {
                return ungroup(edit, layout, studio.document().compilation(), selection.front().index);
            });
}

bool SceneCommands::hasParts(SceneObject player) const {
    const Project& project = context_.document().project();
    const Item* staged = context_.studio().selection().staged().in(project);
    return staged && !Inheritance(project, valueAt(staged->json(), pathIn(staged->kind, player)))
                          .value(PlayerView::partsKey)
                          ->items.empty();
}

void SceneCommands::enable() {
    const Selection& selection = context_.studio().selection().objects();
    const bool hasPlayer = !playersOf(selection).empty();
    const auto isMet = [&](Needs needs) {
        switch (needs) {
        case Needs::Object: return !selection.empty();
        case Needs::Player: return hasPlayer;
        case Needs::OnePlayer: return hasPlayer && selection.size() == 1;
        case Needs::OneName: return selection.size() == 1 && selection.front().kind != ObjectKind::Wall;
        case Needs::TwoPlayers: return playersOf(selection).size() >= 2;
        case Needs::OwnerOfParts: return hasPlayer && selection.size() == 1 && hasParts(selection.front());
        case Needs::ThreeObjects: return selection.size() >= 3;
        case Needs::Nothing: break;
        }
        return true;
    };
    for (const auto& [action, needs] : needs_)
        action->setEnabled(isMet(needs));
}

std::string SceneCommands::copied() const {
    return copyObjects(*context_.layout(), context_.document().compilation(), context_.studio().selection().objects());
}

void SceneCommands::copy() const {
    auto* data = new QMimeData;
    data->setData(objectsMimeType, QByteArray::fromStdString(copied()));
    QGuiApplication::clipboard()->setMimeData(data);
}

void SceneCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(objectsMimeType))
        return;
    const std::string text = data->data(objectsMimeType).toStdString();
    context_.edit(tr("Paste"), [&](Edit& edit, const SceneLayout& layout) {
        const int offset = wouldCoverOriginal(layout, text) ? context_.options().grid : 0;
        return pasteObjects(edit, layout, text, {offset, offset});
    });
}

void SceneCommands::duplicate() {
    const auto namesOf = [this](const Selection& objects) {
        const SharedLayout layout = context_.layout();
        std::map<SceneObject, std::string> names;
        for (const SceneObject object : objects)
            names.emplace(object, layout->name(object));
        return names;
    };
    const Selection originals = context_.studio().selection().objects();
    const Point corner = boundsOf(*context_.layout(), originals).corner();
    const bool repeats = namesOf(originals) == lastCopies_ && corner != lastOriginalsCorner_;
    const int grid = context_.options().grid;
    const Point offset = repeats ? corner - lastOriginalsCorner_ : Point{grid, grid};
    context_.edit(tr("Duplicate"),
                  [&](Edit& edit, const SceneLayout& layout) { return pasteObjects(edit, layout, copied(), offset); });
    lastCopies_ = namesOf(context_.studio().selection().objects());
    lastOriginalsCorner_ = corner;
}

void SceneCommands::remove() {
    Studio& studio = context_.studio();
    const Selection objects = studio.selection().objects();
    const SharedLayout before = context_.layout();
    const std::vector<Place> uses = usesElsewhere(*before, context_.document().compilation(), objects);
    const QString name = objects.size() == 1 ? toQt(before->name(objects.front())) : tr("The selection");
    // The game may be reloaded while the question is open.
    if (!confirmRemoval(studio, scope_, name, uses) || context_.layout() != before)
        return;
    context_.edit(tr("Delete"), [&](Edit& edit, const SceneLayout& layout) {
        removeObjects(edit, layout, objects);
        return Selection();
    });
}

void SceneCommands::rename() {
    const SceneObject object = context_.studio().selection().objects().front();
    auto* dialog = new QInputDialog(scope_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("New name, here and wherever it is used:"));
    dialog->setTextValue(toQt(context_.layout()->name(object)));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, object](const QString& name) { renameObject(context_, object, name); });
    dialog->open();
}

void SceneCommands::toggle(const char* flag, const QString& label) {
    context_.edit(label, [&](Edit& edit, const SceneLayout& layout) {
        const Selection& selection = context_.studio().selection().objects();
        const auto lacksIt = [&](SceneObject object) {
            return object.kind != ObjectKind::Wall && !layout.json(object)["editor"][flag].booleanOr(false);
        };
        setEditorFlag(edit, layout, selection, flag, std::ranges::any_of(selection, lacksIt));
    });
}

} // namespace footlight
