#include "editor/import/tags_and_slices.h"

#include "engine/base/strings.h"

namespace footlight::importing {
namespace {

using layers::Slice;
using layers::Tag;

bool givesOrigin(const Slice& slice) {
    return slice.hasPivot && !slice.keys.empty();
}

bool givesBox(const Slice& slice) {
    const std::string name = foldCase(slice.name);
    return !slice.keys.empty() && (name == "box" || name == "hitbox" || name == "collision");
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
        const Tag tag{animation.name, from, to, direction, animation.loop ? 0 : std::clamp(passes, 1, 0xFFFF)};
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

std::optional<Point> originIn(std::span<const Slice> slices) {
    const auto found = std::ranges::find_if(slices, givesOrigin);
    return found == slices.end() ? std::nullopt : std::optional(found->keys[0].bounds.corner() + found->keys[0].pivot);
}

std::optional<Rect> boxIn(std::span<const Slice> slices) {
    const auto found = std::ranges::find_if(slices, givesBox);
    return found == slices.end() || found->keys[0].bounds.empty() ? std::nullopt : std::optional(found->keys[0].bounds);
}

void followGeometry(std::vector<Slice>& slices, const SpriteInfo& info) {
    const Rect frame = Rect::at({}, info.sheet.frameSize);
    if (!info.box.empty() && boxIn(slices).value_or(frame) != info.box) {
        auto slice = std::ranges::find_if(slices, givesBox);
        if (slice == slices.end())
            slice = slices.insert(slice, {.name = "box", .keys = {{}}});
        slice->keys[0].bounds = info.box;
    }
    if (originIn(slices) != info.sheet.origin) {
        auto slice = std::ranges::find_if(slices, givesOrigin);
        if (slice == slices.end())
            slice = slices.insert(slice, {.name = "origin", .hasPivot = true, .keys = {{0, frame}}});
        slice->keys[0].pivot = info.sheet.origin - slice->keys[0].bounds.corner();
    }
}

} // namespace footlight::importing
