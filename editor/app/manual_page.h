#pragma once

#include <QTextBrowser>

namespace footlight {

/// Shows a Markdown file with room to breathe, pictures that fit its width, and headings that links can lead to.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage fitted(const QImage& picture) const;

    QHash<QUrl, QImage> pictures_; ///< Those of this page, at their own size.
};

} // namespace footlight
