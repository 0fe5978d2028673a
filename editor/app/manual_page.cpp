#include "editor/app/manual_page.h"

#include "editor/ui/look/theme.h"

#include <QRegularExpression>
#include <QResizeEvent>
#include <QTextBlock>
#include <QTextTable>

namespace footlight {
namespace {

constexpr int margin = 20;

/// As code hosts name it, so that one link serves there and here.
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
}

void dressBlocks(const QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(8);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else {
            format.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
            if (!block.textList() && !cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeFence))
                format.setTopMargin(10);
        }
        cursor.setBlockFormat(format);
    }
}

void colorCode(const QTextDocument& document) {
    QTextCharFormat code;
    code.setForeground(theme().teal);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.isAnchor() || range.format.font().family() != codeFont().family())
                continue;
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(code);
        }
    }
}

void dressTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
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

} // namespace

ManualPage::ManualPage() {
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    // Its coming and going would change the room for pictures, and so the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(margin);
    QFont prose = font();
    prose.setPointSizeF(prose.pointSizeF() + 1);
    setFont(prose);
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant loaded = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return loaded;
    return fitted(pictures_[name] = QImage::fromData(loaded.toByteArray()));
}

QImage ManualPage::fitted(const QImage& picture) const {
    const int width = std::min(picture.width(), viewport()->width() - 2 * margin - 2);
    QImage result = picture.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
    result.setDevicePixelRatio(devicePixelRatioF());
    return result;
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    if (!name.fileName().isEmpty() && name.fileName() != source().fileName())
        pictures_.clear();
    QTextBrowser::doSetSource(name, type);
    // As one edit, so that the page is laid out once.
    QTextCursor edit(document());
    edit.beginEditBlock();
    dressBlocks(*document());
    colorCode(*document());
    dressTables(*document());
    edit.endEditBlock();
    scrollToAnchor(name.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        for (const auto& [name, picture] : pictures_.asKeyValueRange())
            document()->addResource(QTextDocument::ImageResource, name, fitted(picture));
        document()->markContentsDirty(0, document()->characterCount());
    }
    QTextBrowser::resizeEvent(event);
}

} // namespace footlight
