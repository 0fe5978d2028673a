#include "editor/app/help.h"

#include "editor/document/templates.h"
#include "editor/ui/conversions.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace footlight {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int textRole = Qt::UserRole + 1;

class Page : public QTextBrowser {
public:
    Page() {
        setOpenExternalLinks(true);
        setFrameShape(NoFrame);
        document()->setDocumentMargin(20);
    }

    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant loaded = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return loaded;
        const QImage image = QImage::fromData(loaded.toByteArray());
        const int room = viewport()->width() - 56;
        return image.width() > room ? image.scaledToWidth(room, Qt::SmoothTransformation) : image;
    }

protected:
    /// Qt sets Markdown very tightly.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(format.headingLevel() > 1 ? 18 : 0);
                format.setBottomMargin(8);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorderCollapse(true);
                format.setBorderBrush(theme().border);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                table->setFormat(format);
            }
        }
    }
};

void listPages(QListWidget* list) {
    const QDir docs(toQt(stockFolder() / "docs"));
    QStringList names = docs.entryList({"*.md"}, QDir::Files, QDir::Name);
    // In the order in which a newcomer needs them. The rest follow by name.
    qsizetype placed = 0;
    for (const char* stem : {"tutorial", "editor", "games", "stage", "painting", "importing", "cue-editor", "cues",
                             "preview", "exporting", "samples", "reference"}) {
        if (const qsizetype index = names.indexOf(stem + QStringLiteral(".md")); index >= 0)
            names.move(index, placed++);
    }
    for (const QString& name : names) {
        QFile file(docs.filePath(name));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QString text = QString::fromUtf8(file.readAll());
        auto* item = new QListWidgetItem(text.section('\n', 0, 0).remove('#').remove('`').trimmed(), list);
        item->setData(pathRole, QUrl::fromLocalFile(file.fileName()));
        item->setData(textRole, text);
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Footlight Manual"));
    resize(1000, 640);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search the manual"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Pages"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listPages(list);
    auto* page = new Page;
    page->setAccessibleName(tr("Page"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(search, 0, 0);
    grid->addWidget(list, 1, 0);
    grid->addWidget(page, 0, 1, 2, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 7);

    const auto findNext = [page, search] {
        if (!page->find(search->text())) {
            page->moveCursor(QTextCursor::Start);
            page->find(search->text());
        }
    };
    connect(list, &QListWidget::currentItemChanged, page, [page, findNext](const QListWidgetItem* item) {
        if (item && item->data(pathRole).toUrl().fileName() != page->source().fileName()) {
            page->setSource(item->data(pathRole).toUrl());
            findNext();
        }
    });
    connect(page, &QTextBrowser::sourceChanged, list, [list](const QUrl& source) {
        for (int i = 0; i < list->count(); ++i) {
            if (list->item(i)->data(pathRole).toUrl().fileName() == source.fileName())
                list->setCurrentRow(i);
        }
    });
    connect(search, &QLineEdit::returnPressed, page, findNext);
    connect(search, &QLineEdit::textChanged, list, [list](const QString& wanted) {
        for (int i = 0; i < list->count(); ++i)
            list->item(i)->setHidden(!list->item(i)->data(textRole).toString().contains(wanted, Qt::CaseInsensitive));
    });
    show();
    list->setCurrentRow(0);
}

void ManualWindow::showFor(QWidget* parent) {
    auto* window = parent->findChild<ManualWindow*>();
    if (!window)
        window = new ManualWindow(parent);
    window->raise();
    window->activateWindow();
}

void ManualWindow::showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, tr("About Footlight"),
        "<h3>Footlight " + QCoreApplication::applicationVersion() + "</h3><p>" +
            tr("A studio for 2D pixel-art games, under the MIT licence. It is built with Qt %1.").arg(qVersion()) +
            "</p>");
}

} // namespace footlight
