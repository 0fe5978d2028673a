#include "engine/project/packed_sheet.h"

#include "engine/base/strings.h"
#include "engine/image/frame_run.h"
#include "engine/image/pixels.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <numeric>

namespace footlight {
namespace {

constexpr std::size_t mostFrames = 65'536;

int lengthIn(const Json& value) {
    return static_cast<int>(std::clamp<double>(value.numberOr(0), -limits::imageSide, limits::imageSide));
}

Rect rectIn(const Json& json) {
    return {lengthIn(json["x"]), lengthIn(json["y"]), lengthIn(json["w"]), lengthIn(json["h"])};
}

PackedSheet::Frame frameIn(const Json& json) {
    const Rect area = rectIn(json["frame"]);
    return {std::string(json["filename"].textOr(json.key)),
            area,
            json["rotated"].booleanOr(false),
            rectIn(json["spriteSourceSize"]).corner(),
            json["sourceSize"] ? rectIn(json["sourceSize"]).size() : area.size(),
            static_cast<int>(std::clamp(json["duration"].numberOr(100), 1.0, 1e6))};
}

/// Gives all frames one size, with their pivots at one point.
void alignPivots(const Json& frames, PackedSheet& sheet) {
    Rect all;
    for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
        const Json& pivot = frames.items[i]["pivot"] ? frames.items[i]["pivot"] : frames.items[i]["anchor"];
        if (!pivot)
            return;
        const auto along = [&](const char* axis, int length) {
            return toPixel(std::clamp(pivot[axis].numberOr(0), -8.0, 8.0) * length);
        };
        PackedSheet::Frame& frame = sheet.frames[i];
        const Point point{along("x", frame.size.width), along("y", frame.size.height)};
        all = all.united(Rect::at(Point{} - point, frame.size));
        frame.corner = frame.corner - point;
    }
    for (PackedSheet::Frame& frame : sheet.frames) {
        frame.corner = frame.corner - all.corner();
        frame.size = all.size();
    }
    sheet.origin = Point{} - all.corner();
}

Result<> readTags(const Json& tags, PackedSheet& sheet) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::size_t steps = 0;
    for (const Json& tag : tags.items) {
        const int from = std::max(0, tag["from"].integerOr(0));
        const int to = std::min(tag["to"].integerOr(0), static_cast<int>(sheet.frames.size()) - 1);
        const auto direction = std::ranges::find(directions, tag["direction"].textOr()) - directions.begin();
        // Aseprite writes this number as text.
        int repeats = tag["repeat"].integerOr(0);
        const std::string& digits = tag["repeat"].text;
        std::from_chars(digits.data(), digits.data() + digits.size(), repeats);
        if (from > to)
            continue;
        sheet.animations.push_back({std::string(tag["name"].textOr()),
                                    framesOfRun(from, to, RunDirection(direction % 4), std::max(repeats, 0)),
                                    repeats <= 0});
        steps += sheet.animations.back().frames.size();
        if (steps > limits::listItems)
            return fail("the tags have more than %1 steps in all"_msg(limits::listItems));
    }
    return {};
}

void readNamedFrames(const Json& animations, PackedSheet& sheet) {
    std::map<std::string_view, int> numbers;
    for (const PackedSheet::Frame& frame : sheet.frames)
        numbers.emplace(frame.name, static_cast<int>(&frame - sheet.frames.data()));
    for (const Json& names : animations.items) {
        PackedSheet::Animation animation{names.key};
        for (const Json& name : names.items) {
            if (const auto found = numbers.find(name.textOr()); found != numbers.end())
                animation.frames.push_back(found->second);
        }
        if (!animation.frames.empty())
            sheet.animations.push_back(std::move(animation));
    }
}

/// "hero/walk_02.png" and "hero/walk_10.png" are frames of "walk".
void groupNumberedFrames(PackedSheet& sheet) {
    std::map<std::string, std::multimap<std::pair<std::size_t, std::string>, int>> families;
    for (const PackedSheet::Frame& frame : sheet.frames) {
        std::string name = frame.name.substr(0, frame.name.rfind('.'));
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        const std::string number = name.substr(std::min(name.find_first_not_of('0', digits), name.size()));
        name.erase(digits);
        name.erase(name.find_last_not_of(" _-./") + 1);
        families[name].emplace(std::pair(number.size(), number), static_cast<int>(&frame - sheet.frames.data()));
    }
    for (const auto& [name, members] : families) {
        PackedSheet::Animation animation{families.size() == 1 ? "all" : name.substr(name.rfind('/') + 1)};
        for (const auto& [number, frame] : members)
            animation.frames.push_back(frame);
        if (animation.frames.size() > 1)
            sheet.animations.push_back(std::move(animation));
    }
}

void readSlices(const Json& slices, PackedSheet& sheet) {
    for (const Json& slice : slices.items) {
        const Json& key = slice["keys"][0];
        const Rect bounds = rectIn(key["bounds"]);
        if (key["pivot"] && !sheet.origin)
            sheet.origin = bounds.corner() + rectIn(key["pivot"]).corner();
        if (key["center"] && !sheet.middle)
            sheet.middle = rectIn(key["center"]).moved(bounds.corner());
        if (namesABox(slice["name"].textOr()) && !bounds.empty() && !sheet.box)
            sheet.box = bounds;
    }
}

/// The same picture, in which the index that it gives is clear.
std::uint8_t withAClearPixel(Image& image) {
    const auto clear = std::ranges::find(image.palette, 0, &Color::a);
    const auto index = static_cast<std::uint8_t>(clear - image.palette.begin());
    if (image.palette.size() > UINT8_MAX && clear == image.palette.end())
        image = toFullColor(image);
    else if (image.indexed() && clear == image.palette.end())
        image.palette.push_back({0, 0, 0, 0});
    image.hasAlpha = true;
    return image.indexed() ? index : 0;
}

} // namespace

bool isPackedSheet(const Json& json) {
    return json["frames"][0]["frame"].is(Json::Kind::Object) ||
           (json["frames"].is(Json::Kind::Object) && !json["frames"].items.empty() &&
            json["frames"].items[0]["frame"].is(Json::Kind::Object));
}

bool namesABox(std::string_view slice) {
    const std::string name = foldCase(slice);
    return name == "box" || name == "hitbox" || name == "collision";
}

Result<PackedSheet> readPackedSheet(const Json& json) {
    if (!isPackedSheet(json))
        return fail("this is not the JSON of a sheet from Aseprite or TexturePacker"_msg);
    PackedSheet sheet{std::string(json["meta"]["image"].textOr())};
    for (const Json& frame : json["frames"].items) {
        sheet.frames.push_back(frameIn(frame));
        if (sheet.frames.back().size.empty())
            return fail("the frame '%1' has no size"_msg(sheet.frames.back().name));
    }
    PackedSheet aligned = sheet;
    alignPivots(json["frames"], aligned);
    if (aligned.origin)
        sheet = std::move(aligned);
    Size cell;
    for (const PackedSheet::Frame& frame : sheet.frames)
        cell = {std::max(cell.width, frame.size.width), std::max(cell.height, frame.size.height)};
    if (sheet.frames.size() > mostFrames || 1.0 * cell.area() * sheet.frames.size() > limits::imagePixels)
        return fail("%1 frames of %2x%3 are too many; the limit is %4 frames and %5 pixels in all"_msg(
            sheet.frames.size(), cell.width, cell.height, mostFrames, limits::imagePixels));
    readSlices(json["meta"]["slices"], sheet);
    readNamedFrames(json["animations"], sheet);
    return readTags(json["meta"]["frameTags"], sheet).map([&] {
        if (sheet.animations.empty())
            groupNumberedFrames(sheet);
        return std::move(sheet);
    });
}

Result<std::vector<Image>> unpackFrames(const PackedSheet& sheet, const Image& image) {
    Image source = image;
    const auto isTrimmed = [&](const PackedSheet::Frame& frame) {
        return Rect::at(frame.corner, frame.area.size()) != Rect::at({}, sheet.frames[0].size);
    };
    const std::uint8_t clear = std::ranges::any_of(sheet.frames, isTrimmed) ? withAClearPixel(source) : 0;
    const std::size_t step = source.bytesPerPixel();
    std::vector<Image> frames;
    for (const auto& [name, area, rotated, corner, size, milliseconds] : sheet.frames) {
        const Rect lying = Rect::at(area.corner(), rotated ? Size{area.height, area.width} : area.size());
        if (!lying.empty() && lying.intersected(Rect::at({}, source.size)) != lying)
            return fail("the frame '%1' lies outside the image, which is %2 by %3"_msg(name, source.size.width,
                                                                                       source.size.height));
        Image& frame =
            frames.emplace_back(Image{size, source.palette, Bytes(size.area() * step, clear), source.hasAlpha});
        const Rect shown = Rect::at(corner, area.size()).intersected(Rect::at({}, size));
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                const Point p = Point{x, y} - corner;
                const Point from = area.corner() + (rotated ? Point{area.height - 1 - p.y, p.x} : p);
                std::memcpy(&frame.pixels[frame.offsetOf({x, y})], &source.pixels[source.offsetOf(from)], step);
            }
        }
    }
    return frames;
}

} // namespace footlight
