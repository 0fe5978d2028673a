#pragma once

#include "editor/ui/studio/window_ids.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace footlight {

/// The pages of docs/, as they are installed with the program. It is a window of its own, so that it can lie beside or
/// behind the editor while the user follows it.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow();

    /// The stem of the page that explains a `WorkspaceType`.
    static QString pageAbout(ViewId view);
    /// Brings the window up at a page, such as "tutorial". A page that is already shown keeps its place.
    void open(const QString& stem);

private:
    void listPages();
    void findNext();

    QLineEdit* search_;
    QListWidget* list_;
    QTextBrowser* page_;
};

} // namespace footlight
