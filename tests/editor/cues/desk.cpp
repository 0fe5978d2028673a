#include "tests/editor/cues/desk.h"

#include "editor/cues/form/row.h"
#include "editor/cues/install.h"
#include "editor/cues/layout/grid.h"
#include "editor/cues/sentences/code_switch.h"
#include "tests/support/user.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace footlight::test {
namespace {

void dropEditorValues(Json& json) {
    std::erase_if(json.items.values(), [](const Json& member) { return member.key == "editor"; });
    std::ranges::for_each(json.items, dropEditorValues);
}

} // namespace

Desk::Desk(std::string_view role) : document(gameWithRole(role)) {
    CodeSwitch::of(studio).set(false);
    installCues(bench);
    bench.resize(1280, 720);
    bench.show();
    if (!QTest::qWaitForWindowActive(&bench))
        throw std::runtime_error("the window did not become active");
    studio.navigation().open({FileKind::Role, "hero"});
    settle();
}

void Desk::settle() {
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // Without a window manager, nothing gives the focus back when a popup closes.
    if (!QApplication::activePopupWidget() && !bench.isActiveWindow()) {
        bench.activateWindow();
        QCoreApplication::processEvents();
    }
}

QString Desk::machine() const {
    Json json = document.json(heroFile)["machine"];
    dropEditorValues(json);
    return QString::fromStdString(toJsonText(json));
}

Rect Desk::boxOf(std::string_view state) const {
    const ChartStateId id = state.empty() ? rootState : chart().find(state);
    if (!id)
        throw std::runtime_error("no state " + std::string(state) + " in " + machine().toStdString());
    return diagram().chartLayout()[id].box;
}

Point Desk::titleOf(std::string_view state) const {
    return {boxOf(state).right() - 24, boxOf(state).y + 16};
}

Point Desk::edgeOf(std::string_view state) const {
    return {boxOf(state).right() - 1, boxOf(state).bottom() - 2};
}

const ArrowShape& Desk::arrowOf(std::string_view state, std::size_t cue) const {
    return *diagram().chartLayout().arrowOf(chart()[chart().find(state)].cues.at(cue));
}

QPoint Desk::inWindow(Point point) {
    diagram().bringIntoView(grown(Rect::at(point, {}), 4));
    return diagram().mapTo(&bench, diagram().toWidget(point).toPoint());
}

void Desk::click(Point point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(bench.windowHandle(), Qt::LeftButton, modifiers, inWindow(point));
    settle();
}

void Desk::doubleClick(Point point) {
    QTest::mouseDClick(bench.windowHandle(), Qt::LeftButton, {}, inWindow(point));
    settle();
}

void Desk::drag(Point from, Point to) {
    inWindow(from);
    const QPoint end = inWindow(to);
    dragInWindow(inWindow(from), end);
}

void Desk::dragInWindow(QPoint from, QPoint to) {
    QTest::mousePress(bench.windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(bench.windowHandle(), from + QPoint(12, 12));
    QTest::mouseMove(bench.windowHandle(), to);
    settle();
    QTest::mouseRelease(bench.windowHandle(), Qt::LeftButton, {}, to);
    settle();
}

void Desk::drag(QWidget& from, QWidget& toTopOf) {
    dragInWindow(from.mapTo(&bench, QPoint(8, 8)), toTopOf.mapTo(&bench, QPoint(8, 1)));
}

QWidget& Desk::control(const QString& name) const {
    // A row answers to its code too.
    const auto codeOf = [this](const QWidget* widget) {
        const auto* row = qobject_cast<const FormRow*>(widget);
        return row ? headlineOf(valueAt(workspace().machine().root(), row->path())) : std::string();
    };
    for (QWidget* widget : workspace().form()->findChildren<QWidget*>())
        if (widget->isVisible() &&
            (widget->accessibleName().trimmed() == name || codeOf(widget) == name.toStdString())) {
            while (widget->focusProxy())
                widget = widget->focusProxy();
            return *widget;
        }
    throw std::runtime_error("the form has no control named " + name.toStdString());
}

void Desk::click(QWidget& widget) {
    workspace().form()->ensureWidgetVisible(&widget);
    QTest::mouseClick(bench.windowHandle(), Qt::LeftButton, {}, widget.mapTo(&bench, widget.rect().center()));
    settle();
}

void Desk::type(const QString& text) {
    for (const QChar character : text) {
        QTest::keyClick(keyboardTarget(&bench), character.toLatin1());
        settle();
    }
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardTarget(&bench), key, modifiers);
    settle();
}

void Desk::pick(const QString& name, const QString& choice) {
    const auto* box = qobject_cast<QComboBox*>(&control(name));
    click(name);
    if (!box || !box->view()->isVisible()) {
        enter(choice);
        return;
    }
    press(Qt::Key_Home);
    for (int row = box->findText(choice); row > 0; --row)
        press(Qt::Key_Down);
    press(Qt::Key_Return);
}

void Desk::enter(const QString& text) {
    type(text);
    press(Qt::Key_Return);
}

void Desk::fill(const QString& name, const QString& text) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    enter(text);
}

QStringList Desk::offered() const {
    const auto* list = QApplication::activePopupWidget()
                           ? QApplication::activePopupWidget()->findChild<QAbstractItemView*>()
                           : nullptr;
    QStringList rows;
    for (int row = 0; list && row < list->model()->rowCount(); ++row)
        rows << list->model()->index(row, 0).data().toString();
    return rows;
}

} // namespace footlight::test
