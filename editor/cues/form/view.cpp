#include "editor/cues/form/view.h"

#include "editor/cues/code/code_field.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/form/pages.h"
#include "editor/cues/form/row.h"
#include "editor/cues/form/trigger_box.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "engine/sim/machines/running_steps.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace footlight {

FormView::FormView(OpenMachine& machine, QWidget* parent) : QScrollArea(parent), machine_(machine) {
    setAccessibleName(tr("Form"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(260);
    connect(&machine, &OpenMachine::chartChanged, this, &FormView::follow);
    connect(&machine, &OpenMachine::selectionChanged, this, [this] {
        flush();
        follow();
    });
    connect(&CodeSwitch::of(machine.studio()), &CodeSwitch::changed, this, [this] {
        flush();
        // Its fields are of another kind now.
        shownEssence_ = {};
        follow();
    });
    connect(&machine.studio().debugging(), &Debugging::liveWorldChanged, this, &FormView::lightRunningSteps);
    connect(&machine, &OpenMachine::problemsChanged, this, [this] {
        if (page_ && isVisible())
            page_->showProblems();
    });
}

FormView::~FormView() {
    if (page_)
        page_->retire();
}

void FormView::lightRunningSteps() {
    if (!page_ || !isVisible())
        return;
    const Debugging& debugging = machine_.studio().debugging();
    std::vector<RunningStep> steps;
    if (const World* world = debugging.liveWorld())
        steps = runningSteps(*world);
    std::erase_if(steps, [&](const RunningStep& step) { return step.source.file != machine_.file(); });
    // Of the players that share these cues, the watched one is meant.
    const auto isOfOther = [&](const RunningStep& step) {
        return step.owner.player && step.owner.player != debugging.watchedPlayer();
    };
    if (!std::ranges::all_of(steps, isOfOther) && roleOfPath(machine_.file())->kind != FileKind::Scene)
        std::erase_if(steps, isOfOther);
    for (FormRow* row : page_->findChildren<FormRow*>()) {
        const Span span = page_->at(row->path()).span;
        row->setRunning(std::ranges::any_of(steps, [&](const RunningStep& step) { return step.source.span == span; }));
    }
}

void FormView::flush() {
    if (page_)
        page_->flush();
}

void FormView::enter() {
    if (page_)
        (page_->focusProxy()              ? page_
         : page_->findChild<CodeField*>() ? page_->findChild<CodeField*>()
                                          : static_cast<QWidget*>(page_))
            ->setFocus();
}

void FormView::askForTrigger() {
    if (auto* box = page_ ? page_->findChild<TriggerBox*>() : nullptr)
        box->showPopup();
}

void FormView::askForName() {
    if (auto* name = page_ ? page_->findChild<CodeField*>() : nullptr) {
        name->setFocus();
        name->selectAll();
    }
}

void FormView::showEvent(QShowEvent*) {
    follow();
    lightRunningSteps();
}

void FormView::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && page_ && isVisible())
        page_->showProblems();
}

bool FormView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || !qobject_cast<QComboBox*>(watched))
        return QScrollArea::eventFilter(watched, event);
    event->ignore();
    return true;
}

Json FormView::essence() const {
    Json essence = valueAt(machine_.root(), machine_.currentPath());
    Json functions = Json::list();
    for (const Json& function : machine_.functions().items)
        functions.items.push_back(Json::ofText(function.key));
    std::erase_if(essence.items.values(),
                  [](const Json& member) { return member.key == "states" || member.key == "editor"; });
    return Json::list({std::move(essence), Json::ofBoolean(machine_.chart()[machine_.current().state].children.empty()),
                       Json::ofNumber(machine_.current().state.value), std::move(functions)});
}

void FormView::follow() {
    if (page_ && page_->isWriting()) {
        shownEssence_ = essence();
        return;
    }
    const bool isSameItem = page_ && !page_->isRetired() && shownPath_ == machine_.currentPath();
    if (isSameItem && sameValue(shownEssence_, essence())) {
        page_->refresh();
    } else if (isVisible()) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        rebuild(isSameItem ? page_->focus() : FormFocus{}, hadFocus);
    } else if (page_) {
        page_->retire();
    }
    if (page_)
        page_->setEnabled(!machine_.isStale());
}

void FormView::rebuild(const FormFocus& focus, bool takesFocus) {
    const ChartItem item = machine_.current();
    const JsonPath path = machine_.currentPath();
    const int scrolled = std::exchange(shownPath_, path) == path ? verticalScrollBar()->value() : 0;
    shownEssence_ = essence();
    auto* page = new MachinePage(machine_, focus);
    if (MachinePage* old = std::exchange(page_, page)) {
        old->retire();
        // It may be handling the very click that led here.
        takeWidget()->setParent(this);
        old->deleteLater();
    }
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 6, 10, 10);
    column->setSpacing(3);
    QBoxLayout& titleRow = addTrail(*column);
    if (!machine_.function().empty())
        fillFunctionPage(*page, *column, titleRow);
    else if (item.cue)
        fillCuePage(*page, *column, item);
    else
        fillStatePage(*page, *column, item.state);
    column->addSpacing(12);
    CodeField* note = page->makeCodeField(path / "note", CodeKind::None, true);
    note->setPlaceholderText(tr("A remark for people"));
    addField(*addFields(*column), tr("Note"), note);
    column->addStretch();
    alignLabels(*page);
    connect(page, &MachinePage::outgrown, this, [this](const FormFocus& next) { rebuild(next, true); });

    // The wheel must scroll the form, and not change whichever list passes under the pointer.
    for (QComboBox* box : page->findChildren<QComboBox*>())
        box->installEventFilter(this);
    setWidget(page);
    page->showProblems();
    // Until the page is laid out, the scroll bar's range is that of a form without its problems.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    verticalScrollBar()->setValue(scrolled);
    if (takesFocus) {
        page->setFocus(Qt::TabFocusReason);
        if (page->focusProxy())
            ensureWidgetVisible(page->focusProxy(), 0, 24);
    }
    lightRunningSteps();
}

/// What the form is about, and the way up from it.
QBoxLayout& FormView::addTrail(QBoxLayout& column) {
    const StateChart& chart = machine_.chart();
    const ChartItem item = machine_.current();
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    column.addSpacing(3);
    const bool isFunction = !machine_.function().empty();
    auto* title = new QLabel(isFunction                ? tr("Function")
                             : item.cue                ? tr("Rule (cue)")
                             : item.state == rootState ? tr("The whole machine")
                                                       : tr("State"));
    setLook(title, Look::Heading);
    title->setMinimumHeight(fontMetrics().height() + 10);
    row->addWidget(title, 1);
    const ChartStateId outer = item.cue || isFunction ? item.state : chart[item.state].parent;
    if (!outer)
        return *row;
    auto* up = new QToolButton;
    const QString name = outer == rootState ? machine_.title() : toQt(chart[outer].name);
    up->setAutoRaise(true);
    up->setToolButtonStyle(isFunction ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    up->setIcon(icon(QStringLiteral("chevron_up")));
    up->setText(fontMetrics().elidedText(name, Qt::ElideRight, 140).replace(u'&', QStringLiteral("&&")));
    up->setToolTip(isFunction ? tr("Go back to the machine") : tr("Go up to the state that holds this"));
    up->setAccessibleName(up->toolTip());
    connect(up, &QToolButton::clicked, this, [this, outer] { machine_.select({{outer}}); });
    row->addWidget(up);
    return *row;
}

} // namespace footlight
