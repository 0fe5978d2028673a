#include "editor/import/tags_and_slices.h"

#include "editor/formats/layered_artwork.h"
#include "engine/base/strings.h"
#include "engine/image/usual_origin.h"
#include "engine/project/packed_sheet.h"

namespace footlight::importing {
namespace {

using layers::Slice;
using layers::Tag;

/// The first that `is` one, or else a new one.
Slice& sliceFor(std::vector<Slice>& slices, Slice added, const std::function<bool(const Slice&)>& is) {
    const auto found =
        std::ranges::find_if(slices, [&](const Slice& slice) { return !slice.keys.empty() && is(slice); });
    return found != slices.end() ? *found : slices.emplace_back(std::move(added));
}

bool plays(const Tag& tag, const Animation& animation) {
    return tag.frames() == animation.frames && (tag.repeats == 0) == animation.loop;
}

bool hasOneCalled(std::span<const Animation> animations, std::string_view name) {
    return std::ranges::count(animations, trimmed(name), &Animation::name) > 0;
}

} // namespace

std::optional<Tag> tagOf(const Animation& animation) {
    if (animation.frames.empty())
        return std::nullopt;
    const auto [from, to] = std::ranges::minmax(animation.frames);
    const int steps = std::ssize(animation.frames);
    using enum Tag::Direction;
    for (const Tag::Direction direction : {Forward, Reverse, PingPong, ReversePingPong}) {
        const int passes = direction <= Reverse ? steps / (to - from + 1) : (steps - 1) / std::max(1, to - from);
        Tag tag{animation.name, from, to, direction, animation.loop ? 0 : std::clamp(passes, 1, 0xFFFF)};
        if (plays(tag, animation))
            return tag;
    }
    return std::nullopt;
}

int ticksOf(int milliseconds, double tickRate) {
    return static_cast<int>(std::max(1L, std::lround(milliseconds * tickRate / 1000)));
}

void followAnimations(layers::Stack& stack, std::span<const Animation> before, std::span<const Animation> after,
                      double tickRate) {
    std::vector<Tag>& tags = stack.tags;
    std::erase_if(tags,
                  [&](const Tag& tag) { return hasOneCalled(before, tag.name) && !hasOneCalled(after, tag.name); });
    for (const Animation& animation : after) {
        auto tag = std::ranges::find_if(tags, [&](const Tag& each) { return trimmed(each.name) == animation.name; });
        // It may have been renamed.
        if (tag == tags.end())
            tag = std::ranges::find_if(
                tags, [&](const Tag& each) { return !hasOneCalled(after, each.name) && plays(each, animation); });
        std::optional<Tag> wanted = tag != tags.end() && plays(*tag, animation) ? *tag : tagOf(animation);
        if (!wanted || wanted->to >= stack.frameCount()) {
            if (tag != tags.end())
                tags.erase(tag);
            continue;
        }
        if (tag == tags.end())
            tag = tags.emplace(tag);
        *tag = {animation.name,  wanted->from, wanted->to,   wanted->direction,
                wanted->repeats, tag->color,   tag->userData};
        for (std::size_t step = 0; step < animation.frames.size(); ++step) {
            int& milliseconds = stack.frames[animation.frames[step]].milliseconds;
            if (ticksOf(milliseconds, tickRate) != animation.ticks[step])
                milliseconds =
                    static_cast<int>(std::clamp(animation.ticks[step] * 1000 / tickRate + 0.5, 1.0, 65535.0));
        }
    }
}

void followGeometry(std::vector<Slice>& slices, const SpriteInfo& info) {
    const Rect frame = Rect::at({}, info.sheet.frameSize);
    const Geometry given = geometryIn(slices);
    if (!info.box.empty() && given.box.value_or(frame) != info.box)
        sliceFor(slices, {.name = "box", .keys = {{}}}, [](const Slice& slice) { return namesABox(slice.name); })
            .keys[0]
            .bounds = info.box;
    if (info.slices && given.middle != info.slices) {
        Slice::Key& key =
            sliceFor(slices, {.name = "panel", .hasCentre = true, .keys = {{0, frame}}}, &Slice::hasCentre).keys[0];
        key.centre = info.slices->moved(Point{} - key.bounds.corner());
    }
    if (geometryIn(slices).origin.value_or(usualOrigin(frame.size())) != info.sheet.origin) {
        Slice::Key& key =
            sliceFor(slices, {.name = "origin", .hasPivot = true, .keys = {{0, frame}}}, &Slice::hasPivot).keys[0];
        key.pivot = info.sheet.origin - key.bounds.corner();
    }
}

} // namespace footlight::importing
