#include "editor/cues/functions/function_bar.h"

#include "editor/cues/functions/commands.h"
#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "engine/project/inheritance.h"

#include <QAction>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

constexpr int nameRole = Qt::UserRole;
/// The file of one that is inherited.
constexpr int fileRole = Qt::UserRole + 1;
constexpr int mostRows = 3;

QListWidgetItem* makeRow(const Json& function) {
    QStringList parameters;
    for (const Json& parameter : FunctionView(function).parameters().items)
        parameters << toQt(splitParameter(parameter.text).first);
    auto* row = new QListWidgetItem(u"%1(%2)"_s.arg(toQt(function.key), parameters.join(u", "_s)));
    row->setData(nameRole, toQt(function.key));
    return row;
}

} // namespace

FunctionBar::FunctionBar(OpenMachine& machine, QWidget* parent) : QListWidget(parent), machine_(machine) {
    setAccessibleName(tr("Functions"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(3);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    Actions& actions = machine.studio().actions();
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        actions.addTo(this, spec, [this, run] {
            if (!machine_.function().empty())
                run();
        });
    };
    add(specOf(Common::Rename), [this] { emit machine_.nameWanted(); });
    add(specOf(Common::Delete), [this] { removeFunction(machine_, this); });

    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* row = selectedItems().value(0); row && row->data(fileRole).isNull())
            machine_.selectFunction(row->data(nameRole).toString().toStdString());
        else if (row)
            machine_.select({});
    });
    connect(this, &QListWidget::itemActivated, this, &FunctionBar::activate);
    connect(&machine, &OpenMachine::selectionChanged, this, &FunctionBar::showSelection);
    connect(&machine, &OpenMachine::chartChanged, this, &FunctionBar::refill);
    connect(&machine, &OpenMachine::problemsChanged, this, &FunctionBar::refill);
    connect(&machine.studio().debugging(), &Debugging::breakpointsChanged, this, &FunctionBar::refill);
    refill();
}

void FunctionBar::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitRows();
}

void FunctionBar::refill() {
    const QSignalBlocker quiet(this);
    clear();
    for (const Json& function : machine_.functions().items) {
        if (!function)
            continue;
        const bool isFaulty =
            isVisible() && std::ranges::any_of(machine_.chartProblems(), [&](const Diagnostic& problem) {
                return problem.severity == Severity::Error && function.span.contains(problem.place.span.begin);
            });
        const bool pauses =
            machine_.studio().debugging().hasBreakpoint({machine_.file(), machine_.functionPath(function.key)});
        QListWidgetItem* row = makeRow(function);
        row->setIcon(isFaulty ? icon(u"error"_s, theme().error) : icon(pauses ? u"breakpoint"_s : u"function"_s));
        row->setToolTip(plainToolTip(toQt(function["note"].text)));
        addItem(row);
    }
    addInherited();
    setHidden(count() == 0);
    showSelection();
    fitRows();
}

void FunctionBar::addInherited() {
    const Inheritance inheritance(machine_.document().project(), valueAt(machine_.root(), machine_.owner()));
    const std::vector<Sourced> sources = inheritance.functionSources();
    std::set<std::string> listed;
    for (const Sourced& source : std::views::reverse(sources)) {
        for (const Json& function : source->items) {
            if (!function || !listed.insert(function.key).second || source.origin == Origin::Own)
                continue;
            QListWidgetItem* row = makeRow(function);
            row->setData(fileRole, toQt(source.file->path()));
            row->setIcon(icon(source.origin == Origin::Role ? u"role"_s : u"behaviour"_s, theme().dimText));
            row->setForeground(theme().dimText);
            row->setToolTip(plainToolTip(tr("From %1. Double-click to open it.").arg(toQt(source.file->path()))));
            addItem(row);
        }
    }
}

void FunctionBar::showSelection() {
    const QSignalBlocker quiet(this);
    clearSelection();
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(nameRole) == toQt(machine_.function()))
            setCurrentRow(row, QItemSelectionModel::Select);
    }
}

void FunctionBar::fitRows() {
    if (count() == 0)
        return;
    doItemsLayout();
    const int rowHeight = sizeHintForRow(0) + 2 * spacing();
    const int needed = rectForIndex(model()->index(count() - 1, 0)).bottom() + 1 + spacing();
    setFixedHeight(std::clamp(needed, rowHeight, mostRows * rowHeight) + 2 * frameWidth());
}

void FunctionBar::activate(const QListWidgetItem* row) {
    const SharedSource file = machine_.document().project().source(row->data(fileRole).toString().toStdString());
    if (!file) {
        emit editRequested();
        return;
    }
    const Json& function = OwnerView(file->root()).functions()[row->data(nameRole).toString().toStdString()];
    machine_.studio().navigation().goTo(file->place(function.keySpan), ViewId::Cues);
}

} // namespace footlight
