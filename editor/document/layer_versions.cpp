#include "editor/document/layer_versions.h"

#include "editor/layers/aseprite/file.h"

#include <atomic>
#include <mutex>

namespace footlight {
namespace {

class LayerFile final : public FileContent {
public:
    explicit LayerFile(layers::SharedStack stack) : stack_(std::move(stack)) {}

    Result<SharedBytes> read() const override {
        std::call_once(encoding_, [this] {
            bytes_ = share(aseprite::write(*stack_));
            isEncoded_ = true;
        });
        return bytes_;
    }

    const layers::SharedStack& stack() const { return stack_; }
    bool isEncoded() const { return isEncoded_; }

private:
    layers::SharedStack stack_;
    mutable SharedBytes bytes_;
    mutable std::once_flag encoding_;
    mutable std::atomic<bool> isEncoded_ = false;
};

const LayerFile* asLayerFile(const SharedFile& file) {
    return dynamic_cast<const LayerFile*>(file.get());
}

} // namespace

SharedFile layerFile(layers::SharedStack stack) {
    return std::make_shared<LayerFile>(std::move(stack));
}

layers::SharedStack paintedLayers(const SharedFile& file) {
    const LayerFile* painted = asLayerFile(file);
    return painted ? painted->stack() : nullptr;
}

Result<layers::SharedStack> layersIn(const SharedFile& file) {
    if (layers::SharedStack stack = paintedLayers(file))
        return stack;
    return file->read()
        .and_then([](const SharedBytes& bytes) { return aseprite::read(*bytes); })
        .map([](aseprite::File read) { return std::make_shared<const layers::Stack>(std::move(read.stack)); });
}

bool sameLayers(const SharedFile& a, const SharedFile& b) {
    const LayerFile* first = asLayerFile(a);
    const LayerFile* second = asLayerFile(b);
    if (first && second)
        return first->stack() == second->stack() || *first->stack() == *second->stack();
    const LayerFile* painted = first ? first : second;
    const SharedBytes other = painted && painted->isEncoded() ? (first ? b : a)->read().value_or(nullptr) : nullptr;
    return other && *other == **painted->read();
}

std::string layerPathOf(const Item& item, const GameFiles& files) {
    std::string usual = item.path.substr(0, item.path.rfind('.')) + ".aseprite";
    if (files.contains(usual))
        return usual;
    for (const auto& [path, content] : files) {
        const std::optional<FileRole> role = isLayerFile(path) ? roleOfPath(path) : std::nullopt;
        if (role && role->kind == item.kind && foldCase(role->name) == foldCase(item.name))
            return path;
    }
    return usual;
}

} // namespace footlight
