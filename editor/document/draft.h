#pragma once

#include "editor/document/file_versions.h"
#include "editor/document/json_tree.h"
#include "engine/project/project.h"

namespace footlight {

/// One file as an edit has it so far: as content, as a JSON tree or as an image, whichever was last changed.
class Draft {
public:
    /// `base` is null for a file that the game does not have.
    Draft(std::string path, SharedFile base);

    const SharedFile& base() const { return base_; }
    bool exists() const { return content_ != nullptr; }
    void replace(SharedFile content);
    void restart();

    /// The document's parsed version spares parsing the file again, if it is of the same content.
    const Json& json(const Project& known);
    /// Null if the file is not valid JSON. The caller is taken to change it.
    JsonTree* tree(const Project& known);

    Image* image() { return image_.get(); }
    /// `original` is the draft's content, decoded.
    Image* startPainting(SharedImage original);
    /// The base, decoded, if that is what is being painted.
    SharedImage paintedBase() const { return image_ && content_ == base_ ? original_ : nullptr; }
    void touch(Rect dirty);

    /// A version that later changes leave alone.
    SharedFile content();
    /// The same, but only touched pixels are copied. `dirty` is narrowed to what differs from the last preview.
    SharedFile preview(std::optional<Rect>& dirty);
    /// The last version, which takes the image's pixels.
    SharedFile finish();
    /// Where pixels that have been previewed may differ from the base's; nothing if that is not known.
    std::optional<Rect> previewedPixels() const { return previewed_; }

    std::string otherPath; ///< If it is one end of a rename.

private:
    std::string path_;
    SharedFile base_;
    SharedSource baseSource_;
    SharedFile content_;
    SharedSource source_;

    SharedSource treeSource_;
    std::unique_ptr<JsonTree> tree_;
    bool treeChanged_ = false;

    SharedImage original_;
    std::unique_ptr<Image> image_;
    SharedImage patched_; ///< What `patches_` go onto.
    Patches patches_;
    bool patchesAreShown_ = true; ///< Then the next preview differs only where it has been touched.
    Rect touched_;
    Rect touchedSincePreview_;
    std::optional<Rect> previewed_ = Rect();
};

} // namespace footlight
