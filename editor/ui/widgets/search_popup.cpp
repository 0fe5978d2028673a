#include "editor/ui/widgets/search_popup.h"

#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/empty_state.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace footlight {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int detailRole = Qt::UserRole + 1;

class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Details begin in one column, to the right of this text unless it is very long.
    QString longestText;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QFontMetrics& metrics = option.fontMetrics;
        const int column = std::min(metrics.horizontalAdvance(longestText), option.rect.width() * 3 / 5);
        const int taken = std::max(column, metrics.horizontalAdvance(index.data().toString()));
        const QRect room = option.rect.adjusted(option.decorationSize.width() + taken + 28, 0, -8, 0);
        painter->setPen(theme().dimText);
        painter->drawText(room, Qt::AlignVCenter,
                          metrics.elidedText(index.data(detailRole).toString(), Qt::ElideRight, room.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, std::max(option.decorationSize.height() + 4, option.fontMetrics.height() + 10)};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        const QSize side = option->decorationSize;
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = side;
    }
};

/// Lower is better; nothing if some word is missing. A plural finds its singular last of all.
std::optional<int> rank(const SearchPopup::Choice& choice, const QString& search) {
    if (choice.text.compare(search, Qt::CaseInsensitive) == 0 || (!search.isEmpty() && choice.name == search))
        return 0;
    if (choice.text.startsWith(search, Qt::CaseInsensitive))
        return 1;
    const QString words = choice.text + ' ' + choice.name + ' ' + choice.keywords;
    int worst = 2;
    for (const QString& word : search.split(' ', Qt::SkipEmptyParts)) {
        if (words.contains(word, Qt::CaseInsensitive))
            worst = std::max(worst, words.split(' ').contains(word, Qt::CaseInsensitive) ? 2 : 3);
        else if (choice.detail.contains(word, Qt::CaseInsensitive))
            worst = std::max(worst, 4);
        else if (word.endsWith('s') && word.size() > 3 && words.contains(word.chopped(1), Qt::CaseInsensitive))
            worst = 5;
        else
            return std::nullopt;
    }
    return worst;
}

} // namespace

class SearchPopup::Model : public QAbstractListModel {
public:
    Model(std::vector<Choice> choices, QObject* parent) : QAbstractListModel(parent), choices_(std::move(choices)) {}

    std::function<std::vector<Choice>(const QString&)> makeTyped;

    void narrow(const QString& search, const QString& group) {
        std::multimap<int, const Choice*> ranked;
        for (const Choice& choice : choices_) {
            if (const std::optional<int> place = rank(choice, search);
                place && (group.isEmpty() || choice.group == group))
                ranked.emplace(*place, &choice);
        }
        beginResetModel();
        typed_ = makeTyped && !search.isEmpty() ? makeTyped(search) : std::vector<Choice>();
        for (const Choice& choice : typed_) {
            if (std::ranges::count(choices_, choice.id, &Choice::id) == 0)
                ranked.emplace(INT_MAX, &choice);
        }
        shown_.clear();
        for (const auto& [place, choice] : ranked)
            shown_.push_back(choice);
        endResetModel();
    }

    bool hasGroup(const QString& group) const { return std::ranges::count(choices_, group, &Choice::group) > 0; }

    bool hasPictures() const {
        return std::ranges::any_of(choices_, [](const Choice& choice) { return static_cast<bool>(choice.picture); });
    }

    QString longestText() const {
        const auto longest = std::ranges::max_element(choices_, {}, [](const Choice& one) { return one.text.size(); });
        return longest == choices_.end() ? QString() : longest->text;
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(shown_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const Choice& choice = *shown_[index.row()];
        switch (role) {
        case Qt::DisplayRole: return choice.text;
        case Qt::DecorationRole: return choice.picture ? choice.picture() : QIcon();
        case Qt::ToolTipRole: return plainToolTip((choice.text + '\n' + choice.detail).trimmed());
        case Qt::AccessibleDescriptionRole:
        case detailRole: return choice.detail;
        case idRole: return choice.id;
        default: return {};
        }
    }

private:
    std::vector<Choice> choices_;
    std::vector<Choice> typed_;
    std::vector<const Choice*> shown_;
};

SearchPopup::SearchPopup(std::vector<Choice> choices, QWidget* parent)
    : QFrame(parent, Qt::Popup), model_(new Model(std::move(choices), this)), search_(new QLineEdit),
      list_(new QListView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(StyledPanel);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Choices"));
    list_->setModel(model_);
    auto* rows = new RowDelegate(list_);
    rows->longestText = model_->longestText();
    list_->setItemDelegate(rows);
    list_->setUniformItemSizes(true);
    list_->setFrameShape(NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setPictureSide(model_->hasPictures() ? 16 : 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(search_);
    auto* lists = new QHBoxLayout;
    column->addLayout(lists);
    lists->addWidget(list_, 1);
    setFocusProxy(search_);
    connect(search_, &QLineEdit::textChanged, this, &SearchPopup::narrow);
    auto* nothing = new EmptyState("search", {});
    nothing->cover(list_->viewport());
    connect(model_, &Model::modelReset, nothing, [this, nothing] {
        nothing->setText(search_->text().isEmpty() ? tr("There are none yet.") : tr("Nothing matches."));
        nothing->setVisible(model_->rowCount() == 0);
    });
    connect(list_, &QListView::clicked, this, &SearchPopup::choose);
    narrow();
}

void SearchPopup::setPictureSide(int side) {
    list_->setIconSize({side, side});
}

void SearchPopup::showGroups(const QStringList& groups) {
    groups_ = new QListWidget(this);
    groups_->setAccessibleName(tr("Groups"));
    groups_->setFrameShape(NoFrame);
    groups_->setFocusPolicy(Qt::NoFocus);
    groups_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    groups_->viewport()->setBackgroundRole(QPalette::Window);
    groups_->addItem(tr("All"));
    for (const QString& group : groups) {
        if (model_->hasGroup(group))
            groups_->addItem(group);
    }
    groups_->setCurrentRow(0);
    groups_->setFixedWidth(groups_->sizeHintForColumn(0) + 16);
    layout()->findChild<QHBoxLayout*>()->insertWidget(0, groups_);
    connect(groups_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row > 0) {
            const QSignalBlocker quiet(search_);
            search_->clear();
        }
        narrow();
    });
}

void SearchPopup::setCurrent(const QString& id) {
    if (const QModelIndexList found = model_->match(model_->index(0), idRole, id, 1, Qt::MatchExactly); !found.empty())
        list_->setCurrentIndex(found.first());
}

void SearchPopup::setPrompt(const QString& prompt) {
    search_->setPlaceholderText(prompt);
}

void SearchPopup::offerTyped(std::function<std::vector<Choice>(const QString& search)> make) {
    model_->makeTyped = std::move(make);
}

void SearchPopup::allowNew() {
    offerTyped(
        [](const QString& name) { return std::vector<Choice>{{name, name, tr("new"), [] { return icon("add"); }}}; });
    setPrompt(tr("Search, or type a new name"));
}

void SearchPopup::showAt(QPoint globalCorner, int width) {
    const int rowHeight = std::max(list_->sizeHintForRow(0), 24);
    const int listHeight = std::min(std::max(model_->rowCount(), 2), 340 / rowHeight) * rowHeight;
    QRect place(globalCorner, QSize(width, listHeight + search_->sizeHint().height() + 14));
    const QRect room = parentWidget()->screen()->availableGeometry();
    place.moveLeft(std::max(room.left(), std::min(place.left(), room.right() - place.width())));
    place.moveTop(std::max(room.top(), std::min(place.top(), room.bottom() - place.height())));
    setFixedSize(place.size());
    move(place.topLeft());
    show();
    search_->setFocus();
    list_->scrollTo(list_->currentIndex());
}

void SearchPopup::showBelow(QWidget* widget) {
    showAt(widget->mapToGlobal(QPoint(0, widget->height())), std::max(widget->width(), 240));
}

void SearchPopup::showAtTopOf(QWidget* window) {
    constexpr int width = 520;
    showAt(window->mapToGlobal(QPoint((window->width() - width) / 2, 60)), width);
}

void SearchPopup::refresh() {
    list_->viewport()->update();
}

void SearchPopup::narrow() {
    if (groups_ && !search_->text().isEmpty()) {
        const QSignalBlocker quiet(groups_);
        groups_->setCurrentRow(0);
    }
    model_->narrow(search_->text().trimmed(),
                   groups_ && groups_->currentRow() > 0 ? groups_->currentItem()->text() : QString());
    list_->setCurrentIndex(model_->index(0));
}

void SearchPopup::choose(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const QString id = index.data(idRole).toString();
    close();
    emit chosen(id);
}

bool SearchPopup::eventFilter(QObject* watched, QEvent* event) {
    if (watched != search_ || event->type() != QEvent::KeyPress)
        return false;
    switch (const int key = static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (!groups_ || !search_->text().isEmpty())
            return false;
        groups_->setCurrentRow(
            std::clamp(groups_->currentRow() + (key == Qt::Key_Right ? 1 : -1), 0, groups_->count() - 1));
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QApplication::sendEvent(list_, event);
        emit highlighted(list_->currentIndex().data(idRole).toString());
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(list_->currentIndex()); return true;
    default: return false;
    }
}

} // namespace footlight
