#include "editor/cues/code/code_field.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/form/lists.h"
#include "editor/cues/form/pages.h"
#include "editor/cues/functions/commands.h"
#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/uses.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

QToolButton* addButton(QBoxLayout& row, const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(iconName));
    button->setToolTip(name);
    button->setAccessibleName(name);
    row.addWidget(button);
    return button;
}

void addNameRow(MachinePage& page, QBoxLayout& column) {
    OpenMachine& machine = page.machine();
    auto* name = new CodeField(page.vocabulary(), CodeKind::None);
    addField(*addFields(column), MachinePage::tr("Name"), name);
    page.watch([&machine, name] { name->showCode(toQt(machine.function())); });
    QObject::connect(name, &CodeField::committed, &page, [&page, &machine](const QString& text) {
        if (page.isRetired())
            return;
        // The paths of all the page's fields hold the name, so a new name brings a new page.
        renameFunction(machine, text.trimmed());
        if (!page.isRetired())
            page.refresh();
    });
}

void addCommands(MachinePage& page, QBoxLayout& row) {
    OpenMachine& machine = page.machine();
    Debugging& debugging = machine.studio().debugging();
    const JsonPlace place{machine.file(), machine.currentPath()};
    QToolButton* pause = addButton(row, u"breakpoint"_s, MachinePage::tr("Pause when it is called"));
    pause->setCheckable(true);
    const auto showPause = [&debugging, pause, place] { pause->setChecked(debugging.hasBreakpoint(place)); };
    showPause();
    QObject::connect(&debugging, &Debugging::breakpointsChanged, pause, showPause);
    QObject::connect(pause, &QToolButton::clicked, &page,
                     [&debugging, place](bool wanted) { debugging.setBreakpoint(place, wanted); });
    QObject::connect(addButton(row, u"search"_s, MachinePage::tr("Find Uses")), &QToolButton::clicked, &page,
                     [&machine] { findUsesOfFunction(machine); });
    QObject::connect(addButton(row, u"delete"_s, MachinePage::tr("Delete function")), &QToolButton::clicked, &page,
                     [&machine, &page] { removeFunction(machine, page.window()); });
}

void renameParameter(MachinePage& page, const JsonPath& path, const std::string& name) {
    OpenMachine& machine = page.machine();
    const std::optional<Reference> parameter = referenceAt(machine.document().compilation(), machine.file(), path);
    if (page.isRetired() || name.empty())
        return;
    if (parameter) {
        page.writeBy([&] { renameAsking(machine.studio(), *parameter, name); });
    } else {
        const std::string fallback = splitParameter(page.at(path).text).second;
        page.write(path, Json::ofText(name + " = " + (fallback.empty() ? "0" : fallback)));
    }
}

void addParameterRow(MachinePage& page, QBoxLayout& column, const JsonPath& path) {
    const std::size_t index = *path.back().index;
    auto* name = new CodeField(page.vocabulary(), CodeKind::None);
    auto* fallback = new CodeField(page.vocabulary().at(path), CodeKind::Expression);
    name->setAccessibleName(MachinePage::tr("Name of parameter %1").arg(index + 1));
    fallback->setAccessibleName(MachinePage::tr("Default of parameter %1").arg(index + 1));
    fallback->setToolTip(
        MachinePage::tr("The default fixes the type: 0, 'text', false, [0], {sound: null}, or null for a player."));
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    row->addWidget(name, 1);
    row->addWidget(new QLabel(u"="_s));
    row->addWidget(fallback, 1);
    QToolButton* remove = addButton(*row, u"close"_s, MachinePage::tr("Remove parameter %1").arg(index + 1));
    column.addWidget(page.makeProblemNote(path));

    page.watch([&page, path, name, fallback] {
        const auto parts = splitParameter(page.at(path).text);
        name->showCode(toQt(parts.first));
        fallback->showCode(toQt(parts.second));
    });
    if (page.focus().row == path)
        page.setFocusProxy(name);
    QObject::connect(name, &CodeField::committed, &page,
                     [&page, path](const QString& text) { renameParameter(page, path, text.trimmed().toStdString()); });
    QObject::connect(fallback, &CodeField::committed, &page, [&page, path](const QString& code) {
        page.write(path, Json::ofText(splitParameter(page.at(path).text).first + " = " + code.trimmed().toStdString()));
    });
    QObject::connect(remove, &QToolButton::clicked, &page, [&page, index] {
        page.restructure(MachinePage::tr("Remove parameter"),
                         [&](Edit& edit) { removeParameter(edit, page.machine(), index); }, {});
    });
}

QString summaryOf(const Signature& signature) {
    QStringList sentences;
    if (signature.result != Type())
        sentences << MachinePage::tr("Gives %1.").arg(translated(describe(signature.result)));
    if (signature.takesTime)
        sentences << MachinePage::tr("Takes time, so only steps can call it.");
    return sentences.join(u' ');
}

/// What the compiler has made of it, which is known only once the game has been checked.
void addSummary(MachinePage& page, QBoxLayout& column) {
    auto* summary = new QLabel(&page);
    summary->setWordWrap(true);
    summary->setTextFormat(Qt::PlainText);
    setLook(summary, Look::Dim);
    column.addWidget(summary);
    const auto show = [&page, summary] {
        const OpenMachine& machine = page.machine();
        if (page.isRetired())
            return;
        const std::optional<Meaning> call =
            page.vocabulary().at(machine.currentPath()).functionCalled(machine.function());
        summary->setText(call ? summaryOf(*call->function) : QString());
        summary->setHidden(summary->text().isEmpty());
    };
    show();
    QObject::connect(&page.machine(), &OpenMachine::problemsChanged, summary, show);
}

} // namespace

void fillFunctionPage(MachinePage& page, QBoxLayout& column, QBoxLayout& titleRow) {
    const JsonPath path = page.machine().currentPath();
    const Schema& schema = objectSchema("function");
    addNameRow(page, column);
    addCommands(page, titleRow);
    column.addWidget(page.makeProblemNote(path));

    const JsonPath parameters = path / FunctionView::parametersKey;
    const std::size_t count = page.at(parameters).items.size();
    QToolButton* add =
        addListHeading(column, MachinePage::tr("Parameters"),
                       translated(schema.field(FunctionView::parametersKey)->help), MachinePage::tr("Add parameter"));
    QObject::connect(add, &QToolButton::clicked, &page, [&page, added = parameters / count] {
        page.restructure(MachinePage::tr("Add parameter"), [&](Edit& edit) { addParameter(edit, page.machine()); },
                         {added});
    });
    for (std::size_t i = 0; i < count; ++i)
        addParameterRow(page, column, parameters / i);
    addActionList(page, column, path / FunctionView::actionsKey, MachinePage::tr("Do"),
                  translated(schema.field(FunctionView::actionsKey)->help));
    addSummary(page, column);
}

void addFunctionList(MachinePage& page, QBoxLayout& column) {
    OpenMachine& machine = page.machine();
    QToolButton* add = addListHeading(column, MachinePage::tr("Functions"),
                                      translated(objectSchema("role").field(OwnerView::functionsKey)->help),
                                      MachinePage::tr("Add function"));
    QObject::connect(add, &QToolButton::clicked, &page, [&page, &machine] {
        page.flush();
        addFunction(machine);
    });
    for (const Json& function : machine.functions().items) {
        auto* row = new QHBoxLayout;
        column.addLayout(row);
        QToolButton* open = addButton(*row, u"function"_s, MachinePage::tr("Open function %1").arg(toQt(function.key)));
        open->setText(page.fontMetrics().elidedText(toQt(function.key), Qt::ElideRight, 180));
        open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addStretch();
        QObject::connect(open, &QToolButton::clicked, &page,
                         [&machine, name = function.key] { machine.selectFunction(name); });
    }
}

} // namespace footlight
