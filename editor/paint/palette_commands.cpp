#include "editor/paint/palette_commands.h"

#include "editor/import/picture_files.h"
#include "editor/paint/picture/shared_palette.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/widgets/sharing_dialog.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/sheet_colors.h"

#include <QInputDialog>
#include <numeric>

namespace footlight::paint {
namespace {

constexpr int usualRampLength = 5;

} // namespace

PaletteCommands::PaletteCommands(Session& session, std::function<std::vector<int>()> selected)
    : session_(session), easel_(session.easel), toolbox_(session.toolbox), selected_(std::move(selected)) {
    const auto indexed = [this] { return easel_.image().indexed(); };
    const auto command = [&](const char* id, const QString& text, const char* icon, std::function<void()> run,
                             std::function<bool()> enabled) {
        return session.addCommand({QString("paint.") + id, text, icon}, std::move(run), std::move(enabled));
    };
    forToolBar = {
        command(
            "add_color", tr("Add the First Colour to the Palette"), "add",
            [this] { add(tr("Add colour"), {toolbox_.swatch(ColorWell::Primary).color}); }, indexed),
        command(
            "transparent", tr("Make the First Colour Transparent, or Solid Again"), "eye_off",
            [this] { toggleTransparent(); },
            [this] {
                return easel_.isSprite() &&
                       (!easel_.image().indexed() || toolbox_.swatch(ColorWell::Primary).index >= 0);
            }),
        command(
            "add_cycle", tr("Cycle the Selected Colours"), "loop", [this] { addCycle(); }, indexed),
    };
    forMenu = {
        command(
            "ramp", tr("Add a Ramp from the First Colour to the Second…"), "", [this] { addRamp(); }, indexed),
        command(
            "blend", tr("Blend Between the Selected Colours"), "", [this] { blend(); }, indexed),
        nullptr,
        command(
            "sort_brightness", tr("Sort Colours by Brightness"), "", [this] { sort(ColorOrder::Brightness); }, indexed),
        command(
            "sort_hue", tr("Sort Colours by Hue"), "", [this] { sort(ColorOrder::Hue); }, indexed),
        nullptr,
        command(
            "remove_colors", tr("Remove the Selected Colours"), "delete", [this] { removeUnused(selected_()); },
            indexed),
        command(
            "remove_unused", tr("Remove All Unused Colours"), "", [this] { removeUnused(allEntries()); }, indexed),
        nullptr,
        command(
            "load_palette", tr("Replace the Palette from a File…"), "open", [this] { load(); }, indexed),
        command(
            "merge_palette", tr("Add Colours from a File…"), "", [this] { merge(); }, indexed),
        command(
            "share_palette", tr("Share the Palette with Other Pictures…"), "link", [this] { share(); }, indexed),
        command("save_palette", tr("Save the Palette…"), "save", [this] { save(); }, {}),
    };
    removeCycle = command(
        "remove_cycle", tr("Remove Cycle"), "delete",
        [this] {
            easel_.changeSettings(tr("Remove cycle"), [this](SpriteInfo& info) {
                info.sheet.cycles.erase(info.sheet.cycles.begin() + currentCycle());
            });
        },
        [this] { return currentCycle() >= 0; });
}

int PaletteCommands::currentCycle() const {
    const std::vector<Cycle>& cycles = easel_.sheet().cycles;
    const int index = toolbox_.swatch(ColorWell::Primary).index;
    const auto found =
        std::ranges::find_if(cycles, [&](Cycle cycle) { return index >= cycle.from && index <= cycle.to; });
    return cycles.empty() ? -1 : found == cycles.end() ? 0 : static_cast<int>(found - cycles.begin());
}

std::vector<int> PaletteCommands::allEntries() const {
    std::vector<int> entries(easel_.paletteLength());
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

bool PaletteCommands::selectsRange(std::size_t atLeast) const {
    const std::vector<int> entries = selected_();
    const bool isRange = entries.size() >= atLeast && entries.back() - entries.front() + 1 == std::ssize(entries);
    if (!isRange)
        session_.studio.showError(
            tr("First select %1 or more neighbouring colours: click one, and Shift-click another.").arg(atLeast));
    return isRange;
}

void PaletteCommands::move(int from, int to) {
    if (easel_.image().indexed() &&
        easel_.changePicture(tr("Move colour"), [=](Picture& picture) { return moveColor(picture, from, to); }))
        toolbox_.setPixel(ColorWell::Primary, indexPixel(to));
}

void PaletteCommands::add(const QString& label, const Palette& colors) {
    std::optional<std::size_t> first;
    const bool added = easel_.changePicture(label, [&](Picture& picture) -> Result<> {
        first = addColors(picture.image, picture.info.sheet, colors, easel_.layers());
        return first ? Result<>() : fail("a palette holds 256 colours; remove some first"_msg);
    });
    if (added)
        toolbox_.setPixel(ColorWell::Primary, indexPixel(*first));
}

void PaletteCommands::addRamp() {
    bool accepted = false;
    const int count = QInputDialog::getInt(session_.workspace, tr("Add a Ramp"), tr("Colours, both ends included:"),
                                           usualRampLength, 2, fullPalette, 1, &accepted);
    if (accepted)
        add(tr("Add ramp"),
            ramp(toolbox_.swatch(ColorWell::Primary).color, toolbox_.swatch(ColorWell::Secondary).color, count));
}

void PaletteCommands::blend() {
    if (!selectsRange(3))
        return;
    easel_.changePicture(tr("Blend colours"), [entries = selected_()](Picture& picture) {
        const Palette& palette = picture.image.palette;
        recolor(picture, entries.front(), ramp(palette[entries.front()], palette[entries.back()], std::ssize(entries)));
        return Result<>();
    });
}

void PaletteCommands::sort(ColorOrder order) {
    const std::vector<int> entries = selected_().size() > 1 ? selected_() : allEntries();
    easel_.changePicture(tr("Sort colours"), [&](Picture& picture) { return sortColors(picture, entries, order); });
}

void PaletteCommands::removeUnused(const std::vector<int>& entries) {
    const layers::Indices shared = entriesOfSharers(session_.studio.document(), easel_.item());
    easel_.changePicture(tr("Remove colours"),
                         [&](Picture& picture) { return removeUnusedColors(picture, entries, shared); });
}

void PaletteCommands::share() {
    SharingDialog dialog(session_);
    if (!dialog.exec() || easel_.fault() || !easel_.image().indexed())
        return;
    Edit edit(session_.studio.document(), tr("Share palette"));
    sharePalette(edit, easel_.item(), dialog.chosen());
    static_cast<void>(edit.commit());
}

void PaletteCommands::load() {
    const auto palette = importing::askForPalette(session_.studio, session_.workspace);
    if (!palette || !easel_.image().indexed())
        return;
    easel_.changePicture(tr("Replace palette"), [&](Picture& picture) {
        replacePalette(picture, *palette);
        return Result<>();
    });
}

void PaletteCommands::merge() {
    const auto colors = importing::askForPalette(session_.studio, session_.workspace);
    if (!colors || !easel_.image().indexed())
        return;
    const Palette known = easel_.shownPalette();
    Palette missing;
    for (const Color color : *colors)
        if (const Color solid = Color::fromRgb(color.rgb());
            std::ranges::count(known, solid) + std::ranges::count(missing, solid) == 0)
            missing.push_back(solid);
    if (missing.empty())
        session_.studio.showStatus(tr("The palette already has all of those colours."));
    else
        add(tr("Add colours"), missing);
}

void PaletteCommands::save() {
    const Image& image = easel_.image().indexed() ? easel_.image() : easel_.flat();
    std::optional<Palette> palette = image.indexed() ? image.palette : colorsIn(image, fullPalette);
    if (image.indexed())
        palette->resize(easel_.paletteLength());
    if (palette && !palette->empty())
        importing::savePaletteAs(session_.studio, session_.workspace, *palette, easel_.item().name);
    else
        session_.studio.showError(tr("A palette has from 1 to 256 colours, and this picture does not."));
}

void PaletteCommands::toggleTransparent() {
    if (const layers::Stack* stack = easel_.layers(); stack && stack->indexed && !stack->showsBackground()) {
        easel_.showError(tr("In these layers it is entry %1 that is transparent.").arg(stack->clearIndex));
        return;
    }
    const Swatch swatch = toolbox_.swatch(ColorWell::Primary);
    const ColorKey byColor = Color::fromRgb(swatch.color.rgb());
    const ColorKey wanted = easel_.image().indexed() ? ColorKey(swatch.index) : byColor;
    const ColorKey now = resolveKey(easel_.image(), easel_.sheet().transparent);
    easel_.changeSettings(tr("Choose transparent colour"), [&](SpriteInfo& info) {
        info.sheet.transparent = now == wanted || now == byColor ? ColorKey() : wanted;
    });
}

void PaletteCommands::addCycle() {
    if (!selectsRange(2))
        return;
    Cycle added{selected_().front(), selected_().back(), usualTicks};
    const auto overlaps = [added](Cycle cycle) { return cycle.from <= added.to && added.from <= cycle.to; };
    const bool done = easel_.changeSettings(tr("Cycle colours"), [&](SpriteInfo& info) {
        std::vector<Cycle>& cycles = info.sheet.cycles;
        if (const auto replaced = std::ranges::find_if(cycles, overlaps); replaced != cycles.end())
            added.ticks = replaced->ticks;
        std::erase_if(cycles, overlaps);
        cycles.push_back(added);
    });
    session_.play->setChecked(done);
}

} // namespace footlight::paint
