#include "editor/app/manual_window.h"

#include "editor/app/manual_page.h"
#include "editor/document/templates.h"
#include "editor/ui/conversions.h"

#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>

namespace footlight {
namespace {

constexpr int urlRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

QListWidgetItem* rowOf(const QListWidget* list, const QString& fileName) {
    for (int i = 0; i < list->count(); ++i) {
        if (list->item(i)->data(urlRole).toUrl().fileName() == fileName)
            return list->item(i);
    }
    return nullptr;
}

} // namespace

ManualWindow::ManualWindow() : search_(new QLineEdit), list_(new QListWidget), page_(new ManualPage) {
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Footlight Manual"));
    resize(QSize(1060, 860).boundedTo(screen()->availableSize() * 0.9));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the manual"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Pages"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setWordWrap(true);
    list_->setFixedWidth(220);
    search_->setFixedWidth(list_->width());
    listPages();
    page_->setAccessibleName(tr("Page"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(search_, 0, 0);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(page_, 0, 1, 2, 1);

    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* row) {
        if (row && row != rowOf(list_, page_->source().fileName())) {
            page_->setSource(row->data(urlRole).toUrl());
            findNext();
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, this,
            [this](const QUrl& source) { list_->setCurrentItem(rowOf(list_, source.fileName())); });
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& wanted) {
        for (int i = 0; i < list_->count(); ++i)
            list_->item(i)->setHidden(!list_->item(i)->data(textRole).toString().contains(wanted, Qt::CaseInsensitive));
    });
    new QShortcut(QKeySequence::Find, this, search_, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
}

QString ManualWindow::pageAbout(ViewId view) {
    switch (view) {
    case ViewId::Stage:
    case ViewId::Map:
    case ViewId::Parts:
    case ViewId::Role: return "stage";
    case ViewId::Paint: return "painting";
    case ViewId::Cues: return "cue-editor";
    case ViewId::Table: return "tables";
    case ViewId::TileSet: return "tiles";
    case ViewId::Variants:
    case ViewId::Slices:
    case ViewId::Emitter: return "looks";
    case ViewId::Sound: return "sound";
    case ViewId::Font: return "text";
    default: return "editor";
    }
}

void ManualWindow::open(const QString& stem) {
    search_->clear();
    show();
    raise();
    activateWindow();
    list_->setCurrentItem(rowOf(list_, stem + ".md"));
    page_->setFocus();
}

void ManualWindow::listPages() {
    const QDir docs(toQt(stockFolder() / "docs"));
    QStringList names = docs.entryList({"*.md"}, QDir::Files, QDir::Name);
    // These are for those who work on Footlight. Links still lead there.
    for (const char* name : {"architecture.md", "building.md", "performance.md", "testing.md", "translating.md"})
        names.removeOne(name);
    // In the order in which a newcomer needs them. The rest follow by name.
    qsizetype placed = 0;
    for (const char* stem : {"tutorial", "samples",  "editor", "stage",     "tiles",     "behaviours", "cue-editor",
                             "preview",  "painting", "looks",  "sound",     "importing", "sequences",  "conversations",
                             "menus",    "text",     "tables", "saving",    "rehearsal", "exporting",  "phones",
                             "player",   "games",    "cues",   "reference", "limits"}) {
        if (const qsizetype index = names.indexOf(stem + QStringLiteral(".md")); index >= 0)
            names.move(index, placed++);
    }
    for (const QString& name : names) {
        QFile file(docs.filePath(name));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QString text = QString::fromUtf8(file.readAll());
        auto* row = new QListWidgetItem(text.section('\n', 0, 0).remove('#').remove('`').trimmed(), list_);
        row->setData(urlRole, QUrl::fromLocalFile(file.fileName()));
        row->setData(textRole, text);
    }
}

void ManualWindow::findNext() {
    if (!search_->text().isEmpty() && !page_->find(search_->text())) {
        page_->moveCursor(QTextCursor::Start);
        page_->find(search_->text());
    }
}

} // namespace footlight
