#include "editor/paint/easel.h"

#include "editor/document/document.h"
#include "editor/layers/arrangement.h"
#include "editor/layers/sheets.h"
#include "editor/paint/picture/palette_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/cues/tiles/tile_set.h"
#include "engine/image/sheet_colors.h"

namespace footlight::paint {
namespace {

using layers::Layer;
using layers::Stack;

/// Those that are less than `count`, and `current`, in rising order.
std::vector<int> tidied(std::vector<int> chosen, int current, int count) {
    chosen.push_back(current);
    std::erase_if(chosen, [count](int each) { return each < 0 || each >= count; });
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

/// -1 if it is gone.
int placeOf(const Stack& stack, layers::LayerId id) {
    const auto found = std::ranges::find(stack.layers, id, &Layer::id);
    return found == stack.layers.end() ? -1 : static_cast<int>(found - stack.layers.begin());
}

int frontLayerToPaint(const Stack& stack) {
    for (int layer = stack.layerCount(); layer-- > 0;) {
        const Layer& each = stack.layers[layer];
        if (each.kind == Layer::Kind::Pixels && !each.isReference && stack.isShown(layer) && !stack.isLocked(layer))
            return layer;
    }
    return stack.layerCount() - 1;
}

} // namespace

void Lifted::transform(const QTransform& change) {
    for (Cutout& cutout : cutouts)
        cutout.placement *= change;
}

Easel::Easel(Studio& studio, ItemRef item)
    : studio_(studio), item_(std::move(item)), stored_(studio.document(), item_) {
    findSelectedLayers(nullptr, false);
    readLayerImage();
    if (!info().animations.empty())
        animation_ = info().animations.front().name;
    connect(&studio_.document(), &Document::changed, this, &Easel::follow);
}

std::span<const Layer> Easel::layerList() const {
    static const std::array<Layer, 2> only{Layer{.name = std::string(layers::firstLayerName)},
                                           Layer{.name = std::string(layers::backgroundName), .isBackground = true}};
    if (const Stack* stack = layers())
        return stack->layers;
    return {&only[clear() ? 0 : 1], 1};
}

std::optional<Pixel> Easel::clear(int layer) const {
    const Stack* stack = layers();
    if (!stack)
        return clearPixel(image(), sheet().transparent, allowsAlpha());
    if (stack->layers[layer].isBackground)
        return std::nullopt;
    return stack->indexed ? indexPixel(stack->clearIndex) : Pixel{};
}

Palette Easel::shownPalette() const {
    Palette palette = keyedPalette(image(), sheet().transparent);
    if (const std::optional<Pixel> pixel = clear(); pixel && !palette.empty())
        palette[indexOf(*pixel)].a = 0;
    return palette;
}

std::size_t Easel::paletteLength() const {
    return paint::paletteLength(image(), sheet(), layers());
}

bool Easel::allowsAlpha() const {
    if (const Stack* stack = layers())
        return stack->indexed ? isPng() && isSprite() : !stack->layers[layer_].isBackground;
    return isPng() ? isSprite() || image().hasAlpha : !image().indexed() && image().hasAlpha;
}

void Easel::setFrame(int frame) {
    selectFrames(std::ranges::binary_search(selectedFrames_, frame) ? selectedFrames_ : std::vector<int>(), frame);
}

void Easel::stepFrame(int offset) {
    selectFrames({}, (frame_ + offset + sheet().frameCount()) % sheet().frameCount());
}

bool Easel::selectsAllLayers() const {
    const Stack* stack = layers();
    return !stack || std::ssize(layers::layersWithCels(*stack, selectedLayers_)) ==
                         stack->layerCount() - std::ranges::count_if(stack->layers, &Layer::isGroup);
}

void Easel::selectFrames(std::vector<int> frames, int current) {
    current = std::clamp(current, 0, sheet().frameCount() - 1);
    frames = tidied(std::move(frames), current, sheet().frameCount());
    if (current == frame_ && frames == selectedFrames_)
        return;
    endFloating();
    frame_ = current;
    selectedFrames_ = std::move(frames);
    emit changed();
}

void Easel::selectLayers(std::vector<int> chosen, int current) {
    finishGesture();
    const int count = std::ssize(layerList());
    current = std::clamp(current, 0, count - 1);
    chosen = tidied(std::move(chosen), current, count);
    if (current == layer_ && chosen == selectedLayers_)
        return;
    endFloating();
    selectedLayers_ = std::move(chosen);
    if (std::exchange(layer_, current) != current)
        readLayerImage();
    emit changed();
}

void Easel::endFloating() {
    finishGesture();
    anchorCutout();
}

std::vector<CelArea> Easel::selectedCels() const {
    return celsIn(selectedFrames_);
}

std::vector<CelArea> Easel::celsIn(std::span<const int> frames) const {
    const Stack* stack = layers();
    std::vector<CelArea> cels;
    for (const int layer : stack ? layers::layersWithCels(*stack, selectedLayers_) : selectedLayers_) {
        if (!whyNotPaintable(layer).isEmpty())
            continue;
        std::set<layers::SharedCel> seen;
        for (const int frame : wholeSheet_ ? std::span(&frame_, 1) : frames) {
            const layers::SharedCel cel = layerList()[layer].cels.at(frame);
            if (!cel || seen.insert(cel).second)
                cels.push_back({layer, wholeSheet_ ? area() : sheet().frameRect(frame)});
        }
    }
    return cels;
}

QString Easel::whyNotPaintable(int layer) const {
    const Stack* stack = layers();
    if (!stack)
        return {};
    const Layer& it = stack->layers[layer];
    const QString why = !stack->isShown(layer)   ? tr("“%1” is hidden. Show it to paint on it.")
                        : stack->isLocked(layer) ? tr("“%1” is locked.")
                        : it.isGroup()           ? tr("“%1” is a group. Choose a layer in it to paint on.")
                        : it.isReference         ? tr("“%1” is a reference, which is only for tracing.")
                        : it.kind == Layer::Kind::Tilemap
                            ? tr("“%1” is a tilemap. Make it an ordinary layer, in its menu, to paint on it.")
                            : QString();
    return why.isEmpty() ? why : why.arg(toQt(it.name));
}

void Easel::showError(const QString& why) const {
    studio_.showError(why);
}

void Easel::showWholeSheet(bool whole) {
    finishGesture();
    setMarquee({});
    wholeSheet_ = whole;
    emit changed();
}

void Easel::setAnimation(std::string name) {
    animation_ = std::move(name);
    emit changed();
}

std::optional<std::size_t> Easel::step() const {
    if (!animation())
        return {};
    const std::vector<int>& frames = animation()->frames;
    if (step_ < frames.size() && frames[step_] == frame_)
        return step_;
    const auto first = std::ranges::find(frames, frame_);
    return first == frames.end() ? std::nullopt : std::optional<std::size_t>(first - frames.begin());
}

void Easel::setStep(std::size_t step) {
    finishGesture();
    step_ = step;
    if (const int frame = animation()->frames[step]; frame != frame_)
        setFrame(frame);
    else
        emit changed();
}

void Easel::setMarquee(Marquee marquee) {
    marquee_ = std::move(marquee);
    emit marqueeChanged();
}

void Easel::anchorCutout() {
    if (marquee_.lifted)
        setMarquee({combined(marquee_.mask, Combine::Add, {}, bounds())});
}

void Easel::follow(const Change& change) {
    const FileChange* pixels = change.find(stored_.path());
    const bool layered = change.find(stored_.layerPath()) != nullptr;
    const bool reshaped = change.find(settingsPath()) || (pixels && pixels->kind != FileChange::Kind::Pixels) ||
                          ((fault() || change.cause == Change::Cause::Reload) && change.addsOrRemoves());
    // A stroke that is made elsewhere, such as on the stage, is read once it has ended.
    const bool isOthersStroke = change.cause == Change::Cause::Preview && !edit_ && !inOwnChange_ && !reshaped;
    if ((!pixels && !layered && !reshaped) || (isPainting() && inOwnChange_) || isOthersStroke)
        return;
    const Size size = area().size();
    const layers::SharedStack before = stored_.layers();
    const std::optional<Layer> current = before ? std::optional(before->layers[layer_]) : std::nullopt;
    const bool isOwn = inOwnChange_ && change.cause == Change::Cause::Edit && layered;
    const bool undone = change.cause == Change::Cause::Undo || change.cause == Change::Cause::Redo;
    stored_.read(isOwn);
    frame_ = std::min(frame_, sheet().frameCount() - 1);
    findSelectedLayers(before.get(), undone);
    const Stack* now = stored_.layers().get();
    // Made tiles are painted anew as an edit is committed.
    if (isOwn && now && paintedLayer_ && std::ranges::none_of(TileSet::of(info()).tiles, &Tile::made))
        image_ = paintedLayer_;
    else if (!now || !current || reshaped || now->palette != before->palette || now->indexed != before->indexed ||
             now->layers[layer_].cels != current->cels)
        readLayerImage();

    // After an undo, floating pixels are no longer where the marquee is.
    const bool foreign = (pixels || layered) && !inOwnChange_;
    if (area().size() != size || (foreign && marquee_.lifted && change.cause != Change::Cause::Edit))
        setMarquee({});
    else if (foreign)
        anchorCutout();

    if (undone && !reshaped && pixels && !pixels->dirty.empty() && pixels->dirty.intersected(area()).empty())
        frame_ = frameAt(sheet(), pixels->dirty.corner());
    if (!std::ranges::binary_search(selectedFrames_, frame_))
        selectedFrames_.clear();
    selectedFrames_ = tidied(selectedFrames_, frame_, sheet().frameCount());
    emit changed();
}

void Easel::findSelectedLayers(const Stack* before, bool revealsChange) {
    const Stack* now = stored_.layers().get();
    if (!now || !before) {
        layer_ = now ? frontLayerToPaint(*now) : 0;
        selectedLayers_ = {layer_};
        return;
    }
    for (int& layer : selectedLayers_)
        layer = placeOf(*now, before->layers[layer].id);
    const int found = placeOf(*now, before->layers[layer_].id);
    layer_ = found >= 0 ? found : std::clamp(layer_ - 1, 0, now->layerCount() - 1);
    std::vector<int> repainted;
    for (int layer = 0; revealsChange && layer < std::min(now->layerCount(), before->layerCount()); ++layer) {
        if (now->layers[layer].id == before->layers[layer].id && now->layers[layer].cels != before->layers[layer].cels)
            repainted.push_back(layer);
    }
    if (repainted.size() == 1 && !std::ranges::binary_search(selectedLayers_, repainted[0])) {
        layer_ = repainted[0];
        selectedLayers_.clear();
    }
    selectedLayers_ = tidied(selectedLayers_, layer_, now->layerCount());
}

void Easel::readLayerImage() {
    const layers::SharedStack& stack = stored_.layers();
    image_ = !stack ? stored_.flat()
                    : std::make_shared<const Image>(
                          layers::layerImage(*stack, layer_, sheet(), Rect::at({}, sheet().imageSize)));
}

} // namespace footlight::paint
