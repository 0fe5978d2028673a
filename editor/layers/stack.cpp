#include "editor/layers/stack.h"

#include "engine/base/limits.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace footlight::layers {
namespace {

constexpr int colorProfileChunk = 0x2007;
constexpr std::size_t plainProfileBytes = 16;

bool isPlainLayer(const Layer& layer, Size frame) {
    std::set<const Cel*> seen;
    const auto isPlainCel = [&](const Cels::Entry& entry) {
        const Rect bounds = entry.cel->bounds();
        return entry.cel->opacity == 255 && entry.cel->userData.empty() && seen.insert(entry.cel.get()).second &&
               (bounds.empty() || bounds.intersected(Rect::at({}, frame)) == bounds);
    };
    return layer.kind == Layer::Kind::Pixels && layer.visible && !layer.locked && !layer.isReference &&
           layer.opacity == 255 && layer.mode == BlendMode::Normal && layer.userData.empty() &&
           (layer.name.empty() || layer.name == firstLayerName || layer.name == backgroundName) &&
           std::ranges::all_of(layer.cels.entries(), isPlainCel);
}

bool fitsAFile(Rect bounds) {
    return std::max({std::abs(bounds.x), std::abs(bounds.y)}) <= INT16_MAX &&
           std::max(bounds.width, bounds.height) <= UINT16_MAX;
}

} // namespace

Cels::Cels(std::vector<Entry> entries) : entries_(std::make_shared<const std::vector<Entry>>(std::move(entries))) {}

std::span<const Cels::Entry> Cels::entries() const {
    if (!entries_)
        return {};
    return *entries_;
}

const Cels::Entry* Cels::find(int frame) const {
    const auto all = entries();
    const auto found = std::ranges::lower_bound(all, frame, {}, &Entry::frame);
    return found != all.end() && found->frame == frame ? &*found : nullptr;
}

SharedCel Cels::at(int frame) const {
    const Entry* entry = find(frame);
    return entry ? entry->cel : nullptr;
}

bool Cels::isLinked(int frame) const {
    const SharedCel cel = at(frame);
    return cel &&
           std::ranges::any_of(entries(), [&](const Entry& entry) { return entry.cel == cel && entry.frame != frame; });
}

void Cels::set(int frame, SharedCel cel) {
    std::vector<Entry> all(entries().begin(), entries().end());
    auto place = std::ranges::lower_bound(all, frame, {}, &Entry::frame);
    if (place == all.end() || place->frame != frame)
        place = all.insert(place, {frame});
    if (cel)
        place->cel = std::move(cel);
    else
        all.erase(place);
    *this = Cels(std::move(all));
}

bool operator==(const Cels& a, const Cels& b) {
    return a.entries_ == b.entries_ || std::ranges::equal(a.entries(), b.entries());
}

const Slice::Key* Slice::keyAt(int frame) const {
    const auto after = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return after == keys.begin() ? nullptr : &*std::prev(after);
}

int Stack::groupOf(int layer) const {
    if (layers[layer].depth == 0)
        return -1;
    int group = layer;
    while (layers[group].depth >= layers[layer].depth)
        --group;
    return group;
}

int Stack::endOf(int layer) const {
    int end = layer + 1;
    while (end < layerCount() && layers[end].depth > layers[layer].depth)
        ++end;
    return end;
}

bool Stack::isShown(int layer) const {
    return layer < 0 || (layers[layer].visible && isShown(groupOf(layer)));
}

bool Stack::isLocked(int layer) const {
    return layer >= 0 && (layers[layer].locked || isLocked(groupOf(layer)));
}

Image Stack::clearImage(Size imageSize) const {
    if (!indexed)
        return {imageSize, {}, Bytes(imageSize.area() * sizeof(Color)), true};
    const bool translucent = std::ranges::any_of(palette, [](Color color) { return color.a < 255; });
    return {imageSize, palette, Bytes(imageSize.area(), clearIndex), translucent};
}

Indices Stack::usedIndices() const {
    Indices used;
    for (const Layer& layer : layers) {
        for (const Cels::Entry& entry : layer.cels.entries()) {
            for (const SharedBlock& block : entry.cel->image->blocks())
                used |= block->indices;
        }
    }
    return used;
}

bool Stack::isPlain() const {
    const auto isPlainProfile = [](const OtherChunk& chunk) {
        return chunk.type == colorProfileChunk && chunk.body->size() <= plainProfileBytes;
    };
    return layers.size() == 1 && isPlainLayer(layers[0], size) && slices.empty() && tilesets.empty() &&
           userData.empty() && std::ranges::all_of(otherChunks, isPlainProfile);
}

Result<> checkLimits(const Stack& stack) {
    // Linked cels let a small file ask for any amount of drawing.
    constexpr long long mostBlendedPixels = 16 * limits::imagePixels;
    constexpr long long mostPlaces = 1 << 24;
    if (stack.frameCount() > UINT16_MAX || stack.layerCount() > UINT16_MAX ||
        1LL * stack.frameCount() * stack.layerCount() > mostPlaces)
        return fail("%1 layers in %2 frames are too many"_msg(stack.layerCount(), stack.frameCount()));
    const Rect frame = Rect::at({}, stack.size);
    long long blended = 0;
    long long stored = 0;
    std::unordered_set<const Cel*> seen;
    for (const Layer& layer : stack.layers) {
        if (layer.depth > deepestGroup)
            return fail("groups cannot lie more than %1 deep"_msg(deepestGroup));
        if (layer.isGroup() && stack.isolatesGroups)
            blended += stack.size.area() * stack.frameCount();
        for (const Cels::Entry& entry : layer.cels.entries()) {
            const Rect bounds = layer.isBackground ? frame.united(entry.cel->bounds()) : entry.cel->bounds();
            if (!fitsAFile(bounds))
                return fail("a cel of '%1' lies too far outside the picture"_msg(layer.name));
            blended += bounds.intersected(frame).size().area();
            stored += seen.insert(entry.cel.get()).second ? bounds.size().area() : 0;
        }
    }
    if (blended > mostBlendedPixels)
        return fail("the layers hold more than %1 pixels in all; merge some of them"_msg(mostBlendedPixels));
    if (stored * (stack.indexed ? 1 : sizeof(Color)) > limits::packageBytes)
        return fail("the layers unpack to more than the limit of %1 MiB"_msg(limits::packageBytes >> 20));
    return {};
}

std::size_t bytesBeyond(const Stack& stack, const Stack* other) {
    // Lists of cels, cels and blocks that are known to be held already.
    std::unordered_set<const void*> known;
    const auto count = [&](const Stack& counted, const Stack* skipped) {
        std::size_t bytes = sizeof(Stack) + std::span(counted.frames).size_bytes() +
                            std::span(counted.layers).size_bytes() + std::span(counted.palette).size_bytes();
        for (const Layer& layer : counted.layers) {
            const auto entries = layer.cels.entries();
            const auto sharesCels = [&](const Layer& twin) { return twin.cels.entries().data() == entries.data(); };
            if (skipped && std::ranges::any_of(skipped->layers, sharesCels))
                continue;
            bytes += entries.size_bytes();
            for (const Cels::Entry& entry : entries) {
                if (!known.insert(entry.cel->image.get()).second)
                    continue;
                bytes += sizeof(Cel) + 2 * entry.cel->image->blocks().size_bytes();
                for (const SharedBlock& block : entry.cel->image->blocks())
                    bytes += known.insert(block.get()).second ? sizeof(Block) + block->pixels.size() : 0;
            }
        }
        return bytes;
    };
    if (other)
        count(*other, &stack);
    return count(stack, other);
}

} // namespace footlight::layers
