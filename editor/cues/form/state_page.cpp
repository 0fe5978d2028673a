#include "editor/cues/chart/edits.h"
#include "editor/cues/code/code_field.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/form/lists.h"
#include "editor/cues/form/pages.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/variables_table.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace footlight {
namespace {

void addNameField(MachinePage& page, QFormLayout& fields, ChartStateId state) {
    OpenMachine& machine = page.machine();
    auto* name = new CodeField(page.vocabulary(), CodeKind::None);
    addField(fields, MachinePage::tr("Name"), name);
    page.watch([&machine, name, state] { name->showCode(toQt(machine.chart()[state].name)); });
    QObject::connect(name, &CodeField::committed, &page, [&page, state](const QString& text) {
        page.writeBy([&] { page.machine().rename(state, text.trimmed().toStdString()); });
    });
}

void addKindField(MachinePage& page, QFormLayout& fields, ChartStateId state) {
    const StateChart& chart = page.machine().chart();
    const Json& json = *chart[state].json;
    const bool isBare =
        json.items.size() == static_cast<std::size_t>(std::ranges::count_if(json.items, [](const Json& member) {
            return member.kind != Json::Kind::List || member.items.empty() || member.key == "initial";
        }));
    auto* box = new QComboBox;
    const auto add = [&](StateKind kind, const char* iconName, const QString& text, bool fits) {
        if (fits || kind == chart[state].kind)
            box->addItem(icon(QString::fromLatin1(iconName)), text, static_cast<int>(kind));
    };
    add(StateKind::Plain, "state", MachinePage::tr("Ordinary"), true);
    add(StateKind::Parallel, "parallel", MachinePage::tr("Parallel: all inside at once"), true);
    add(StateKind::Final, "final", MachinePage::tr("Final: its parent is done"),
        state != rootState && chart[state].children.empty());
    add(StateKind::ShallowHistory, "history", MachinePage::tr("History: back to the last state"),
        state != rootState && isBare);
    add(StateKind::DeepHistory, "history", MachinePage::tr("Deep history: at every level"),
        state != rootState && isBare);
    box->setCurrentIndex(box->findData(static_cast<int>(chart[state].kind)));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addField(fields, MachinePage::tr("Kind"), box);
    QObject::connect(box, &QComboBox::activated, &page, [&page, box, state] {
        const auto kind = static_cast<StateKind>(box->currentData().toInt());
        page.restructure(MachinePage::tr("Change kind of state"),
                         [&](Edit& edit) { setKind(edit, page.machine().chart(), state, kind); }, {});
    });
}

void addParentField(MachinePage& page, QFormLayout& fields, ChartStateId state) {
    OpenMachine& machine = page.machine();
    auto* parent = new NameEditor(machine.studio(), NameKind::State);
    parent->setNames([&machine, state] {
        const StateChart& chart = machine.chart();
        QStringList names;
        for (ChartStateId host{1}; host <= chart[rootState].last; ++host.value)
            if (chart[host].canHoldStates() && !chart.holds(state, host))
                names << toQt(chart[host].name);
        return names;
    });
    parent->setNoneText(MachinePage::tr("No other state"));
    addField(fields, MachinePage::tr("Inside"), parent);
    page.watch([&machine, parent, state] {
        const ChartStateId outer = machine.chart()[state].parent;
        parent->setValue(outer == rootState ? Json{} : Json::ofText(machine.chart()[outer].name));
    });
    QObject::connect(parent, &ValueEditor::edited, &page, [&page, state](const Json& name) {
        page.restructure(MachinePage::tr("Nest state"),
                         [&](Edit& edit) {
                             const StateChart& chart = page.machine().chart();
                             setPosition(edit, chart, {state}, {});
                             nestStates(edit, chart, std::array{state}, name ? chart.find(name.text) : rootState);
                         },
                         {});
    });
}

void addVariables(MachinePage& page, QBoxLayout& column) {
    auto* heading = new QLabel(MachinePage::tr("Variables"));
    setLook(heading, Look::Heading);
    auto* table = new VariablesTable(page.machine().studio());
    table->bind(page.machine().file(), page.machine().owner() / OwnerView::variablesKey);
    column.addSpacing(10);
    column.addWidget(heading);
    column.addWidget(table);
}

} // namespace

void fillStatePage(MachinePage& page, QBoxLayout& column, ChartStateId state) {
    const StateChart& chart = page.machine().chart();
    const JsonPath path = chart.pathOf(state);
    QFormLayout& fields = *addFields(column);
    if (state != rootState)
        addNameField(page, fields, state);
    // Rules come first, until there are states.
    const bool hasOnlyRules = chart.states().size() == 1 && chart[state].kind == StateKind::Plain;
    if (hasOnlyRules)
        addCueList(page, column, state);
    else
        addKindField(page, fields, state);
    if (state != rootState)
        addParentField(page, fields, state);
    if (chart[state].isHistory())
        addStatePickers(page, fields, MachinePage::tr("At first"), path / "initial", false);
    else if (page.at(path / "initial"))
        addStatePickers(page, fields, MachinePage::tr("Starts in"), path / "initial", false);
    column.addWidget(page.makeProblemNote(path));
    if (chart[state].isHistory())
        return;

    const std::array headings{MachinePage::tr("On entering"), MachinePage::tr("Steps, over time"),
                              MachinePage::tr("On every tick"), MachinePage::tr("On leaving")};
    for (std::size_t i = 0; i < actionListKeys.size(); ++i) {
        const std::string_view key = actionListKeys[i];
        addActionList(page, column, path / key, headings[i], translated(objectSchema("state").field(key)->help));
    }
    if (!hasOnlyRules)
        addCueList(page, column, state);
    if (state == rootState) {
        addFunctionList(page, column);
        addVariables(page, column);
    }
}

} // namespace footlight
