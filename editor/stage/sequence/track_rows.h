#pragma once

#include "editor/stage/sequence/open_sequence.h"

#include <QWidget>

class QScrollBar;

namespace footlight {

/// A sequence from left to right, with a row for each track. The ruler scrubs, and keys are selected and dragged.
class TrackRows : public QWidget {
    Q_OBJECT

public:
    explicit TrackRows(OpenSequence& sequence, QWidget* parent = nullptr);

    double xOf(double tick) const;
    /// Of a row's middle.
    double yOf(std::size_t track) const;
    /// Where the selected keys end, under the ruler. Dragging it stretches them.
    std::optional<QPointF> stretchHandle() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int titleWidth = 120;
    static constexpr int rulerHeight = 24;
    static constexpr int rowHeight = 20;
    static constexpr double reach = 6;

    struct Drag {
        enum class Kind { Scrub, Band, Move, Stretch, Lengthen };

        Kind kind;
        QPointF from;
        QPointF to = from;
        KeyNames keys{};
        bool hasMoved = false;
    };
    /// The loudest sample of each hundredth of a second.
    struct Waveform {
        SharedSound sound{};
        std::vector<float> peaks{};
    };

    void follow();
    void showRowOf(const TrackName& track);
    int tickAt(double x) const;
    double pixelsPerTick() const;
    std::optional<Drag> dragAt(QPointF position) const;
    KeyNames keysIn(const QRectF& area) const;
    /// As the drag would leave them.
    Json draggedTracks(bool copies, KeyNames& keys) const;

    // track_commands.cpp
    void addActions();
    /// Null if none of its own has these keys.
    QAction* actionFor(const QKeyEvent& event) const;
    void shiftSelected(int ticks);
    void selectNeighbour(Point step);
    void paste(const Json& copied);

    // track_painting.cpp
    void paintRuler(QPainter& painter) const;
    void paintTrack(QPainter& painter, const Json& json, double y);
    /// Gives the x at which it ends.
    double paintWaveform(QPainter& painter, const Json& key, double y);

    OpenSequence& sequence_;
    QScrollBar* scrollBar_;
    double firstShown_ = 0;
    double ticksShown_ = 1;
    bool fitting_ = true;
    std::optional<Drag> drag_;
    KeyNames shownSelection_;
    Json copied_;
    std::map<std::string, Waveform> waveforms_;
};

/// "hero · path".
QString titleOf(const TrackName& track);

} // namespace footlight
