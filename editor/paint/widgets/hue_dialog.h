#pragma once

#include "editor/paint/session.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace footlight::paint {

struct ColorShift {
    int hue = 0;        ///< In degrees.
    int saturation = 0; ///< These two go a share of the way to all or none, in percent.
    int lightness = 0;

    Color operator()(Color color) const;
};

/// Changes the hue, saturation and lightness of the selected pixels or palette colours, and shows that as it goes.
class HueDialog : public QDialog {
    Q_OBJECT

public:
    explicit HueDialog(Session& session);

    void done(int result) override;

private:
    ColorShift shift() const;
    bool changesColors() const;
    void preview();
    Rect shiftPixels(Image& image, Rect area, std::optional<Pixel> clear) const;
    /// Those that are selected, or all if that is only one.
    Palette shifted(Palette palette) const;

    Easel& easel_;
    Toolbox& toolbox_;
    std::vector<Pixel> ramp_;
    QComboBox* target_;
    std::array<QSpinBox*, 3> amounts_{};
};

} // namespace footlight::paint
