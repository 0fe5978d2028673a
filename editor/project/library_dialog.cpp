#include "editor/project/library_dialog.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/ready_made.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/library_pictures.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace footlight {

LibraryDialog::LibraryDialog(Studio& studio, FileKind kind, QWidget* parent)
    : QDialog(parent), studio_(studio), kind_(kind), library_(stockLibrary()), pictures_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Library"));
    const bool hasSprites = kind == FileKind::Sprite;
    const QSize side = hasSprites ? QSize(64, 64) : QSize(160, 120);
    pictures_->setAccessibleName(kindPlural(kind));
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setResizeMode(QListView::Adjust);
    pictures_->setSelectionMode(QListView::ExtendedSelection);
    pictures_->setIconSize(side);
    pictures_->setGridSize(side + QSize(24, fontMetrics().height() + 14));
    for (const Item& item : readyMadeOffers(library_, {}, kind)) {
        const SearchPopup::Choice choice = libraryChoice(library_, item);
        (new QListWidgetItem(choice.picture(), choice.text, pictures_))->setSizeHint(pictures_->gridSize());
    }
    auto* hint = new QLabel(tr("Your game gets copies of its own, which you can repaint. Hold Ctrl to pick several."));
    hint->setWordWrap(true);
    setLook(hint, Look::Dim);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    add->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(pictures_, 1);
    column->addWidget(hint);
    column->addWidget(buttons);
    add->setDefault(true);
    resize(hasSprites ? QSize(930, 570) : QSize(790, 260));

    connect(pictures_, &QListWidget::itemSelectionChanged, add,
            [this, add] { add->setEnabled(!pictures_->selectedItems().empty()); });
    connect(pictures_, &QListWidget::itemDoubleClicked, add, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::accepted, this, &LibraryDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void LibraryDialog::accept() {
    Edit edit(studio_.document(), tr("Add from the library"));
    for (const QListWidgetItem* row : pictures_->selectedItems()) {
        const Item& item = *library_.find(kind_, row->text().toStdString());
        copyReadyMade(edit, item, freeItemName(studio_.document().project(), kind_, item.name));
    }
    if (edit.commit())
        studio_.showStatus(tr("Added. Drag it from the browser onto the stage."));
    QDialog::accept();
}

} // namespace footlight
