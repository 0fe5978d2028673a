#include "editor/cues/chart/edits.h"
#include "editor/cues/code/code_field.h"
#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/form/lists.h"
#include "editor/cues/form/name_picker.h"
#include "editor/cues/form/pages.h"
#include "editor/cues/form/trigger_box.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "engine/base/strings.h"
#include "engine/project/schema.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

namespace footlight {
namespace {

void addTriggerArgument(MachinePage& page, QFormLayout& fields, const JsonPath& path, const TriggerInfo& trigger) {
    const auto write = [&page, &trigger, path](const std::string& argument) {
        page.write(path, Json::ofText(trimmed(std::string(trigger.word) + ' ' + argument)));
    };
    Studio& studio = page.machine().studio();
    QWidget* field = nullptr;
    if (trigger.argument == TriggerInfo::Argument::Ticks) {
        auto* time = new ArgumentField(page.vocabulary(), {{.type = Type::Base::Number, .unit = Unit::Ticks}});
        time->setName(MachinePage::tr("Time"));
        page.watch([&page, time, path] { time->showCode(splitTrigger(page.at(path).textOr()).argument); });
        QObject::connect(time, &ArgumentField::edited, &page, write);
        field = time;
    } else {
        auto* name = new NamePicker(studio, page.vocabulary(), trigger.names,
                                    trigger.argument == TriggerInfo::Argument::OptionalName);
        name->setNames([&page, &trigger] { return namesToPick(page.vocabulary(), trigger); });
        name->setNoneText(page.vocabulary().ownerIsPlayer() ? MachinePage::tr("Its own picture")
                                                            : MachinePage::tr("Anywhere"));
        page.watch([&page, name, path] { name->showName(splitTrigger(page.at(path).textOr()).argument); });
        QObject::connect(name, &NamePicker::picked, &page, write);
        field = name;
    }
    addField(fields,
             trigger.argument == TriggerInfo::Argument::Ticks ? MachinePage::tr("Time")
             : trigger.trigger == Trigger::Click              ? MachinePage::tr("Where")
                                                              : MachinePage::tr("Which"),
             field);
    if (page.focus().row == path)
        page.setFocusProxy(field);
}

/// A cue with only a condition must lead to a state. This is the way to have one that just does something.
void offerEveryTick(MachinePage& page, QBoxLayout& column, const JsonPath& path) {
    auto* button = new QPushButton(MachinePage::tr("Check on Every Tick Instead"));
    QObject::connect(button, &QPushButton::clicked, &page, [&page, path] {
        page.restructure(MachinePage::tr("Change trigger"),
                         [&](Edit& edit) { edit.set(page.machine().file(), path, Json::ofText("every 1")); }, {path});
    });
    column.addWidget(button);
}

/// With no states there is no edge to drag the next cue from.
void offerAnotherRule(MachinePage& page, QBoxLayout& column) {
    auto* button = new QPushButton(MachinePage::tr("Add Another Rule"));
    button->setAccessibleName(button->text());
    QObject::connect(button, &QPushButton::clicked, &page, [&page] {
        page.flush();
        page.machine().addCue(rootState);
    });
    column.addWidget(button, 0, Qt::AlignLeft);
}

} // namespace

void fillCuePage(MachinePage& page, QBoxLayout& column, ChartItem cue) {
    const StateChart& chart = page.machine().chart();
    const JsonPath path = chart.pathOf(cue);
    const Schema& schema = objectSchema("cue");
    const TriggerInfo* trigger = shownTrigger(page.at(path / "on").textOr()).trigger;

    QFormLayout& when = *addFields(column);
    auto* kind = new TriggerBox(page, path);
    addField(when, MachinePage::tr("When"), kind);
    page.setFocusProxy(kind);
    if (!trigger)
        addField(when, MachinePage::tr("Code"), page.makeCodeField(path / "on", CodeKind::Trigger, true));
    else if (trigger->argument != TriggerInfo::Argument::None)
        addTriggerArgument(page, when, path / "on", *trigger);
    // The help names words of the language, and a sentence needs none.
    if (trigger && page.reader().showsCode)
        addHelp(column, translated(trigger->help));
    column.addWidget(page.makeProblemNote(path));
    if (!page.at(path / "on") && !page.at(path / "to"))
        offerEveryTick(page, column, path / "on");

    column.addSpacing(6);
    ArgumentField* condition = page.makeValueField(path / "if", ValueSlot::condition(true), MachinePage::tr("Only if"));
    condition->setToolTip(translated(schema.field("if")->help));
    addField(*addFields(column), MachinePage::tr("Only if"), condition);
    column.addWidget(page.makeProblemNote(path / "if"));
    if (page.focus().row == path / "if")
        page.setFocusProxy(condition);

    addActionList(page, column, path / "do", MachinePage::tr("Do"), translated(schema.field("do")->help));

    column.addSpacing(6);
    const auto isInRegion = [&](ChartStateId state) {
        for (state = chart[state].parent; state && chart[state].kind != StateKind::Parallel;)
            state = chart[state].parent;
        return state && !chart.holds(state, cue.state);
    };
    const std::vector<ChartStateId>& targets = chart[cue.cue].targets;
    if (chart.states().size() > 1 || page.at(path / "to"))
        addStatePickers(page, *addFields(column), MachinePage::tr("Go to"), path / "to",
                        std::ranges::any_of(targets, isInRegion));
    else
        offerAnotherRule(page, column);
    column.addWidget(page.makeProblemNote(path / "to"));
    if (page.at(path / "reenter") || (cue.state != rootState && std::ranges::any_of(targets, [&](auto target) {
                                          return target != cue.state && chart.holds(cue.state, target);
                                      }))) {
        auto* reenter = new QCheckBox(MachinePage::tr("Leave and enter its own state too"));
        reenter->setToolTip(translated(schema.field("reenter")->help));
        page.watch([&page, reenter, path] { reenter->setChecked(page.at(path / "reenter").booleanOr(false)); });
        QObject::connect(reenter, &QCheckBox::clicked, &page, [&page, path](bool checked) {
            page.write(path / "reenter", checked ? Json::ofBoolean(true) : Json{});
        });
        column.addWidget(reenter);
    }
}

void addStatePickers(MachinePage& page, QFormLayout& fields, const QString& label, const JsonPath& path,
                     bool severalAllowed) {
    const std::size_t count = std::max<std::size_t>(1, stateNamesIn(page.at(path)).size() + severalAllowed);
    for (std::size_t i = 0; i < count; ++i) {
        auto* picker = new NamePicker(page.machine().studio(), page.vocabulary(), NameKind::State, true);
        if (i == 0)
            picker->setNoneText(path.back().key == "to" ? MachinePage::tr("Stay in this state")
                                                        : MachinePage::tr("The first state"));
        addField(fields, i == 0 ? label : MachinePage::tr("and"), picker);
        page.watch([&page, picker, path, i] {
            const std::vector<std::string> names = stateNamesIn(page.at(path));
            picker->showName(i < names.size() ? names[i] : "");
        });
        QObject::connect(picker, &NamePicker::picked, &page, [&page, path, i](const std::string& name) {
            std::vector<std::string> names = stateNamesIn(page.at(path));
            names.resize(std::max(names.size(), i + 1));
            names[i] = name;
            std::erase(names, "");
            page.restructure(MachinePage::tr("Change cues"),
                             [&](Edit& edit) { setOrRemove(edit, page.machine().file(), path, namesToJson(names)); },
                             {path});
        });
        if (page.focus().row == path)
            page.setFocusProxy(picker);
    }
}

} // namespace footlight
