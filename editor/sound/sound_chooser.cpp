#include "editor/sound/sound_chooser.h"

#include "editor/document/items.h"
#include "editor/sound/sound_audition.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QDialogButtonBox>

namespace footlight::sound {

SoundChooser::SoundChooser(Project game, SoundAudition& audition, std::vector<Offer> offers, const std::string& name,
                           QWidget* parent)
    : QDialog(parent), game_(std::move(game)), offers_(std::move(offers)), list_(new QTreeWidget),
      name_(new QLineEdit(toQt(name))), fault_(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    const bool hasDetails = std::ranges::any_of(offers_, [](const Offer& one) { return !one.detail.isEmpty(); });
    list_->setAccessibleName(tr("Sounds to choose from"));
    list_->setColumnCount(hasDetails ? 2 : 1);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    for (const Offer& one : offers_) {
        auto* row = new QTreeWidgetItem(list_, {one.text, one.detail});
        row->setIcon(0, icon(one.sound->tune() ? "tune" : "sound"));
        row->setForeground(1, theme().dimText);
    }
    list_->setColumnWidth(0, 140);
    list_->setFixedHeight(std::clamp<int>(std::ssize(offers_), 2, 14) * list_->sizeHintForRow(0) + 6);
    list_->setCurrentItem(list_->topLevelItem(0));
    name_->setAccessibleName(tr("Name"));
    name_->setModified(!name.empty());
    auto* hint = new QLabel(tr("Click one to hear it."));
    setLook(hint, Look::Dim);
    setLook(fault_, Look::Error);
    fault_->setTextFormat(Qt::PlainText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(hint);
    form->addRow(list_);
    form->addRow(tr("&Name"), name_);
    form->addRow(fault_);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    add_->setDefault(true);
    list_->setFocus();
    setMinimumWidth(hasDetails ? 540 : 360);

    const auto listen = [this, &audition] { audition.play(offer().sound); };
    connect(list_, &QTreeWidget::currentItemChanged, this, &SoundChooser::proposeName);
    connect(list_, &QTreeWidget::currentItemChanged, this, listen);
    connect(list_, &QTreeWidget::itemPressed, this, listen);
    connect(list_, &QTreeWidget::itemDoubleClicked, add_, &QPushButton::click);
    connect(name_, &QLineEdit::textChanged, this, &SoundChooser::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &audition, &SoundAudition::stop);
    audition.prepare();
    proposeName();
}

const SoundChooser::Offer& SoundChooser::offer() const {
    return offers_[list_->indexOfTopLevelItem(list_->currentItem())];
}

std::string SoundChooser::name() const {
    return name_->text().trimmed().toStdString();
}

void SoundChooser::proposeName() {
    if (!offers_.empty() && !name_->isModified())
        name_->setText(toQt(offer().isInGame ? offer().name : freeItemName(game_, FileKind::Sound, offer().name)));
    check();
}

void SoundChooser::check() {
    const Result<> free = offers_.empty() ? fail("the library is missing; Footlight is not wholly installed"_msg)
                          : offer().isInGame && name() == offer().name ? Result<>()
                                                                       : checkItemName(game_, FileKind::Sound, name());
    fault_->setText(free ? QString() : toSentence(free.error()));
    add_->setEnabled(free.has_value());
}

} // namespace footlight::sound
