#pragma once

#include "editor/document/document.h"
#include "editor/stage/canvas/stage_canvas.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/install.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/window/workbench.h"
#include "engine/image/pixels.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>

namespace footlight::test {

inline void settle() {
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
}

/// Unlike QTest's, these take fractions of a pixel.
inline void sendMouse(QWidget& widget, QEvent::Type type, QPointF at, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton) {
    const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button, held,
                      modifiers);
    QApplication::sendEvent(&widget, &event);
    settle();
}

inline void dragIn(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton) {
    sendMouse(widget, QEvent::MouseButtonPress, from, modifiers, button);
    for (const QPointF via : {(from + to) / 2, to})
        sendMouse(widget, QEvent::MouseMove, via, modifiers, button);
    sendMouse(widget, QEvent::MouseButtonRelease, to, modifiers, button);
}

/// An editor's window with the stage alone, worked by mouse and keys.
class StageRig {
public:
    explicit StageRig(const Texts& game, const std::string& scene = "hall")
        : document(filesOf(game)), studio(document), bench(studio) {
        QSettings().clear();
        installStage(bench);
        bench.resize(1280, 720);
        bench.show();
        activate(&bench);
        open(scene);
    }

    void open(const std::string& scene) {
        studio.navigation().open({FileKind::Scene, scene});
        settle();
        canvas().setFocus();
    }

    /// The one of this name that is on show.
    template <typename Widget>
    Widget& find(const QString& name = {}) const {
        for (Widget* widget : bench.findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        throw std::runtime_error("nothing on show is named '" + name.toStdString() + "'");
    }

    StageCanvas& canvas() const { return find<StageCanvas>(); }
    const Json& scene() const { return document.project().find(FileKind::Scene, studio.selection().scene())->json(); }
    /// The value at a path of the current scene, as one line.
    QString at(const JsonPath& path) const {
        const Json& value = valueAt(scene(), path);
        return value.kind == Json::Kind::Missing ? QString() : QString::fromStdString(toJsonText(value));
    }

    // In the scene's coordinates.
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) const {
        canvas().setFocus();
        dragIn(canvas(), canvas().toWidget(from), canvas().toWidget(to), modifiers, button);
    }
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) const {
        drag(point, point, modifiers, button);
    }

    /// As from the game's browser.
    void drop(const ItemRef& item, Vec2 point) const {
        const std::unique_ptr<QMimeData> data(toMimeData(std::array{item}));
        const QPointF at = canvas().toWidget(point);
        QDragEnterEvent enter(at.toPoint(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&canvas(), &enter);
        QDropEvent dropped(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&canvas(), &dropped);
        settle();
    }

    QWidget* focus() const {
        QWidget* popup = QApplication::activePopupWidget();
        return popup ? popup->focusWidget() : bench.focusWidget();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(focus(), key, modifiers);
        settle();
    }

    /// Types into whatever has the focus, and presses Enter.
    void enter(const QString& text) {
        for (const QChar character : text)
            QTest::sendKeyEvent(QTest::Click, focus(), Qt::Key(character.toUpper().unicode()), character, {});
        press(Qt::Key_Return);
        // Without a window manager, nothing else hands the focus back after a popup.
        QApplication::setActiveWindow(&bench);
        settle();
    }

    void click(QWidget& widget) const {
        if (auto& scroller = find<QScrollArea>(); scroller.isAncestorOf(&widget))
            scroller.ensureWidgetVisible(&widget);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {6, widget.height() / 2});
        settle();
    }

    /// Types into one of the inspector's fields.
    void fill(const QString& key, const QString& text) {
        auto& row = find<QWidget>(key);
        auto* field = row.inherits("QLineEdit") ? &row : row.findChild<QLineEdit*>();
        click(*field);
        field->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        enter(text);
    }

    /// Picks a name from the list of one of the inspector's fields.
    void pick(const QString& key, const QString& name) {
        click(*find<ValueEditor>(key).findChild<QAbstractButton*>());
        enter(name);
    }

    Document document;
    Studio studio;
    Workbench bench;
};

inline Selection players(std::initializer_list<std::size_t> indices) {
    Selection selection;
    for (const std::size_t index : indices)
        selection.push_back({ObjectKind::Player, index});
    return selection;
}

inline QString namesOf(const StageRig& rig) {
    QStringList names;
    for (const Json& player : rig.scene()["players"].items)
        names << player["name"].text.c_str();
    return names.join(' ');
}

inline QString placeOf(const StageRig& rig, std::size_t player) {
    return rig.at({"players", player, "x"}) + ',' + rig.at({"players", player, "y"});
}

inline void run(StageRig& rig, const QString& id) {
    rig.studio.actions().find(id)->trigger();
    settle();
}

/// Solid frames of 16 by 16, except that the right half of the first is clear.
inline std::string sheetOf(int frames) {
    Image image = blankImage({16 * frames, 16}, Palette(16, Color::fromRgb(0x80c040)));
    for (std::size_t offset = 0; offset < image.pixels.size(); ++offset) {
        const int x = static_cast<int>(offset % image.size.width);
        image.pixels[offset] = x >= 8 && x < 16 ? 0 : x / 16 + 1;
    }
    return std::string(asText(valueOf(encodeImage(image, ImageFormat::Pcx))));
}

/// A game whose scene "hall" is this text. Its sprite "block" has four frames of 16 by 16.
inline Texts hallWith(const std::string& scene) {
    return {{"game.json", R"({"format": 1, "start": "hall"})"},
            {"scenes/hall.json", scene},
            {"scenes/yard.json", "{}"},
            {"roles/guard.json", R"({"sprite": "block", "frame": 1, "gravity": 2, "vars": {"gold": 5}})"},
            {"sprites/block.pcx", sheetOf(4)},
            {"sprites/block.json", R"({"frame_size": [16, 16]})"}};
}

} // namespace footlight::test
