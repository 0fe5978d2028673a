#include "editor/stage/advice/advice_card.h"

#include "editor/stage/advice/floor_advice.h"
#include "editor/stage/advice/sharing_advice.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/look/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

using namespace std::chrono_literals;

/// Nobody wants advice between two nudges.
constexpr auto restOfAHand = 400ms;
constexpr int pictureSide = 16;
constexpr int margin = 8;

} // namespace

AdviceCard::AdviceCard(StageContext& context, QWidget* parent)
    : QWidget(parent), context_(context), text_(new QLabel), remedy_(new QPushButton) {
    setAccessibleName(tr("Advice"));
    text_->setObjectName("advice");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setMinimumWidth(1);
    // A click must leave the keys with the stage or the game.
    remedy_->setFocusPolicy(Qt::TabFocus);
    setLook(remedy_, Look::Primary);
    auto* meant = new QToolButton;
    meant->setIcon(icon("close"));
    meant->setAutoRaise(true);
    meant->setFocusPolicy(Qt::TabFocus);
    meant->setAccessibleName(tr("It Is Meant So"));
    meant->setToolTip(tr("It is meant so: do not say this again"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(pictureSide + 2 * margin, margin, margin / 2, margin);
    grid->addWidget(text_, 0, 0);
    grid->addWidget(meant, 0, 1, Qt::AlignTop);
    grid->addWidget(remedy_, 1, 0, 1, 2, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    hide();

    connect(remedy_, &QPushButton::clicked, this, [this] { answer(advice_->remedy, advice_->mend); });
    connect(meant, &QToolButton::clicked, this, [this] {
        answer(tr("Dismiss advice"), [this](Edit& edit, const SceneLayout& layout) {
            setEditorFlag(edit, layout, advice_->about, advice_->flag, true);
            return context_.studio().selection().objects();
        });
    });
    rest_.setSingleShot(true);
    rest_.callOnTimeout(this, &AdviceCard::look);
    connect(&context.document(), &Document::changed, this, &AdviceCard::forget);
    connect(&context.document(), &Document::checked, this, [this] {
        if (!isCurrent_ && !rest_.isActive() && !job_.running())
            look();
    });
    connect(&context.studio().selection(), &SceneSelection::sceneChanged, this, [this] {
        hide();
        forget();
    });
    parent->installEventFilter(this);
}

void AdviceCard::forget() {
    isCurrent_ = false;
    job_.cancel();
    rest_.start(restOfAHand);
}

void AdviceCard::look() {
    const Document& document = context_.document();
    if (!parentWidget()->isVisible() || !document.checkSoon())
        return;
    const SharedLayout layout = context_.layout();
    // Errors are for Problems to tell, and come first.
    if (!layout || layout->isRole() || !document.isPlayable()) {
        say({});
        return;
    }
    job_.start([game = document.game(),
                name = layout->item().name](Progress&) { return findFalls(game, game->findScene(name)); },
               [this, layout](const std::vector<Fall>& falls) {
                   std::optional<Advice> advice = adviseOnFalls(*layout, falls);
                   say(advice ? std::move(advice) : adviseOnSharing(*layout, context_.document().compilation()));
               });
}

void AdviceCard::say(std::optional<Advice> advice) {
    advice_ = std::move(advice);
    isCurrent_ = true;
    if (advice_) {
        text_->setText(advice_->text);
        remedy_->setText(advice_->remedy);
    }
    setVisible(advice_.has_value());
}

void AdviceCard::answer(const QString& label, const std::function<Selection(Edit&, const SceneLayout&)>& make) {
    // It names players by their places in a file that has changed since.
    if (!isCurrent_)
        return;
    hide();
    context_.edit(label, make);
    forget();
}

bool AdviceCard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && !isCurrent_) {
        hide();
        forget();
    }
    return false;
}

void AdviceCard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme().window, theme().blue, 0.16));
    icon("why", &Theme::blue).paint(&painter, {margin, margin + 1, pictureSide, pictureSide});
}

} // namespace footlight
