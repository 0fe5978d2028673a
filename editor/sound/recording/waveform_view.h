#pragma once

#include "editor/sound/recording/waveform.h"

#include <QAbstractScrollArea>

namespace footlight::sound {

/// The four places of a recording that can be set.
enum class Cut { Start, End, LoopStart, LoopEnd };
inline constexpr std::array allCuts{Cut::Start, Cut::End, Cut::LoopStart, Cut::LoopEnd};

std::size_t frameOf(const RecordedSound& sound, Cut cut);

/// Shows a recording, with handles for its trim above and its loop below. The wheel zooms about the pointer.
class WaveformView : public QAbstractScrollArea {
    Q_OBJECT

public:
    WaveformView();

    void setWaveform(std::shared_ptr<const Waveform> waveform);
    void setSound(const RecordedSound& sound);
    void setPlayhead(std::optional<double> frame);
    /// Zooms in by a factor above 1, and keeps what is at `x` in its place.
    void zoom(double factor, double x);
    QPoint handleOf(Cut cut) const;

signals:
    void dragged(footlight::sound::Cut cut, std::size_t frame);
    void finished();
    void clicked(std::size_t frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRect plot() const;
    double framesInPixel() const;
    double xOf(double frame) const;
    std::size_t frameAt(double x) const;
    std::optional<Cut> cutAt(QPoint place) const;
    void layOut();
    void paintTimes(QPainter& painter) const;
    void paintCuts(QPainter& painter) const;

    std::shared_ptr<const Waveform> waveform_;
    RecordedSound sound_;
    std::vector<Waveform::Extent> columns_;
    double zoom_ = 1; ///< At 1 all of it is in view.
    std::optional<double> playhead_;
    std::optional<Cut> held_;
};

} // namespace footlight::sound
