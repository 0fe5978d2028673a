#include "editor/preview/rehearsal/rehearsal_panel.h"

#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/preview/rehearsal/goal_button.h"
#include "editor/preview/rehearsal/rehearsed_takes.h"
#include "editor/preview/rehearsal/report_marks.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QScrollBar>
#include <QToolBar>
#include <QTreeWidget>

namespace footlight {
namespace {

constexpr int findingRole = Qt::UserRole;
constexpr int notReachedRole = Qt::UserRole + 1;
constexpr int groupRole = Qt::UserRole + 2;
/// A game that stops at its title has thousands, which nobody reads.
constexpr int mostListed = 500;
/// Five rows, which the drawer's usual height would not show.
constexpr int leastHeight = 112;

QIcon iconOf(Finding::Kind kind) {
    if (kind == Finding::Kind::Way)
        return icon("check", &Theme::success);
    return kind == Finding::Kind::Fault ? icon("error", &Theme::error) : icon("warning", &Theme::warning);
}

QIcon iconOf(NotReached::Kind kind) {
    constexpr std::array names{"scene", "state", "cue", "text", "sprite"};
    return icon(names.at(static_cast<std::size_t>(kind)));
}

QTreeWidgetItem* rowOf(const QIcon& picture, const Diagnostic& what, const QString& detail) {
    auto* row = new QTreeWidgetItem({toSentence(what), detail});
    row->setIcon(0, picture);
    row->setToolTip(0, plainToolTip(row->text(0)));
    row->setForeground(1, theme().dimText);
    return row;
}

} // namespace

RehearsalPanel::RehearsalPanel(Preview& preview, QWidget* parent)
    : QWidget(parent), preview_(preview), start_(new QToolButton), goal_(new GoalButton(preview.studio())),
      fromPreview_(new QCheckBox(tr("From the preview's tick"))), progress_(new QProgressBar), summary_(new QLabel),
      tree_(new QTreeWidget),
      empty_(
          new EmptyState({}, tr("A rehearsal plays your game by itself. It looks for faults, holes in walls and parts "
                                "that it cannot reach, and for a way to a goal if you choose one."))) {
    Studio& studio = preview.studio();
    start_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    start_->setFocusPolicy(Qt::TabFocus);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(80, 6);
    summary_->setIndent(8);
    summary_->setWordWrap(true);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLook(summary_, Look::Dim);
    tree_->setAccessibleName(tr("Findings"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->resizeSection(1, 220);
    tree_->setUniformRowHeights(true);
    tree_->setMinimumHeight(leastHeight);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(start_);

    keep_ = studio.actions().addTo(this, {"rehearsal.keep", tr("Keep as Test"), "take"}, [this] {
        if (const Finding* finding = currentFinding())
            keepAsTake(preview_.studio(), *finding);
    });
    findWay_ = studio.actions().addTo(this, {"rehearsal.find_way", tr("Find a Way There"), "flag"},
                                      [this] { findWayToCurrent(); });
    tree_->addActions({keep_, findWay_});
    QToolBar* bar = makeToolBar(this);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({keep_, findWay_});

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 0, 0);
    row->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{start_, goal_, fromPreview_, progress_})
        row->addWidget(widget);
    row->addWidget(summary_, 1);
    row->addWidget(bar);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(tree_);
    empty_->cover(tree_->viewport());

    connect(start_, &QToolButton::clicked, this, &RehearsalPanel::rehearse);
    connect(&rehearser_, &Rehearser::reported, this, &RehearsalPanel::showReport);
    connect(&rehearser_, &Rehearser::refused, this, [this](const Diagnostic& why) {
        empty_->setText(toSentence(why));
        summary_->clear();
    });
    connect(tree_, &QTreeWidget::itemActivated, this, &RehearsalPanel::openCurrent);
    const auto groupOf = [](const QTreeWidgetItem* heading) { return Group(heading->data(0, groupRole).toInt()); };
    connect(tree_, &QTreeWidget::itemExpanded, this,
            [this, groupOf](const QTreeWidgetItem* heading) { openGroups_.insert(groupOf(heading)); });
    connect(tree_, &QTreeWidget::itemCollapsed, this,
            [this, groupOf](const QTreeWidgetItem* heading) { openGroups_.erase(groupOf(heading)); });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &RehearsalPanel::offerActions);
    connect(&preview, &Preview::modeChanged, this, &RehearsalPanel::offerActions);
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        // What it would go on finding is of a game that is no more.
        if (rehearser_.game() && !isOutdated_ && changesPlay(change)) {
            isOutdated_ = true;
            rehearser_.stop();
            showSummary();
            offerActions();
        }
    });
    showReport();
}

void RehearsalPanel::rehearse() {
    if (rehearser_.isRunning()) {
        rehearser_.stop();
        return;
    }
    emit aboutToStart();
    Document& document = preview_.studio().document();
    if (!document.isPlayable()) {
        preview_.studio().showError(tr("A rehearsal cannot run until the game's errors are fixed."));
        return;
    }
    Take from;
    if (const Playback* playback = preview_.playback(); playback && fromPreview_->isChecked()) {
        if (playback->world().status() != World::Status::Playing) {
            preview_.studio().showError(tr("The game in the preview has ended. Rewind it to rehearse from there."));
            return;
        }
        from = playback->recording().take();
        from.ticks = playback->world().tick();
        std::erase_if(from.input, [&](const TimedInput& timed) { return timed.tick > from.ticks; });
    }
    isOutdated_ = false;
    tree_->clear();
    listedFindings_ = 0;
    listedNotReached_.clear();
    empty_->setText(tr("Nothing has been found yet."));
    rehearser_.start(document.game(), goal_->goalIn(*document.game()), std::move(from));
}

void RehearsalPanel::showEvent(QShowEvent*) {
    markViews();
}

void RehearsalPanel::hideEvent(QHideEvent*) {
    preview_.studio().debugging().showRehearsal({}, {});
}

void RehearsalPanel::showReport() {
    const bool isRunning = rehearser_.isRunning();
    start_->setText(isRunning ? tr("Stop") : tr("Rehearse"));
    start_->setIcon(icon(isRunning ? "stop" : "rehearse"));
    progress_->setVisible(isRunning);
    progress_->setValue(static_cast<int>(100 * rehearser_.report().share));
    listFindings();
    listNotReached();
    if (rehearser_.game() && !isRunning)
        empty_->setText(tr("It reached everything, and found no trouble."));
    empty_->setVisible(tree_->topLevelItemCount() == 0);
    showSummary();
    offerActions();
    markViews();
}

void RehearsalPanel::showSummary() {
    const RehearsalReport& report = rehearser_.report();
    if (!rehearser_.game())
        return;
    const bool hasWay = report.hasReachedGoal;
    const auto minutes = static_cast<int>(static_cast<double>(report.ticks) / rehearser_.game()->tickRate / 60);
    QStringList parts;
    if (isOutdated_)
        parts << tr("The game has changed since.");
    if (rehearser_.hasGoal() && (hasWay || !rehearser_.isRunning()))
        parts << (hasWay ? tr("The goal can be reached.") : tr("The goal was not reached."));
    if (!rehearser_.isRunning() && std::ssize(report.findings) <= (hasWay ? 1 : 0))
        parts << tr("No trouble was found.");
    parts << tr("%n minute(s) of play.", nullptr, minutes);
    if (std::ranges::any_of(report.trodden, [](const auto& squares) { return !squares.empty(); }))
        parts << tr("The stage is pink where the hero got to.");
    summary_->setText(parts.join(' '));
    summary_->setToolTip(summary_->text());
}

void RehearsalPanel::listFindings() {
    const std::vector<Finding>& findings = rehearser_.report().findings;
    for (; listedFindings_ < findings.size(); ++listedFindings_) {
        const Finding& finding = findings[listedFindings_];
        const double seconds = finding.take.ticks / rehearser_.game()->tickRate;
        QTreeWidgetItem* row = rowOf(iconOf(finding.kind), finding.what, tr("after %L1 s").arg(seconds, 0, 'f', 1));
        row->setData(0, findingRole, static_cast<int>(listedFindings_));
        tree_->insertTopLevelItem(static_cast<int>(listedFindings_), row);
        if (!tree_->currentItem())
            tree_->setCurrentItem(row);
    }
}

void RehearsalPanel::listNotReached() {
    const std::vector<NotReached>& all = rehearser_.report().notReached;
    const auto placeOf = [](const NotReached& entry) { return std::tie(entry.what.place.file, entry.what.place.span); };
    if (std::ranges::equal(all, listedNotReached_, {}, placeOf, placeOf))
        return;
    listedNotReached_ = all;
    const int scrolled = tree_->verticalScrollBar()->value();
    while (std::cmp_greater(tree_->topLevelItemCount(), listedFindings_))
        delete tree_->topLevelItem(static_cast<int>(listedFindings_));
    listGroup(Group::Own);
    listGroup(Group::InBehaviours);
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
}

void RehearsalPanel::listGroup(Group group) {
    const auto belongs = [group](const NotReached& entry) {
        const std::optional<FileRole> role = roleOfPath(entry.what.place.file);
        return (role && role->kind == FileKind::Behaviour) == (group == Group::InBehaviours);
    };
    const auto count = std::ranges::count_if(listedNotReached_, belongs);
    if (count == 0)
        return;
    const QString title = group == Group::Own ? tr("Not reached: %1") : tr("Not reached in behaviours: %1");
    auto* heading = new QTreeWidgetItem(tree_, {title.arg(count)});
    heading->setData(0, groupRole, static_cast<int>(group));
    for (int index = 0; index < std::ssize(listedNotReached_) && heading->childCount() < mostListed; ++index) {
        if (const NotReached& entry = listedNotReached_[index]; belongs(entry)) {
            QTreeWidgetItem* row = rowOf(iconOf(entry.kind), entry.what, toQt(entry.what.place.file));
            row->setData(0, notReachedRole, index);
            heading->addChild(row);
        }
    }
    heading->setExpanded(openGroups_.contains(group));
}

void RehearsalPanel::markViews() {
    Studio& studio = preview_.studio();
    if (isVisible() && rehearser_.game()) {
        studio.debugging().showRehearsal(
            neverRanOf(*rehearser_.game(), rehearser_.report(), studio.document().project()),
            troddenOf(*rehearser_.game(), rehearser_.report()));
    }
}

void RehearsalPanel::offerActions() {
    const NotReached* entry = currentNotReached();
    // There is room for the name of one.
    keep_->setVisible(currentFinding() != nullptr);
    findWay_->setVisible(entry && entry->kind <= NotReached::Kind::State);
    findWay_->setEnabled(entry && !isOutdated_ && !rehearser_.isRunning());
    fromPreview_->setVisible(preview_.playback() != nullptr);
}

const Finding* RehearsalPanel::currentFinding() const {
    const QVariant index = tree_->currentItem() ? tree_->currentItem()->data(0, findingRole) : QVariant();
    const std::vector<Finding>& findings = rehearser_.report().findings;
    return index.isValid() && index.toUInt() < findings.size() ? &findings[index.toUInt()] : nullptr;
}

const NotReached* RehearsalPanel::currentNotReached() const {
    const QVariant index = tree_->currentItem() ? tree_->currentItem()->data(0, notReachedRole) : QVariant();
    return index.isValid() && index.toUInt() < listedNotReached_.size() ? &listedNotReached_[index.toUInt()] : nullptr;
}

void RehearsalPanel::openCurrent() {
    if (const Finding* finding = currentFinding()) {
        preview_.openRun(finding->take);
    } else if (const NotReached* entry = currentNotReached()) {
        const bool isOnStage = entry->kind == NotReached::Kind::Scene || entry->kind == NotReached::Kind::PickUp;
        preview_.studio().navigation().goTo(entry->what.place, isOnStage ? ViewId::Stage : ViewId::Cues);
    }
}

void RehearsalPanel::findWayToCurrent() {
    if (!currentNotReached())
        return;
    const NotReached& entry = *currentNotReached();
    const Place& place = entry.what.place;
    const Json& root = rehearser_.game()->project.source(place.file)->root();
    goal_->choosePlace(
        {place.file, entry.kind == NotReached::Kind::Scene ? JsonPath() : pathAt(root, place.span.begin)});
    rehearse();
}

} // namespace footlight
