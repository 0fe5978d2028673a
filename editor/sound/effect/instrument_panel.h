#pragma once

#include "engine/audio/instrument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace footlight {
class NameEditor;
class Studio;
} // namespace footlight

namespace footlight::sound {

class CurveEditor;
class SliderRow;

/// The curves and sliders of an effect, or of a tune's instrument or drum.
class InstrumentPanel : public QWidget {
    Q_OBJECT

public:
    explicit InstrumentPanel(Studio& studio);

    /// Emits nothing. An instrument that plays notes has no pitch of its own, unless it has a sample.
    void setInstrument(const Instrument& instrument, bool playsNotes);
    void setPlayhead(std::optional<double> seconds);

signals:
    /// `mergeKey` tells which control is being dragged.
    void edited(const footlight::Instrument& instrument, const QString& label, const QString& mergeKey);
    void finished();

private:
    QLayout* makeCurves();
    void addWaveRows(Studio& studio);
    void addSliders();
    void change(const QString& what, bool merges, const std::function<void(Instrument&)>& apply);

    Instrument instrument_;
    QFormLayout* form_;
    CurveEditor* pitch_;
    CurveEditor* volume_;
    QCheckBox* stepped_;
    QComboBox* wave_;
    NameEditor* sample_ = nullptr;
    SliderRow* repeats_ = nullptr;
    std::vector<std::pair<SliderRow*, double Instrument::*>> sliders_;
};

} // namespace footlight::sound
