#include "editor/paint/picture/picture.h"

#include "editor/document/edit.h"
#include "editor/document/sprite_json.h"
#include "editor/layers/sheets.h"
#include "engine/image/sheet_colors.h"
#include "engine/project/views.h"

#include <numeric>

namespace footlight::paint {
namespace {

Json toJson(Cycle cycle) {
    Json json = Json::object();
    json.set("from", Json::ofNumber(cycle.from));
    json.set("to", Json::ofNumber(cycle.to));
    json.set("ticks", Json::ofNumber(cycle.ticks));
    return json;
}

/// As a file would say it, with defaults left out.
Json toJson(const SpriteInfo& info) {
    const Sheet& sheet = info.sheet;
    Json json = Json::object();
    if (sheet.frameSize != sheet.imageSize)
        json.set("frame_size", numberList({sheet.frameSize.width, sheet.frameSize.height}));
    if (sheet.origin != Point{})
        json.set("origin", numberList({sheet.origin.x, sheet.origin.y}));
    if (info.box != Rect::at({}, sheet.frameSize))
        json.set("box", boxJson(info.box));
    if (info.round)
        json.set("round", Json::ofBoolean(true));
    if (Json points = pointsJson(info.points))
        json.set(SpriteView::pointsKey, std::move(points));
    if (Json key = colorKeyJson(sheet.transparent))
        json.set("transparent", std::move(key));
    Json animations = Json::object();
    for (const Animation& animation : info.animations)
        animations.set(animation.name, animationJson(animation));
    if (!animations.items.empty())
        json.set("animations", std::move(animations));
    Json cycles = Json::list();
    for (const Cycle cycle : sheet.cycles)
        cycles.items.push_back(toJson(cycle));
    if (!cycles.items.empty())
        json.set("cycles", std::move(cycles));
    return json;
}

/// Goes as deep as it can, so that notes and layout last.
void writeDifference(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& after) {
    if (sameValue(before, after))
        return;
    if (before.is(Json::Kind::Object) && after.is(Json::Kind::Object)) {
        for (const Json& member : before.items)
            writeDifference(edit, file, path / member.key, member, after[member.key]);
        for (const Json& member : after.items)
            if (!before[member.key])
                edit.set(file, path / member.key, member);
    } else if (before[0].is(Json::Kind::Object) && after.items.size() >= before.items.size()) {
        for (std::size_t i = 0; i < before.items.size(); ++i)
            writeDifference(edit, file, path / i, before[i], after[i]);
        for (const Json& item : after.items | std::views::drop(before.items.size()))
            edit.append(file, path, item);
    } else {
        edit.set(file, path, after);
    }
}

} // namespace

std::optional<Pixel> clearPixel(const Image& image, ColorKey key, bool allowsAlpha) {
    key = resolveKey(image, key);
    if (const int* index = std::get_if<int>(&key))
        return indexPixel(*index);
    if (image.indexed()) {
        const Palette palette = keyedPalette(image, key);
        const auto clear = std::ranges::find(palette, 0, &Color::a);
        return clear == palette.end() ? std::nullopt : std::optional(indexPixel(clear - palette.begin()));
    }
    if (const Color* color = std::get_if<Color>(&key))
        return pixelOf(*color);
    return allowsAlpha ? std::optional(Pixel{}) : std::nullopt;
}

Result<> ensureLayers(Picture& picture, bool canBeClear) {
    const Sheet& sheet = picture.info.sheet;
    if (picture.layers)
        return {};
    return layers::checkFilled(sheet.imageSize, sheet.frameSize).map([&] {
        picture.layers = layers::asOneLayer(picture.image, sheet, canBeClear);
    });
}

const Animation* findAnimation(const SpriteInfo& info, std::string_view name) {
    const auto found = std::ranges::find(info.animations, name, &Animation::name);
    return found == info.animations.end() ? nullptr : &*found;
}

void insertStep(Animation& animation, std::size_t step, int frame) {
    const int ticks = animation.ticks.empty() ? usualTicks : animation.ticks[step > 0 ? step - 1 : 0];
    animation.frames.insert(animation.frames.begin() + step, frame);
    animation.ticks.insert(animation.ticks.begin() + step, ticks);
    if (std::vector<std::optional<Rect>>& boxes = animation.stepBoxes; !boxes.empty())
        boxes.insert(boxes.begin() + step, std::optional(boxes[step > 0 ? step - 1 : 0]));
}

void removeStep(Animation& animation, std::size_t step) {
    animation.frames.erase(animation.frames.begin() + step);
    animation.ticks.erase(animation.ticks.begin() + step);
    if (!animation.stepBoxes.empty())
        animation.stepBoxes.erase(animation.stepBoxes.begin() + step);
}

void moveStep(Animation& animation, std::size_t from, std::size_t to) {
    const auto move = [&](auto& steps) {
        const auto step = steps[from];
        steps.erase(steps.begin() + from);
        steps.insert(steps.begin() + to, step);
    };
    move(animation.frames);
    move(animation.ticks);
    if (!animation.stepBoxes.empty())
        move(animation.stepBoxes);
}

std::size_t stepAt(const Animation& animation, long long tick) {
    tick %= std::max(1LL, std::accumulate(animation.ticks.begin(), animation.ticks.end(), 0LL));
    std::size_t step = 0;
    for (; step + 1 < animation.ticks.size() && tick >= animation.ticks[step]; ++step)
        tick -= animation.ticks[step];
    return step;
}

std::optional<int> neighbourOf(int frame, int offset, const Sheet& sheet, const Animation* animation) {
    const auto valid = [&](int other) {
        return other >= 0 && other < sheet.frameCount() ? std::optional(other) : std::nullopt;
    };
    if (!animation || std::ranges::count(animation->frames, frame) == 0)
        return valid(frame + offset);
    const std::vector<int>& frames = animation->frames;
    const std::ptrdiff_t step = std::ranges::find(frames, frame) - frames.begin() + offset;
    if (!animation->loop && (step < 0 || step >= std::ssize(frames)))
        return {};
    return valid(frames[(step + frames.size()) % frames.size()]);
}

int frameAt(const Sheet& sheet, Point pixel) {
    const int frame = pixel.y / sheet.frameSize.height * sheet.columns() + pixel.x / sheet.frameSize.width;
    return std::min(frame, sheet.frameCount() - 1);
}

void writeSettings(Edit& edit, std::string_view file, const SpriteInfo& before, const SpriteInfo& after) {
    Json was = toJson(before);
    const Json now = toJson(after);
    // A file may spell out a default, and that must not outlive the size that it was right for.
    if (before.sheet.frameSize != after.sheet.frameSize && edit.contains(file))
        for (const char* key : {"frame_size", "box"})
            if (const Json& written = edit.json(file)[key])
                was.set(key, written);
    writeDifference(edit, file, {}, was, now);
}

} // namespace footlight::paint
