#include "editor/paint/widgets/hue_dialog.h"

#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"

#include <QDialogButtonBox>
#include <QSlider>

namespace footlight::paint {

Color ColorShift::operator()(Color color) const {
    if (hue == 0 && saturation == 0 && lightness == 0)
        return color;
    const auto toward = [](float value, int percent) {
        return value + (percent > 0 ? 1 - value : value) * percent / 100;
    };
    const QColor old = toQt(color).toHsl();
    const bool isGrey = old.hslHueF() < 0;
    return fromQt(QColor::fromHslF(std::fmod(std::max(0.0F, old.hslHueF()) + hue / 360.0F + 1, 1.0F),
                                   isGrey ? 0 : std::clamp(toward(old.hslSaturationF(), saturation), 0.0F, 1.0F),
                                   std::clamp(toward(old.lightnessF(), lightness), 0.0F, 1.0F), old.alphaF())
                      .toRgb());
}

HueDialog::HueDialog(Session& session)
    : QDialog(session.workspace), easel_(session.easel), toolbox_(session.toolbox), ramp_(toolbox_.ramp),
      target_(new QComboBox) {
    setWindowTitle(tr("Hue and Saturation"));
    target_->setObjectName("target");
    target_->addItem(easel_.marquee().mask ? tr("The selected pixels") : tr("The selected cels"));
    if (ramp_.size() > 1 || easel_.image().indexed())
        target_->addItem(ramp_.size() > 1 ? tr("The selected colours") : tr("The whole palette"));
    target_->setCurrentIndex(ramp_.size() > 1 && !easel_.marquee().mask ? 1 : 0);
    auto* form = new QFormLayout(this);
    const std::array names{tr("Hue"), tr("Saturation"), tr("Lightness")};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const int reach = i == 0 ? 180 : 100;
        QSpinBox* number = amounts_[i] = makeNumberBox(names[i], -reach, reach, i == 0 ? "°" : tr("%"));
        number->setKeyboardTracking(true);
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(names[i]);
        slider->setRange(-reach, reach);
        slider->setMinimumWidth(200);
        slider->setFocusPolicy(Qt::NoFocus);
        auto* row = new QHBoxLayout;
        row->addWidget(slider, 1);
        row->addWidget(number);
        form->addRow(names[i], row);
        connect(slider, &QSlider::valueChanged, number, &QSpinBox::setValue);
        connect(number, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        connect(number, &QSpinBox::valueChanged, this, &HueDialog::preview);
    }
    form->addRow(tr("&Change"), target_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    setTabOrder(amounts_.back(), target_);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(target_, &QComboBox::currentIndexChanged, this, &HueDialog::preview);
    amounts_[0]->setFocus();
    amounts_[0]->selectAll();
    easel_.anchorCutout();
    // Beside the picture, which is its preview.
    adjustSize();
    move(session.workspace->mapToGlobal(QPoint(session.workspace->width() - width(), 40)));
}

ColorShift HueDialog::shift() const {
    return {amounts_[0]->value(), amounts_[1]->value(), amounts_[2]->value()};
}

bool HueDialog::changesColors() const {
    return target_->currentIndex() == 1;
}

Palette HueDialog::shifted(Palette palette) const {
    const Palette shown = easel_.shownPalette();
    for (std::size_t i = 0; i < easel_.paletteLength(); ++i) {
        if (shown[i].a > 0 && (ramp_.size() < 2 || std::ranges::count(ramp_, indexPixel(i)) > 0))
            palette[i] = shift()(palette[i]);
    }
    return palette;
}

Rect HueDialog::shiftPixels(Image& image, Rect area, std::optional<Pixel> clear) const {
    const SharedMask& mask = easel_.marquee().mask;
    const Rect within = (mask ? mask->bounds() : easel_.bounds()).intersected(easel_.bounds());
    std::unordered_map<Pixel, Pixel> known;
    for (int y = within.y; y < within.bottom(); ++y) {
        for (int x = within.x; x < within.right(); ++x) {
            const Pixel old = pixelAt(image, area.corner() + Point{x, y});
            if (old == clear || (mask && !mask->contains({x, y})))
                continue;
            const auto [entry, isNew] = known.try_emplace(old, old);
            if (isNew && (!changesColors() || std::ranges::count(ramp_, old) > 0)) {
                if (const Color color = shift()(colorOf(image, old)); color != colorOf(image, old))
                    entry->second = image.indexed() ? toolbox_.pixelFor(Swatch{color}, image) : pixelOf(color);
            }
            if (entry->second != old)
                setPixel(image, area.corner() + Point{x, y}, entry->second);
        }
    }
    return within.moved(area.corner());
}

void HueDialog::preview() {
    const QString label = tr("Change hue and saturation");
    easel_.cancelGesture();
    easel_.beginGesture();
    if (changesColors() && easel_.image().indexed()) {
        easel_.showPalette(label, shifted(easel_.image().palette));
        return;
    }
    const std::vector<CelArea> cels = easel_.selectedCels();
    easel_.paintCels(label, cels, [&](std::size_t index, Image& image, Rect area) {
        return shiftPixels(image, area, easel_.clear(cels[index].layer));
    });
}

void HueDialog::done(int result) {
    const bool changesPalette = changesColors() && easel_.image().indexed();
    if (result == Accepted && !changesPalette)
        easel_.finishGesture();
    else
        easel_.cancelGesture();
    QDialog::done(result);
    if (result == Accepted && changesPalette) {
        easel_.changePicture(tr("Change hue and saturation"),
                             [palette = shifted(easel_.image().palette)](Picture& picture) {
                                 recolor(picture, 0, palette);
                                 return Result<>();
                             });
    }
}

} // namespace footlight::paint
