#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace footlight::sound {

/// One of a file's numbers, as a slider and a field. Its range and tool tip come from the schema.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    enum class Scale {
        Even,
        Percent,
        Octaves, ///< Each doubling takes as much of the slider.
        Square,  ///< Small values take more of it.
    };
    struct Spec {
        const char* object;
        const char* key;
        QString title;
        Scale scale = Scale::Even;
        int decimals = 0;
        QString unit{};
    };

    explicit SliderRow(const Spec& spec);

    /// Emits nothing.
    void setValue(double value);

signals:
    void edited(double value);
    /// A drag has ended.
    void finished();

private:
    double valueAt(double share) const;
    double shareOf(double value) const;
    double shownFactor() const { return scale_ == Scale::Percent ? 100 : 1; }

    Scale scale_;
    double lowest_;
    double highest_;
    QSlider* slider_;
    QDoubleSpinBox* field_;
};

} // namespace footlight::sound
