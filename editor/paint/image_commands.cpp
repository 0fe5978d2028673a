#include "editor/paint/image_commands.h"

#include "editor/document/animation_frames.h"
#include "editor/document/document.h"
#include "editor/document/frame_uses.h"
#include "editor/layers/recoloring.h"
#include "editor/layers/sheets.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/widgets/hue_dialog.h"
#include "editor/paint/widgets/reduce_dialog.h"
#include "editor/paint/widgets/size_dialog.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

namespace footlight::paint {
namespace {

void reframeAll(Session& session, const QString& label, Rect window) {
    session.easel.changePicture(label, [window, blank = session.toolbox.blank(0)](Picture& picture) {
        return reframe(picture, window, blank);
    });
}

void resizeCanvas(Session& session) {
    SizeDialog dialog(session.workspace, Easel::tr("Canvas Size"),
                      Easel::tr("Adds room around every frame, or cuts some off. Pixels keep their size."),
                      session.easel.sheet().frameSize);
    dialog.offerAnchor();
    if (dialog.exec())
        reframeAll(session, Easel::tr("Resize canvas"), dialog.chosenWindow());
}

void scaleImage(Session& session) {
    SizeDialog dialog(session.workspace, Easel::tr("Scale Image"), Easel::tr("Stretches every frame to this size."),
                      session.easel.sheet().frameSize);
    dialog.offerProportions();
    if (dialog.exec())
        session.easel.changePicture(Easel::tr("Scale image"), [size = dialog.chosenSize()](Picture& picture) {
            return scaleFrames(picture, size);
        });
}

/// Frame 0 stays at the corner, and is what a player shows unless it says otherwise.
std::vector<Place> usesLostBySlicing(const Session& session, Size frameSize) {
    const Sheet& sheet = session.easel.sheet();
    if (sheet.frameCount() <= 1 || sheet.frameSize == frameSize)
        return {};
    const Project& project = session.studio.document().project();
    const Item& sprite = *session.easel.item().in(project);
    const auto moves = [](int frame) { return frame > 0; };
    const FrameUses uses(project, sprite);
    std::vector<Place> places = AnimationFrames(sprite).placesOf(moves);
    std::ranges::copy(uses.placesOf(moves), std::back_inserter(places));
    std::ranges::copy(uses.doubts(), std::back_inserter(places));
    return places;
}

void sliceSheet(Session& session) {
    const Sheet& sheet = session.easel.sheet();
    SizeDialog dialog(session.workspace, Easel::tr("Slice into Frames"),
                      Easel::tr("Cuts the sheet of %1×%2 pixels into frames of this size. No pixel changes.")
                          .arg(sheet.imageSize.width)
                          .arg(sheet.imageSize.height),
                      sheet.frameSize);
    if (!dialog.exec())
        return;
    const DoubtfulUses doubts(session.studio, toQt(session.easel.item().name),
                              usesLostBySlicing(session, dialog.chosenSize()));
    if (doubts.confirm(session.workspace,
                       Easel::tr("Each frame number will mean another picture. These name frames:")) &&
        session.easel.changePicture(Easel::tr("Slice into frames"),
                                    [size = dialog.chosenSize()](Picture& picture) { return slice(picture, size); }))
        doubts.listAfterEdit();
}

void trim(Session& session) {
    const Rect drawn = drawnInAnyFrame(session.easel.flat(), session.easel.sheet(), session.toolbox.flatBlank());
    if (drawn.empty())
        session.studio.showError(Easel::tr("Nothing is drawn, so nothing would be left."));
    else
        reframeAll(session, Easel::tr("Trim"), drawn);
}

void changeColors(Session& session, const QString& label, const std::function<void(Picture&)>& change) {
    Easel& easel = session.easel;
    const bool erased =
        easel.clear() && colorOf(easel.image(), *easel.clear()) == session.toolbox.swatch(ColorWell::Secondary).color;
    const Color first = session.toolbox.swatch(ColorWell::Primary).color;
    easel.changePicture(label, [&](Picture& picture) {
        change(picture);
        picture.leavesItsPalette = true;
        return Result<>();
    });
    session.toolbox.setColor(ColorWell::Primary, first);
    if (erased && easel.clear())
        session.toolbox.setPixel(ColorWell::Secondary, *easel.clear());
}

/// Those whose pixels are reduced together. The others take the nearest of their colours.
std::vector<int> paintedLayers(const layers::Stack& stack, Size sheet) {
    std::vector<int> found;
    for (int layer = stack.layerCount(); layer-- > 0;) {
        if (stack.layers[layer].kind == layers::Layer::Kind::Pixels && !stack.layers[layer].isReference)
            found.push_back(layer);
    }
    return checkedImageSize(sheet.width, sheet.height * std::ssize(found)) ? found : std::vector<int>();
}

/// The sheets of some layers in full colour, one below another.
Image oneBelowAnother(layers::Stack stack, const Sheet& sheet, std::span<const int> chosen) {
    layers::makeFullColor(stack);
    const Size size = sheet.imageSize;
    Image image = stack.clearImage({size.width, size.height * static_cast<int>(chosen.size())});
    for (int i = 0; i < std::ssize(chosen); ++i)
        layers::readLayer(stack, chosen[i], sheet, Rect::at({}, size), image, {0, i * size.height});
    return image;
}

void reduce(Session& session) {
    const Easel& easel = session.easel;
    const Sheet sheet = easel.sheet();
    const GameFiles before = session.studio.document().files();
    const std::vector<int> chosen =
        easel.layers() ? paintedLayers(*easel.layers(), sheet.imageSize) : std::vector<int>();
    const Reduction how{.keepsClear = easel.isSprite() || easel.layers(), .keepsTranslucent = easel.isPng()};
    ReduceDialog dialog(session.workspace,
                        {chosen.empty() ? easel.flat() : oneBelowAnother(*easel.layers(), sheet, chosen), easel.info()},
                        how);
    if (!dialog.exec() || before != session.studio.document().files())
        return;
    changeColors(session, Easel::tr("Reduce colours"), [&](Picture& picture) {
        const Image& reduced = dialog.reduced();
        picture.image = cropped(reduced, Rect::at({}, sheet.imageSize));
        picture.info.sheet.transparent = easel.isSprite() ? ColorKey(0) : ColorKey();
        picture.info.sheet.cycles.clear();
        if (!picture.layers)
            return;
        const Palette shown = keyedPalette(reduced, 0);
        layers::makeIndexed(*picture.layers, reduced.palette, 0,
                            [&](Color color) { return nearestColor(shown, color); });
        for (int i = 0; i < std::ssize(chosen); ++i)
            layers::paintLayer(*picture.layers, chosen[i], sheet, Rect::at({}, sheet.imageSize), reduced,
                               {0, i * sheet.imageSize.height});
    });
}

} // namespace

void addImageCommands(Session& session) {
    Easel& easel = session.easel;
    const auto add = [&](ActionSpec spec, Group group, void (*run)(Session&), std::function<bool()> enabled = {}) {
        spec.menu = Menu::Image;
        spec.group = group;
        session.addCommand(spec, [&session, run] { run(session); }, std::move(enabled));
    };
    add({"paint.canvas_size", Easel::tr("Canvas Size…"), "", "C"}, SizeGroup, resizeCanvas);
    add({"paint.scale_image", Easel::tr("Scale Image…"), "scale", "Ctrl+Alt+I"}, SizeGroup, scaleImage);
    add(
        {"paint.crop", Easel::tr("Crop to Selection"), "crop", "Shift+C"}, SizeGroup,
        [](Session& s) { reframeAll(s, Easel::tr("Crop"), s.easel.marquee().mask->bounds()); },
        [&easel] { return easel.marquee().mask && !easel.showsWholeSheet(); });
    add({"paint.trim", Easel::tr("Trim Empty Edges")}, SizeGroup, trim);
    if (easel.isSprite())
        add({"paint.slice", Easel::tr("Slice into Frames…"), "tile_grid"}, SizeGroup, sliceSheet);
    add({"paint.hue", Easel::tr("Hue and Saturation…"), "", "Ctrl+U"}, ColorGroup,
        [](Session& s) { HueDialog(s).exec(); });
    add({"paint.reduce", Easel::tr("Reduce Colours…"), "palette"}, ColorGroup, reduce);
    add(
        {"paint.full_color", Easel::tr("Convert to Full Colour")}, ColorGroup,
        [](Session& s) { changeColors(s, Easel::tr("Convert to full colour"), makeFullColor); },
        [&easel] { return easel.image().indexed(); });
}

} // namespace footlight::paint
