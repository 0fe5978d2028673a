#include "editor/sound/tune/order_bar.h"

#include "editor/sound/tune/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/limits.h"

#include <QInputDialog>
#include <QTabBar>

namespace footlight::sound {

OrderBar::OrderBar(TuneSession& session)
    : session_(session), entries_(new QTabBar), remove_(makeButton("delete", tr("Take this pattern out of the order"))),
      loop_(makeButton("loop", tr("Repeat from here"))), bars_(new QSpinBox) {
    entries_->setAccessibleName(tr("Order of patterns"));
    entries_->setToolTip(tr("Drag to change the order. Double-click to rename."));
    entries_->setMovable(true);
    entries_->setExpanding(false);
    entries_->setDrawBase(false);
    QToolButton* add = makeButton("add", tr("Add a pattern"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    loop_->setCheckable(true);
    loop_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    loop_->setToolTip(tr("As music, it goes back to this pattern. Those before it are heard once."));
    bars_->setAccessibleName(tr("Bars"));
    bars_->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(4);
    row->addWidget(makeCaption(tr("Patterns")));
    row->addWidget(entries_);
    row->addWidget(add);
    row->addWidget(remove_);
    row->addStretch(1);
    row->addWidget(loop_);
    row->addSpacing(8);
    row->addWidget(makeCaption(tr("Bars")));
    row->addWidget(bars_);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    connect(entries_, &QTabBar::currentChanged, &session, &TuneSession::showEntry);
    connect(entries_, &QTabBar::tabBarDoubleClicked, this, &OrderBar::rename);
    session.sound.studio.actions().addTo(entries_, specOf(Common::Rename), [this] { rename(); });
    connect(entries_, &QTabBar::tabMoved, this, [this](int from, int to) {
        const int shown = entries_->currentIndex();
        session_.edit(tr("Move a pattern"), [=](Tune& tune) { moveEntry(tune, from, to); }, "order");
        session_.showEntry(shown);
    });
    connect(remove_, &QToolButton::clicked, this, [this] {
        session_.edit(tr("Remove a pattern"), [this](Tune& tune) { removeEntry(tune, session_.entry()); });
    });
    connect(loop_, &QToolButton::clicked, this, [this](bool here) {
        session_.edit(tr("Set the loop"), [=, this](Tune& tune) { tune.loop = here ? session_.entry() : 0; });
        follow();
    });
    connect(bars_, &QSpinBox::valueChanged, this, [this](int bars) {
        session_.editPattern(tr("Set the bars"), [bars](Tune::Pattern& pattern) { pattern.bars = bars; }, "bars");
    });
    connect(&session, &TuneSession::changed, this, &OrderBar::follow);
    follow();
}

void OrderBar::setPlayingEntry(std::optional<int> entry) {
    if (std::exchange(playing_, entry) != entry)
        follow();
}

void OrderBar::follow() {
    const Tune& tune = session_.tune();
    const QSignalBlocker quietEntries(entries_);
    const QSignalBlocker quietBars(bars_);
    while (entries_->count() > std::ssize(tune.order))
        entries_->removeTab(entries_->count() - 1);
    for (int entry = 0; entry < std::ssize(tune.order); ++entry) {
        const QString name = toQt(tune.patternAt(entry).name).replace('&', "&&");
        if (entry == entries_->count())
            entries_->addTab(name);
        if (entries_->tabText(entry) != name)
            entries_->setTabText(entry, name);
        const QString picture = entry == playing_ ? "play" : entry == tune.loop ? "loop" : "";
        if (entries_->tabData(entry).toString() != picture) {
            entries_->setTabData(entry, picture);
            entries_->setTabIcon(entry, picture.isEmpty() ? QIcon() : icon(picture, &Theme::green));
        }
    }
    entries_->setCurrentIndex(session_.entry());
    remove_->setEnabled(tune.order.size() > 1);
    loop_->setChecked(tune.loop == session_.entry());
    // Notes are not lost by a slip.
    bars_->setRange(barsNeeded(tune, session_.pattern()), limits::patternBars);
    bars_->setValue(session_.pattern().bars);
    bars_->setToolTip(tr("How long this pattern is. To make it shorter, first empty its last bar."));
}

void OrderBar::fillAddMenu(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& picture, const QString& text, const std::function<void(Tune&, int)>& add) {
        menu.addAction(icon(picture), text, this, [this, add] {
            const int entry = session_.entry() + 1;
            session_.edit(tr("Add a pattern"), [&](Tune& tune) { add(tune, entry); });
            session_.showEntry(entry);
        });
    };
    offer("duplicate", tr("A Copy to Change"),
          [this](Tune& tune, int entry) { addPattern(tune, entry, session_.pattern()); });
    offer("new", tr("An Empty Pattern"),
          [this](Tune& tune, int entry) { addPattern(tune, entry, {.bars = session_.pattern().bars}); });
    menu.addSeparator();
    for (int pattern = 0; pattern < std::ssize(session_.tune().patterns); ++pattern) {
        offer("link", tr("%1 Again").arg(toQt(session_.tune().patterns[pattern].name).replace('&', "&&")),
              [pattern](Tune& tune, int entry) { insertEntry(tune, entry, pattern); });
    }
}

void OrderBar::rename() {
    const QPointer<OrderBar> alive = this;
    const QString name = QInputDialog::getText(window(), tr("Rename the Pattern"), tr("Name"), QLineEdit::Normal,
                                               toQt(session_.pattern().name))
                             .trimmed();
    if (alive && !name.isEmpty())
        session_.editPattern(tr("Rename a pattern"),
                             [&](Tune::Pattern& pattern) { pattern.name = name.toStdString(); });
}

} // namespace footlight::sound
