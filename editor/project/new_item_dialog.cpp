#include "editor/project/new_item_dialog.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/project/item_edits.h"
#include "editor/project/library_dialog.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/limits.h"

#include "editor/project/font_edits.h"
#include "editor/ui/values/name_editor.h"
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace footlight {
namespace {

QSpinBox* makeSide(int value) {
    auto* box = new QSpinBox;
    box->setRange(1, limits::imageSide);
    box->setValue(value);
    return box;
}

} // namespace

NewItemDialog::NewItemDialog(Studio& studio, const ItemRef& proposal, QWidget* parent)
    : QDialog(parent), studio_(studio), kind_(proposal.kind), name_(new QLineEdit), fault_(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(titleFor(kind_));
    setMinimumWidth(320);
    const std::string wanted = proposal.name.empty() ? kindName(kind_).toLower().toStdString() : proposal.name;
    name_->setText(toQt(freeItemName(studio.document().project(), kind_, wanted)));
    name_->selectAll();
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 12);
    form->addRow(tr("&Name"), name_);
    if (kind_ == FileKind::Sprite || kind_ == FileKind::Background) {
        const Size usual = kind_ == FileKind::Sprite ? Size{16, 16} : studio.document().stagedGame()->size;
        width_ = makeSide(usual.width);
        height_ = makeSide(usual.height);
        form->addRow(tr("&Width"), width_);
        form->addRow(tr("&Height"), height_);
    }
    if ((kind_ == FileKind::Role || kind_ == FileKind::Font) &&
        !studio.document().project().items(FileKind::Sprite).empty()) {
        sprite_ = new NameEditor(studio, NameKind::Sprite);
        sprite_->setAccessibleName(tr("Sprite"));
        form->addRow(tr("&Sprite"), sprite_);
        if (kind_ == FileKind::Font) {
            static_cast<NameEditor*>(sprite_)->setNoneText(tr("A new sheet of letters"));
            sprite_->setValue(studio.document().project().find(FileKind::Sprite, proposal.name)
                                  ? Json::ofText(proposal.name)
                                  : Json());
        }
        connect(sprite_, &ValueEditor::edited, this, [this](const Json& sprite) {
            if (sprite && !name_->isModified())
                name_->setText(toQt(freeItemName(studio_.document().project(), kind_, sprite.text)));
            name_->setFocus();
        });
    }
    fault_->setTextFormat(Qt::PlainText);
    fault_->setWordWrap(true);
    setLook(fault_, Look::Error);
    form->addRow(fault_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    form->addRow(buttons);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    if (width_) {
        QPushButton* library = buttons->addButton(tr("From the Library…"), QDialogButtonBox::ResetRole);
        library->setAutoDefault(false);
        connect(library, &QPushButton::clicked, this, [this] {
            reject();
            (new LibraryDialog(studio_, kind_, parentWidget()))->open();
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &NewItemDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString NewItemDialog::titleFor(FileKind kind) {
    switch (kind) {
    case FileKind::Scene: return tr("New Scene");
    case FileKind::Role: return tr("New Role");
    case FileKind::Behaviour: return tr("New Behaviour");
    case FileKind::Table: return tr("New Table");
    case FileKind::Font: return tr("New Font");
    case FileKind::Sprite: return tr("New Sprite");
    case FileKind::Emitter: return tr("New Emitter");
    case FileKind::Background: return tr("New Background");
    default: return {};
    }
}

void NewItemDialog::accept() {
    const ItemRef item{kind_, name_->text().trimmed().toStdString()};
    const Project& project = studio_.document().project();
    const Result<> made = checkItemName(project, kind_, item.name).and_then([&] {
        Edit edit(studio_.document(), titleFor(kind_));
        if (kind_ == FileKind::Font) {
            addSheetFont(edit, item.name, sprite_ ? sprite_->value().text : "");
            return edit.commit();
        }
        addItem(edit, item, width_ ? Size{width_->value(), height_->value()} : Size{});
        if (sprite_ && sprite_->value())
            edit.set(pathOf(kind_, item.name), {"sprite"}, sprite_->value());
        // A game's first background is meant for the scene at hand.
        const Item* scene = project.find(FileKind::Scene, studio_.selection().scene());
        if (kind_ == FileKind::Background && project.items(kind_).empty() && scene && scene->json() &&
            !scene->json()["background"])
            edit.set(scene->path, {"background"}, Json::ofText(item.name));
        return edit.commit();
    });
    if (!made) {
        fault_->setText(toSentence(made.error()));
        return;
    }
    QDialog::accept();
    studio_.navigation().open(item);
}

} // namespace footlight
