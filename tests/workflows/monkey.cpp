#include "tests/workflows/monkey.h"

#include "tests/workflows/shown_widgets.h"

#include <QScopedValueRollback>
#include <QThread>
#include <QWindow>

namespace footlight::test {
namespace {

bool isAnyOf(const QObject* object, std::initializer_list<const char*> classes) {
    return object && std::ranges::any_of(classes, [&](const char* name) { return object->inherits(name); });
}

/// Whether all that it can change is the open game.
bool isHarmless(const QWidget* dialog) {
    return isAnyOf(dialog, {"footlight::NewItemDialog", "footlight::LibraryDialog", "footlight::StructureDialog",
                            "footlight::importing::ImportDialog", "footlight::sound::SoundChooser",
                            "footlight::paint::SizeDialog", "footlight::paint::ReduceDialog",
                            "footlight::paint::HueDialog", "footlight::paint::SharingDialog", "QInputDialog"});
}

/// Elsewhere a drag would rearrange the window, or wait for the system's drag and drop.
bool takesDrags(const QWidget* widget) {
    const auto* view = qobject_cast<const QAbstractItemView*>(widget ? widget->parent() : nullptr);
    return widget && !isAnyOf(widget, {"QMainWindow", "QDockWidget", "QTabBar", "QToolBar", "QSplitterHandle"}) &&
           !isAnyOf(widget->parent(), {"QDockWidget", "QPlainTextEdit"}) && !(view && view->dragEnabled());
}

} // namespace

Monkey::Monkey(Driver& editor, std::uint64_t seed) : editor_(editor), random_(seed) {
    for (const char* leaves :
         {"file.close", "file.quit", "file.recent", "file.show_folder", "help.manual", "help.tutorial"})
        editor.studio().actions().find(leaves)->setEnabled(false);
    answerSoon();
}

Monkey::~Monkey() {
    while (QWidget* window = windowOnTop())
        window->close();
}

bool Monkey::roam() {
    if (!answer()) {
        if (const int kind = below(100); kind < 84)
            gesture(editor_.window());
        else if (kind < 94)
            runCommand(nullptr);
        else
            showSomething();
    }
    settle();
    const bool playing =
        editor_.studio().debugging().liveWorld() && !editor_.studio().actions().find("play.pause")->isChecked();
    // Not at once, so that a paused game is worked on too.
    if (below(4) == 0 && !playing && !windowOnTop())
        keepPlaying();
    return playing;
}

void Monkey::work(QWidget* part) {
    if (part == windowOnTop() || !answer()) {
        if (below(8) == 0)
            runCommand(part);
        else
            gesture(part);
    }
    settle();
}

Qt::KeyboardModifiers Monkey::modifiers() {
    return below(4) > 0 ? Qt::NoModifier : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
}

void Monkey::answerSoon() {
    // A repeating timer would stand still while an answer waits for a further dialog.
    QTimer::singleShot(2, &timers_, [this] {
        answerSoon();
        if (const int level = QThread::currentThread()->loopLevel(); level > busyAtLevel_) {
            const QScopedValueRollback busy(busyAtLevel_, level);
            answer();
        }
    });
}

bool Monkey::answer() {
    QWidget* window = windowOnTop();
    if (!window)
        return false;
    const int choice = below(10);
    if (choice == 0 || (window->isModal() && !isHarmless(window)))
        window->close();
    else if (choice == 1)
        QTest::keyClick(keyboardTarget(window), Qt::Key_Return);
    else
        gesture(window);
    return true;
}

void Monkey::gesture(QWidget* part) {
    if (below(3) > 0)
        useMouse(part);
    else
        pressKey();
}

/// In its window. Half of the time each control is as likely as any other, however small it is.
QPoint Monkey::somewhereIn(QWidget* part) {
    QWidgetList shown = below(2) == 0 ? shownIn(part->window()) : QWidgetList();
    shown.removeIf([part](const QWidget* one) { return !part->isAncestorOf(one) || one->visibleRegion().isEmpty(); });
    const QWidget* aim = shown.empty() ? part : anyOf(shown);
    const QRect area = aim->visibleRegion().boundingRect();
    const QPoint within(below(std::max(1, area.width())), below(std::max(1, area.height())));
    return aim->mapTo(aim->window(), area.topLeft() + within);
}

void Monkey::useMouse(QWidget* part) {
    const QPointer<QWindow> window = part->window()->windowHandle();
    // QtTest takes the null point for the middle, and warns of one outside.
    const auto inWindow = [&](QPoint point) {
        return QPoint(qBound(1, point.x(), window->width() - 1), qBound(1, point.y(), window->height() - 1));
    };
    const QPoint from = inWindow(somewhereIn(part));
    const Qt::MouseButton button = below(8) > 0 ? Qt::LeftButton : Qt::RightButton;
    const Qt::KeyboardModifiers held = modifiers();
    if (const int kind = below(12); kind < 5 && takesDrags(part->window()->childAt(from))) {
        const QPoint to = inWindow(from + QPoint(below(81) - 40, below(81) - 40));
        QTest::mousePress(window, button, held, from);
        if (window)
            QTest::mouseMove(window, to);
        if (below(10) == 0)
            pressKey();
        if (window)
            QTest::mouseRelease(window, button, held, to);
    } else if (kind == 5) {
        QWheelEvent wheel(from, window->mapToGlobal(from), {}, {0, below(2) == 0 ? 120 : -120}, {}, held,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &wheel);
    } else if (kind == 6) {
        QTest::mouseDClick(window, button, held, from);
    } else {
        QTest::mouseClick(window, button, held, from);
    }
}

void Monkey::pressKey() {
    constexpr std::array special{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,   Qt::Key_Up,
                                 Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Space, Qt::Key_F2};
    const auto letter = static_cast<Qt::Key>(below(4) > 0 ? Qt::Key_A + below(26) : Qt::Key_0 + below(10));
    QWidget* target = keyboardTarget(editor_.window());
    // A key could accept it.
    if (!target->window()->isModal() || isHarmless(target->window()))
        QTest::keyClick(target, below(2) == 0 ? anyOf(special) : letter, modifiers());
}

/// One of `part` or of what holds it; any if that is null.
void Monkey::runCommand(const QWidget* part) {
    std::vector<Actions::Entry> entries = editor_.studio().actions().available();
    std::erase_if(entries, [part](const Actions::Entry& entry) {
        return part && !(entry.scope && (entry.scope->isAncestorOf(part) || part->isAncestorOf(entry.scope)));
    });
    if (!entries.empty() && !windowOnTop())
        anyOf(entries).action->trigger();
}

/// A panel, an object of the scene, or an item in one of its views.
void Monkey::showSomething() {
    Studio& studio = editor_.studio();
    const FileKind kind = anyOf(fileKinds()).kind;
    const std::span<const Item> items = editor_.document().project().items(kind);
    const std::vector<const WorkspaceType*> views = editor_.workbench().typesFor(kind);
    if (const int choice = below(6); choice == 0)
        editor_.workbench().showPanel(anyOf(editor_.workbench().panels().ids()));
    else if (choice == 1)
        studio.selection().select({{SceneObject::Kind::Player, random_.below(12)}});
    else if (!items.empty() && !views.empty())
        studio.navigation().open(ItemRef::of(anyOf(items)), anyOf(views)->id);
}

void Monkey::keepPlaying() {
    Document& document = editor_.document();
    for (const bool mends = below(4) == 0; mends && !document.isPlayable() && document.undoStack().canUndo();)
        document.undo();
    editor_.studio().actions().find("play.start")->trigger();
}

} // namespace footlight::test
