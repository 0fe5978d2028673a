#include "editor/app/game_folder_dialog.h"

#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace footlight {

GameFolderDialog::GameFolderDialog(const QString& title, const QString& verb, Writer write, QWidget* parent)
    : QDialog(parent), write_(std::move(write)), name_(new QLineEdit), location_(new QLineEdit), note_(new QLabel),
      form_(new QFormLayout) {
    setWindowTitle(title);
    setMinimumWidth(480);
    location_->setAccessibleName(tr("Location"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* place = new QHBoxLayout;
    place->addWidget(location_);
    place->addWidget(browse);
    form_->addRow(tr("&Name"), name_);
    form_->addRow(tr("Location"), place);
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->addLayout(form_);
    column->addWidget(note_, 1);
    column->addWidget(buttons);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    name_->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &GameFolderDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QLineEdit* field : {name_, location_})
        connect(field, &QLineEdit::textChanged, this, &GameFolderDialog::describeFolder);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Location"), location_->text());
            !chosen.isEmpty())
            location_->setText(QDir::toNativeSeparators(chosen));
    });
}

void GameFolderDialog::propose(const QString& location, const QString& name) {
    location_->setText(QDir::toNativeSeparators(location));
    name_->setText(toQt(
        freeName(name.toStdString(), [&](const std::string& tried) { return QDir(location).exists(toQt(tried)); })));
    name_->selectAll();
}

void GameFolderDialog::addRow(const QString& label, QWidget* field) {
    form_->addRow(label, field);
    setTabOrder(location_->nextInFocusChain(), field);
}

std::filesystem::path GameFolderDialog::folder() const {
    QString location = QDir::fromNativeSeparators(location_->text().trimmed());
    if (location == "~" || location.startsWith("~/"))
        location.replace(0, 1, QDir::homePath());
    return toPath(QDir::cleanPath(QDir(location).absolutePath() + '/' + name_->text().trimmed()));
}

void GameFolderDialog::describeFolder() {
    setLook(note_, Look::Dim);
    note_->setText(tr("The game will be the folder %1").arg(QDir::toNativeSeparators(toQt(folder()))));
}

void GameFolderDialog::accept() {
    // What will do as a file's name on every system will do as a folder's.
    const Result<> written =
        checkItemName(Project(), FileKind::Scene, name_->text().trimmed().toStdString()).and_then([this] {
            return write_(folder());
        });
    if (written) {
        QDialog::accept();
        return;
    }
    setLook(note_, Look::Error);
    note_->setText(toSentence(written.error()));
}

} // namespace footlight
