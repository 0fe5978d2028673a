#include "editor/cues/code/completion_popup.h"

#include "editor/ui/look/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QScreen>

namespace footlight {

CompletionPopup::CompletionPopup(QWidget* field)
    : QFrame(field, Qt::ToolTip), list_(new QListWidget(this)), help_(new QLabel(this)) {
    setFrameShape(QFrame::StyledPanel);
    setAttribute(Qt::WA_ShowWithoutActivating);
    list_->setAccessibleName(tr("Completions"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFont(codeFont());
    help_->setWordWrap(true);
    help_->setTextFormat(Qt::PlainText);
    help_->setMargin(6);
    help_->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_);
    layout->addWidget(help_);
    connect(list_, &QListWidget::itemClicked, this, &CompletionPopup::choose);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { help_->setText(row < 0 ? QString() : completions_.options[row].help); });
    field->installEventFilter(this);
}

void CompletionPopup::offer(Completions completions, QStringView typed, const QRect& word) {
    list_->clear();
    completions_ = std::move(completions);
    const auto& options = completions_.options;
    if (options.empty() || (options.size() == 1 && options[0].before == typed)) {
        hide();
        return;
    }
    for (const Completion& option : options)
        (new QListWidgetItem(option.text, list_))->setForeground(colorOf(option.kind));
    list_->setCurrentRow(0);
    const bool hasHelp = std::ranges::any_of(options, [](const Completion& option) { return !option.help.isEmpty(); });
    const int helpHeight = hasHelp ? 3 * help_->fontMetrics().lineSpacing() + 12 : 0;
    help_->setFixedHeight(helpHeight);
    setFixedSize(340, std::min(list_->count(), 8) * list_->sizeHintForRow(0) + helpHeight + 2 * frameWidth() + 2);

    const QRect screen = parentWidget()->screen()->availableGeometry();
    QPoint corner = parentWidget()->mapToGlobal(word.bottomLeft() + QPoint(-4, 3));
    if (corner.y() + height() > screen.bottom())
        corner.ry() -= height() + word.height() + 6;
    move(std::min(corner.x(), screen.right() - width()), corner.y());
    show();
}

bool CompletionPopup::takeKey(const QKeyEvent& event) {
    if (!isVisible())
        return false;
    const auto step = [&](int rows) {
        list_->setCurrentRow((list_->currentRow() + rows + list_->count()) % list_->count());
    };
    switch (event.key()) {
    case Qt::Key_Up: step(-1); return true;
    case Qt::Key_Down: step(1); return true;
    case Qt::Key_Escape: hide(); return true;
    case Qt::Key_Tab:
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(); return true;
    default: return false;
    }
}

void CompletionPopup::choose() {
    hide();
    const Completion completion = completions_.options[list_->currentRow()];
    emit chosen(completion, completions_.begin);
}

bool CompletionPopup::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide || event->type() == QEvent::MouseButtonPress)
        hide();
    return false;
}

int replacedAfterCursor(const Completion& completion, QStringView rest) {
    const auto word = static_cast<int>(std::ranges::find_if_not(rest, isNameCharacter) - rest.begin());
    return word + (completion.before.endsWith(u'\'') && rest.sliced(word).startsWith(u'\''));
}

} // namespace footlight
