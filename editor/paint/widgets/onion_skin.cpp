#include "editor/paint/widgets/onion_skin.h"

#include "editor/layers/sheets.h"
#include "editor/paint/rendering.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"

#include <QWidgetAction>

namespace footlight::paint {
namespace {

constexpr int mostFrames = 8;
constexpr QColor earlierTint(255, 60, 60, 150);
constexpr QColor laterTint(50, 120, 255, 150);

/// What would hide the rest is left out: the background, or else all layers but the current one.
void paintGhost(QPainter& painter, const Easel& easel, const OnionSkin& skin, int frame, const Showing& look) {
    const layers::Stack* stack = easel.layers();
    const Rect area = easel.sheet().frameRect(frame);
    if (!stack || (!skin.ownLayerOnly && !stack->showsBackground())) {
        paintImage(painter, easel.flat(), easel.sheet(), area, look);
        return;
    }
    layers::Stack shown = *stack;
    for (int layer = 0; layer < shown.layerCount(); ++layer) {
        const bool isOwn = layer >= easel.layer() && layer < shown.endOf(easel.layer());
        shown.layers[layer].visible &=
            shown.layers[layer].isGroup() || (skin.ownLayerOnly ? isOwn : !shown.layers[layer].isBackground);
    }
    paintLayers(painter, shown, frame, look);
}

} // namespace

void paintOnionSkin(QPainter& painter, const Easel& easel, const OnionSkin& skin, Rect exposed, double zoom) {
    std::set<int> shown{easel.frame()};
    std::vector<std::pair<int, int>> ghosts; // Each frame once, on the side where it is nearest.
    for (int distance = 1; distance <= mostFrames; ++distance) {
        for (const int offset : {-distance, distance}) {
            const std::optional<int> frame = neighbourOf(easel.frame(), offset, easel.sheet(), easel.animation());
            if (distance <= (offset < 0 ? skin.before : skin.after) && frame && shown.insert(*frame).second)
                ghosts.emplace_back(*frame, offset);
        }
    }
    for (const auto& [frame, offset] : ghosts | std::views::reverse) {
        const int reach = offset < 0 ? skin.before : skin.after;
        painter.setOpacity(skin.percent / 100.0 * (reach + 1 - std::abs(offset)) / reach);
        const QColor tint = !skin.isTinted ? QColor() : offset < 0 ? earlierTint : laterTint;
        paintGhost(painter, easel, skin, frame, {exposed, zoom, 0, tint});
    }
    painter.setOpacity(1);
}

QMenu* makeOnionSkinMenu(Session& session, QWidget* parent) {
    OnionSkin& skin = session.toolbox.options.onionSkin;
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    const auto changed = [&session, &skin] {
        skin.isShown = true;
        emit session.toolbox.changed();
    };
    auto* menu = new QMenu(Toolbox::tr("Onion Skin Settings"), parent);
    const auto number = [&](const char* name, const QString& label, int& value, int lowest, int highest) {
        QSpinBox* box = makeNumberBox(label, lowest, highest, highest == 100 ? Toolbox::tr("%") : QString());
        box->setObjectName(name);
        box->setSingleStep(highest == 100 ? 5 : 1);
        form->addRow(label, box);
        QObject::connect(menu, &QMenu::aboutToShow, box, [box, &value] { showValue(box, value); });
        QObject::connect(box, &QSpinBox::valueChanged, box, [=, &value](int typed) {
            value = typed;
            changed();
        });
    };
    const auto choice = [&](const char* name, const QString& label, bool& value) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        form->addRow(box);
        QObject::connect(menu, &QMenu::aboutToShow, box, [box, &value] { box->setChecked(value); });
        QObject::connect(box, &QCheckBox::clicked, box, [=, &value](bool on) {
            value = on;
            changed();
        });
    };
    number("onion_before", Toolbox::tr("Frames before"), skin.before, 0, mostFrames);
    number("onion_after", Toolbox::tr("Frames after"), skin.after, 0, mostFrames);
    number("onion_opacity", Toolbox::tr("Opacity"), skin.percent, 5, 100);
    choice("onion_tint", Toolbox::tr("Red before, blue after"), skin.isTinted);
    choice("onion_in_front", Toolbox::tr("In front"), skin.isInFront);
    choice("onion_own_layer", Toolbox::tr("Current layer only"), skin.ownLayerOnly);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(sheet);
    sheet->setFocusProxy(sheet->findChild<QSpinBox*>());
    sheet->setFocusPolicy(Qt::TabFocus);
    menu->addAction(holder);
    return menu;
}

} // namespace footlight::paint
