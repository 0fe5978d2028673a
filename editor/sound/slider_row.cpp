#include "editor/sound/slider_row.h"

#include "editor/ui/conversions.h"
#include "engine/project/schema.h"

namespace footlight::sound {
namespace {

constexpr int sliderSteps = 200;

} // namespace

SliderRow::SliderRow(const Spec& spec)
    : scale_(spec.scale), slider_(new QSlider(Qt::Horizontal)), field_(new QDoubleSpinBox) {
    const Field& described = *objectSchema(spec.object).field(spec.key);
    lowest_ = described.schema->lowest;
    highest_ = described.schema->highest;
    setToolTip(translated(described.help));
    slider_->setAccessibleName(spec.title);
    slider_->setRange(0, sliderSteps);
    slider_->setPageStep(sliderSteps / 10);
    // The field serves the keyboard, and Space must still reach the page after a drag.
    slider_->setFocusPolicy(Qt::NoFocus);
    field_->setAccessibleName(spec.title);
    field_->setDecimals(spec.decimals);
    field_->setRange(lowest_ * shownFactor(), highest_ * shownFactor());
    field_->setSingleStep(std::pow(10, -spec.decimals));
    field_->setSuffix(scale_ == Scale::Percent ? tr("%") : spec.unit);
    field_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field_->setAlignment(Qt::AlignRight);
    field_->setKeyboardTracking(false);
    const char* widest = scale_ == Scale::Percent || (spec.unit.isEmpty() && highest_ < 1000) ? "-100 %" : "12000 Hz";
    field_->setFixedWidth(fontMetrics().horizontalAdvance(widest) + 14);
    setFocusProxy(field_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider_, 1);
    row->addWidget(field_);

    connect(slider_, &QSlider::valueChanged, this,
            [this](int step) { field_->setValue(valueAt(1.0 * step / sliderSteps) * shownFactor()); });
    connect(field_, &QDoubleSpinBox::valueChanged, this, [this](double shown) { emit edited(shown / shownFactor()); });
    connect(slider_, &QSlider::sliderReleased, this, &SliderRow::finished);
    connect(field_, &QDoubleSpinBox::editingFinished, this, &SliderRow::finished);
}

void SliderRow::setValue(double value) {
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietField(field_);
    if (!slider_->isSliderDown())
        slider_->setValue(qRound(shareOf(value) * sliderSteps));
    if (field_->value() != value * shownFactor())
        field_->setValue(value * shownFactor());
}

double SliderRow::valueAt(double share) const {
    if (scale_ == Scale::Octaves)
        return lowest_ * std::pow(highest_ / lowest_, share);
    return std::lerp(lowest_, highest_, scale_ == Scale::Square ? share * share : share);
}

double SliderRow::shareOf(double value) const {
    if (scale_ == Scale::Octaves)
        return std::log(value / lowest_) / std::log(highest_ / lowest_);
    const double share = (value - lowest_) / (highest_ - lowest_);
    return scale_ == Scale::Square ? std::sqrt(share) : share;
}

} // namespace footlight::sound
