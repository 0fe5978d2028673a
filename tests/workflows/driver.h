#pragma once

#include "editor/app/main_window.h"
#include "editor/document/document.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/support/user.h"

namespace footlight::test {

/// The whole editor in its real window, at 1280x720, worked by mouse and keys. user.h has the single gestures.
class Driver {
public:
    /// Starts on the welcome page, or with a game open.
    explicit Driver(const std::filesystem::path& game = {});

    MainWindow* window() { return &window_; }
    Workbench& workbench();
    Studio& studio() { return workbench().studio(); }
    Document& document() { return studio().document(); }
    Workspace* workspace();
    /// The content of a panel, which is opened if need be.
    QWidget* panel(PanelId id);

    void press(const QString& keys) { test::press(&window_, keys); }
    void type(const QString& text) { test::type(&window_, text); }
    /// Types an action's name into the command search.
    void run(const QString& actionId);

    /// Through the New Game dialog. The folder must not exist.
    void newGame(const std::filesystem::path& folder);
    /// Through the dialog for a scene, role, behaviour, sprite or background, which then opens.
    void newItem(FileKind kind, const QString& name);
    /// From the browser: by a double click, or with the title of a view from its menu.
    void open(const ItemRef& item, const QString& viewTitle = {});

    /// Where a pixel of the current workspace's stage or picture is, within `canvas()`.
    QPoint pointOf(Point pixel);
    QWidget* canvas();
    void clickPixel(Point pixel, Qt::KeyboardModifiers modifiers = {});
    void dragPixels(Point from, Point to);
    /// As if it were dragged from the browser.
    void dropItem(const ItemRef& item, Point pixel);
    /// As if they were dragged from the desktop.
    void dropFiles(const std::vector<std::filesystem::path>& files);

    /// What the status bar says.
    QString status();
    /// The manual's window, once it has come to the front.
    static QWidget* manual();
    /// The editor's window as it looks once its thumbnails have arrived, or else another window.
    QImage picture(QWidget* window = nullptr);
    /// Saves that as NAME.png in the folder that FOOTLIGHT_SHOTS names, if it is set.
    void shoot(const QString& name, QWidget* window = nullptr);

private:
    MainWindow window_;
};

} // namespace footlight::test
