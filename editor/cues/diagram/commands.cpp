#include "editor/cues/diagram/commands.h"

#include "editor/cues/chart/clipping.h"
#include "editor/cues/chart/edits.h"
#include "editor/cues/diagram/placing.h"
#include "editor/cues/diagram/view.h"
#include "editor/cues/functions/commands.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolBar>

namespace footlight {

using namespace Qt::StringLiterals;

DiagramCommands::DiagramCommands(DiagramView& view, QToolBar& toolBar)
    : QObject(&view), view_(view), machine_(view.machine()) {
    addBuilding(toolBar);
    addEditing();
    addArranging(toolBar);
    addDebugging(toolBar);
    connect(&machine_, &OpenMachine::chartChanged, this, &DiagramCommands::offer);
    connect(&machine_, &OpenMachine::selectionChanged, this, &DiagramCommands::offer);
    connect(&machine_.studio().debugging(), &Debugging::breakpointsChanged, this, &DiagramCommands::offer);
    connect(&view, &DiagramView::menuRequested, this, &DiagramCommands::showMenu);
    offer();
}

QAction* DiagramCommands::add(const ActionSpec& spec, std::function<bool()> isOffered, std::function<void()> run) {
    QAction* action = machine_.studio().actions().addTo(&view_, spec, [this, run = std::move(run)] {
        view_.finishRenaming();
        run();
    });
    commands_.push_back({action, std::move(isOffered), spec.menu == Menu::Cues ? spec.group : -1});
    return action;
}

bool DiagramCommands::hasState() const {
    return machine_.selection().size() == 1 && !machine_.current().cue && machine_.current().state != rootState;
}

bool DiagramCommands::hasItems() const {
    return !outermost(machine_.chart(), machine_.selection()).empty();
}

void DiagramCommands::offer() {
    for (const Command& command : commands_)
        command.action->setEnabled(!machine_.isStale() && (!command.isOffered || command.isOffered()));
    breakpoint_->setChecked(machine_.studio().debugging().hasBreakpoint(machine_.partOf(machine_.current())));
    collapse_->setChecked(machine_.chart()[machine_.current().state].collapsed);
}

void DiagramCommands::addBuilding(QToolBar& toolBar) {
    const auto current = [this]() -> const ChartState& { return machine_.chart()[machine_.current().state]; };
    toolBar.addAction(
        add({u"cues.add_state"_s, tr("Add State"), u"state"_s, u"N"_s, Menu::Cues, 1}, {}, [this] { addState(); }));
    add(
        {u"cues.add_inner_state"_s, tr("Add State Inside"), {}, u"Shift+N"_s, Menu::Cues, 1},
        [=, this] { return hasState() && current().canHoldStates(); },
        [this] { view_.addStateAt(machine_.current().state, {}); });
    toolBar.addAction(add(
        {u"cues.add_cue"_s, tr("Add Cue"), u"cue"_s, u"C"_s, Menu::Cues, 1}, [=] { return !current().isHistory(); },
        [this] { machine_.addCue(machine_.current().state); }));
    toolBar.addAction(add({u"cues.add_function"_s, tr("Add Function"), u"function"_s, u"F"_s, Menu::Cues, 1}, {},
                          [this] { addFunction(machine_); }));
    add(
        {u"cues.make_initial"_s, tr("Start Here"), u"initial"_s, u"I"_s, Menu::Cues, 2},
        [=, this] { return hasState() && machine_.chart()[current().parent].kind != StateKind::Parallel; },
        [this] {
            machine_.edit(tr("Choose first state"),
                          [&](Edit& edit) { makeInitial(edit, machine_.chart(), machine_.current().state); });
        });
    collapse_ = add(
        {u"cues.collapse"_s, tr("Collapse"), u"collapse"_s, u"X"_s, Menu::Cues, 2, true},
        [=, this] { return hasState() && !current().children.empty(); },
        [this] { view_.toggleCollapsed(machine_.current().state); });
    for (const bool later : {false, true})
        add(
            later ? ActionSpec{u"cues.later"_s, tr("Move Later in Order"), u"lower"_s, u"Alt+Down"_s, Menu::Cues, 2}
                  : ActionSpec{u"cues.earlier"_s, tr("Move Earlier in Order"), u"raise"_s, u"Alt+Up"_s, Menu::Cues, 2},
            [this] { return hasItems() && machine_.selection().size() == 1; },
            [this, later] {
                machine_.editAndSelect(tr("Change order"), [&](Edit& edit) {
                    return std::vector<JsonPath>{shiftItem(edit, machine_.chart(), machine_.current(), later)};
                });
            });
}

void DiagramCommands::addState() {
    const StateChart& chart = machine_.chart();
    if (const std::optional<Point> pointer = view_.pointer()) {
        const ChartLayout& layout = view_.chartLayout();
        view_.addStateAt(stateAt(layout, *pointer, [&](ChartStateId state) { return layout[state].isFrame; }), pointer);
    } else {
        view_.addStateAt(hasState() ? chart[machine_.current().state].parent : rootState, {});
    }
}

void DiagramCommands::addEditing() {
    const auto anything = [this] { return hasItems(); };
    add(
        specOf(Common::Rename), [this] { return hasState(); },
        [this] { view_.startRenaming(machine_.current().state); });
    add(specOf(Common::Cut), anything, [this] {
        copy();
        remove();
    });
    add(specOf(Common::Copy), anything, [this] { copy(); });
    add(specOf(Common::Paste), {}, [this] { paste(QApplication::clipboard()->text(), true); });
    add(specOf(Common::Duplicate), anything,
        [this] { paste(toQt(toJsonText(copyItems(machine_.chart(), machine_.selection()))), false); });
    add(specOf(Common::Delete), anything, [this] { remove(); });
    machine_.studio().actions().addTo(&view_, specOf(Common::SelectAll), [this] {
        std::vector<ChartItem> items;
        for (const ChartStateId state : machine_.chart()[rootState].children)
            items.push_back({state});
        machine_.select(std::move(items));
    });
}

void DiagramCommands::copy() {
    QApplication::clipboard()->setText(toQt(toJsonText(copyItems(machine_.chart(), machine_.selection()))));
}

void DiagramCommands::paste(const QString& text, bool atPointer) {
    const Result<Json> clipping = parseJson(text.toStdString());
    if (!clipping || (!(*clipping)[StateView::statesKey] && !(*clipping)[StateView::cuesKey])) {
        machine_.studio().showError(tr("The clipboard holds no states or cues."));
        return;
    }
    const StateChart& chart = machine_.chart();
    const ChartLayout& layout = view_.chartLayout();
    const ChartStateId current = machine_.current().state;
    const bool hasStates = static_cast<bool>((*clipping)[StateView::statesKey]);
    const std::optional<Point> pointer = atPointer && hasStates ? view_.pointer() : std::nullopt;
    const ChartStateId parent =
        pointer ? stateAt(layout, *pointer, [&](ChartStateId state) { return layout[state].isFrame; })
        : hasStates && current != rootState ? chart[current].parent
                                            : current;
    machine_.editAndSelect(atPointer ? tr("Paste") : tr("Duplicate"), [&](Edit& edit) {
        return pasteItems(edit, chart, parent, *clipping,
                          pointer ? makeRoom(edit, chart, layout, parent, *pointer) : std::nullopt);
    });
}

void DiagramCommands::remove() {
    const std::vector<ChartItem> items = machine_.selection();
    machine_.select({});
    machine_.edit(tr("Delete"), [&](Edit& edit) { removeItems(edit, machine_.chart(), items); });
}

void DiagramCommands::addArranging(QToolBar& toolBar) {
    toolBar.addAction(
        add({u"cues.tidy"_s, tr("Arrange Automatically"), u"layout"_s, u"L"_s, Menu::Cues, 3}, {}, [this] {
            const bool isFrame = hasState() && !machine_.chart()[machine_.current().state].children.empty();
            machine_.edit(tr("Arrange diagram"), [&](Edit& edit) {
                forgetPositions(edit, machine_.chart(), isFrame ? machine_.current().state : rootState);
            });
            view_.zoomToFit();
        }));
    Actions& actions = machine_.studio().actions();
    QAction* detail =
        actions.addTo(&view_, {u"cues.detail"_s, tr("Show Actions"), u"text"_s, u"D"_s, Menu::Cues, 3, true}, [this] {
            view_.setDetail(view_.detail() == DiagramDetail::Actions ? DiagramDetail::Overview
                                                                     : DiagramDetail::Actions);
        });
    connect(&view_, &DiagramView::detailChanged, detail,
            [this, detail] { detail->setChecked(view_.detail() == DiagramDetail::Actions); });
    toolBar.addAction(detail);
    actions.addTo(&view_, specOf(Common::ZoomIn), [this] { view_.zoomBy(1.25); });
    actions.addTo(&view_, specOf(Common::ZoomOut), [this] { view_.zoomBy(0.8); });
    toolBar.addAction(actions.addTo(&view_, specOf(Common::ZoomToFit), [this] { view_.zoomToFit(); }));
}

void DiagramCommands::addDebugging(QToolBar& toolBar) {
    breakpoint_ = add(
        {u"cues.breakpoint"_s, tr("Pause Here"), u"breakpoint"_s, u"F9"_s, Menu::Cues, 4, true},
        [this] { return hasItems(); },
        [this] {
            const bool wanted = !machine_.studio().debugging().hasBreakpoint(machine_.partOf(machine_.current()));
            for (const ChartItem item : machine_.selection())
                machine_.studio().debugging().setBreakpoint(machine_.partOf(item), wanted);
        });
    toolBar.addSeparator();
    toolBar.addAction(breakpoint_);
    toolBar.addAction(add(
        {u"cues.why"_s, tr("Why This State?"), u"why"_s, u"W"_s, Menu::Cues, 4}, [this] { return hasState(); },
        [this] { machine_.studio().debugging().askWhy(machine_.partOf(machine_.current())); }));
}

void DiagramCommands::showMenu(QPoint globalPosition) {
    auto* menu = new QMenu(&view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int group = 0; const Command& command : commands_) {
        if (!command.action->isEnabled())
            continue;
        if (std::exchange(group, command.group) != command.group)
            menu->addSeparator();
        menu->addAction(command.action);
    }
    menu->popup(globalPosition);
}

} // namespace footlight
