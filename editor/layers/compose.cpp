#include "editor/layers/compose.h"

#include "engine/base/thread_storage.h"
#include "engine/image/pixels.h"

#include <bit>
#include <climits>
#include <cstring>

namespace footlight::layers {
namespace {

constexpr int side = CelImage::blockSide;
constexpr Color nothing{0, 0, 0, 0};

/// A cel, or a group that is blended as one.
struct Member {
    std::pair<int, int> order{};
    const Cel* cel = nullptr;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    std::vector<Member> inside{};

    bool isPlain() const { return mode == BlendMode::Normal && opacity == 255; }
    Rect bounds() const {
        Rect all = cel ? cel->bounds() : Rect();
        for (const Member& member : inside)
            all = all.united(member.bounds());
        return all;
    }
    friend bool operator==(const Member& a, const Member& b) {
        return a.cel == b.cel && a.mode == b.mode && a.opacity == b.opacity && a.inside == b.inside;
    }
};

/// What the layers from `first` up to `end` show in a frame, from back to front.
std::vector<Member> membersOf(const Stack& stack, int frame, int first, int end) {
    std::vector<Member> members;
    for (int index = first; index < end; ++index) {
        const Layer& layer = stack.layers[index];
        if (!layer.visible || layer.isReference) {
            index = stack.endOf(index) - 1;
        } else if (layer.isGroup() && stack.isolatesGroups) {
            const int after = stack.endOf(index);
            if (std::vector<Member> inside = membersOf(stack, frame, index + 1, after); !inside.empty())
                members.push_back({{index, 0}, nullptr, layer.mode, layer.opacity, std::move(inside)});
            index = after - 1;
        } else if (const Cels::Entry* entry = layer.cels.find(frame)) {
            // No z-index takes a cel behind the background, or the background in front of one.
            const int order = layer.isBackground ? INT_MIN : index + entry->zIndex;
            members.push_back(
                {{order, entry->zIndex}, entry->cel.get(), layer.mode, scaled(entry->cel->opacity, layer.opacity)});
        }
    }
    std::ranges::sort(members, {}, &Member::order);
    return members;
}

std::vector<Member> membersOf(const Stack& stack, int frame) {
    return membersOf(stack, frame, 0, stack.layerCount());
}

/// Calls `visit(block, from, to)` for each part of a cel within `area`. `to` counts from the corner of that.
template <typename Visit>
void forEachPart(const Cel& cel, Rect area, Visit visit) {
    const Rect within = area.moved(Point{} - cel.offset);
    cel.image->forEachPart(within,
                           [&](const Block& block, Rect part) { visit(block, part, part.corner() - within.corner()); });
}

/// Leaves out those that lie behind a solid block.
std::span<const Member> unhidden(std::span<const Member> members, Rect area) {
    for (std::size_t i = members.size(); i-- > 1;) {
        bool hides = false;
        if (members[i].cel && members[i].isPlain()) {
            forEachPart(*members[i].cel, area, [&](const Block& block, Rect part, Point) {
                hides |= block.cover == Block::Cover::Solid && part.size() == area.size();
            });
        }
        if (hides)
            return members.subspan(i);
    }
    return members;
}

void layIndices(std::span<const Member> members, Rect area, std::uint8_t clear, std::uint8_t* square) {
    for (const Member& member : unhidden(members, area)) {
        if (!member.cel) {
            layIndices(member.inside, area, clear, square);
            continue;
        }
        forEachPart(*member.cel, area, [&](const Block& block, Rect part, Point to) {
            for (int y = 0; y < part.height; ++y) {
                const std::uint8_t* in = block.at({part.x, part.y + y}, 1);
                std::uint8_t* out = square + (to.y + y) * side + to.x;
                for (int x = 0; x < part.width; ++x)
                    out[x] = in[x] == clear ? out[x] : in[x];
            }
        });
    }
}

void cutOutRow(const std::uint8_t* in, Color* out, int count) {
    for (int x = 0; x < count; ++x) {
        std::uint32_t top = 0;
        std::uint32_t back = 0;
        std::memcpy(&top, in + x * sizeof(Color), sizeof top);
        std::memcpy(&back, out + x, sizeof back);
        back = (top & std::bit_cast<std::uint32_t>(Color{})) != 0 ? top : back;
        std::memcpy(static_cast<void*>(out + x), &back, sizeof back);
    }
}

/// Pixel art has runs of one colour, which are blended once.
class Blender {
public:
    explicit Blender(const Member& member) : mode_(member.mode), opacity_(member.opacity) {}

    void blendRow(const std::uint8_t* in, Color* out, int count) {
        for (int x = 0; x < count && opacity_ > 0; ++x, in += sizeof(Color)) {
            if (in[3] == 0)
                continue;
            std::uint32_t top = 0;
            std::memcpy(&top, in, sizeof top);
            if (const auto back = std::bit_cast<std::uint32_t>(out[x]); top != top_ || back != back_) {
                top_ = top;
                back_ = back;
                result_ = blend(out[x], std::bit_cast<Color>(top), mode_, opacity_);
            }
            out[x] = result_;
        }
    }

private:
    BlendMode mode_;
    int opacity_;
    std::uint32_t top_ = 0;
    std::uint32_t back_ = 0;
    Color result_;
};

using Square = std::array<Color, side * side>;

const std::uint8_t* bytesOf(const Color* colors) {
    return reinterpret_cast<const std::uint8_t*>(colors);
}

/// `palette` is empty unless the cels are indexed.
void layCel(const Member& member, Rect area, std::span<const Color> palette, Square& square) {
    Blender blender(member);
    std::array<Color, side> looked;
    forEachPart(*member.cel, area, [&](const Block& block, Rect part, Point to) {
        const bool cutsOut = member.isPlain() && palette.empty() && block.cover != Block::Cover::Translucent;
        for (int y = 0; y < part.height; ++y) {
            const std::uint8_t* in = block.at({part.x, part.y + y}, palette.empty() ? sizeof(Color) : 1);
            Color* out = &square[(to.y + y) * side + to.x];
            if (!palette.empty()) {
                std::transform(in, in + part.width, looked.begin(), [&](std::uint8_t i) { return palette[i]; });
                in = bytesOf(looked.data());
            }
            if (cutsOut)
                cutOutRow(in, out, part.width);
            else
                blender.blendRow(in, out, part.width);
        }
    });
}

void layColors(std::span<const Member> members, Rect area, std::span<const Color> palette, Square& square) {
    for (const Member& member : palette.empty() ? unhidden(members, area) : members) {
        if (member.cel) {
            layCel(member, area, palette, square);
            continue;
        }
        const auto apart = std::make_unique<Square>();
        apart->fill(nothing);
        layColors(member.inside, area, palette, *apart);
        Blender blender(member);
        for (int y = 0; y < area.height; ++y)
            blender.blendRow(bytesOf(&(*apart)[y * side]), &square[y * side], area.width);
    }
}

const Palette& paletteAt(const Stack& stack, int frame) {
    return stack.frames[frame].palette ? *stack.frames[frame].palette : stack.palette;
}

/// Frames may still have palettes of their own.
bool blendsNothing(const Stack& stack) {
    int shown = 0;
    for (int index = 0; index < stack.layerCount(); ++index) {
        const Layer& layer = stack.layers[index];
        if (!layer.visible || layer.isReference) {
            index = stack.endOf(index) - 1;
            continue;
        }
        const auto isFaint = [](const Cels::Entry& entry) { return entry.cel->opacity < 255; };
        if (layer.mode != BlendMode::Normal || layer.opacity < 255 ||
            std::ranges::any_of(layer.cels.entries(), isFaint))
            return false;
        shown += layer.isGroup() ? 0 : 1;
    }
    Indices translucent;
    for (int index = 0; index < std::ssize(stack.palette); ++index)
        translucent[index] = index != stack.clearIndex && stack.palette[index].a < 255;
    return shown < 2 || translucent.none() || (translucent & stack.usedIndices()).none();
}

} // namespace

bool composesToIndices(const Stack& stack) {
    return stack.indexed && blendsNothing(stack) &&
           std::ranges::none_of(stack.frames, [](const FrameFacts& frame) { return frame.palette != nullptr; });
}

void compose(const Stack& stack, int frame, Rect area, Image& target, Point corner) {
    const std::vector<Member> members = membersOf(stack, frame);
    Palette palette;
    Color base = nothing;
    if (stack.indexed && !target.indexed()) {
        palette = paletteAt(stack, frame);
        palette.resize(Indices().size(), nothing);
        const Color behind = std::exchange(palette[stack.clearIndex], nothing);
        base = stack.showsBackground() ? behind : nothing;
    }
    // A square at a time, which stays in the processor's cache while every layer goes over it.
    thread_local auto& square = keptForThread<Square>();
    auto* const bytes = reinterpret_cast<std::uint8_t*>(square.data());
    const std::size_t step = target.bytesPerPixel();
    for (int top = area.y & -side; top < area.bottom(); top += side) {
        for (int left = area.x & -side; left < area.right(); left += side) {
            const Rect part = area.intersected({left, top, side, side});
            if (target.indexed()) {
                std::memset(bytes, stack.clearIndex, part.height * side);
                layIndices(members, part, stack.clearIndex, bytes);
            } else {
                std::fill_n(square.begin(), part.height * side, base);
                layColors(members, part, palette, square);
            }
            for (int y = 0; y < part.height; ++y)
                std::memcpy(&target.pixels[target.offsetOf(corner + Point{part.x, part.y + y} - area.corner())],
                            bytes + y * side * step, part.width * step);
        }
    }
}

Image composed(const Stack& stack, int frame) {
    Palette palette = stack.indexed && blendsNothing(stack) ? paletteAt(stack, frame) : Palette();
    if (!palette.empty() && !stack.showsBackground())
        palette[stack.clearIndex].a = 0;
    Image image = blankImage(stack.size, std::move(palette));
    compose(stack, frame, Rect::at({}, stack.size), image, {});
    image.hasAlpha = usesAlpha(image);
    return image;
}

Rect differingArea(const Stack& before, const Stack& after, int frame) {
    const Rect whole = Rect::at({}, after.size);
    if (before.indexed && before.showsBackground() != after.showsBackground())
        return whole;
    const std::vector<Member> was = membersOf(before, frame);
    const std::vector<Member> is = membersOf(after, frame);
    const auto [wasFirst, isFirst] = std::ranges::mismatch(was, is);
    const auto [wasLast, isLast] =
        std::mismatch(was.rbegin(), std::reverse_iterator(wasFirst), is.rbegin(), std::reverse_iterator(isFirst));
    Rect area;
    for (const auto& members : {std::span(wasFirst, wasLast.base()), std::span(isFirst, isLast.base())}) {
        for (const Member& member : members)
            area = area.united(member.bounds());
    }
    return area.intersected(whole);
}

} // namespace footlight::layers
