#pragma once

#include "editor/layers/blend_modes.h"
#include "editor/layers/cel_image.h"
#include "engine/base/diagnostic.h"
#include "engine/image/frame_run.h"

#include <optional>

/// A picture's layers as one value, which is cheap to copy. It holds all that an Aseprite file does. Each `userData` is
/// the body of such a file's chunk, and is only carried along.
namespace footlight::layers {

/// The cells from which a tilemap's cel was drawn, as the file has them.
struct Tilemap {
    Point corner{};
    Bytes chunk{}; ///< From its width on.
};

/// What a layer shows in a frame. Linked cels are one object.
struct Cel {
    SharedCelImage image{}; ///< Never null.
    Point offset{};         ///< From the image to the frame.
    int opacity = 255;
    std::optional<Box> stretchedTo{}; ///< A reference may be shown at another size than its own.
    std::shared_ptr<const Tilemap> tilemap{};
    Bytes userData{};

    Rect bounds() const { return image->bounds().moved(offset); }
};

using SharedCel = std::shared_ptr<const Cel>;

/// A layer's cels, for the frames that have one.
class Cels {
public:
    struct Entry {
        int frame = 0;
        SharedCel cel{};
        int zIndex = 0; ///< How many layers forward it stands in this frame.

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Cels() = default;
    /// In the order of their frames.
    explicit Cels(std::vector<Entry> entries);

    std::span<const Entry> entries() const;
    /// Both are null for an empty frame.
    const Entry* find(int frame) const;
    SharedCel at(int frame) const;
    bool isLinked(int frame) const;
    /// Null empties the frame.
    void set(int frame, SharedCel cel);

    friend bool operator==(const Cels& a, const Cels& b);

private:
    std::shared_ptr<const std::vector<Entry>> entries_;
};

/// Stays with a layer while others come and go.
enum class LayerId {};

struct Layer {
    enum class Kind { Pixels, Group, Tilemap };

    LayerId id{};
    std::string name{};
    Kind kind = Kind::Pixels;
    int depth = 0; ///< How many groups it lies in.
    bool visible = true;
    bool locked = false;
    bool isBackground = false; ///< It is the lowest, and solid: it shows even the clear index.
    bool isReference = false;  ///< It is for tracing, and no part of the picture.
    bool collapsed = false;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    Cels cels{};
    std::uint32_t tileset = 0;
    int otherFlags = 0;
    Bytes uuid{};
    Bytes userData{};

    bool isGroup() const { return kind == Kind::Group; }
    friend bool operator==(const Layer&, const Layer&) = default;
};

struct FrameFacts {
    int milliseconds = 100;
    std::shared_ptr<const Palette> palette{}; ///< Only if it has another than the first frame.

    friend bool operator==(const FrameFacts&, const FrameFacts&) = default;
};

struct Tag {
    using Direction = RunDirection;

    std::string name{};
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    int repeats = 0; ///< 0 goes on for ever.
    Color color{};
    Bytes userData{};

    std::vector<int> frames() const { return framesOfRun(from, to, direction, repeats); }
    friend bool operator==(const Tag&, const Tag&) = default;
};

/// A named rectangle, which may move from frame to frame.
struct Slice {
    struct Key {
        int frame = 0; ///< It holds from this frame on.
        Rect bounds{};
        Rect centre{}; ///< These two count from the corner of `bounds`.
        Point pivot{};

        friend bool operator==(const Key&, const Key&) = default;
    };

    std::string name{};
    bool hasCentre = false;
    bool hasPivot = false;
    std::vector<Key> keys{};
    Bytes userData{};

    /// Null before the first key.
    const Key* keyAt(int frame) const;
    friend bool operator==(const Slice&, const Slice&) = default;
};

struct Tileset {
    std::uint32_t id = 0;
    Bytes head{}; ///< Its chunk, up to the pixels.
    Size tile{};
    SharedBytes pixels{}; ///< One tile below another. Null if they are in another file.
    std::vector<Bytes> userData{};

    friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// A part of the file that means nothing here, such as a colour profile.
struct OtherChunk {
    int type = 0;
    SharedBytes body{};

    friend bool operator==(const OtherChunk&, const OtherChunk&) = default;
};

struct Stack {
    Size size{}; ///< Of a frame.
    bool indexed = false;
    Palette palette{}; ///< In full colour it is only offered.
    int clearIndex = 0;
    bool isolatesGroups = false; ///< A group is drawn by itself, and then blended as one layer.
    std::vector<Layer> layers{}; ///< From back to front. A group stands just before its members.
    std::vector<FrameFacts> frames{};
    std::vector<Tag> tags{};
    std::vector<Slice> slices{};
    std::vector<Tileset> tilesets{};
    std::vector<OtherChunk> otherChunks{};
    Bytes gridAndAspect{};
    Bytes userData{};

    int layerCount() const { return static_cast<int>(layers.size()); }
    int frameCount() const { return static_cast<int>(frames.size()); }
    /// -1 at the top.
    int groupOf(int layer) const;
    /// Just past its last member.
    int endOf(int layer) const;
    /// These two take in the groups around it.
    bool isShown(int layer) const;
    bool isLocked(int layer) const;
    bool showsBackground() const { return !layers.empty() && layers[0].isBackground && layers[0].visible; }
    /// An image of the layers' depth and palette, with nothing in it.
    Image clearImage(Size imageSize) const;
    Indices usedIndices() const;
    /// Whether the flat picture says all that there is to say.
    bool isPlain() const;

    friend bool operator==(const Stack&, const Stack&) = default;
};

using SharedStack = std::shared_ptr<const Stack>;

inline constexpr int deepestGroup = 32;
inline constexpr std::string_view firstLayerName = "Layer 1";
inline constexpr std::string_view backgroundName = "Background";

/// Refuses layers that a file cannot hold, or that would take too long to read or draw.
Result<> checkLimits(const Stack& stack);
/// The memory that `stack` takes beyond what it shares with `other`, which may be null.
std::size_t bytesBeyond(const Stack& stack, const Stack* other);

} // namespace footlight::layers
