#include "editor/paint/widgets/sharing_dialog.h"

#include "editor/document/document.h"
#include "editor/paint/picture/shared_palette.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"

#include <QDialogButtonBox>

namespace footlight::paint {

SharingDialog::SharingDialog(Session& session) : QDialog(session.workspace), list_(new QListWidget) {
    setWindowTitle(tr("Share the Palette"));
    const Project& project = session.studio.document().project();
    const std::vector<ItemRef> sharers = sharersOf(project, session.easel.item());
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : project.items(kind)) {
            const ItemRef picture = ItemRef::of(item);
            if (picture == session.easel.item())
                continue;
            pictures_.push_back(picture);
            auto* row = new QListWidgetItem(session.studio.thumbnails().icon(picture), toQt(item.name), list_);
            row->setCheckState(std::ranges::count(sharers, picture) > 0 ? Qt::Checked : Qt::Unchecked);
        }
    }
    list_->setAccessibleName(tr("Pictures"));
    list_->setIconSize({24, 24});
    auto* advice = new QLabel(
        pictures_.empty() ? tr("The game has no other picture yet.")
                          : tr("Changing a colour in one of these pictures changes it in all. They go on looking as "
                               "they do now: their own colours join the palette."));
    advice->setWordWrap(true);
    setLook(advice, Look::Dim);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* all = buttons->addButton(tr("Tick All"), QDialogButtonBox::ResetRole);
    auto* column = new QVBoxLayout(this);
    column->addWidget(advice);
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    resize(360, 420);
    connect(all, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < list_->count(); ++row)
            list_->item(row)->setCheckState(Qt::Checked);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<ItemRef> SharingDialog::chosen() const {
    std::vector<ItemRef> ticked;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked)
            ticked.push_back(pictures_[row]);
    }
    return ticked;
}

} // namespace footlight::paint
