#include "editor/paint/clipboard.h"
#include "editor/paint/image_commands.h"
#include "editor/paint/pixels/regions.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/tools/tool.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/image/pixels.h"

#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>

namespace footlight::paint {
namespace {

void takeSelectingTool(Session& session) {
    if (!session.toolbox.tool().has(Tool::Selects))
        session.toolbox.setTool(toolCalled("marquee"));
}

void copy(Session& session, bool merged = false) {
    QApplication::clipboard()->setMimeData(copySelection(session.easel, session.toolbox, merged).release());
}

void pasteClipboard(Session& session, const PixelCanvas& canvas) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (!data || !data->hasImage()) {
        session.studio.showError(Easel::tr("The clipboard holds no image."));
        return;
    }
    const QSize size = data->imageData().value<QImage>().size();
    if (const Result<Size> allowed = checkedImageSize(size.width(), size.height()); !allowed) {
        session.studio.showError(allowed.error());
        return;
    }
    const auto acceptsNearest = [&] {
        return QMessageBox::question(
                   session.workspace, Easel::tr("Paste"),
                   Easel::tr(
                       "This picture cannot hold all of the pasted colours. Use the nearest ones that it can?")) ==
               QMessageBox::Yes;
    };
    Easel& easel = session.easel;
    if (!paste(easel, session.toolbox, *data,
               toPixel(Box::of(canvas.visiblePixels().intersected(easel.bounds())).centre()), acceptsNearest))
        return;
    if (easel.marquee().mask)
        takeSelectingTool(session);
    const auto& lifted = easel.marquee().lifted;
    if (lifted && lifted->bounds().intersected(easel.bounds()) != lifted->bounds())
        session.studio.showStatus(
            Easel::tr("The pasted image is larger than the frame. Drag or scale it, or undo and enlarge the canvas."));
}

void makeBrush(Session& session) {
    constexpr int largestSide = 256;
    const SharedMask& mask = session.easel.marquee().mask;
    if (!mask || std::max(mask->bounds().width, mask->bounds().height) > largestSide) {
        session.easel.showError(
            Easel::tr("First select what the brush is to be, of up to %1 pixels a side.").arg(largestSide));
        takeSelectingTool(session);
        return;
    }
    const std::optional<Image> colors = selectedColors(session.easel, session.toolbox);
    OwnBrush brush = colors ? OwnBrush::of(*colors) : OwnBrush();
    if (brush.shape.empty()) {
        session.easel.showError(Easel::tr("Nothing is drawn in the selection, on this layer."));
        return;
    }
    session.toolbox.options.ownBrush = std::make_shared<const OwnBrush>(std::move(brush));
    session.easel.setMarquee({});
    session.toolbox.setTool(toolCalled("pencil"));
}

/// Without a selection, it selects what is drawn.
void offerHandles(Session& session) {
    Easel& easel = session.easel;
    Rect drawn;
    for (const CelArea& cel : easel.marquee().mask ? std::vector<CelArea>() : easel.selectedCels())
        drawn = drawn.united(drawnBounds(easel.originalPixels(cel), easel.bounds(), session.toolbox.blank(cel.layer)));
    if (!drawn.empty())
        easel.setMarquee({combined({}, Combine::Replace, rectangleRuns(drawn, true), easel.bounds())});
    if (easel.marquee().mask)
        takeSelectingTool(session);
    else
        easel.showError(Easel::tr("Nothing is drawn here to transform."));
}

void addEditCommands(Session& session, PixelCanvas& canvas) {
    Easel& easel = session.easel;
    const auto selects = [&easel] { return easel.marquee().mask != nullptr; };
    const auto selectAllBut = [&session, &easel](const SharedMask& mask) {
        const SharedMask all = combined({}, Combine::Replace, rectangleRuns(easel.bounds(), true), easel.bounds());
        easel.setMarquee({mask ? combined(all, Combine::Subtract, mask->runs(), easel.bounds()) : all});
        takeSelectingTool(session);
    };
    session.addCommand(specOf(Common::Cut), [&session] {
        copy(session);
        eraseSelection(session.easel, session.toolbox, Easel::tr("Cut"));
    });
    session.addCommand(specOf(Common::Copy), [&session] { copy(session); });
    session.addCommand(
        {"paint.copy_merged", Easel::tr("Copy Merged"), "", "Ctrl+Shift+C", Menu::Edit, specOf(Common::Copy).group},
        [&session] { copy(session, true); });
    session.addCommand(specOf(Common::Paste), [&session, &canvas] { pasteClipboard(session, canvas); });
    session.addCommand(
        specOf(Common::Delete), [&session] { eraseSelection(session.easel, session.toolbox, Easel::tr("Erase")); },
        selects, &canvas);
    session.addCommand(specOf(Common::SelectAll), [=] { selectAllBut({}); }, {}, &canvas);
    ActionSpec deselect = specOf(Common::Deselect);
    deselect.shortcuts = "Ctrl+D; " + deselect.shortcuts;
    session.addCommand(deselect, [&easel] { easel.setMarquee({}); }, selects);
    session.addCommand({"paint.invert", Easel::tr("Invert Selection"), "", "Ctrl+Shift+I", Menu::Edit, deselect.group},
                       [=, &easel] { selectAllBut(easel.marquee().mask); });
}

} // namespace

std::vector<QAction*> addSelectionCommands(Session& session, PixelCanvas& canvas) {
    addEditCommands(session, canvas);
    session.addCommand(
        {"paint.fill_selection", Easel::tr("Fill with the First Colour"), "fill", "F", Menu::Image, PaintingGroup},
        [&session] { fillSelection(session.easel, session.toolbox); });
    session.addCommand(
        {"paint.outline", Easel::tr("Outline with the First Colour"), "outline", "Shift+O", Menu::Image, PaintingGroup},
        [&session] { outlineSelection(session.easel, session.toolbox); });

    session.addCommand(
        {"paint.new_brush", Easel::tr("Make a Brush of the Selection"), "stamp", "Ctrl+B", Menu::Image, PaintingGroup},
        [&session] { makeBrush(session); });
    session.addCommand({"paint.transform", Easel::tr("Transform"), "scale", "Ctrl+T", Menu::Image, TransformGroup},
                       [&session] { offerHandles(session); });

    const auto transform = [&](ActionSpec spec, QTransform (*change)(Rect)) {
        spec.menu = Menu::Image;
        spec.group = TransformGroup;
        return session.addCommand(spec, [&session, label = spec.text, change] {
            transformSelection(session.easel, session.toolbox, label, change);
        });
    };
    return {
        transform({"paint.flip_x", Easel::tr("Flip Horizontally"), "flip_x", "Shift+H"},
                  [](Rect r) { return flipping(r, Qt::Horizontal); }),
        transform({"paint.flip_y", Easel::tr("Flip Vertically"), "flip_y", "Shift+V"},
                  [](Rect r) { return flipping(r, Qt::Vertical); }),
        transform({"paint.rotate_left", Easel::tr("Rotate Left"), "rotate", "Ctrl+["},
                  [](Rect r) { return turning(r, -90); }),
        transform({"paint.rotate_right", Easel::tr("Rotate Right"), "rotate_right", "Ctrl+]"},
                  [](Rect r) { return turning(r, 90); }),
    };
}

} // namespace footlight::paint
