#include "editor/cues/workspace.h"

#include "editor/cues/diagram/commands.h"
#include "editor/cues/diagram/view.h"
#include "editor/cues/form/view.h"
#include "editor/cues/functions/function_bar.h"
#include "editor/cues/script/script_page.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/cues/text/find_bar.h"
#include "editor/cues/text/view.h"
#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/project/player_paths.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

std::string jsonFileOf(const Project& project, const ItemRef& ref) {
    const Item* item = ref.in(project);
    return item ? jsonPathOf(*item) : pathOf(ref.kind, ref.name, ".json");
}

/// The director, unless only players have machines: an empty diagram would look as if the cues were lost.
JsonPath firstOwnerIn(const Json& json) {
    const SceneView scene(json);
    for (std::size_t index = 0; const PlayerView player : scene.players()) {
        if (!scene.machine() && !player.machine().items.empty())
            return SceneObject{SceneObject::Kind::Player, index}.path();
        ++index;
    }
    return {};
}

QBoxLayout* tight(QBoxLayout* layout) {
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QWidget* makeNotice(QWidget* parent, const QString& text, Look look, const QString& offer,
                    const std::function<void()>& accept) {
    auto* notice = new QWidget(parent);
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    setLook(label, look);
    auto* button = new QPushButton(offer);
    QObject::connect(button, &QPushButton::clicked, notice, accept);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(label, 1);
    row->addWidget(button);
    notice->hide();
    return notice;
}

/// A placed player's own machine takes the place of its role's, which an empty diagram would not tell.
QWidget* makeRoleNotice(QWidget* parent, OpenMachine& machine) {
    const auto roleOf = [&machine]() -> const Item* {
        const Item* role = machine.document().project().find(FileKind::Role,
                                                             valueAt(machine.root(), machine.owner())["role"].textOr());
        return role && OwnerView(role->json()).machine() ? role : nullptr;
    };
    const QString text = CueWorkspace::tr("This player's role has a machine. Anything here runs in place of it.");
    QWidget* notice = makeNotice(parent, text, Look::Dim, CueWorkspace::tr("Open the Role"), [&machine, roleOf] {
        if (const Item* role = roleOf())
            machine.studio().navigation().open(ItemRef::of(*role), ViewId::Cues);
    });
    QObject::connect(&machine, &OpenMachine::chartChanged, notice,
                     [notice, roleOf] { notice->setVisible(roleOf() != nullptr); });
    return notice;
}

} // namespace

CueWorkspace::CueWorkspace(Studio& studio, const ItemRef& item)
    : Workspace(studio, item), machine_(studio, jsonFileOf(studio.document().project(), item), this),
      splitter_(new QSplitter(this)), pages_(new QStackedWidget(splitter_)) {
    if (item.kind == FileKind::Scene)
        machine_.setOwner(firstOwnerIn(machine_.root()));
    QBoxLayout* column = tight(new QVBoxLayout(this));
    pages_->addWidget(makeTextPage());
    connect(text_, &TextView::cursorPositionChanged, this, &CueWorkspace::showHint);
    setFocusProxy(text_);
    if (holdsMachines(item.kind)) {
        pages_->addWidget(makeDiagramPage());
        script_ = new ScriptPage(machine_);
        pages_->addWidget(script_);
        form_ = new FormView(machine_, splitter_);
        splitter_->setChildrenCollapsible(false);
        splitter_->setStretchFactor(0, 1);
        splitter_->setSizes({400, 310});
        column->addWidget(makeBar());
        column->addWidget(makeStaleNotice());
        column->addWidget(makeRoleNotice(this, machine_));
        connect(diagram_, &DiagramView::viewChanged, this, &CueWorkspace::showHint);
        connect(diagram_, &DiagramView::liveChanged, this, &CueWorkspace::showHint);
        connect(diagram_, &DiagramView::editRequested, this, [this] {
            showForm(true);
            form_->enter();
        });
        connect(&machine_, &OpenMachine::triggerWanted, this, [this] {
            showForm(true);
            form_->askForTrigger();
        });
        connect(&machine_, &OpenMachine::nameWanted, this, [this] {
            showForm(true);
            form_->askForName();
        });
        connect(&machine_, &OpenMachine::chartChanged, this, &CueWorkspace::followMachine);
        // The tabs ask for `reveal` between these two signals.
        connect(&document(), &Document::changed, this, [this](const Change& change) {
            undoing_ = change.cause == Change::Cause::Undo || change.cause == Change::Cause::Redo;
        });
        connect(&document(), &Document::revealRequested, this, [this] { undoing_ = false; });
        showView(machine_.isStale() ? View::Text : View::Diagram);
    }
    column->addWidget(splitter_, 1);
}

/// The views read the machine to their last moment, and it is a member.
CueWorkspace::~CueWorkspace() {
    delete form_;
    delete splitter_;
}

QWidget* CueWorkspace::makeTextPage() {
    auto* page = new QWidget;
    text_ = new TextView(machine_, page);
    auto* findBar = new FindBar(*text_, page);
    QBoxLayout* column = tight(new QVBoxLayout(page));
    column->addWidget(text_, 1);
    column->addWidget(findBar);
    text_->addCommands(page, *findBar);
    return page;
}

QWidget* CueWorkspace::makeDiagramPage() {
    auto* page = new QWidget;
    diagram_ = new DiagramView(machine_);
    auto* functions = new FunctionBar(machine_, page);
    QBoxLayout* column = tight(new QVBoxLayout(page));
    column->addWidget(diagram_, 1);
    column->addWidget(functions);
    connect(functions, &FunctionBar::editRequested, this, [this] {
        showForm(true);
        form_->enter();
    });
    return page;
}

QWidget* CueWorkspace::makeBar() {
    auto* bar = new QWidget(this);
    Actions& actions = studio().actions();
    QToolBar* views = makeToolBar(bar);
    views->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    viewActions_ = {actions.addTo(this,
                                  {u"cues.diagram"_s, tr("Diagram"), u"diagram"_s, u"Ctrl+1"_s, Menu::Cues, 0, true},
                                  [this] { showView(View::Diagram); }),
                    actions.addTo(this, {u"cues.text"_s, tr("Text"), u"code"_s, u"Ctrl+2"_s, Menu::Cues, 0, true},
                                  [this] { showView(View::Text); }),
                    actions.addTo(this, {u"cues.script"_s, tr("Script"), u"bubble"_s, u"Ctrl+4"_s, Menu::Cues, 0, true},
                                  [this] { showView(View::Script); })};
    views->addActions({viewActions_[0], viewActions_[2], viewActions_[1]});
    views->addSeparator();
    if (item().kind == FileKind::Scene || item().kind == FileKind::Role) {
        owners_ = new QComboBox(views);
        owners_->setAccessibleName(tr("Whose machine"));
        owners_->setToolTip(item().kind == FileKind::Role
                                ? tr("The role and each of its parts can have a machine.")
                                : tr("The scene's director and each of its players can have a machine."));
        owners_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        owners_->setMinimumContentsLength(9);
        QAction* holder = views->addWidget(owners_);
        const auto offer = [this, holder] {
            holder->setVisible(item().kind == FileKind::Scene || !PlayerView(machine_.root()).parts().items.empty());
        };
        connect(&machine_, &OpenMachine::chartChanged, holder, offer);
        offer();
        connect(owners_, &QComboBox::activated, this, [this](int index) {
            flush();
            machine_.setOwner(index == 0 ? JsonPath() : playerPathsIn(item().kind, machine_.root())[index - 1]);
            diagram_->zoomToFit();
            showView(view_);
        });
    }
    diagramTools_ = makeToolBar(bar);
    new DiagramCommands(*diagram_, *diagramTools_);
    QToolBar* panels = makeToolBar(bar);
    panels->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (item().kind == FileKind::Role)
        panels->addAction(actions.addTo(this, {u"cues.properties"_s, tr("Properties"), u"role"_s, {}, Menu::Cues, 0},
                                        [this] { studio().navigation().open(item(), ViewId::Role); }));
    CodeSwitch& code = CodeSwitch::of(studio());
    QAction* showCode =
        actions.addTo(this, {u"cues.show_code"_s, tr("Show Code"), u"terminal"_s, u"Ctrl+5"_s, Menu::Cues, 0, true},
                      [&code] { code.set(!code.isOn()); });
    showCode->setChecked(code.isOn());
    connect(&code, &CodeSwitch::changed, showCode, &QAction::setChecked);
    showCode->setIconText(tr("Code"));
    panels->addAction(showCode);
    formAction_ = actions.addTo(this, {u"cues.form"_s, tr("Form"), u"form"_s, u"Ctrl+3"_s, Menu::Cues, 0, true},
                                [this] { showForm(form_->isHidden()); });
    panels->addAction(formAction_);

    QBoxLayout* row = tight(new QHBoxLayout(bar));
    row->addWidget(views);
    row->addWidget(diagramTools_);
    row->addStretch();
    row->addWidget(panels);
    return bar;
}

QWidget* CueWorkspace::makeStaleNotice() {
    const QString text = tr("The text is not valid JSON, so this shows its last good version and cannot be edited.");
    return staleNotice_ = makeNotice(this, text, Look::Error, tr("Go to the Fault"), [this] {
               showView(View::Text);
               if (!machine_.problems().empty())
                   text_->reveal(machine_.problems()[0].place.span);
           });
}

void CueWorkspace::showView(View view) {
    if (!diagram_)
        return;
    flush();
    view_ = view;
    const bool isText = view == View::Text;
    const auto index = static_cast<std::size_t>(view);
    pages_->setCurrentIndex(isText ? 0 : view == View::Diagram ? 1 : 2);
    diagramTools_->setVisible(view == View::Diagram);
    for (QAction* action : viewActions_)
        action->setChecked(action == viewActions_[index]);
    showForm(showsForm_[index]);
    const Json& current = valueAt(machine_.root(), machine_.currentPath());
    if (isText && !machine_.isStale() && current && (machine_.hasSelection() || !machine_.owner().empty()) &&
        !text_->cursorIsIn(current.span))
        text_->reveal(current.span);
    setFocusProxy(std::array<QWidget*, 3>{diagram_, text_, script_}[index]);
    if (isVisible())
        setFocus();
    showHint();
}

void CueWorkspace::showForm(bool shown) {
    showsForm_[static_cast<std::size_t>(view_)] = shown;
    form_->setVisible(shown);
    formAction_->setChecked(shown);
    followMachine();
}

void CueWorkspace::followMachine() {
    staleNotice_->setVisible(machine_.isStale() && (view_ != View::Text || !form_->isHidden()));
    if (owners_)
        listOwners();
}

void CueWorkspace::listOwners() {
    owners_->clear();
    owners_->addItem(icon(kindIcon(item().kind)), item().kind == FileKind::Role ? toQt(item().name) : tr("Director"));
    const QIcon withMachine = icon(u"diagram"_s);
    const QIcon without = icon(u"role"_s, theme().dimText);
    for (const JsonPath& path : playerPathsIn(item().kind, machine_.root())) {
        const PlayerView player(valueAt(machine_.root(), path));
        // Each level of parts adds a key and an index to the path.
        const QString indent(static_cast<qsizetype>(path.size()) - 2, u' ');
        owners_->addItem(player.machine() ? withMachine : without, indent + toQt(player.name()));
        if (path == machine_.owner())
            owners_->setCurrentIndex(owners_->count() - 1);
    }
}

void CueWorkspace::showHint() {
    if (view_ == View::Script) {
        setHint(tr("Name (mood): line  ·  - answer  ·  > action  ·  Tab indents"));
        return;
    }
    if (view_ == View::Text) {
        setHint(tr("Line %1, column %2")
                    .arg(text_->textCursor().blockNumber() + 1)
                    .arg(text_->textCursor().positionInBlock() + 1));
        return;
    }
    const QString zoom = tr("%1%").arg(qRound(diagram_->zoom() * 100));
    const std::string& player = diagram_->live().playerName();
    setHint(player.empty() ? zoom : tr("Following %1").arg(toQt(player)) + u"  ·  "_s + zoom);
}

void CueWorkspace::reveal(const Place& place) {
    if (place.file != machine_.file())
        return;
    // The script has put its own cursor where the undo changed it.
    if (view_ == View::Script && undoing_)
        return;
    // The file as a whole stands for its own machine, which in a scene is the director's.
    if (place.line == 0 && !undoing_)
        machine_.setOwner({});
    if (diagram_)
        machine_.selectAt(place.span.begin);
    if (view_ == View::Script && !machine_.isStale() && (place.line == 0 || script_->reveal(place.span.begin)))
        return;
    // The diagram and the form can show whatever lies within a machine. All else needs the text, but an undo should
    // not take the user out of the view in which the edit was made.
    if (view_ == View::Diagram && !machine_.isStale() && (machine_.hasSelection() || undoing_ || place.line == 0))
        return;
    showView(View::Text);
    text_->reveal(place.span);
}

void CueWorkspace::flush() {
    if (!diagram_)
        return;
    diagram_->finishRenaming();
    form_->flush();
}

} // namespace footlight
