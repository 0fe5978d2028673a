#pragma once

#include "editor/paint/picture/picture.h"
#include "editor/ui/studio/item_ref.h"

namespace footlight {
class Document;
}

namespace footlight::paint {

/// A picture's three files, as the document has them: the flat image, the settings and the layers. Where the image
/// has been changed without the layers, those have the change as a layer of its own, until an edit stores that.
class StoredPicture {
public:
    StoredPicture(const Document& document, ItemRef item);

    /// `isOwn` says that both image and layers are as `write` left them, and so agree.
    void read(bool isOwn = false);

    const std::string& path() const { return path_; }
    const std::string& settingsPath() const { return settingsPath_; }
    const std::string& layerPath() const { return layerPath_; }
    ImageFormat format() const;
    const SharedImage& flat() const { return flat_; }
    const SpriteInfo& info() const { return info_; }
    /// Null if it has none that can be used.
    const layers::SharedStack& layers() const { return layers_; }
    Picture picture() const;
    /// False until an edit has made the image from the layers. It looks the same even so.
    bool flatIsExact() const { return flatIsExact_; }
    const std::optional<Diagnostic>& fault() const { return fault_; }
    const std::optional<Diagnostic>& layerFault() const { return layerFault_; }

    /// Layers that have become plain need no file.
    void writeLayers(Edit& edit, layers::Stack stack) const;
    /// Changes only those files that differ.
    void write(Edit& edit, Picture picture) const;

private:
    void readLayers(bool isOwn);

    const Document& document_;
    ItemRef item_;
    std::string path_;
    std::string settingsPath_;
    std::string layerPath_;
    SharedImage flat_;
    SpriteInfo info_;
    SharedFile layerFile_;
    Result<layers::SharedStack> layersInFile_;
    layers::SharedStack layers_;
    bool flatIsExact_ = false;
    bool hasOutsideChanges_ = false;
    std::optional<Diagnostic> fault_;
    std::optional<Diagnostic> layerFault_;
};

} // namespace footlight::paint
