#include "engine/project/properties.h"

#include "engine/project/schema_pool.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<PropertyInfo> makeTable(SchemaPool& s) {
    using P = Property;
    using G = PropertyGroup;
    using enum Type::Base;
    const Schema* number = s.of(Shape::Number);
    const Schema* flag = s.of(Shape::Boolean);
    const Schema* share = s.number(0, 1);
    // clang-format off
    return {
        {P::X, G::Motion, Number, {"x", number, "Where the origin stands, in pixels from the scene's left edge."_msg, "0"}},
        {P::Y, G::Motion, Number, {"y", number, "Where the origin stands, in pixels from the scene's top edge."_msg, "0"}},
        {P::Vx, G::Motion, Number, {"vx", number, "Pixels moved to the right in each tick."_msg, "0"}},
        {P::Vy, G::Motion, Number, {"vy", number, "Pixels moved down in each tick."_msg, "0"}},
        {P::Gravity, G::Motion, Number, {"gravity", number, "Added to vy in each tick."_msg, "0"}},
        {P::Blocked, G::Motion, Boolean, {"blocked", flag, "Walls and solid players stop it."_msg, "false"}},
        {P::Solid, G::Motion, Any, {"solid", s.oneOf({flag, s.choice({"top"})}), "It stops blocked players: from all sides, or with 'top' only from above."_msg, "false"}},
        {P::Bounce, G::Motion, Number, {"bounce", number, "The share of its speed that it keeps, reversed, when it is stopped."_msg, "0"}},
        {P::StaysRemoved, G::Motion, Boolean, {"stays_removed", flag, "Once removed, it is not there when its scene is built again, as a key that was taken should not be."_msg, "false"}},
        {P::Sprite, G::Picture, Sprite, {"sprite", s.nameOrNull(NameKind::Sprite), "The sheet that it shows. Assigning one stops the animation."_msg, "null"}},
        {P::Frame, G::Picture, Number, {"frame", s.integer(0, limits::imagePixels), "The frame that it shows, from 0. Assigning one stops the animation."_msg, "0"}},
        {P::Animation, G::Picture, Text, {"animation", s.nameOrNull(NameKind::Animation), "The sprite's animation that is playing. Assigning the current one does nothing."_msg, "null"}},
        {P::Visible, G::Picture, Boolean, {"visible", flag, "An unseen player runs its machine, but is not drawn, clicked or hit."_msg, "true"}},
        {P::FlipX, G::Picture, Boolean, {"flip_x", flag, "Mirrors it from left to right about its origin."_msg, "false"}},
        {P::FlipY, G::Picture, Boolean, {"flip_y", flag, "Mirrors it from top to bottom about its origin."_msg, "false"}},
        {P::Scale, G::Picture, Number, {"scale", s.number(0, limits::imageSide), "Enlarges its picture and its box about its origin."_msg, "1"}},
        {P::Angle, G::Picture, Number, {"angle", number, "Turns its picture, but not its box, in degrees clockwise."_msg, "0"}},
        {P::Opacity, G::Picture, Number, {"opacity", share, "From 0, clear, to 1, solid."_msg, "1"}},
        {P::Layer, G::Picture, Number, {"layer", number, "Lower layers are drawn first."_msg, "0"}},
        {P::Parallax, G::Picture, Number, {"parallax", number, "Its share of the camera's movement. 0 pins it to the screen."_msg, "1"}},
        {P::RepeatX, G::Picture, Boolean, {"repeat_x", flag, "Repeats its picture across the screen."_msg, "false"}},
        {P::RepeatY, G::Picture, Boolean, {"repeat_y", flag, "Repeats its picture down the screen."_msg, "false"}},
        {P::Font, G::Text, Font, {"font", s.nameOrNull(NameKind::Font), "The font of its text. Without one, the built-in pixel font."_msg, "null"}},
        {P::FontSize, G::Text, Number, {"font_size", s.integer(0, limits::fontSize), "The height of its letters in pixels. 0 is the font's usual size."_msg, "0"}},
        {P::Color, G::Text, Text, {"color", s.of(Shape::Color), "The colour of its text."_msg, "\"#ffffff\""}},
        {P::Align, G::Text, Text, {"align", s.choice({"left", "center", "right"}), "How its lines are aligned: within its width, or else about x."_msg, "\"left\""}},
        {P::Width, G::Text, Number, {"width", s.integer(0, limits::coordinate), "Its text wraps at this many pixels. 0 never wraps."_msg, "0"}},
        {P::Typewriter, G::Text, Number, {"typewriter", s.number(0, limits::coordinate), "Ticks for each character of its text to appear. 0 shows all at once."_msg, "0"}},
        {P::OnFloor, G::Derived, Boolean, {"on_floor", nullptr, "Something stopped it from falling in the last tick."_msg}},
        {P::Name, G::Derived, Text, {"name", nullptr, "Its name. A spawned player is named after its role."_msg}},
        {P::Role, G::Derived, Role, {"role", nullptr, "Its role, or null."_msg}},
        {P::Left, G::Derived, Number, {"left", nullptr, "The left edge of its box."_msg}},
        {P::Right, G::Derived, Number, {"right", nullptr, "The right edge of its box."_msg}},
        {P::Top, G::Derived, Number, {"top", nullptr, "The top edge of its box."_msg}},
        {P::Bottom, G::Derived, Number, {"bottom", nullptr, "The bottom edge of its box."_msg}},
        {P::Text, G::Text, Markup, {"text", s.of(Shape::Markup), "Text shown in place of a sprite. In a file, each {expression} in it is kept up to date."_msg, "\"\""}},
        {P::Tiles, G::Picture, Type(Number, 2), {"tiles", s.listOf(s.listOf(s.integer(-1, limits::imagePixels))), "Rows of the sprite's frame numbers, drawn and collided cell by cell. -1 is empty."_msg, "[]"}},
    };
    // clang-format on
}

} // namespace

std::span<const PropertyInfo> properties() {
    static SchemaPool pool;
    static const std::vector<PropertyInfo> table = makeTable(pool);
    return table;
}

const PropertyInfo& describe(Property property) {
    return properties()[static_cast<std::size_t>(property)];
}

const PropertyInfo* findProperty(std::string_view key) {
    const auto found = std::ranges::find(properties(), key, [](const PropertyInfo& info) { return info.field.key; });
    return found == properties().end() ? nullptr : &*found;
}

} // namespace footlight
