#pragma once

#include <QTimer>
#include <QWidget>

class QDockWidget;
class QLabel;
class QStatusBar;
class QToolBar;

namespace footlight {

class Workspace;

/// The window's last row: buttons for the bottom panels, the Studio's messages, and the current workspace's hint.
class StatusBar : public QWidget {
    Q_OBJECT

public:
    explicit StatusBar(QStatusBar* host);

    /// The button follows the panel's title and icon.
    void addPanelButton(QDockWidget* panel, QAction* toggle);
    void showMessage(const QString& text, bool isError);
    /// May be null.
    void showHintOf(Workspace* workspace);

private:
    QToolBar* buttons_;
    QLabel* message_;
    QLabel* hint_;
    QTimer expiry_;
    QMetaObject::Connection hintConnection_;
};

} // namespace footlight
