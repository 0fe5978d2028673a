#pragma once

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/install.h"
#include "editor/preview/preview.h"
#include "editor/preview/timeline_view.h"
#include "editor/preview/watch_panel.h"
#include "editor/ui/conversions.h"
#include "editor/ui/window/workbench.h"
#include "engine/sim/replay.h"
#include "tests/editor/preview/jump_game.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace footlight::test {

inline constexpr int patience = 60'000;

/// A window that has the preview alone.
struct Bench {
    GameOnDisk disk;
    std::unique_ptr<Document> document = valueOf(Document::open(disk.path()));
    Studio studio{*document};
    Workbench window{studio};

    explicit Bench(const Texts& texts = jumpGame()) : disk(texts) {
        installPreview(window);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    template <typename Part>
    Part& part() const {
        return *window.findChild<Part*>();
    }
    Preview& preview() const { return part<Preview>(); }
    GameScreen& screen() const { return part<GameScreen>(); }
    const World& world() const { return preview().playback()->world(); }
    QString value(std::string_view code) const { return toQt(toJsonText(valueOf(evaluate(world(), code)))); }
    QString notice() const { return screen().findChild<QLabel*>("notice")->text(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(screen().isVisible() ? &screen() : screen().window(), key, modifiers);
    }
    void trigger(const QString& id) { studio.actions().find(id)->trigger(); }
    void stepTo(int tick) const {
        for (int steps = tick - world().tick(); steps > 0; --steps)
            press(Qt::Key_F10);
    }
    void clickTimeline(int tick, Qt::KeyboardModifiers modifiers = {}) const {
        auto& view = part<TimelineView>();
        QTest::mouseClick(&view, Qt::LeftButton, modifiers, QPoint(qRound(view.xOf(tick)), 30));
    }
    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(!preview().isCatchingUp(), patience); }
    void set(const std::string& file, const JsonPath& path, const Json& value) const {
        Edit edit(*document, "Edit");
        edit.set(file, path, value);
        valueOf(edit.commit());
        settle();
    }

    /// Steps by hand, so that the jump comes at the same tick on any machine.
    void missTheJump() const {
        press(Qt::Key_F5);
        press(Qt::Key_F7);
        preview().seek(0);
        stepTo(29);
        QTest::keyPress(&screen(), Qt::Key_Space);
        stepTo(34);
        QTest::keyRelease(&screen(), Qt::Key_Space);
        stepTo(80);
        QApplication::processEvents();
    }

    void saveAs(const QString& action, const QString& path) {
        QTimer::singleShot(0, &window, [&] {
            auto* dialog = window.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        trigger(action);
    }
};

inline QTreeWidgetItem* itemWith(const QTreeWidget& tree, int column, const QString& text) {
    return tree.findItems(text, Qt::MatchExactly | Qt::MatchRecursive, column).value(0);
}

} // namespace footlight::test
