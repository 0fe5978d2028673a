#include "editor/stage/edits/walk_behind.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/stage/edits/json_values.h"
#include "engine/image/pixels.h"

#include "editor/stage/edits/scene_builder.h"
#include <bitset>

namespace footlight {
namespace {

/// The runs of pixels whose centres lie within an outline, each one row high.
std::vector<Rect> runsWithin(std::span<const Point> outline, Rect limit) {
    std::vector<Rect> runs;
    for (int y = limit.y; y < limit.bottom(); ++y) {
        std::vector<int> crossings;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Point a = outline[index];
            const Point b = outline[(index + 1) % outline.size()];
            if ((a.y <= y) != (b.y <= y))
                crossings.push_back(toPixel(a.x + (y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y) + 0.5));
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            if (const Rect run = Rect::between(crossings[index], y, crossings[index + 1], y + 1).intersected(limit);
                !run.empty())
                runs.push_back(run);
        }
    }
    return runs;
}

/// One that neither the cut-out nor a cycle uses, so that it can be the transparent one.
std::optional<int> spareIndex(const Image& image, std::span<const Rect> runs, std::span<const Cycle> cycles) {
    if (!image.indexed())
        return {};
    std::bitset<256> used;
    for (const Rect run : runs) {
        for (const std::uint8_t index : std::span(image.pixels).subspan(image.offsetOf(run.corner()), run.width))
            used.set(index);
    }
    for (int index = 0; index < 256; ++index) {
        const auto holdsIndex = [&](Cycle cycle) {
            return index >= std::min(cycle.from, cycle.to) && index <= std::max(cycle.from, cycle.to);
        };
        if (!used[index] && std::ranges::none_of(cycles, holdsIndex))
            return index;
    }
    return {};
}

} // namespace

Selection addWalkBehind(Edit& edit, const SceneLayout& layout, std::span<const Point> outline) {
    const BackgroundId id = layout.info().background;
    if (!id) {
        edit.refuse({"this scene has no background to cut from"_msg});
        return {};
    }
    const Item& background = layout.project().items(FileKind::Background)[id.index()];
    const Result<SharedImage> decoded = edit.document().image(background.path);
    const std::vector<Rect> runs = decoded ? runsWithin(outline, Rect::at({}, (*decoded)->size)) : std::vector<Rect>();
    if (runs.empty()) {
        edit.refuse(decoded ? Diagnostic{"the outline holds none of the background"_msg} : decoded.error());
        return {};
    }
    Rect bounds;
    for (const Rect run : runs)
        bounds = bounds.united(run);

    const std::optional<int> clear = spareIndex(**decoded, runs, layout.game().backgrounds[id.index()].sheet.cycles);
    const Image source = clear ? **decoded : toFullColor(**decoded);
    Image cutOut = blankImage(bounds.size(), source.palette);
    if (clear) {
        cutOut.palette.resize(std::max<std::size_t>(cutOut.palette.size(), *clear + 1));
        std::ranges::fill(cutOut.pixels, *clear);
    }
    cutOut.hasAlpha = !clear || source.hasAlpha;
    for (const Rect run : runs)
        copyPixels(source, run, cutOut, run.corner() - bounds.corner());

    const Point origin{bounds.width / 2, bounds.height};
    Json settings = Json::object();
    settings.set("origin", toJson(origin)).set("transparent", clear ? Json::ofNumber(*clear) : Json::null());
    if (clear && background.json()["cycles"])
        settings.set("cycles", background.json()["cycles"]);
    const std::string name = freeItemName(layout.project(), FileKind::Sprite, background.name + "_front");
    edit.writeImage(pathOf(FileKind::Sprite, name, ".png"), std::move(cutOut));
    edit.writeJson(pathOf(FileKind::Sprite, name, ".json"), settings);
    edit.set(layout.file(), {"sort"}, Json::ofText("y"));
    return {SceneBuilder(edit, layout)
                .addPlayer(name, Json::object().set("sprite", Json::ofText(name)), bounds.corner() + origin)};
}

} // namespace footlight
