#include "editor/preview/watch_panel.h"

#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/preview/run/take_files.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/literal_text.h"
#include "editor/ui/values/structure_dialog.h"
#include "editor/ui/window/workspace.h"
#include "engine/sim/variable_of.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QTreeWidget>

namespace footlight {
namespace {

constexpr int longestValue = 200;

bool isStructure(const Json& value) {
    return value.is(Json::Kind::List) || value.is(Json::Kind::Object);
}

QString display(const Json& value) {
    if (isStructure(value))
        return briefOf(value);
    if (!value.is(Json::Kind::Number))
        return toQt(toJsonText(value)).left(longestValue);
    // Two decimals can be read in play, but a small number must not pass for 0.
    return std::fabs(value.number) < 1 ? QString::number(value.number + 0.0, 'g', 3)
                                       : QString::number(std::round(value.number * 100) / 100, 'g', 15);
}

std::vector<Property> watchedProperties(bool all) {
    using enum Property;
    if (!all)
        return {X, Y, Vx, Vy, OnFloor, Animation, Frame, Visible};
    std::vector<Property> watched;
    for (const PropertyInfo& info : properties()) {
        if (info.property != Tiles)
            watched.push_back(info.property);
    }
    return watched;
}

} // namespace

/// Edits the line that was current when it opened, whatever the running game has done to the rows since.
class WatchPanel::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(WatchPanel* panel) : QStyledItemDelegate(panel), panel_(panel) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        edited_ = *panel_->currentLine();
        auto* field = new QLineEdit(parent);
        field->setAccessibleName(WatchPanel::tr("New value of %1").arg(edited_.name));
        field->setMaxLength(INT_MAX);
        field->setText(toQt(edited_.json.is(Json::Kind::Text) ? edited_.json.text : toJsonText(edited_.json)));
        field->selectAll();
        return field;
    }

    void setEditorData(QWidget*, const QModelIndex&) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex&) const override {
        if (auto* field = static_cast<QLineEdit*>(editor); field->isModified()) {
            field->setModified(false);
            panel_->assign(edited_, field->text());
        }
    }

private:
    WatchPanel* panel_;
    mutable Line edited_;
};

WatchPanel::WatchPanel(Preview& preview, QWidget* parent)
    : QWidget(parent), preview_(preview), tree_(new QTreeWidget), condition_(new QLineEdit) {
    tree_->setAccessibleName(tr("States and variables"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(12);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree_->setItemDelegate(new Delegate(this));
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    condition_->setAccessibleName(tr("Condition to pause at"));
    condition_->setPlaceholderText(tr("Pause when… such as hero.y > 200"));
    setFocusProxy(tree_);

    Actions& actions = preview.studio().actions();
    why_ = actions.addTo(tree_, {"watch.why", tr("Why This State?"), "why"}, [this] {
        if (const Line* line = currentLine(); line && line->kind == Line::Kind::State)
            preview_.showWhy(JsonPlace(line->part));
    });
    change_ =
        actions.addTo(tree_, {"watch.change", tr("Change This Value"), "pencil", "F2"}, [this] { changeCurrent(); });
    expect_ = actions.addTo(tree_, {"watch.expect", tr("Expect This Value"), "check"}, [this] { expectCurrent(); });
    remove_ = actions.addTo(tree_, specOf(Common::Delete), [this] { removeCurrent(); });
    allProperties_ = actions.addTo(tree_, {"watch.all_properties", tr("Show All Properties")}, [this] { refresh(); });
    allProperties_->setCheckable(true);
    QToolBar* bar = makeToolBar(this);
    bar->addWidget(condition_);
    bar->addActions({why_, change_, expect_, remove_});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(tree_);

    throttle_.setSingleShot(true);
    throttle_.callOnTimeout(this, &WatchPanel::refresh);
    const auto schedule = [this] {
        if (!visibleRegion().isEmpty() && !throttle_.isActive())
            throttle_.start(preview_.isRunning() ? 100 : 0);
    };
    connect(&preview, &Preview::changed, this, schedule);
    connect(&preview.studio().debugging(), &Debugging::breakpointsChanged, this, schedule);
    connect(condition_, &QLineEdit::returnPressed, this, &WatchPanel::addCondition);
    connect(tree_, &QTreeWidget::currentItemChanged, this, &WatchPanel::offerActions);
    connect(tree_, &QTreeWidget::itemActivated, why_, &QAction::trigger);
    connect(tree_, &QTreeWidget::itemActivated, change_, &QAction::trigger);
}

WatchPanel::Group WatchPanel::groupOf(const World& world, Owner owner, const QString& title) const {
    Group group{title};
    for (const StateRef& state : world.activeStates(owner)) {
        if (state.leaf && !state.name.empty())
            group.lines.push_back(
                {tr("state"), toQt(state.name), Line::Kind::State, owner, partOf(*world.game(), state.source)});
        if (!state.waitsIn.empty())
            group.lines.push_back({.name = tr("waits in"), .value = toQt(state.waitsIn), .owner = owner});
    }
    for (const Json& variable : world.variables(owner).items)
        group.lines.push_back(
            {.name = toQt(variable.key), .value = display(variable), .owner = owner, .json = variable});
    if (owner.kind == Owner::Kind::Player) {
        for (const Property property : watchedProperties(allProperties_->isChecked())) {
            const PropertyInfo& info = describe(property);
            const Json value = world.property(owner.player, property);
            group.lines.push_back({.name = toQt(info.field.key),
                                   .value = display(value),
                                   .owner = owner,
                                   .json = info.group == PropertyGroup::Derived ? Json() : value});
        }
    }
    return group;
}

WatchPanel::Group WatchPanel::pauses() const {
    Group group{tr("Pause at")};
    for (const Condition& condition : preview_.conditions()) {
        Line line{.name = toQt(condition.code()), .kind = Line::Kind::Condition, .index = group.lines.size()};
        if (preview_.playback()) {
            const Result<bool> holds = condition.holdsIn(preview_.playback()->world());
            line.value = holds ? display(Json::ofBoolean(*holds)) : translated(holds.error());
        }
        group.lines.push_back(line);
    }
    for (const JsonPlace& part : preview_.studio().debugging().breakpoints()) {
        const Json& json = valueAt(preview_.studio().document().json(part.file), part.path);
        const std::string_view label = json["name"].textOr(json["on"].textOr(json["if"].textOr(json.key)));
        group.lines.push_back(
            {.name = toQt(label), .value = toQt(part.file), .kind = Line::Kind::Breakpoint, .part = part});
    }
    return group;
}

void WatchPanel::refresh() {
    groups_.clear();
    if (Group group = pauses(); !group.lines.empty())
        groups_.push_back(std::move(group));
    if (const Playback* playback = preview_.playback()) {
        const World& world = playback->world();
        const Subject& subject = preview_.subject();
        if (const PlayerId player = subject.in(world))
            groups_.push_back(groupOf(world, Owner::of(player), toQt(subject.name)));
        else
            groups_.push_back({subject ? tr("'%1' is not on stage now").arg(toQt(subject.name))
                                       : tr("Ctrl+click a player in the preview to watch it")});
        for (const Group& group :
             {groupOf(world, Owner::director(), tr("Scene")), groupOf(world, Owner::game(), tr("Game"))})
            if (!group.lines.empty())
                groups_.push_back(group);
    } else {
        groups_.push_back({tr("Play the game to watch its variables")});
    }

    // Items are reused, so that the selection and the scroll position last.
    while (tree_->topLevelItemCount() > std::ssize(groups_))
        delete tree_->topLevelItem(tree_->topLevelItemCount() - 1);
    for (int i = 0; i < std::ssize(groups_); ++i) {
        if (i == tree_->topLevelItemCount()) {
            auto* item = new QTreeWidgetItem(tree_);
            item->setFirstColumnSpanned(true);
            item->setExpanded(true);
        }
        showGroup(*tree_->topLevelItem(i), groups_[i]);
    }
    offerActions();
}

void WatchPanel::showGroup(QTreeWidgetItem& item, const Group& group) {
    QFont heading = font();
    heading.setBold(!group.lines.empty());
    item.setText(0, group.title);
    item.setFont(0, heading);
    item.setForeground(0, group.lines.empty() ? theme().dimText : theme().text);
    while (item.childCount() > std::ssize(group.lines))
        delete item.child(item.childCount() - 1);
    for (int i = 0; i < std::ssize(group.lines); ++i) {
        const Line& line = group.lines[i];
        QTreeWidgetItem* child = i < item.childCount() ? item.child(i) : new QTreeWidgetItem(&item);
        child->setFlags(child->flags().setFlag(Qt::ItemIsEditable, static_cast<bool>(line.json)));
        child->setText(0, line.name);
        child->setText(1, line.value);
        child->setToolTip(1, plainToolTip(line.value));
        child->setForeground(1, line.kind == Line::Kind::State ? theme().green : theme().text);
    }
}

const WatchPanel::Line* WatchPanel::currentLine() const {
    const QModelIndex index = tree_->currentIndex();
    const auto group = static_cast<std::size_t>(index.parent().row());
    const auto line = static_cast<std::size_t>(index.row());
    return group < groups_.size() && line < groups_[group].lines.size() ? &groups_[group].lines[line] : nullptr;
}

void WatchPanel::offerActions() {
    const Line* line = currentLine();
    const bool pausesGame = line && (line->kind == Line::Kind::Condition || line->kind == Line::Kind::Breakpoint);
    why_->setEnabled(line && line->kind == Line::Kind::State);
    change_->setEnabled(line && line->json);
    expect_->setEnabled(line && !pausesGame);
    remove_->setEnabled(pausesGame);
}

void WatchPanel::addCondition() {
    const std::string code = condition_->text().trimmed().toStdString();
    if (code.empty())
        return;
    // It need only make sense in one of the scenes.
    const SharedGame game = preview_.studio().document().game();
    const SceneId current =
        preview_.playback()
            ? game->findScene(preview_.playback()->world().game()->nameOf(preview_.playback()->world().scene()))
            : game->findScene(preview_.studio().selection().scene());
    if (!current)
        return;
    const auto compiled = compileExpression(*game, current, code);
    bool fits = compiled.has_value();
    for (std::size_t scene = 0; !fits && scene < game->scenes.size(); ++scene)
        fits = compileExpression(*game, SceneId::at(scene), code).has_value();
    if (!fits) {
        preview_.studio().showError(compiled.error());
        return;
    }
    preview_.addCondition(code);
    condition_->clear();
}

void WatchPanel::changeCurrent() {
    const Line* line = currentLine();
    if (line && line->json.is(Json::Kind::Boolean))
        assign(Line(*line), line->json.number != 0 ? "false" : "true");
    else if (line && isStructure(line->json) && readVariable(line->owner, line->name.toStdString()))
        openStructure(line->owner, line->name.toStdString());
    else if (line && line->json)
        tree_->editItem(tree_->currentItem(), 1);
}

std::optional<TypedLiteral> WatchPanel::readVariable(Owner owner, const std::string& name) const {
    const World* world = preview_.playback() ? &preview_.playback()->world() : nullptr;
    const bool exists = world && (owner.kind != Owner::Kind::Player || world->exists(owner.player));
    const Variable* variable = exists ? variableOf(*world, owner, name) : nullptr;
    if (!variable)
        return {};
    const Json model = blankLike(variable->declaration ? *variable->declaration : Json(), variable->type);
    return TypedLiteral{variable->type,
                        toLiteral(world->variables(owner)[name], variable->type, model).value_or(model)};
}

/// The dialog is not modal, so that the game can be played and paused beside it.
void WatchPanel::openStructure(Owner owner, const std::string& name) {
    const auto read = [this, owner, name] { return readVariable(owner, name); };
    const auto write = [this, owner, name, read](const Json& literal) {
        const std::optional<TypedLiteral> now = read();
        if (!now)
            return;
        const Result<> done = preview_.assign(owner, name, toPlain(literal, now->type));
        if (!done && mayHold(now->type, Type::Base::Player))
            preview_.studio().showError(tr("A list or a record cannot be changed here while it holds a player."));
        else if (!done)
            preview_.studio().showError(done.error());
    };
    auto* dialog = new StructureDialog(preview_.studio(),
                                       {.name = toQt(name), .read = read, .write = write, .isUndoable = false}, this);
    auto* throttle = new QTimer(dialog);
    throttle->setSingleShot(true);
    throttle->callOnTimeout(dialog, &StructureDialog::refresh);
    connect(&preview_, &Preview::changed, throttle, [this, throttle] {
        if (!throttle->isActive())
            throttle->start(preview_.isRunning() ? 100 : 0);
    });
    dialog->setWindowTitle(tr("%1 in the Running Game").arg(toQt(name)));
    dialog->show();
}

/// What is typed may be JSON, or a text or a name without its quotes. The place's type decides.
void WatchPanel::assign(const Line& line, const QString& typed) {
    const std::string member = line.name.toStdString();
    const Json text = Json::ofText(typed.toStdString());
    const Json parsed = parseJson(text.text).value_or(text);
    const bool isText = line.json.is(Json::Kind::Text) && !parsed.is(Json::Kind::Text);
    const Result<> done = preview_.assign(line.owner, member, isText ? text : parsed);
    if (!done && !preview_.assign(line.owner, member, isText ? parsed : text))
        preview_.studio().showError(done.error());
}

void WatchPanel::expectCurrent() {
    if (!currentLine() || !preview_.playback())
        return;
    const Line line = *currentLine();
    const World& world = preview_.playback()->world();
    const std::string code = line.kind == Line::Kind::State
                                 ? expectState(world, line.owner, line.value.toStdString())
                                 : expectValue(world, codeFor(world, line.owner, line.name.toStdString()));
    if (code.empty())
        preview_.studio().showError(
            tr("A take cannot name this. It knows the game, the scene, and its named players."));
    else
        preview_.expect({&code, 1});
}

void WatchPanel::removeCurrent() {
    const Line* line = currentLine();
    if (line && line->kind == Line::Kind::Condition)
        preview_.removeCondition(line->index);
    else if (line && line->kind == Line::Kind::Breakpoint)
        preview_.studio().debugging().setBreakpoint(line->part, false);
    refresh();
}

} // namespace footlight
