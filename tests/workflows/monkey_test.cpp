#include "editor/ui/window/workspace_tabs.h"
#include "engine/base/maths.h"
#include "tests/support/games.h"
#include "tests/workflows/driver.h"

#include <QDialog>
#include <QThread>
#include <QWindow>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Works the window at random. It declines every dialog that could write a file or change a setting.
class Monkey {
public:
    Monkey(Driver& editor, std::uint64_t seed) : editor_(editor), random_(seed) {
        answer_.callOnTimeout([this] { answerWhatIsAsked(); });
        answer_.start(2);
        for (const char* leaves : {"file.close", "file.quit", "file.show_folder", "help.manual", "help.tutorial"})
            editor.studio().actions().find(leaves)->setEnabled(false);
    }

    /// Says whether the game was playing meanwhile.
    bool act() {
        const std::uint64_t kind = random_.below(100);
        if (kind < 55)
            useMouse();
        else if (kind < 85)
            pressKey();
        else if (kind < 96)
            runCommand();
        else
            openSomething();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const Actions& actions = editor_.studio().actions();
        const bool playing = editor_.studio().debugging().liveWorld() && !actions.find("play.pause")->isChecked();
        // Not at once, so that a paused game is worked on too.
        if (below(4) == 0 && !playing && !QApplication::activePopupWidget()) {
            Document& document = editor_.document();
            for (const bool mends = below(4) == 0; mends && !document.isPlayable() && document.undoStack().canUndo();)
                document.undo();
            actions.find("play.start")->trigger();
        }
        return playing;
    }

private:
    void answerWhatIsAsked() {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const auto harmless = {"footlight::NewItemDialog",        "footlight::paint::SizeDialog",
                                   "footlight::paint::ReduceDialog",  "footlight::paint::HueDialog",
                                   "footlight::paint::SharingDialog", "QInputDialog"};
            if (std::ranges::any_of(harmless, [&](const char* name) { return dialog->inherits(name); })) {
                for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Up, Qt::Key_Tab, Qt::Key_Down, Qt::Key_Return})
                    QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog, key);
            }
            dialog->close();
        } else if (QWidget* popup = QApplication::activePopupWidget();
                   popup && QThread::currentThread()->loopLevel() > 0) {
            popup->close();
        }
    }

    template <typename Range>
    const auto& anyOf(const Range& range) {
        return range[random_.below(std::size(range))];
    }

    int below(int count) { return static_cast<int>(random_.below(count)); }

    Qt::KeyboardModifiers modifiers() {
        return below(4) > 0 ? Qt::NoModifier : below(2) == 0 ? Qt::ShiftModifier : Qt::ControlModifier;
    }

    QWidget* top() const {
        QWidget* popup = QApplication::activePopupWidget();
        return popup ? popup : editor_.window();
    }

    void useMouse() {
        const QPointer<QWindow> window = top()->windowHandle();
        const QPoint from(1 + below(window->width() - 1), 1 + below(window->height() - 1));
        const Qt::MouseButton button = below(8) > 0 ? Qt::LeftButton : Qt::RightButton;
        const Qt::KeyboardModifiers held = modifiers();
        // Elsewhere a drag would rearrange the window, or wait for the system's drag and drop.
        const QWidget* under = top()->childAt(from);
        if (under && (under->inherits("footlight::PixelCanvas") || under->inherits("footlight::GameScreen") ||
                      under->inherits("footlight::paint::InPlacePainter") ||
                      (under->parent() && under->parent()->inherits("footlight::paint::LayerGrid")) ||
                      under->inherits("QLineEdit"))) {
            const QPoint to(std::clamp(from.x() + below(81) - 40, 1, window->width() - 1),
                            std::clamp(from.y() + below(81) - 40, 1, window->height() - 1));
            QTest::mousePress(window, button, held, from);
            QTest::mouseMove(window, to);
            if (below(10) == 0)
                pressKey();
            if (window)
                QTest::mouseRelease(window, button, held, to);
        } else if (below(6) == 0) {
            QTest::mouseDClick(window, button, held, from);
        } else {
            QTest::mouseClick(window, button, held, from);
        }
    }

    void pressKey() {
        constexpr std::array special{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,   Qt::Key_Up,
                                     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Space, Qt::Key_F2};
        const auto letter = static_cast<Qt::Key>(below(4) > 0 ? Qt::Key_A + below(26) : Qt::Key_0 + below(10));
        QTest::keyClick(keyboardTarget(editor_.window()), below(2) == 0 ? anyOf(special) : letter, modifiers());
    }

    void runCommand() {
        const std::vector<Actions::Entry> entries = editor_.studio().actions().available();
        if (!QApplication::activePopupWidget())
            anyOf(entries).action->trigger();
    }

    void openSomething() {
        const FileKind kind = anyOf(fileKinds()).kind;
        const std::span<const Item> items = editor_.document().project().items(kind);
        const std::vector<const WorkspaceType*> views = editor_.workbench().typesFor(kind);
        if (!items.empty() && !views.empty() && !QApplication::activePopupWidget())
            editor_.studio().navigation().open(ItemRef::of(anyOf(items)), anyOf(views)->id);
    }

    Driver& editor_;
    Random random_;
    QTimer answer_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// FOOTLIGHT_MONKEY_EVENTS asks for a longer run, and FOOTLIGHT_MONKEY_SEED for the seed of its first round.
    /// It goes in rounds, since after some thousands of events little is left of a game to work on.
    void undoingEverythingGivesTheFirstBytes_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("events");
        constexpr int longestRound = 2000;
        int seed = qEnvironmentVariable("FOOTLIGHT_MONKEY_SEED", "1").toInt();
        for (int left = qEnvironmentVariable("FOOTLIGHT_MONKEY_EVENTS", "600").toInt(); left > 0;
             left -= longestRound, ++seed)
            QTest::addRow("seed %d", seed) << seed << std::min(left, longestRound);
    }

    void undoingEverythingGivesTheFirstBytes() {
        QFETCH(int, seed);
        QFETCH(int, events);
        constexpr std::array samples{"platformer", "skater", "runner", "pirates"};
        Driver editor;
        clickButton(editor.window(), samples[seed % samples.size()]);
        const Texts first = textsOf(editor.document().files());
        int whilePlaying = 0;
        {
            Monkey monkey(editor, seed);
            // Chance alone seldom gets as far as a picture with several layers and frames.
            editor.studio().navigation().open(ItemRef::of(editor.document().project().items(FileKind::Sprite).front()));
            for (const char* command :
                 {"paint.add_layer", "paint.fill_selection", "paint.group_layers", "paint.add_layer"})
                editor.studio().actions().find(command)->trigger();
            for (int event = 0; event < events; ++event)
                whilePlaying += monkey.act() ? 1 : 0;
        }
        qInfo("%d of %d events met a playing game, and made %d steps", whilePlaying, events,
              editor.document().undoStack().count());
        QVERIFY(whilePlaying > 0 && editor.document().undoStack().count() > 0);
        editor.workbench().tabs().flush();
        while (editor.document().undoStack().canUndo())
            editor.document().undo();
        QVERIFY(textsOf(editor.document().files()) == first);
    }
};

FOOTLIGHT_TEST(MonkeyTest)
#include "monkey_test.moc"
