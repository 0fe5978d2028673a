#pragma once

#include "engine/project/game_files.h"

/// A document's files are all in memory, so that undo never depends on what the disk still has.
namespace footlight {

/// New contents by path. Null removes the file.
using FileUpdates = GameFiles;

void applyUpdates(GameFiles& files, const FileUpdates& updates);
/// Null if there is none.
SharedFile fileAt(const GameFiles& files, std::string_view path);
/// Reads it now. One that cannot be read keeps its diagnostic.
SharedFile heldInMemory(const SharedFile& file);
GameFiles heldInMemory(GameFiles files);
/// Lasts as long as the file does. Empty for null, or a file that cannot be read.
std::string_view textOf(const SharedFile& file);
/// Either may be null.
bool sameContent(const SharedFile& a, const SharedFile& b);

/// The memory that a version takes: its bytes, or its pixels if it is painted.
std::size_t bytesHeldBy(const SharedFile& file);

/// Part of an image's pixels.
struct Patch {
    Rect rect{};
    Bytes pixels{};

    static Patch of(const Image& image, Rect rect);
    void applyTo(Image& image) const;
};

/// Tiles of an image by their corners. Versions share those that they have in common.
using Patches = std::map<std::pair<int, int>, std::shared_ptr<const Patch>>;
void updatePatches(Patches& patches, const Image& image, Rect changed);

/// An image that is encoded only when its bytes are asked for.
SharedFile paintedFile(Image image, ImageFormat format);
/// The same, but even its pixels are put together only when asked for, so that a stroke costs what it covers.
SharedFile patchedFile(SharedImage base, Patches patches, ImageFormat format);
bool isPainted(const SharedFile& file);
/// Painted pictures and layers always are, and are not encoded to find out.
bool isReadable(const SharedFile& file);
ImageFormat imageFormatOf(std::string_view path);

/// It reuses the memory of a painted image that has been dropped, if that fits.
Image copyOf(const Image& image);

} // namespace footlight
