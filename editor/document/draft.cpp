#include "editor/document/draft.h"

namespace footlight {

Draft::Draft(std::string path, SharedFile base) : path_(std::move(path)), base_(std::move(base)), content_(base_) {}

void Draft::replace(SharedFile content) {
    content_ = std::move(content);
    tree_.reset();
    treeChanged_ = false;
    image_.reset();
    patches_.clear();
    touchedSincePreview_ = touchedSincePreview_.united(std::exchange(touched_, {}));
}

void Draft::restart() {
    replace(base_);
    otherPath.clear();
}

const Json& Draft::json(const Project& known) {
    static const Json missing;
    const SharedFile file = content();
    const std::optional<FileRole> role = roleOfPath(path_);
    if (!file || !role || !role->isJson)
        return missing;
    const std::array candidates{source_, baseSource_, known.source(path_)};
    const auto* const match = std::ranges::find_if(
        candidates, [&](const SharedSource& source) { return source && source->content() == file; });
    source_ = match != candidates.end()
                  ? *match
                  : std::make_shared<const SourceFile>(path_, file, role->kind, candidates.back().get());
    if (file == base_)
        baseSource_ = source_;
    return source_->root();
}

JsonTree* Draft::tree(const Project& known) {
    if (!tree_) {
        const Json& root = json(known);
        if (root.kind == Json::Kind::Missing)
            return nullptr;
        treeSource_ = source_;
        tree_ = std::make_unique<JsonTree>(WrittenJson{&root, treeSource_->text()});
    }
    treeChanged_ = true;
    return tree_.get();
}

Image* Draft::startPainting(SharedImage original) {
    patched_ = original_ = std::move(original);
    patchesAreShown_ = previewed_.has_value();
    image_ = std::make_unique<Image>(copyOf(*original_));
    return image_.get();
}

void Draft::touch(Rect dirty) {
    touched_ = touched_.united(dirty);
    touchedSincePreview_ = touchedSincePreview_.united(dirty);
}

SharedFile Draft::content() {
    if (image_)
        return paintedFile(*image_, imageFormatOf(path_));
    if (std::exchange(treeChanged_, false))
        content_ = fileInMemory(share(tree_->text()));
    return content_;
}

SharedFile Draft::preview(std::optional<Rect>& dirty) {
    const Rect fresh = std::exchange(touchedSincePreview_, {});
    if (!image_ || content_ != base_) {
        previewed_.reset();
        return content();
    }
    if (image_->size != patched_->size || image_->palette != patched_->palette ||
        image_->hasAlpha != patched_->hasAlpha) {
        // Patches hold pixels alone, so those that follow go onto a new copy.
        patched_ = std::make_shared<const Image>(copyOf(*image_));
        patches_.clear();
        previewed_.reset();
    } else {
        if (patchesAreShown_)
            dirty = fresh.intersected(Rect::at({}, image_->size));
        if (previewed_)
            previewed_ = previewed_->united(*dirty);
        updatePatches(patches_, *image_, fresh);
    }
    patchesAreShown_ = true;
    return patchedFile(patched_, patches_, imageFormatOf(path_));
}

SharedFile Draft::finish() {
    if (image_)
        replace(paintedFile(std::move(*image_), imageFormatOf(path_)));
    return content();
}

} // namespace footlight
