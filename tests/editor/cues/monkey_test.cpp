#include "editor/cues/layout/grid.h"
#include "tests/editor/cues/desk.h"

#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

class Monkey {
public:
    Monkey(Desk& desk, int seed) : desk_(desk), random_(seed) {}

    void act() {
        const int choice = below(10);
        if (QApplication::activePopupWidget() || choice < 3)
            pressKey();
        else if (choice < 6)
            useForm();
        else if (desk_.diagram().isVisible())
            useDiagram();
        else
            desk_.press(Qt::Key_1, Qt::ControlModifier);
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    void pressKey() {
        static const QStringList inWindow =
            QString("N Shift+N C I X L D F2 F9 Del Del Esc Tab Return Return Left Right Up Down Shift+Left "
                    "Alt+Up Alt+Down Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+D Ctrl+Z Ctrl+Y Ctrl+Space Ctrl+2 Ctrl+5 ' ( 7")
                .split(' ');
        static const QStringList inPopup{"Down", "Down", "PgDown", "S", "Return", "Return"};
        const QStringList& keys = QApplication::activePopupWidget() ? inPopup : inWindow;
        const QKeyCombination key = QKeySequence(keys[below(keys.size())])[0];
        desk_.press(key.key(), key.keyboardModifiers());
    }

    void useForm() {
        QList<QWidget*> controls = desk_.workspace().form()->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || widget->isWindow() || widget->focusPolicy() == Qt::NoFocus;
        });
        if (controls.isEmpty())
            return;
        QWidget& control = *controls[below(controls.size())];
        if (control.inherits("footlight::FormRow") && below(3) == 0)
            desk_.drag(control, *controls[below(controls.size())]);
        else
            desk_.click(control);
    }

    Point somewhere() {
        const ChartLayout& layout = desk_.diagram().chartLayout();
        if (!layout.arrows.empty() && below(3) == 0) {
            const ArrowShape& arrow = layout.arrows[below(layout.arrows.size())];
            return std::array{centreOf(arrow.label), arrow.heads[0].back(),
                              arrow.tail.empty() ? Point{} : arrow.tail[0]}[below(3)];
        }
        const Rect box = layout[desk_.chart().shownAs(ChartStateId{below(layout.states.size())})].box;
        return box.corner() + Point{below(3) == 0 ? 0 : below(box.width), below(box.height)};
    }

    void useDiagram() {
        const Point point = somewhere();
        if (const int choice = below(5); choice < 3)
            desk_.drag(point, somewhere());
        else if (choice == 3)
            desk_.click(point, below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else
            desk_.doubleClick(point);
    }

    Desk& desk_;
    std::mt19937 random_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void noEditIsRefusedAndAllAreUndone_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(2, qEnvironmentVariableIntValue("FOOTLIGHT_MONKEY_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void noEditIsRefusedAndAllAreUndone() {
        QFETCH(const int, seed);
        const std::string original = toJsonText(randomRole(seed, 6, 3));
        Desk desk(original);
        QString refusal;
        connect(&desk.document, &Document::refused,
                [&](const Diagnostic& why) { refusal = QString::fromStdString(toText(why)); });
        QTimer dismissal;
        dismissal.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        dismissal.start(10);
        Monkey monkey(desk, seed);
        for (int event = 0; event < 120; ++event) {
            monkey.act();
            QCOMPARE(refusal, "");
        }
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        desk.workspace().flush();
        while (desk.document.undoStack().canUndo())
            desk.document.undo();
        QCOMPARE(desk.document.text(heroFile), original);
    }
};

FOOTLIGHT_TEST(MonkeyTest)
#include "monkey_test.moc"
