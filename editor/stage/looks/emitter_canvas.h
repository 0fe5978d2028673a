#pragma once

#include "editor/ui/look/emitter_show.h"
#include "editor/ui/widgets/pixel_canvas.h"

#include <QTimer>

namespace footlight {

/// Plays an emitter. A drag carries it about, and handles aim it and size its area.
class EmitterCanvas : public PixelCanvas {
    Q_OBJECT

public:
    explicit EmitterCanvas(QWidget* parent = nullptr);

    void setEmitter(const Json& emitter, const Game& game);
    const EmitterShow& emitterShow() const { return show_; }
    /// Brings the source back, and zooms to what its particles cover.
    void frameParticles();
    void setPlaying(bool playing);

signals:
    /// A handle has been dragged. `values` has the keys that it sets.
    void edited(const footlight::Json& values);
    void finished();

protected:
    void paintPixels(QPainter& painter, Rect exposed) override;
    void paintOverlay(QPainter& painter) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Grip { None, Source, Aim, Area };

    Vec2 source() const;
    /// Where a particle at full speed would end, if nothing pulled it.
    Vec2 aim() const;
    Box area() const;
    Grip gripAt(QPointF inWidget) const;

    EmitterShow show_;
    Size screen_;
    Frame frame_;
    QTimer ticks_;
    bool isPlaying_ = true;
    Grip grip_ = Grip::None;
};

} // namespace footlight
