#pragma once

#include "editor/document/document.h"
#include "editor/paint/install.h"
#include "editor/paint/paint_workspace.h"
#include "editor/paint/widgets/paint_canvas.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/editor/paint/art.h"
#include "tests/support/games.h"

#include <QListView>

namespace footlight::test {

/// A user at the paint workspace of the sprite "hero".
struct Painter {
    explicit Painter(const Image& image, const Texts& texts = {}, std::string imagePath = "sprites/hero.pcx")
        : path(std::move(imagePath)), document(gameWith(image, texts, path)) {
        QObject::connect(&studio, &Studio::statusRequested, &studio, [this](const QString& text) { status = text; });
        installPaint(workbench);
        workbench.resize(1100, 700);
        workbench.show();
        studio.navigation().open(*ItemRef::ofPath(path));
        activate();
    }

    static GameFiles gameWith(const Image& image, Texts texts, const std::string& path) {
        texts.try_emplace("game.json", R"({"format": 1, "start": "main", "size": [32, 16]})");
        texts.try_emplace("scenes/main.json", "{}");
        const ImageFormat format = path.ends_with("png") ? ImageFormat::Png : ImageFormat::Pcx;
        texts.try_emplace(path, asText(valueOf(encodeImage(image, format))));
        return filesOf(texts);
    }

    void activate() {
        workbench.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&workbench));
        canvas().setFocus();
    }

    template <typename T>
    T& find(const QString& name = {}) const {
        return *workbench.currentWorkspace()->findChild<T*>(name);
    }
    paint::PaintCanvas& canvas() const { return find<paint::PaintCanvas>(); }
    const paint::Session& session() const {
        return static_cast<paint::PaintWorkspace*>(workbench.currentWorkspace())->session();
    }
    Image image() const { return *valueOf(document.image(path)); }
    QString art() const { return artOf(image()); }
    QString json(std::string_view file = "sprites/hero.json") const { return toQt(toJsonText(document.json(file))); }
    int steps() const { return document.undoStack().index(); }

    QPoint at(Point pixel) const { return canvas().toWidget(Vec2{pixel.x + 0.5, pixel.y + 0.5}).toPoint(); }
    void press(Point pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const {
        QTest::mousePress(&canvas(), button, keys, at(pixel));
    }
    void moveTo(Point pixel) const { QTest::mouseMove(&canvas(), at(pixel)); }
    void release(Point pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseRelease(&canvas(), button, keys, at(pixel));
    }
    void drag(Point from, Point to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const {
        press(from, button, keys);
        release(to, button, keys);
    }
    void click(Point pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const {
        drag(pixel, pixel, button, keys);
    }
    static void keys(const char* sequence) { QTest::keySequence(QApplication::focusWidget(), QKeySequence(sequence)); }
    /// A command of a menu.
    void choose(const QString& id) { studio.actions().find(id)->trigger(); }

    QPoint cell(const QString& list, int index) const {
        const auto& view = find<QListView>(list);
        return view.visualRect(view.model()->index(index, 0)).center();
    }
    void clickCell(const QString& list, int index, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(find<QListView>(list).viewport(), button, keys, cell(list, index));
    }
    /// To just after the cell `to`, which may be in another list.
    void dragCell(const QString& list, int from, int to, const QString& toList = {}) const {
        QWidget* viewport = find<QListView>(list).viewport();
        const QString& target = toList.isEmpty() ? list : toList;
        const QPoint end =
            viewport->mapFromGlobal(find<QListView>(target).viewport()->mapToGlobal(cell(target, to))) + QPoint(4, 0);
        QTest::mousePress(viewport, Qt::LeftButton, {}, cell(list, from));
        QTest::mouseMove(viewport, end);
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, end);
    }

    /// `reply` gets the dialog that `open` brings up.
    void answer(const std::function<void()>& open, const std::function<void(QWidget&)>& reply) {
        QTimer::singleShot(0, &workbench, [&] { reply(*QApplication::activeModalWidget()); });
        open();
        activate();
    }
    void answer(const char* shortcut, const QString& typed) {
        answer([&] { keys(shortcut); },
               [&](QWidget& dialog) {
                   QTest::keyClicks(dialog.focusWidget(), typed);
                   QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
               });
    }

    std::string path;
    Document document;
    Studio studio{document};
    Workbench workbench{studio};
    QString status;
};

} // namespace footlight::test
