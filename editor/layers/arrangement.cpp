#include "editor/layers/arrangement.h"

#include "editor/layers/compose.h"
#include "editor/layers/recoloring.h"
#include "engine/image/pixels.h"

#include <map>

namespace footlight::layers {
namespace {

/// Those that lie in no other chosen group.
std::vector<int> outermost(const Stack& stack, std::span<const int> chosen) {
    std::vector<int> roots;
    for (const int layer : chosen) {
        if (roots.empty() || layer >= stack.endOf(roots.back()))
            roots.push_back(layer);
    }
    return roots;
}

/// With their members, and with depths that count from each of them.
std::vector<Layer> copiesOf(const Stack& stack, std::span<const int> chosen) {
    std::vector<Layer> copies;
    for (const int root : outermost(stack, chosen)) {
        for (int layer = root, end = stack.endOf(root); layer < end; ++layer)
            copies.emplace_back(stack.layers[layer]).depth -= stack.layers[root].depth;
    }
    return copies;
}

void erase(Stack& stack, std::span<const int> chosen) {
    const std::vector<int> roots = outermost(stack, chosen);
    for (const int root : roots | std::views::reverse)
        stack.layers.erase(stack.layers.begin() + root, stack.layers.begin() + stack.endOf(root));
}

int placeOf(const Stack& stack, LayerId id) {
    return static_cast<int>(std::ranges::find(stack.layers, id, &Layer::id) - stack.layers.begin());
}

int insert(Stack& stack, std::vector<Layer> added, int target, Drop where) {
    const int depth = target < 0 ? 0 : stack.layers[target].depth + (where == Drop::Inside ? 1 : 0);
    const int place = target < 0 ? stack.layerCount() : where == Drop::Behind ? target : stack.endOf(target);
    for (Layer& layer : added)
        layer.depth += depth;
    stack.layers.insert(stack.layers.begin() + place, added.begin(), added.end());
    for (Layer& layer : stack.layers | std::views::drop(1))
        layer.isBackground = false;
    return place;
}

void giveNewIds(const Stack& stack, std::span<Layer> added) {
    int next = 0;
    for (const Layer& layer : stack.layers)
        next = std::max(next, static_cast<int>(layer.id) + 1);
    for (Layer& layer : added) {
        layer.id = LayerId{next++};
        layer.uuid.clear();
    }
}

void dropUnusedTilesets(Stack& stack, std::span<const Layer> gone) {
    std::erase_if(stack.tilesets, [&](const Tileset& tileset) {
        const auto uses = [&](const Layer& layer) {
            return layer.kind == Layer::Kind::Tilemap && layer.tileset == tileset.id;
        };
        // Aseprite finds a tileset by its place, so only the last can go.
        return &tileset == &stack.tilesets.back() && std::ranges::any_of(gone, uses) &&
               std::ranges::none_of(stack.layers, uses);
    });
}

/// What `part` shows in a frame, as a cel of `stack`.
Result<SharedCel> mergedCel(Stack& stack, const Stack& part, int frame) {
    Rect area = part.showsBackground() ? Rect::at({}, part.size) : Rect();
    for (const Layer& layer : part.layers) {
        if (const SharedCel cel = layer.cels.at(frame))
            area = area.united(cel->bounds());
    }
    if (area.empty())
        return nullptr;
    if (const Result<Size> size = checkedImageSize(area.width, area.height); !size)
        return fail(size.error());
    Image image = blankImage(area.size(), composesToIndices(part) ? part.palette : Palette());
    compose(part, frame, area, image, {});
    if (stack.indexed && !image.indexed() && !indexExactly(stack, image))
        return fail("the palette has no room for the colours that these layers make; convert to full colour first"_msg);
    return std::make_shared<const Cel>(
        Cel{CelImage::painted(nullptr, image, Rect::at({}, image.size), area.corner(), stack.clearIndex)});
}

} // namespace

int addLayer(Stack& stack, Layer layer, int above) {
    giveNewIds(stack, {&layer, 1});
    const bool goesInside = above >= 0 && stack.layers[above].isGroup();
    return insert(stack, {std::move(layer)}, above, goesInside ? Drop::Inside : Drop::InFront);
}

Result<> removeLayers(Stack& stack, std::span<const int> chosen) {
    const std::vector<Layer> gone = copiesOf(stack, chosen);
    erase(stack, chosen);
    dropUnusedTilesets(stack, gone);
    if (std::ranges::all_of(stack.layers, &Layer::isGroup))
        return fail("a picture needs at least one layer"_msg);
    return {};
}

int duplicateLayers(Stack& stack, std::span<const int> chosen, std::string_view suffix) {
    std::vector<Layer> copies = copiesOf(stack, chosen);
    giveNewIds(stack, copies);
    for (Layer& copy : copies)
        copy.name += copy.depth == 0 ? suffix : "";
    return insert(stack, std::move(copies), outermost(stack, chosen).back(), Drop::InFront);
}

int groupLayers(Stack& stack, std::span<const int> chosen, std::string name) {
    Layer group{.name = std::move(name), .kind = Layer::Kind::Group};
    giveNewIds(stack, {&group, 1});
    const int place = insert(stack, {group}, outermost(stack, chosen).back(), Drop::InFront);
    moveLayers(stack, chosen, place, Drop::Inside);
    return placeOf(stack, group.id);
}

void ungroup(Stack& stack, int group) {
    for (int layer = group + 1, end = stack.endOf(group); layer < end; ++layer) {
        Layer& member = stack.layers[layer];
        // What the group hid stays hidden.
        if (--member.depth == stack.layers[group].depth)
            member.visible &= stack.layers[group].visible;
    }
    stack.layers.erase(stack.layers.begin() + group);
}

int moveLayers(Stack& stack, std::span<const int> chosen, int target, Drop where) {
    if (std::ranges::any_of(chosen, [&](int layer) { return target >= layer && target < stack.endOf(layer); }))
        return chosen.front();
    const LayerId id = stack.layers[target].id;
    std::vector<Layer> moved = copiesOf(stack, chosen);
    erase(stack, chosen);
    return insert(stack, std::move(moved), placeOf(stack, id), where);
}

int stepLayer(Stack& stack, int layer, bool forward) {
    const int group = stack.groupOf(layer);
    const int depth = stack.layers[layer].depth;
    int neighbour = forward ? stack.endOf(layer) : layer - 1;
    while (!forward && neighbour >= 0 && stack.layers[neighbour].depth > depth)
        --neighbour;
    const Drop past = forward ? Drop::InFront : Drop::Behind;
    if (neighbour < 0 || neighbour == stack.layerCount() || stack.layers[neighbour].depth < depth)
        return group < 0 ? layer : moveLayers(stack, {&layer, 1}, group, past);
    if (!stack.layers[neighbour].isGroup())
        return moveLayers(stack, {&layer, 1}, neighbour, past);
    if (forward && stack.endOf(neighbour) > neighbour + 1)
        return moveLayers(stack, {&layer, 1}, neighbour + 1, Drop::Behind);
    return moveLayers(stack, {&layer, 1}, neighbour, Drop::Inside);
}

Result<int> mergeLayers(Stack& stack, std::span<const int> chosen) {
    const std::vector<int> roots = outermost(stack, chosen);
    for (std::size_t i = 1; i < roots.size(); ++i) {
        if (roots[i] != stack.endOf(roots[i - 1]) || stack.layers[roots[i]].depth != stack.layers[roots[0]].depth)
            return fail("only layers that lie next to each other in one group can be merged"_msg);
    }
    Stack part = stack;
    part.layers = copiesOf(stack, roots);
    std::vector<int> spared;
    for (int layer = 0; layer < part.layerCount(); ++layer) {
        if (!part.layers[layer].visible || part.layers[layer].isReference)
            spared.push_back(layer);
    }
    std::vector<Layer> kept = copiesOf(part, spared);
    erase(part, spared);
    if (std::ranges::all_of(part.layers, &Layer::isGroup))
        return fail("hidden layers and references are not merged"_msg);

    // The lowest layer's way of blending with what is behind goes on for all of them.
    Layer merged = part.layers[0];
    merged.kind = Layer::Kind::Pixels;
    merged.opacity = 255;
    part.layers[0].mode = BlendMode::Normal;
    std::map<std::vector<std::pair<const Cel*, int>>, SharedCel> known; // Frames that were linked throughout stay so.
    std::vector<Cels::Entry> entries;
    for (int frame = 0; frame < stack.frameCount(); ++frame) {
        std::vector<std::pair<const Cel*, int>> sources;
        for (const Layer& layer : part.layers) {
            const Cels::Entry* entry = layer.cels.find(frame);
            sources.emplace_back(entry ? entry->cel.get() : nullptr, entry ? entry->zIndex : 0);
        }
        const Result<SharedCel> cel = known.contains(sources) ? known[sources] : mergedCel(stack, part, frame);
        if (!cel)
            return fail(cel.error());
        if (*cel)
            entries.push_back({frame, known[sources] = *cel});
    }
    merged.cels = Cels(std::move(entries));
    kept.insert(kept.begin(), std::move(merged));
    const int depth = stack.layers[roots[0]].depth;
    for (Layer& layer : kept)
        layer.depth += depth;
    erase(stack, roots);
    stack.layers.insert(stack.layers.begin() + roots[0], kept.begin(), kept.end());
    for (Layer& layer : stack.layers | std::views::drop(1))
        layer.isBackground = false;
    dropUnusedTilesets(stack, part.layers);
    return roots[0];
}

void makeOrdinary(Stack& stack, int layer) {
    const Layer was = stack.layers[layer];
    if (was.kind != Layer::Kind::Tilemap)
        return;
    std::vector<int> frames;
    for (const Cels::Entry& entry : was.cels.entries())
        frames.push_back(entry.frame);
    changeCels(stack.layers[layer].cels, frames, [](Cel& cel) { cel.tilemap.reset(); });
    stack.layers[layer].kind = Layer::Kind::Pixels;
    dropUnusedTilesets(stack, {&was, 1});
}

std::vector<int> layersWithCels(const Stack& stack, std::span<const int> chosen) {
    std::vector<int> found;
    for (const int root : outermost(stack, chosen)) {
        for (int layer = root, end = stack.endOf(root); layer < end; ++layer) {
            if (!stack.layers[layer].isGroup())
                found.push_back(layer);
        }
    }
    return found;
}

void linkCels(Cels& cels, std::span<const int> frames) {
    const auto first = std::ranges::find_if(frames, [&](int frame) { return cels.find(frame) != nullptr; });
    if (first == frames.end())
        return;
    const SharedCel cel = cels.at(*first);
    for (const int frame : frames)
        cels.set(frame, cel);
}

void unlinkCels(Cels& cels, std::span<const int> frames) {
    for (const int frame : frames) {
        if (cels.isLinked(frame))
            cels.set(frame, std::make_shared<const Cel>(*cels.at(frame)));
    }
}

void changeCels(Cels& cels, std::span<const int> frames, const std::function<void(Cel&)>& change) {
    std::map<const Cel*, SharedCel> changed;
    for (const int frame : frames) {
        if (const SharedCel old = cels.at(frame); old && !changed.contains(old.get())) {
            Cel cel = *old;
            change(cel);
            changed[old.get()] = std::make_shared<const Cel>(std::move(cel));
        }
    }
    std::vector<Cels::Entry> entries(cels.entries().begin(), cels.entries().end());
    for (Cels::Entry& entry : entries) {
        if (const auto found = changed.find(entry.cel.get()); found != changed.end())
            entry.cel = found->second;
    }
    cels = Cels(std::move(entries));
}

Result<> moveCels(Stack& stack, std::span<const int> chosen, std::span<const int> frames, Point by, bool copy) {
    if (frames.front() + by.x < 0 || frames.back() + by.x >= stack.frameCount() || chosen.front() + by.y < 0 ||
        chosen.back() + by.y >= stack.layerCount())
        return fail("there is no room there for all of those cels"_msg);
    const Stack before = stack;
    for (const int layer : chosen) {
        const Layer& from = before.layers[layer];
        const Layer& to = before.layers[layer + by.y];
        if (before.isLocked(layer + by.y) || (!copy && before.isLocked(layer)))
            return fail("the layer is locked"_msg);
        if (from.kind != to.kind || from.tileset != to.tileset || from.isBackground != to.isBackground)
            return fail("cels of '%1' cannot go into '%2', which is of another kind"_msg(from.name, to.name));
        for (const int frame : copy || from.isBackground ? std::span<const int>() : frames)
            stack.layers[layer].cels.set(frame, nullptr);
    }
    for (const int layer : chosen) {
        std::map<SharedCel, SharedCel> copies; // Those that were linked to each other stay so.
        for (const int frame : frames) {
            SharedCel cel = before.layers[layer].cels.at(frame);
            if (cel && (copy || by.y != 0 || before.layers[layer].isBackground))
                cel = copies.try_emplace(cel, std::make_shared<const Cel>(*cel)).first->second;
            stack.layers[layer + by.y].cels.set(frame + by.x, cel);
        }
    }
    return {};
}

void reverseCels(Cels& cels, std::span<const int> frames) {
    const Cels before = cels;
    for (std::size_t i = 0; i < frames.size(); ++i)
        cels.set(frames[i], before.at(frames[frames.size() - 1 - i]));
}

void shift(Cel& cel, Point by) {
    cel.offset = cel.offset + by;
    if (cel.stretchedTo)
        cel.stretchedTo = cel.stretchedTo->moved({1.0 * by.x, 1.0 * by.y});
}

} // namespace footlight::layers
