#include "editor/project/translations_page.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/project/translations_model.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/empty_state.h"
#include "editor/ui/widgets/search_popup.h"

#include <QBoxLayout>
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
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(table_);

    connect(search, &QLineEdit::textChanged, found, &QSortFilterProxyModel::setFilterFixedString);
    connect(add, &QPushButton::clicked, this, [this, add] { chooseLanguage(add); });
    connect(&document(), &Document::changed, this, [this](const Change& change) {
        if (isVisible() && !change.onlyPixels())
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

void TranslationsPage::clearSelected() {
    const auto* found = static_cast<QSortFilterProxyModel*>(table_->model());
    model_->clear(found->mapSelectionToSource(table_->selectionModel()->selection()).indexes());
}

} // namespace footlight
