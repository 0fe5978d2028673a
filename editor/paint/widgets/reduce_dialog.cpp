#include "editor/paint/widgets/reduce_dialog.h"

#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/rendering.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/pixel_canvas.h"

#include <QDialogButtonBox>

namespace footlight::paint {

class ReduceDialog::View : public PixelCanvas {
public:
    void showImage(SharedImage image, ColorKey key = {}) {
        image_ = std::move(image);
        sheet_.transparent = key;
        update();
    }

protected:
    void paintPixels(QPainter& painter, Rect exposed) override {
        paintChecker(painter, content().intersected(exposed));
        paintImage(painter, *image_, sheet_, content(), {exposed, zoom()});
    }

private:
    SharedImage image_;
    Sheet sheet_;
};

ReduceDialog::ReduceDialog(QWidget* parent, Picture picture, Reduction how)
    : QDialog(parent), hadCycles_(!picture.info.sheet.cycles.empty()), how_(how), view_(new View),
      colors_(makeNumberBox(tr("Colours"), 2, fullPalette)), dithering_(new QComboBox), summary_(new QLabel) {
    setWindowTitle(tr("Reduce Colours"));
    makeFullColor(picture);
    source_ = std::make_shared<const Image>(std::move(picture.image));
    const std::size_t reserved = how.keepsClear ? 1 : 0;
    if (const auto colors = colorsIn(*source_, fullPalette - reserved))
        colorsNow_ = colors->size() + reserved;
    for (std::size_t alpha = 3; !how.keepsTranslucent && alpha < source_->pixels.size(); alpha += sizeof(Color))
        losesTranslucency_ |= source_->pixels[alpha] % 255 != 0;
    view_->setAccessibleName(tr("Preview"));
    view_->setContent(Rect::at({}, source_->size));
    view_->showImage(source_);
    colors_->setValue(static_cast<int>(colorsNow_.value_or(fullPalette)));
    colors_->setKeyboardTracking(true);
    dithering_->setAccessibleName(tr("Dithering"));
    dithering_->addItems({tr("No dithering"), tr("Ordered dithering"), tr("Diffused dithering")});
    setLook(summary_, Look::Dim);

    auto* compare = new QPushButton(tr("Hold to Compare"));
    compare->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    auto* settings = new QHBoxLayout;
    settings->addWidget(new QLabel(colors_->accessibleName()));
    settings->addWidget(colors_);
    settings->addWidget(dithering_);
    settings->addStretch();
    settings->addWidget(compare);
    auto* column = new QVBoxLayout(this);
    column->addLayout(settings);
    column->addWidget(view_, 1);
    column->addWidget(summary_);
    column->addWidget(buttons);
    resize(700, 640);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(colors_, &QSpinBox::valueChanged, this, &ReduceDialog::start);
    connect(dithering_, &QComboBox::currentIndexChanged, this, &ReduceDialog::start);
    connect(compare, &QPushButton::pressed, this, [this] { view_->showImage(source_); });
    connect(compare, &QPushButton::released, this, &ReduceDialog::showResult);
    colors_->setFocus();
    colors_->selectAll();
    start();
}

void ReduceDialog::start() {
    how_.colors = colors_->value();
    how_.dithering = static_cast<Dithering>(dithering_->currentIndex());
    accept_->setEnabled(false);
    summary_->setText(tr("Working…"));
    job_.start([source = source_, how = how_](
                   Progress& progress) { return reduceColors(*source, how, [&] { return progress.cancelled(); }); },
               [this](std::optional<Image> image) {
                   reduced_ = std::make_shared<const Image>(std::move(*image));
                   showResult();
               });
}

void ReduceDialog::showResult() {
    if (!reduced_ || job_.running())
        return;
    view_->showImage(reduced_, how_.keepsClear ? ColorKey(0) : ColorKey());
    accept_->setEnabled(true);
    const std::size_t count = reduced_->palette.size();
    QStringList notes{!colorsNow_           ? tr("More than %1 colours become %2.").arg(fullPalette).arg(count)
                      : *colorsNow_ > count ? tr("%1 colours become %2.").arg(*colorsNow_).arg(count)
                                            : tr("All colours are kept.")};
    if (how_.keepsClear)
        notes << tr("Index 0 is transparent.");
    if (losesTranslucency_)
        notes << tr("Translucent pixels become clear or solid.");
    if (hadCycles_)
        notes << tr("Colour cycles are removed.");
    summary_->setText(notes.join(' '));
}

} // namespace footlight::paint
