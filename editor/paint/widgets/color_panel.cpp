#include "editor/paint/widgets/color_panel.h"

#include "editor/document/document.h"
#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/rendering.h"
#include "editor/paint/widgets/color_picker.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"

namespace footlight::paint {
namespace {

/// Shows one well's colour as it will look.
class Well : public QToolButton {
public:
    Well(const Session& session, ColorWell well) : session_(session), well_(well) {
        setFixedSize(well == ColorWell::Primary ? 40 : 26, 26);
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const auto [color, index] = session_.toolbox.swatch(well_);
        const Palette palette = session_.easel.shownPalette();
        QPainter painter(this);
        painter.fillRect(rect(), theme().dimText);
        paintColor(painter, rect().adjusted(1, 1, -1, -1),
                   index >= 0 && index < std::ssize(palette) ? palette[index] : color);
    }

private:
    const Session& session_;
    ColorWell well_;
};

} // namespace

ColorPanel::ColorPanel(Session& session)
    : session_(session), editsPalette_(session.addCommand(
                             {"paint.edit_color", tr("Edit the Palette's Colour"), "palette", "A", Menu::None, 0, true},
                             {}, [&session] { return session.toolbox.swatch(ColorWell::Primary).index >= 0; })),
      wells_{new Well(session, ColorWell::Primary), new Well(session, ColorWell::Secondary)}, hex_(new QLineEdit),
      picker_(new ColorPicker) {
    QAction* swap = session.addCommand({"paint.swap", tr("Swap Colours"), "swap", "X"},
                                       [&session] { session.toolbox.swapColors(); });
    wells_[0]->setToolTip(tr("First colour: the left button paints with it"));
    wells_[1]->setToolTip(tr("Second colour: the right button paints with it. Click, or press X, to swap them"));
    wells_[0]->setAccessibleName(tr("First colour"));
    wells_[1]->setAccessibleName(tr("Second colour"));
    hex_->setObjectName("hex");
    hex_->setAccessibleName(tr("Colour code"));
    hex_->setToolTip(tr("#rrggbb, or #rrggbbaa with opacity"));
    connect(wells_[0], &QToolButton::clicked, hex_, [this] {
        hex_->setFocus();
        hex_->selectAll();
    });
    connect(wells_[1], &QToolButton::clicked, swap, &QAction::trigger);
    connect(hex_, &QLineEdit::editingFinished, this, &ColorPanel::takeText);
    connect(picker_, &ColorPicker::picked, this, &ColorPanel::take);
    connect(picker_, &ColorPicker::finished, &session.studio.document(), &Document::endMerging);
    connect(&session.toolbox, &Toolbox::changed, this, &ColorPanel::refresh);

    auto* row = new QHBoxLayout;
    row->addWidget(wells_[0]);
    row->addWidget(wells_[1]);
    row->addWidget(hex_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(picker_);
    column->addLayout(row);
    refresh();
}

void ColorPanel::refresh() {
    const Color color = session_.toolbox.swatch(ColorWell::Primary).color;
    picker_->setColor(color, session_.easel.allowsAlpha());
    hex_->setText(toQt(toHex(color)) + (color.a < 255 ? QString("%1").arg(color.a, 2, 16, QChar('0')) : QString()));
    update();
}

void ColorPanel::take(Color color) {
    Easel& easel = session_.easel;
    const int index = session_.toolbox.swatch(ColorWell::Primary).index;
    if (!easel.allowsAlpha())
        color.a = 255;
    if (!editsPalette_->isChecked() || index < 0) {
        session_.toolbox.setColor(ColorWell::Primary, color);
        return;
    }
    easel.changePicture(
        tr("Edit colour"),
        [=](Picture& picture) {
            recolor(picture, index, std::span(&color, 1));
            return Result<>();
        },
        {}, QString("paint.color.%1.%2").arg(toQt(easel.settingsPath())).arg(index));
    session_.toolbox.setPixel(ColorWell::Primary, indexPixel(index));
}

void ColorPanel::takeText() {
    if (!hex_->isModified())
        return;
    const QString digits = hex_->text().trimmed().remove('#');
    // Qt puts the opacity first.
    const QColor color('#' + (digits.size() == 8 ? digits.right(2) + digits.left(6) : digits));
    hex_->setModified(false);
    if (color.isValid())
        take(fromQt(color));
    else
        session_.studio.showError(tr("A colour is written as #rrggbb."));
    session_.studio.document().endMerging();
    refresh();
}

} // namespace footlight::paint
