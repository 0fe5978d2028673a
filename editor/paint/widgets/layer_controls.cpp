#include "editor/paint/widgets/layer_controls.h"

#include "editor/document/document.h"
#include "editor/paint/widgets/controls.h"
#include "editor/paint/widgets/layer_grid.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"

namespace footlight::paint {
namespace {

QComboBox* makeModeBox() {
    auto* box = new QComboBox;
    box->setObjectName("blend_mode");
    box->setAccessibleName(LayerCommands::tr("Blend mode"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    box->setMaxVisibleItems(static_cast<int>(layers::BlendMode::Divide) + 1);
    // In the order of `BlendMode`.
    box->addItems({LayerCommands::tr("Normal"), LayerCommands::tr("Multiply"),
                   LayerCommands::tr("Screen", "blend mode"), LayerCommands::tr("Overlay"), LayerCommands::tr("Darken"),
                   LayerCommands::tr("Lighten"), LayerCommands::tr("Dodge"), LayerCommands::tr("Burn"),
                   LayerCommands::tr("Hard light"), LayerCommands::tr("Soft light"), LayerCommands::tr("Difference"),
                   LayerCommands::tr("Exclusion"), LayerCommands::tr("Hue"), LayerCommands::tr("Saturation"),
                   LayerCommands::tr("Colour"), LayerCommands::tr("Luminosity"), LayerCommands::tr("Addition"),
                   LayerCommands::tr("Subtract"), LayerCommands::tr("Divide")});
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0));
    return box;
}

} // namespace

QToolBar* makeLayerBar(QWidget* parent, LayerCommands& commands) {
    QToolBar* bar = makeToolBar(parent);
    addTitle(bar, LayerCommands::tr("Layers"));
    for (QAction* action : commands.forToolBar)
        bar->addAction(action);
    addMenuButton(bar, makeMenu(LayerCommands::tr("Layer Commands"), bar, commands.forMenu));
    return bar;
}

QWidget* makeLayerLook(Session& session, LayerCommands& commands) {
    Easel& easel = session.easel;
    auto* look = new QWidget;
    QComboBox* mode = makeModeBox();
    QSpinBox* opacity = makeNumberBox(LayerCommands::tr("Layer opacity"), 0, 100, LayerCommands::tr("%"));
    opacity->setObjectName("layer_opacity");
    opacity->setSingleStep(5);
    auto* fault = new QLabel(LayerCommands::tr("The layer file cannot be used."));
    fault->setWordWrap(true);
    setLook(fault, Look::Error);
    auto* row = new QHBoxLayout(look);
    row->setContentsMargins(0, 0, easel.isSprite() ? 4 : 0, 2);
    row->setSpacing(3);
    row->addWidget(mode, 1, Qt::AlignBottom);
    row->addWidget(opacity, 0, Qt::AlignBottom);
    row->addWidget(fault);

    const auto refresh = [=, &easel] {
        const layers::Layer& layer = easel.layerList()[easel.layer()];
        mode->setCurrentIndex(static_cast<int>(layer.mode));
        showValue(opacity, percentOf(layer.opacity));
        for (QWidget* control : std::initializer_list<QWidget*>{mode, opacity}) {
            control->setEnabled(!layer.isBackground);
            control->setHidden(easel.layerFault().has_value());
        }
        fault->setHidden(!easel.layerFault());
        if (easel.layerFault())
            fault->setToolTip(plainToolTip(toQt(toText(*easel.layerFault(), translatePhrase))));
    };
    QObject::connect(&easel, &Easel::changed, look, refresh);
    QObject::connect(mode, &QComboBox::activated, look, [=, &session, &commands](int index) {
        commands.change(LayerCommands::tr("Change blend mode"), session.easel.selectedLayers(),
                        [index](layers::Layer& layer) { layer.mode = static_cast<layers::BlendMode>(index); });
        refresh();
    });
    QObject::connect(opacity, &QSpinBox::valueChanged, look, [=, &easel, &commands](int percent) {
        commands.change(
            LayerCommands::tr("Change layer opacity"), easel.selectedLayers(),
            [percent](layers::Layer& layer) { layer.opacity = opacityOf(percent); },
            QString("paint.opacity.%1.%2").arg(toQt(easel.settingsPath())).arg(easel.layer()));
        refresh();
    });
    refresh();
    return look;
}

QWidget* makeLayerPanel(Session& session, LayerCommands& commands) {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(0);
    column->addWidget(makeLayerBar(panel, commands));
    column->addWidget(makeLayerLook(session, commands));
    column->addWidget(new LayerGrid(session, commands));
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return panel;
}

} // namespace footlight::paint
