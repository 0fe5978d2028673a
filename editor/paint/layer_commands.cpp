#include "editor/paint/layer_commands.h"

#include "editor/import/picture_files.h"
#include "editor/layers/recoloring.h"
#include "editor/paint/pixels/reduce.h"
#include "editor/paint/tools/floating.h"
#include "editor/paint/widgets/controls.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "engine/image/pixels.h"

#include <QInputDialog>
#include <numeric>

namespace footlight::paint {
namespace {

using layers::Layer;
using layers::Stack;

std::vector<int> upTo(int count) {
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// In the stack's own colours, and stretched to fit the frame if it is larger.
layers::SharedCel referenceCel(const Stack& stack, const Image& picture) {
    const Image colors = toFullColor(picture);
    Stack alone{.size = colors.size, .layers = {{}}, .frames = {{}}};
    layers::Cel cel{layers::CelImage::painted(nullptr, colors, Rect::at({}, colors.size), {}, 0)};
    alone.layers[0].cels.set(0, std::make_shared<const layers::Cel>(cel));
    if (stack.indexed) {
        Palette solid = stack.palette;
        solid[stack.clearIndex].a = 0;
        layers::makeIndexed(alone, stack.palette, stack.clearIndex, [&](Color c) { return nearestColor(solid, c); });
        cel = *alone.layers[0].cels.at(0);
    }
    const double fit =
        std::min(1.0 * stack.size.width / colors.size.width, 1.0 * stack.size.height / colors.size.height);
    if (const Box box = Box::of(cel.bounds()); fit < 1)
        cel.stretchedTo = {box.left * fit, box.top * fit, box.right * fit, box.bottom * fit};
    return std::make_shared<const layers::Cel>(std::move(cel));
}

} // namespace

LayerCommands::LayerCommands(Session& session) : session_(session), easel_(session.easel) {
    addLayerCommands();
    addCelCommands();
}

void LayerCommands::addLayerCommands() {
    int group = 0;
    const auto command = [&](const char* id, const QString& text, const char* icon, const char* keys,
                             std::function<void()> run, std::function<bool()> enabled = {}) {
        return forMenu.emplace_back(session_.addCommand({QString("paint.") + id, text, icon, keys, Menu::Layer, group},
                                                        std::move(run), std::move(enabled)));
    };
    const auto part = [&] {
        ++group;
        forMenu.push_back(nullptr);
    };
    const auto step = [this](const QString& label, std::function<Result<int>(Stack&, std::span<const int>)> apply) {
        return [this, label, apply = std::move(apply)] {
            easel_.changeLayers(label, [&](Stack& stack) { return apply(stack, easel_.selectedLayers()); });
        };
    };
    const auto several = [this] { return easel_.layerList().size() > 1; };

    forToolBar.push_back(command("add_layer", tr("New Layer"), "add", "Shift+N", [this] { add(); }));
    command("add_reference", tr("New Reference Layer from a File…"), "", "", [this] { addReference(); });
    command("duplicate_layer", tr("Duplicate Layer"), "duplicate", "Ctrl+J",
            step(tr("Duplicate layer"), [](Stack& stack, std::span<const int> chosen) {
                return layers::duplicateLayers(stack, chosen, tr(" copy").toStdString());
            }));
    forToolBar.push_back(command("delete_layer", tr("Delete Layer"), "delete", "",
                                 step(tr("Delete layer"),
                                      [](Stack& stack, std::span<const int> chosen) {
                                          return layers::removeLayers(stack, chosen).map([&] {
                                              return std::max(0, chosen.front() - 1);
                                          });
                                      }),
                                 several));
    command("rename_layer", tr("Rename Layer…"), "rename", "Shift+F2", [this] { rename(); });
    part();
    command("layer_visible", tr("Show or Hide Layer"), "eye", "",
            [this] { toggleVisible(easel_.selectedLayers(), easel_.layer()); });
    command("layer_locked", tr("Lock or Unlock Layer"), "lock", "",
            [this] { toggleLocked(easel_.selectedLayers(), easel_.layer()); });
    command(
        "layer_alone", tr("Show This Layer Alone, or All Again"), "", "", [this] { showAlone(easel_.layer()); },
        several);
    command(
        "make_reference", tr("Make It a Reference"), "", "",
        [this] {
            change(tr("Make a reference"), {easel_.layer()}, [](Layer& layer) {
                layer.isReference = true;
                layer.isBackground = false;
            });
        },
        [this] { return current().kind == Layer::Kind::Pixels && !current().isReference; });
    command(
        "make_ordinary", tr("Make It an Ordinary Layer"), "", "", [this] { makeOrdinary(); },
        [this] {
            return easel_.layers() &&
                   (current().isReference || current().isBackground || current().kind == Layer::Kind::Tilemap);
        });
    part();
    for (const bool forward : {true, false})
        command(forward ? "raise_layer" : "lower_layer", forward ? tr("Move Layer Up") : tr("Move Layer Down"),
                forward ? "raise" : "lower", forward ? "Ctrl+Shift+Up" : "Ctrl+Shift+Down",
                step(tr("Move layer"),
                     [this, forward](Stack& stack, auto) { return layers::stepLayer(stack, easel_.layer(), forward); }),
                several);
    command("group_layers", tr("Group Layers"), "folder", "Alt+Shift+N",
            step(tr("Group layers"), [this](Stack& stack, std::span<const int> chosen) {
                return layers::groupLayers(stack, chosen, freeName(tr("Group %1")));
            }));
    command("ungroup", tr("Ungroup"), "", "",
            step(tr("Ungroup"),
                 [this](Stack& stack, auto) {
                     layers::ungroup(stack, easel_.layer());
                     return std::min(easel_.layer(), stack.layerCount() - 1);
                 }),
            [this] { return current().isGroup(); });
    part();
    command("merge_down", tr("Merge Down"), "", "", [this] { mergeDown(); }, several);
    command(
        "flatten", tr("Flatten Visible Layers"), "", "",
        [this] { merge(tr("Flatten"), upTo(std::ssize(easel_.layerList()))); }, several);
}

void LayerCommands::addCelCommands() {
    constexpr int celGroup = 10;
    const auto command = [&](const char* id, const QString& text, const char* icon, std::function<void()> run,
                             std::function<bool()> enabled) {
        forCels.push_back(session_.addCommand(
            {QString("paint.") + id, text, icon, "", easel_.isSprite() ? Menu::Frame : Menu::Layer, celGroup},
            std::move(run), std::move(enabled)));
    };
    const auto anySelected = [this](const auto& holds) {
        return std::ranges::any_of(easel_.selectedLayers(), [&](int layer) {
            return std::ranges::any_of(easel_.selectedFrames(),
                                       [&](int frame) { return holds(easel_.layerList()[layer].cels, frame); });
        });
    };
    if (easel_.isSprite()) {
        command(
            "link_cels", tr("Link Cels"), "link", [this] { changeCels(tr("Link cels"), layers::linkCels); },
            [this] { return easel_.selectedFrames().size() > 1; });
        command(
            "unlink_cels", tr("Unlink Cels"), "", [this] { changeCels(tr("Unlink cels"), layers::unlinkCels); },
            [=] { return anySelected([](const layers::Cels& cels, int frame) { return cels.isLinked(frame); }); });
    }
    command("clear_cels", tr("Clear Cels"), "eraser",
            [this] {
                if (!easel_.layers() || current().isBackground) {
                    easel_.setMarquee({});
                    eraseSelection(easel_, session_.toolbox, tr("Clear cels"));
                    return;
                }
                changeCels(tr("Clear cels"), [](layers::Cels& cels, std::span<const int> frames) {
                    for (const int frame : frames)
                        cels.set(frame, nullptr);
                });
            },
            {});
    command(
        "cel_opacity", tr("Cel Opacity…"), "", [this] { setCelOpacity(); }, [this] { return !current().isBackground; });
}

std::string LayerCommands::freeName(const QString& pattern) const {
    for (int number = 1;; ++number) {
        std::string name = pattern.arg(number).toStdString();
        // The first layer has its English name in every language.
        const bool isFirstsTwin = number == 1 && pattern == tr("Layer %1") && !easel_.layerList()[0].isBackground;
        if (!isFirstsTwin && std::ranges::count(easel_.layerList(), name, &Layer::name) == 0)
            return name;
    }
}

void LayerCommands::change(const QString& label, const std::vector<int>& chosen,
                           const std::function<void(Layer&)>& apply, const QString& mergeKey) {
    easel_.changeLayers(
        label,
        [&](Stack& stack) {
            for (const int index : chosen) {
                Layer& layer = stack.layers[index];
                apply(layer);
                const bool blends = layer.opacity < 255 || layer.mode != layers::BlendMode::Normal;
                stack.isolatesGroups |= blends && layer.isGroup();
                layer.isBackground &= !blends;
            }
            return easel_.layer();
        },
        mergeKey);
}

void LayerCommands::toggleVisible(const std::vector<int>& chosen, int first) {
    const bool visible = !easel_.layerList()[first].visible;
    change(visible ? tr("Show layer") : tr("Hide layer"), chosen, [=](Layer& layer) { layer.visible = visible; });
}

void LayerCommands::toggleLocked(const std::vector<int>& chosen, int first) {
    const bool locked = !easel_.layerList()[first].locked;
    change(locked ? tr("Lock layer") : tr("Unlock layer"), chosen, [=](Layer& layer) { layer.locked = locked; });
}

void LayerCommands::showAlone(int alone) {
    easel_.changeLayers(tr("Show layer alone"), [&](Stack& stack) {
        std::vector<layers::LayerId> hidden;
        for (int index = 0; index < stack.layerCount(); ++index) {
            Layer& layer = stack.layers[index];
            const bool holdsIt = index <= alone && alone < stack.endOf(index);
            if (holdsIt)
                layer.visible = true;
            else if ((index < alone || index >= stack.endOf(alone)) && std::exchange(layer.visible, false))
                hidden.push_back(layer.id);
        }
        // With nothing left to hide, those come back that were hidden this way, or else all of them.
        for (Layer& layer : stack.layers)
            layer.visible |=
                hidden.empty() && (hiddenForSolo_.empty() || std::ranges::count(hiddenForSolo_, layer.id) > 0);
        hiddenForSolo_ = std::move(hidden);
        return easel_.layer();
    });
}

void LayerCommands::add() {
    const Layer layer{.name = freeName(tr("Layer %1"))};
    easel_.changeLayers(tr("New layer"), [&](Stack& stack) { return layers::addLayer(stack, layer, easel_.layer()); });
}

void LayerCommands::addReference() {
    const std::optional<Image> picture = importing::askForPicture(session_.studio, session_.workspace);
    if (!picture)
        return;
    easel_.changeLayers(tr("New reference layer"), [&](Stack& stack) {
        const layers::LayerId painted = stack.layers[easel_.layer()].id;
        Layer layer{.name = freeName(tr("Reference %1")), .isReference = true, .opacity = 128};
        std::vector<layers::Cels::Entry> entries;
        const layers::SharedCel cel = referenceCel(stack, *picture);
        for (const int frame : upTo(stack.frameCount()))
            entries.push_back({frame, cel});
        layer.cels = layers::Cels(std::move(entries));
        // Behind the drawing, unless a background would hide it there.
        const int place = layers::addLayer(stack, std::move(layer), -1);
        if (!stack.layers[0].isBackground)
            layers::moveLayers(stack, {&place, 1}, 0, layers::Drop::Behind);
        return static_cast<int>(std::ranges::find(stack.layers, painted, &Layer::id) - stack.layers.begin());
    });
}

void LayerCommands::rename() {
    const std::string name = QInputDialog::getText(session_.workspace, tr("Rename Layer"), tr("Name:"),
                                                   QLineEdit::Normal, toQt(current().name))
                                 .trimmed()
                                 .toStdString();
    if (!name.empty())
        change(tr("Rename layer"), {easel_.layer()}, [&](Layer& layer) { layer.name = name; });
}

void LayerCommands::move(int target, layers::Drop where) {
    easel_.changeLayers(tr("Move layer"), [&](Stack& stack) {
        return layers::moveLayers(stack, easel_.selectedLayers(), target, where);
    });
}

void LayerCommands::merge(const QString& label, const std::vector<int>& chosen) {
    int merged = 0;
    const bool done = easel_.changePicture(label, [&](Picture& picture) {
        return layers::mergeLayers(*picture.layers, chosen).map([&](int place) { merged = place; });
    });
    if (done)
        easel_.selectLayers({}, merged);
}

/// Several selected layers are merged with each other, and so are the members of a group.
void LayerCommands::mergeDown() {
    std::vector<int> chosen = easel_.selectedLayers();
    if (chosen.size() == 1 && !current().isGroup()) {
        int below = chosen[0] - 1;
        while (below >= 0 && easel_.layerList()[below].depth > current().depth)
            --below;
        if (below < 0 || easel_.layerList()[below].depth < current().depth) {
            easel_.showError(tr("There is no layer below “%1” to merge it with.").arg(toQt(current().name)));
            return;
        }
        chosen.insert(chosen.begin(), below);
    }
    for (const int layer : layers::layersWithCels(*easel_.layers(), chosen)) {
        if (easel_.layers()->isLocked(layer) || (!current().isGroup() && !easel_.layers()->isShown(layer))) {
            easel_.showError(easel_.whyNotPaintable(layer));
            return;
        }
    }
    merge(tr("Merge layers"), chosen);
}

void LayerCommands::makeOrdinary() {
    easel_.changeLayers(tr("Make an ordinary layer"), [this](Stack& stack) {
        layers::makeOrdinary(stack, easel_.layer());
        Layer& layer = stack.layers[easel_.layer()];
        layer.isReference = layer.isBackground = false;
        layers::changeCels(layer.cels, upTo(stack.frameCount()), [](layers::Cel& cel) { cel.stretchedTo.reset(); });
        return easel_.layer();
    });
}

void LayerCommands::changeCels(const QString& label,
                               const std::function<void(layers::Cels&, std::span<const int>)>& apply) {
    easel_.changeLayers(label, [&](Stack& stack) -> Result<int> {
        std::vector<int> chosen = layers::layersWithCels(stack, easel_.selectedLayers());
        if (std::erase_if(chosen, [&](int layer) { return stack.isLocked(layer); }) > 0 && chosen.empty())
            return fail("the layer is locked"_msg);
        for (const int layer : chosen)
            apply(stack.layers[layer].cels, easel_.selectedFrames());
        return easel_.layer();
    });
}

void LayerCommands::setCelOpacity() {
    const layers::SharedCel cel = current().cels.at(easel_.frame());
    bool accepted = false;
    const int percent = QInputDialog::getInt(session_.workspace, tr("Cel Opacity"), tr("Opacity, in percent:"),
                                             percentOf(cel ? cel->opacity : 255), 0, 100, 5, &accepted);
    if (accepted)
        changeCels(tr("Change cel opacity"), [&](layers::Cels& cels, std::span<const int> frames) {
            layers::changeCels(cels, frames, [&](layers::Cel& each) { each.opacity = opacityOf(percent); });
        });
}

void LayerCommands::moveCels(int frames, int rows, bool copy) {
    std::vector<int> toFrames = easel_.selectedFrames();
    std::vector<int> toLayers = easel_.selectedLayers();
    const auto [frame, layer] = std::pair(easel_.frame() + frames, easel_.layer() + rows);
    const bool done = easel_.changeLayers(copy ? tr("Copy cels") : tr("Move cels"), [&](Stack& stack) {
        return layers::moveCels(stack, toLayers, toFrames, {frames, rows}, copy).map([&] { return easel_.layer(); });
    });
    if (!done)
        return;
    for (int& each : toFrames)
        each += frames;
    for (int& each : toLayers)
        each += rows;
    easel_.selectFrames(toFrames, frame);
    easel_.selectLayers(toLayers, layer);
}

} // namespace footlight::paint
