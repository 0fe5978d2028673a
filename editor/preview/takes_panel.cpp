#include "editor/preview/takes_panel.h"

#include "editor/document/document.h"
#include "editor/preview/pictures.h"
#include "editor/preview/preview.h"
#include "editor/preview/rehearsal/rehearsed_takes.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace footlight {
namespace {

constexpr int tickRole = Qt::UserRole;

std::string takeOf(const QTreeWidgetItem& row) {
    return (row.parent() ? row.parent() : &row)->text(0).toStdString();
}

} // namespace

TakesPanel::TakesPanel(Preview& preview, QWidget* parent)
    : QWidget(parent), preview_(preview), bar_(makeToolBar(this)), summary_(new QLabel), tree_(new QTreeWidget),
      empty_(new EmptyState(
          {}, tr("A take replays a run, and checks that it still ends well. Play, then choose Save Take."))) {
    tree_->setAccessibleName(tr("Takes"));
    tree_->setColumnCount(2);
    tree_->setColumnWidth(0, 200);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setFrameShape(QFrame::NoFrame);
    summary_->setIndent(8);
    setLook(summary_, Look::Dim);
    setFocusProxy(tree_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(tree_);
    empty_->cover(tree_->viewport());

    delay_.setSingleShot(true);
    delay_.setInterval(400);
    delay_.callOnTimeout(this, &TakesPanel::runWhenChecked);
    connect(&preview.studio().document(), &Document::changed, this, [this] {
        stale_ = true;
        job_.cancel();
        if (isVisible())
            delay_.start();
    });
    connect(&preview.studio().document(), &Document::checked, this, [this] {
        if (stale_ && isVisible() && !delay_.isActive())
            runWhenChecked();
    });
    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { open(*item); });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &TakesPanel::offerMending);
    mend_ = preview.studio().actions().addTo(this, {"takes.mend", tr("Mend"), "rehearse"}, [this] {
        mendTake(preview_.studio(), takeOf(*tree_->currentItem()), this);
    });
    mend_->setToolTip(tr("Find new input with which this take meets the same expectations"));
    offerMending();
}

void TakesPanel::offerMending() {
    mend_->setEnabled(tree_->currentItem() && tree_->currentItem()->data(0, tickRole).isValid());
}

void TakesPanel::fillToolBar(QAction* run) {
    QAction* video = preview_.studio().actions().addTo(
        this, {"play.video", tr("Save Take as Video…"), "video", {}, Menu::Play, 4}, [this] {
            const QTreeWidgetItem* chosen = tree_->currentItem() ? tree_->currentItem() : tree_->topLevelItem(0);
            preview_.pause();
            if (chosen)
                saveVideo(preview_.studio(), (chosen->parent() ? chosen->parent() : chosen)->text(0).toStdString(),
                          window());
            else
                preview_.studio().showError(tr("There is no take yet. Play, then choose Save Take."));
        });
    for (QAction* action : {run, mend_, video}) {
        bar_->addAction(action);
        static_cast<QToolButton*>(bar_->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar_->addWidget(summary_);
}

void TakesPanel::showEvent(QShowEvent*) {
    if (stale_)
        runAll();
}

void TakesPanel::runWhenChecked() {
    if (preview_.studio().document().checkSoon())
        runAll();
}

void TakesPanel::runAll() {
    const Document& document = preview_.studio().document();
    stale_ = false;
    delay_.stop();
    job_.cancel();
    failed_ = 0;
    tree_->clear();
    for (const Item& take : document.project().items(FileKind::Take))
        (new QTreeWidgetItem(tree_, {toQt(take.name)}))->setIcon(0, icon("take"));
    empty_->setVisible(tree_->topLevelItemCount() == 0);
    if (document.isPlayable())
        runFrom(0, document.game());
    else
        summary_->setText(tr("Takes cannot run until the game's errors are fixed."));
}

void TakesPanel::runFrom(int row, const SharedGame& game) {
    const int count = tree_->topLevelItemCount();
    if (row == count) {
        summary_->setText(count == 0 ? QString() : tr("%1 of %2 pass").arg(count - failed_).arg(count));
        return;
    }
    summary_->setText(tr("Running %1 of %2…").arg(row + 1).arg(count));
    job_.start(
        [game, source = preview_.studio().document().project().items(FileKind::Take)[row].source](Progress&) {
            const Result<Take> take = readTake(*game, *source);
            return take ? Outcome{checkTake(game, *take), static_cast<int>(take->expect.size())}
                        : Outcome{{{0, take.error()}}};
        },
        [this, row, game](const Outcome& outcome) {
            showOutcome(*tree_->topLevelItem(row), outcome);
            runFrom(row + 1, game);
        });
}

void TakesPanel::showOutcome(QTreeWidgetItem& item, const Outcome& outcome) {
    if (outcome.failures.empty()) {
        item.setIcon(0, icon("check", theme().success));
        item.setText(1, outcome.expectations == 0 ? tr("Plays without a fault, but expects nothing")
                                                  : tr("Expectations that hold: %1").arg(outcome.expectations));
        return;
    }
    ++failed_;
    item.setIcon(0, icon("error", theme().error));
    item.setText(1, tr("Fails. Double-click to see the moment."));
    item.setData(0, tickRole, outcome.failures.front().tick);
    for (const TakeFailure& failure : outcome.failures) {
        auto* child = new QTreeWidgetItem(&item, {tr("Tick %1").arg(failure.tick), translated(failure.diagnostic)});
        child->setToolTip(1, plainToolTip(child->text(1)));
        child->setData(0, tickRole, failure.tick);
    }
    item.setExpanded(true);
    if (!tree_->currentItem())
        tree_->setCurrentItem(&item);
    offerMending();
}

void TakesPanel::open(const QTreeWidgetItem& item) {
    const QVariant tick = item.data(0, tickRole);
    preview_.openTake(takeOf(item), tick.isValid() ? std::optional(tick.toInt()) : std::nullopt);
}

} // namespace footlight
