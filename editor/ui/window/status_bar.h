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
    /// One that has only just come may be about what is happening now, and stays.
    void dropOldError();
    /// May be null.
    void showHintOf(Workspace* workspace);

private:
    bool showsError() const;

    QToolBar* buttons_;
    QLabel* message_;
    QLabel* hint_;
    QTimer expiry_;
    QTimer freshness_; ///< Runs until the events that brought the message have been dealt with.
    QMetaObject::Connection hintConnection_;
};

} // namespace footlight
