#include "editor/paint/widgets/palette_panel.h"

#include "editor/document/document.h"
#include "editor/paint/picture/shared_palette.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/rendering.h"
#include "editor/paint/widgets/cell_list.h"
#include "editor/paint/widgets/color_panel.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"

namespace footlight::paint {
namespace {

constexpr int panelWidth = 189; // Eight large cells across, or sixteen small ones.
constexpr std::size_t fewColors = 128;
/// The colours of a larger picture are gathered from a sample of its rows.
constexpr long long scannedPixels = 1 << 17;

/// Greys, and three shades of each of eight hues.
Palette starterColors() {
    Palette colors = ramp({}, Color::fromRgb(0xFFFFFF), 8);
    for (const auto& [saturation, value] : {std::pair(210, 130), std::pair(190, 220), std::pair(100, 255)})
        for (const int hue : {355, 24, 48, 110, 170, 210, 260, 315})
            colors.push_back(fromQt(QColor::fromHsv(hue, saturation, value)));
    return colors;
}

/// The palette of the layer file, or else the starters, come first, so that they stay in their places as the picture
/// changes.
Palette colorsToOffer(const Easel& easel) {
    const Image& image = easel.flat();
    Image sample{{image.size.width, 0}};
    const std::size_t rowBytes = image.size.width * sizeof(Color);
    for (int y = 0; y < image.size.height; y += image.size.area() / scannedPixels + 1, ++sample.size.height)
        sample.pixels.insert(sample.pixels.end(), image.pixels.begin() + y * rowBytes,
                             image.pixels.begin() + (y + 1) * rowBytes);
    Palette colors = easel.layers() && easel.layers()->palette.size() > 1 ? easel.layers()->palette : starterColors();
    for (const Color color : colorsIn(sample, fullPalette).value_or(Palette()))
        if (std::ranges::find(colors, color) == colors.end())
            colors.push_back(color);
    return colors;
}

} // namespace

OfferedColors OfferedColors::of(const Easel& easel) {
    if (!easel.image().indexed()) {
        const Palette colors = colorsToOffer(easel);
        return {colors, colors};
    }
    OfferedColors offered{easel.image().palette, easel.shownPalette(), true};
    offered.colors.resize(easel.paletteLength());
    return offered;
}

int OfferedColors::cellOf(const Swatch& swatch) const {
    if (indexed)
        return swatch.index;
    const auto found = std::ranges::find(colors, swatch.color);
    return found == colors.end() ? -1 : static_cast<int>(found - colors.begin());
}

PalettePanel::PalettePanel(Session& session)
    : session_(session),
      cells_(new CellList(
          {21, 21}, true, std::bind_front(&PalettePanel::paintCell, this),
          [this](int cell) { return QString("%1: %2").arg(cell).arg(toQt(toHex(offered_.colors[cell]))); })),
      commands_(session, [this] { return cells_->selectedCells(); }), cycleRange_(new QLabel),
      cycleTicks_(makeTicksBox(tr("Ticks between the cycle's steps"))), cycleBar_(makeCycleBar()),
      sharing_(new QLabel) {
    setFixedWidth(panelWidth);
    cells_->setFocusPolicy(Qt::TabFocus);
    cells_->setObjectName("palette");
    cells_->setAccessibleName(tr("Palette"));
    cells_->setSelectionMode(QAbstractItemView::ContiguousSelection);
    sharing_->setWordWrap(true);
    setLook(sharing_, Look::Dim);
    auto* colors = new ColorPanel(session);

    QToolBar* bar = makeToolBar(this);
    bar->addAction(colors->editsPalette());
    for (QAction* action : commands_.forToolBar)
        bar->addAction(action);
    addStretch(bar);
    addMenuButton(bar, makeMenu(tr("Palette Commands"), this, commands_.forMenu));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addWidget(bar);
    column->addWidget(cells_, 1);
    column->addWidget(sharing_);
    column->addWidget(cycleBar_);
    column->addWidget(colors);

    for (const auto& [id, text, key, offset] : {std::tuple("paint.previous_color", tr("Previous Colour"), "[", -1),
                                                std::tuple("paint.next_color", tr("Next Colour"), "]", 1)})
        session.addCommand({id, text, "", key}, [this, by = offset] {
            pick(ColorWell::Primary,
                 std::clamp<int>(cellOf(ColorWell::Primary) + by, 0, std::ssize(offered_.colors) - 1));
        });
    connect(cells_, &CellList::picked, this, [this](int cell) { pick(ColorWell::Primary, cell); });
    connect(cells_, &CellList::rightClicked, this, [this](int cell) { pick(ColorWell::Secondary, cell); });
    connect(cells_, &CellList::moved, this, [this](int from, int to) { commands_.move(from, to); });
    connect(cells_, &CellList::doubleClicked, colors,
            [colors] { colors->editsPalette()->setChecked(colors->editsPalette()->isEnabled()); });
    connect(&session.easel, &Easel::changed, this, &PalettePanel::readColors);
    connect(&session.toolbox, &Toolbox::changed, this, &PalettePanel::refresh);
    readColors();
}

QToolBar* PalettePanel::makeCycleBar() {
    QToolBar* bar = makeToolBar(this);
    cycleRange_->setToolTip(tr("The colours of this cycle"));
    bar->addWidget(cycleRange_);
    addStretch(bar);
    cycleTicks_->setFixedWidth(56);
    bar->addWidget(cycleTicks_);
    bar->addAction(session_.play);
    bar->addAction(commands_.removeCycle);
    connect(cycleTicks_, &QSpinBox::valueChanged, this, [this](int ticks) {
        const int cycle = commands_.currentCycle();
        session_.easel.changeSettings(
            tr("Change cycle"), [=](SpriteInfo& info) { info.sheet.cycles[cycle].ticks = ticks; }, "paint.cycle");
    });
    return bar;
}

void PalettePanel::readColors() {
    offered_ = OfferedColors::of(session_.easel);
    const std::size_t sharers = sharersOf(session_.studio.document().project(), session_.easel.item()).size();
    sharing_->setText(tr("Shared with %n other pictures", nullptr, static_cast<int>(sharers)));
    sharing_->setHidden(sharers == 0);
    const int side = offered_.colors.size() > fewColors ? 10 : 21;
    cells_->setCellSize({side, side});
    refresh();
}

void PalettePanel::refresh() {
    cells_->showCells(std::ssize(offered_.colors), cellOf(ColorWell::Primary));
    session_.toolbox.ramp.clear();
    for (const int cell : cells_->selectedCells())
        session_.toolbox.ramp.push_back(offered_.pixelOf(cell));
    const int current = commands_.currentCycle();
    cycleBar_->setVisible(current >= 0);
    if (current < 0)
        return;
    const Cycle cycle = session_.easel.sheet().cycles[current];
    cycleRange_->setText(QString("%1–%2").arg(cycle.from).arg(cycle.to));
    showValue(cycleTicks_, cycle.ticks);
}

void PalettePanel::paintCell(QPainter& painter, const QRect& rect, int cell) const {
    const QRect face = rect.width() < 12 ? rect.adjusted(-1, -1, 1, 1) : rect;
    paintColor(painter, face, offered_.shown[cell]);
    if (offered_.shown[cell] != offered_.colors[cell])
        painter.fillRect(QRect(face.topLeft(), face.size() / 3), toQt(offered_.colors[cell]));
    const QColor mark =
        brightness(offered_.colors[cell]) > brightness(Color::fromRgb(0x808080)) ? Qt::black : Qt::white;
    for (const Cycle cycle : session_.easel.sheet().cycles)
        if (cell >= cycle.from && cell <= cycle.to)
            painter.fillRect(face.left(), face.bottom() - 3, face.width(), 2, mark);
    if (cell == cellOf(ColorWell::Secondary)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(offered_.shown[cell].a == 0 ? theme().text : mark);
        const QPoint corner = face.bottomRight() + QPoint(1, 1);
        painter.drawPolygon(
            QPolygon({corner, corner - QPoint(face.width() / 2, 0), corner - QPoint(0, face.height() / 2)}));
    }
}

void PalettePanel::pick(ColorWell well, int cell) {
    session_.toolbox.setPixel(well, offered_.pixelOf(cell));
}

int PalettePanel::cellOf(ColorWell well) const {
    return offered_.cellOf(session_.toolbox.swatch(well));
}

} // namespace footlight::paint
