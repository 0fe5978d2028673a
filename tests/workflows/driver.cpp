#include "tests/workflows/driver.h"

#include "editor/project/browser_tree.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/widgets/pixel_canvas.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>

namespace footlight::test {

Driver::Driver(const std::filesystem::path& game) {
    Preferences().setPanelLayout({});
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1280, 720);
    window_.start(game);
    activate(&window_);
}

Workbench& Driver::workbench() {
    require(window_.workbench(), "no game is open");
    return *window_.workbench();
}

Workspace* Driver::workspace() {
    require(workbench().currentWorkspace(), "no tab is open");
    return workbench().currentWorkspace();
}

QWidget* Driver::panel(PanelId id) {
    const QDockWidget* dock = workbench().panel(id);
    require(dock, "there is no panel " + keyOf(id));
    if (!isInView(dock))
        run("view." + keyOf(id));
    return dock->widget();
}

void Driver::run(const QString& actionId) {
    const QAction* action = studio().actions().find(actionId);
    require(action && action->isEnabled(), actionId + " is not on offer");
    press("Ctrl+Shift+P");
    type(action->text().replace("&&", "&") + '\n');
}

void Driver::newGame(const std::filesystem::path& folder) {
    withDialog([this] { press("Ctrl+N"); },
               [&](QWidget* dialog) {
                   type(toQt(folder.filename()));
                   fillIn(find<QLineEdit>(dialog, "Location"), toQt(folder.parent_path()));
               });
    waitUntil([&] { return window_.workbench() && document().folder().filename() == folder.filename(); },
              "the new game");
}

void Driver::newItem(FileKind kind, const QString& name) {
    withDialog([&] { run("project.new_" + kindIcon(kind)); }, [&](QWidget*) { type(name + '\n'); });
    require(ItemRef{kind, name.toStdString()}.in(document().project()), name + " was not made");
}

void Driver::open(const ItemRef& item, const QString& viewTitle) {
    auto* tree = find<BrowserTree>(panel(PanelId::Browser));
    const QTreeWidgetItem* row = tree->rowOf({BrowserTree::Entry::Sort::Item, item});
    require(row, "the browser does not list " + toQt(item.name));
    tree->scrollToItem(row);
    const QPoint point = tree->visualItemRect(row).center();
    if (viewTitle.isEmpty())
        doubleClick(tree->viewport(), point);
    else
        chooseFromContextMenu(tree->viewport(), point, viewTitle);
}

QWidget* Driver::canvas() {
    return find<PixelCanvas>(workspace());
}

QPoint Driver::pointOf(Point pixel) {
    const auto* shown = find<PixelCanvas>(workspace());
    const QRectF square = shown->toWidget(Rect::at(pixel, {1, 1}));
    const QPoint point(qFloor(square.center().x()), qFloor(square.center().y()));
    require(shown->rect().contains(point), "that pixel is out of view");
    return point;
}

void Driver::clickPixel(Point pixel, Qt::KeyboardModifiers modifiers) {
    click(canvas(), pointOf(pixel), modifiers);
}

void Driver::dragPixels(Point from, Point to) {
    drag(canvas(), pointOf(from), pointOf(to));
}

void Driver::dropItem(const ItemRef& item, Point pixel) {
    const std::unique_ptr<QMimeData> data(toMimeData({&item, 1}));
    drop(canvas(), pointOf(pixel), data.get());
}

void Driver::dropFiles(const std::vector<std::filesystem::path>& files) {
    QList<QUrl> urls;
    for (const std::filesystem::path& file : files)
        urls.append(QUrl::fromLocalFile(toQt(file)));
    QMimeData data;
    data.setUrls(urls);
    drop(&workbench(), {40, 200}, &data);
}

QString Driver::status() {
    return find<QLabel>(&workbench(), "status")->text();
}

QWidget* Driver::manual() {
    waitUntil(
        [] {
            return QApplication::activeWindow() && QApplication::activeWindow()->inherits("footlight::ManualWindow");
        },
        "the manual");
    return QApplication::activeWindow();
}

QImage Driver::picture(QWidget* window) {
    // Painting is what asks for thumbnails.
    window = window ? window : &window_;
    window->grab();
    waitUntil([this] { return !window_.workbench() || !studio().thumbnails().busy(); }, "the thumbnails");
    return window->grab().toImage();
}

void Driver::shoot(const QString& name, QWidget* window) {
    if (qEnvironmentVariableIsSet("FOOTLIGHT_SHOTS"))
        picture(window).save(qEnvironmentVariable("FOOTLIGHT_SHOTS") + '/' + name + ".png");
}

} // namespace footlight::test
