#pragma once

#include "editor/sound/tune/roll_painting.h"

#include <QAbstractScrollArea>

namespace footlight::sound {

/// Shows a note sheet, and changes it with the pointer and the keys.
class PianoRoll : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PianoRoll(TuneSession& session);

    NoteSheet& sheet() { return sheet_; }
    RollLayout rollLayout() const;
    /// The cell at which keys work.
    QPoint cursorCell() const { return marks_.cursor; }
    int cursorKey() const;
    void moveCursor(QPoint cell);

    void commit(const QString& label, const QString& mergeKey = {});
    /// Zooms in by a factor above 1, and keeps what is at `x` in its place.
    void zoom(double factor, int x);
    void setPlayhead(std::optional<double> step);
    void showKeyHeld(int key, bool held);

signals:
    void markerRequested(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum class Kind { Move, Stretch, Add, Erase, Select };

        Kind kind = Kind::Move;
        QPoint from{};
        QPoint reached{};
        Notes notes{}; ///< The selection, as it was when the drag began.
    };

    void follow();
    void layOut();
    bool isOnEnd(QPoint place) const;
    Drag::Kind beginWithLeftButton(const QMouseEvent& event, QPoint cell);
    void dragTo(QPoint cell);
    void toggleAtCursor();
    void pressArrow(QPoint way, Qt::KeyboardModifiers modifiers);
    void hearSelection();

    TuneSession& session_;
    NoteSheet sheet_;
    RollMarks marks_;
    std::optional<Drag> drag_;
    double zoom_ = 1;
    int shownVoice_ = -1;
    bool placed_ = false; ///< It has been scrolled to the voice's notes.
};

} // namespace footlight::sound
