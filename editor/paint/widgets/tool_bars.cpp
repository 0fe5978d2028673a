#include "editor/paint/widgets/tool_bars.h"

#include "editor/document/document.h"
#include "editor/paint/image_commands.h"
#include "editor/paint/tools/tool.h"
#include "editor/paint/widgets/controls.h"
#include "editor/paint/widgets/point_controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workspace.h"

namespace footlight::paint {
namespace {

/// Calls `update` now, and whenever the tool or its options change.
void onOptions(Session& session, QObject* context, const std::function<void()>& update) {
    QObject::connect(&session.toolbox, &Toolbox::changed, context, update);
    update();
}

QIcon patternIcon(Pattern pattern) {
    QImage image(8, 8, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, pattern.covers({x, y}) ? Qt::lightGray : Qt::black);
    return QPixmap::fromImage(image.scaled(16, 16));
}

QComboBox* makePatternBox(Session& session) {
    auto* box = new QComboBox;
    box->setObjectName("pattern");
    box->setAccessibleName(Toolbox::tr("Dither pattern"));
    box->setToolTip(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    for (const auto& [name, pattern] : patterns())
        box->addItem(patternIcon(pattern), translated(Message(name)));
    QObject::connect(box, &QComboBox::currentIndexChanged, &session.toolbox,
                     [&session](int index) { session.toolbox.options.pattern = patterns()[index].pattern; });
    onOptions(session, box, [&session, box] {
        const auto isChosen = [&](const NamedPattern& each) {
            return each.pattern.bits == session.toolbox.options.pattern.bits;
        };
        box->setCurrentIndex(static_cast<int>(std::ranges::find_if(patterns(), isChosen) - patterns().begin()));
    });
    return box;
}

QSpinBox* makeOptionBox(Session& session, const char* name, const QString& label, int& value, int lowest, int highest) {
    QSpinBox* box = makeNumberBox(label, lowest, highest, Toolbox::tr(" px"));
    box->setObjectName(name);
    QObject::connect(box, &QSpinBox::valueChanged, &session.toolbox, [&session, &value](int typed) {
        value = typed;
        emit session.toolbox.changed();
    });
    onOptions(session, box, [box, &value] { showValue(box, value); });
    return box;
}

std::vector<QWidget*> makeLetteringControls(Session& session) {
    Lettering& lettering = session.toolbox.options.lettering;
    auto* text = new QLineEdit;
    text->setObjectName("lettering");
    text->setAccessibleName(Toolbox::tr("Text to paint"));
    text->setPlaceholderText(text->accessibleName());
    text->setMaxLength(200);
    QObject::connect(text, &QLineEdit::textEdited, text,
                     [&lettering](const QString& typed) { lettering.text = typed.toStdString(); });
    auto* font = new QComboBox;
    font->setAccessibleName(Toolbox::tr("Font"));
    font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    font->setMinimumContentsLength(10);
    QObject::connect(font, &QComboBox::activated, font,
                     [font, &lettering] { lettering.font = font->currentData().toString().toStdString(); });
    onOptions(session, font, [=, &session, &lettering] {
        if (!session.toolbox.tool().has(Tool::Writes))
            return;
        if (text->text() != toQt(lettering.text))
            text->setText(toQt(lettering.text));
        font->clear();
        font->addItem(Toolbox::tr("Built-in font"));
        for (const Item& item : session.studio.document().project().items(FileKind::Font))
            font->addItem(toQt(item.name), toQt(item.name));
        font->setCurrentIndex(std::max(0, font->findData(toQt(lettering.font))));
    });
    QSpinBox* size = makeOptionBox(session, "text_size", Toolbox::tr("Text size"), lettering.size, 0, 256);
    size->setSpecialValueText(Toolbox::tr("Usual size"));
    return {text, font, size};
}

/// Two buttons that show only while the brush is one that was made from a selection.
void addOwnBrushControls(Session& session, QToolBar* bar) {
    ToolOptions& options = session.toolbox.options;
    const std::array actions{
        session.addSwitch({"paint.brush_colors", Toolbox::tr("Keep the Brush's Own Colours"), "palette"},
                          options.keepsBrushColors),
        session.addCommand({"paint.plain_brush", Toolbox::tr("Back to the Plain Brush"), "close"},
                           [&session, &options] {
                               options.ownBrush.reset();
                               emit session.toolbox.changed();
                           })};
    for (QAction* action : actions) {
        bar->addAction(action);
        onOptions(session, action, [&session, &options, action] {
            action->setVisible(options.ownBrush && session.toolbox.tool().has(Tool::Brush));
        });
    }
}

} // namespace

QSpinBox* makeSizeBox(Session& session) {
    ToolOptions& options = session.toolbox.options;
    QSpinBox* box = makeOptionBox(session, "brush_size", Toolbox::tr("Brush size"), options.size, 1, largestBrush);
    for (const int by : {1, -1})
        session.addCommand({by > 0 ? "paint.larger_brush" : "paint.smaller_brush",
                            by > 0 ? Toolbox::tr("Larger Brush") : Toolbox::tr("Smaller Brush"), "",
                            by > 0 ? "+; =" : "-"},
                           [&session, by] { session.toolbox.growBrush(by); });
    QObject::connect(box, &QSpinBox::valueChanged, &session.toolbox, [&session] { session.toolbox.growBrush(0); });
    return box;
}

QAction* addToolCommand(Session& session, const Tool& tool) {
    const ActionSpec spec{
        "paint." + tool.id, translated(Message(tool.name)), tool.icon, tool.shortcut, Menu::None, 0, true};
    QAction* action = session.addCommand(spec, [&session, &tool] {
        session.toolbox.setTool(tool);
        session.studio.showStatus(translated(Message(tool.hint)));
    });
    onOptions(session, action, [&session, &tool, action] { action->setChecked(&tool == &session.toolbox.tool()); });
    return action;
}

QToolBar* makeToolsBar(Session& session) {
    QToolBar* bar = makeToolBar(session.workspace, Qt::Vertical);
    for (const Tool& tool : tools()) {
        if (!tool.has(Tool::Views) && (!tool.has(Tool::Geometry) || session.easel.isSprite()))
            bar->addAction(addToolCommand(session, tool));
    }
    return bar;
}

QToolBar* makeOptionsBar(Session& session, const std::vector<QAction*>& transforms) {
    QToolBar* bar = makeToolBar(session.workspace);
    ToolOptions& options = session.toolbox.options;
    const auto showFor = [&](int trait, QWidget* control) {
        QAction* holder = bar->addWidget(control);
        onOptions(session, holder,
                  [&session, holder, trait] { holder->setVisible(session.toolbox.tool().has(trait)); });
    };
    // The command stays in menus while its button is hidden.
    const auto buttonFor = [](QAction* action, bool labelled) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setToolButtonStyle(labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        return button;
    };
    const auto option = [&](int trait, const ActionSpec& spec, bool& value, bool labelled) {
        showFor(trait, buttonFor(session.addSwitch(spec, value), labelled));
    };

    showFor(Tool::Brush, makeSizeBox(session));
    option(Tool::Brush, {"paint.round", Toolbox::tr("Round Brush"), "ellipse_filled"}, options.round, false);
    option(Tool::FollowsHand, {"paint.pressure", Toolbox::tr("Follow the Pen's Pressure"), "pressure"},
           options.followsPressure, false);
    addOwnBrushControls(session, bar);
    showFor(Tool::Sprays,
            makeOptionBox(session, "spray_width", Toolbox::tr("Spray width"), options.sprayWidth, 2, largestBrush));
    for (QWidget* control : makeLetteringControls(session))
        showFor(Tool::Writes, control);
    option(Tool::Shades, {"paint.shading", Toolbox::tr("Shade Along the Selected Colours"), "shading", "D"},
           options.shades, false);
    showFor(Tool::Dithers, makePatternBox(session));
    option(Tool::PixelPerfect, {"paint.pixel_perfect", Toolbox::tr("Pixel Perfect"), "pixel_perfect", "P"},
           options.pixelPerfect, true);
    option(Tool::Filled, {"paint.filled", Toolbox::tr("Filled"), "rectangle_filled", "Shift+F"}, options.filled, true);
    option(Tool::Contiguous, {"paint.contiguous", Toolbox::tr("Connected Only"), "link"}, options.contiguous, true);
    if (session.easel.isSprite()) {
        showFor(Tool::MovesPoints, makePointList(session));
        for (QAction* action : addPointCommands(session))
            showFor(Tool::MovesPoints, buttonFor(action, false));
        option(Tool::AllFrames, {"paint.all_frames", Toolbox::tr("In All Frames"), "film"}, options.allFrames, true);
        for (QAction* action : addOriginCommands(session))
            showFor(Tool::MovesOrigin, buttonFor(action, true));
        for (QAction* action : addBoxCommands(session))
            showFor(Tool::ChangesBox, buttonFor(action, true));
        for (QAction* action : addBoxSwitches(session))
            showFor(Tool::ChangesBox, buttonFor(action, false));
    }
    for (QAction* action : transforms)
        showFor(Tool::Selects, buttonFor(action, false));
    option(Tool::Selects, {"paint.clean_rotation", Toolbox::tr("Clean Rotation"), "pixel_perfect"},
           options.cleanRotation, true);

    addStretch(bar);
    for (const Tool& tool : tools()) {
        if (tool.has(Tool::Views))
            bar->addAction(addToolCommand(session, tool));
    }
    bar->addSeparator();
    bar->addAction(session.addSwitch(
        {"paint.mirror_x", Toolbox::tr("Mirror Horizontally"), "mirror_x", "Shift+X", Menu::View, ViewGroup},
        options.symmetry.mirrorX));
    bar->addAction(session.addSwitch(
        {"paint.mirror_y", Toolbox::tr("Mirror Vertically"), "mirror_y", "Shift+Y", Menu::View, ViewGroup},
        options.symmetry.mirrorY));
    bar->addAction(session.addSwitch(
        {"paint.tiled", Toolbox::tr("Tiled View"), "tiled", "Shift+T", Menu::View, ViewGroup}, options.symmetry.wraps));
    bar->addAction(session.addSwitch({"paint.grid", Toolbox::tr("Pixel Grid"), "grid", "Ctrl+'", Menu::View, ViewGroup},
                                     options.showsGrid));
    // It keeps its height whichever controls it shows.
    bar->setMinimumHeight(bar->sizeHint().height());
    return bar;
}

} // namespace footlight::paint
