#include "editor/project/translations_page.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/project/translations_exchange.h"
#include "editor/project/translations_model.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/widgets/search_popup.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace footlight {

TranslationsPage::TranslationsPage(Studio& studio)
    : Workspace(studio, {}), model_(new TranslationsModel(studio.document(), this)), table_(new QTableView),
      progress_(new QLabel),
      empty_(new EmptyState("strings",
                            tr("The texts of your players, and of say(…) and choose(…), will be listed here."))) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the texts"));
    search->setClearButtonEnabled(true);
    search->setMaximumWidth(220);
    auto* add = new QPushButton(icon("add"), tr("Add Language"));
    auto* takeIn = new QPushButton(icon("import"), tr("Import…"));
    takeIn->setToolTip(tr("Takes in translations from a CSV or PO file."));
    auto* sendOut = new QPushButton(icon("export"), tr("Export"));
    sendOut->setToolTip(tr("Writes a file for translators."));
    setLook(progress_, Look::Dim);
    auto* found = new QSortFilterProxyModel(this);
    found->setSourceModel(model_);
    found->setFilterKeyColumn(-1);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    table_->setModel(found);
    table_->setAccessibleName(kindPlural(FileKind::Strings));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setTabKeyNavigation(false);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 10);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setMinimumSectionSize(180);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    empty_->cover(table_->viewport());
    setFocusProxy(table_);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 6);
    top->setSpacing(10);
    top->addWidget(search);
    top->addWidget(progress_, 1);
    top->addWidget(add);
    top->addWidget(takeIn);
    top->addWidget(sendOut);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(table_);

    connect(search, &QLineEdit::textChanged, found, &QSortFilterProxyModel::setFilterFixedString);
    connect(add, &QPushButton::clicked, this, [this, add] { chooseLanguage(add); });
    connect(takeIn, &QPushButton::clicked, this, &TranslationsPage::importFile);
    connect(sendOut, &QPushButton::clicked, this, [this, sendOut] { chooseExport(sendOut); });
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        if (isVisible() && !change.onlyPixels())
            refresh();
    });
    connect(&document(), &Document::checked, this, [this] {
        if (isVisible())
            refresh();
    });
    studio.actions().addTo(this, specOf(Common::Find), [search] { search->setFocus(); });
    studio.actions().addTo(table_, specOf(Common::Delete), [this] { clearSelected(); });
}

void TranslationsPage::showEvent(QShowEvent*) {
    refresh();
}

void TranslationsPage::refresh() {
    model_->refresh();
    empty_->setVisible(model_->rowCount() == 0);
    const int missing = model_->missingCount();
    progress_->setText(model_->columnCount() == 1 ? tr("Add a language to begin.")
                       : missing > 0              ? tr("Still to translate: %1").arg(missing)
                                                  : tr("Everything is translated."));
}

void TranslationsPage::chooseLanguage(QWidget* button) {
    std::map<QString, SearchPopup::Choice> byName;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyCountry)) {
        const QString code = QLocale::languageToCode(locale.language(), QLocale::ISO639Part1);
        const QString name = QLocale::languageToString(locale.language());
        if (code.size() == 2 && !document().project().find(FileKind::Strings, code.toStdString()))
            byName[name] = {code, name, code};
    }
    const auto choices = std::views::values(byName);
    auto* popup = new SearchPopup({choices.begin(), choices.end()}, this);
    popup->allowNew();
    connect(popup, &SearchPopup::chosen, this, [this](const QString& code) { addLanguage(code.toStdString()); });
    popup->showBelow(button);
}

void TranslationsPage::addLanguage(const std::string& locale) {
    Edit edit(document(), tr("Add language"));
    if (const Result<> free = checkItemName(document().project(), FileKind::Strings, locale); !free)
        edit.refuse(free.error());
    edit.writeJson(pathOf(FileKind::Strings, locale), Json::object());
    edit.commit();
}

void TranslationsPage::chooseExport(QWidget* button) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("All Languages for a Spreadsheet (CSV)…"), this, [this] { exportFile({}); });
    for (const Item& item : document().project().items(FileKind::Strings))
        menu->addAction(tr("%1 for Poedit (PO)…").arg(labelOfLocale(toQt(item.name)).replace('&', "&&")), this,
                        [this, locale = item.name] { exportFile(locale); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void TranslationsPage::exportFile(const std::string& locale) {
    QFileDialog dialog(this, tr("Export Translations"), toQt(document().folder().parent_path()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(locale.empty() ? "csv" : "po");
    dialog.setNameFilter("*." + dialog.defaultSuffix());
    dialog.selectFile((locale.empty() ? tr("translations") : toQt(locale)) + '.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString file = dialog.selectedFiles().value(0);
    if (const Result<> written = exportTranslations(document().compilation(), toPath(file), locale))
        studio().showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    else
        studio().showError(written.error());
}

void TranslationsPage::importFile() {
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Import Translations"), toQt(document().folder().parent_path()),
                                     kindPlural(FileKind::Strings) + " (*.csv *.CSV *.tsv *.txt *.po *.PO)");
    if (file.isEmpty())
        return;
    if (const Result<ImportedTranslations> imported = importTranslations(document(), toPath(file)))
        studio().showStatus(summaryOf(*imported));
    else
        studio().showError(imported.error());
}

void TranslationsPage::clearSelected() {
    const auto* found = static_cast<QSortFilterProxyModel*>(table_->model());
    model_->clear(found->mapSelectionToSource(table_->selectionModel()->selection()).indexes());
}

} // namespace footlight
