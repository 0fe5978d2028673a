#pragma once

#include "engine/base/maths.h"
#include "tests/workflows/driver.h"

namespace footlight::test {

/// Works the window at random. It declines every dialog that could write a file or change a setting.
class Monkey {
public:
    Monkey(Driver& editor, std::uint64_t seed);
    /// Leaves no menu or dialog open.
    ~Monkey();

    /// One gesture or command, anywhere. Says whether the game was playing meanwhile.
    bool roam();
    /// One gesture or command in this part of the window, or else in the menu or dialog that covers it.
    void work(QWidget* part);

private:
    template <typename Range>
    const auto& anyOf(const Range& range) {
        return range[random_.below(std::size(range))];
    }
    int below(qsizetype count) { return static_cast<int>(random_.below(count)); }
    Qt::KeyboardModifiers modifiers();

    void answerSoon();
    /// False if no menu or dialog is open.
    bool answer();
    void gesture(QWidget* part);
    QPoint somewhereIn(QWidget* part);
    void useMouse(QWidget* part);
    void pressKey();
    void runCommand(const QWidget* part);
    void showSomething();
    void keepPlaying();

    Driver& editor_;
    Random random_;
    int busyAtLevel_ = 0; ///< Of the event loops. A deeper one is that of a menu or dialog that waits for an answer.
    QObject timers_;
};

} // namespace footlight::test
