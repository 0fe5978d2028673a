#include "engine/project/emitter_fields.h"

#include "engine/project/properties.h"

namespace footlight {

std::vector<Field> emitterFields(SchemaPool& pool) {
    const Schema* share = pool.number(0, 1);
    const Schema* flag = pool.of(Shape::Boolean);
    const Schema* side = pool.integer(0, limits::stageSide);
    const Schema* pull = pool.number(-10, 10);
    const Schema* size = pool.integer(0, limits::particleSize);
    // clang-format off
    return {
        {"count", pool.integer(0, limits::burstParticles), "The particles of one burst."_msg, "12"},
        {"rate", pool.number(0, limits::particlesPerSecond), "The particles in each second while a player has it as its emitter."_msg, "30"},
        {"life", pool.integer(1, limits::particleLife), "The ticks that a particle lasts, at most."_msg, "24"},
        {"variety", share, "How far the life and speed of a particle may fall short, from 0 to 1."_msg, "0.5"},
        {"width", side, "Particles start anywhere in an area of this width."_msg, "0"},
        {"height", side, "Particles start anywhere in an area of this height."_msg, "0"},
        {"speed", pool.number(0, 100), "The pixels that a particle moves in its first tick, at most."_msg, "1.2"},
        {"direction", pool.number(-360, 360), "Where particles head, in degrees clockwise from the right. -90 is up."_msg, "-90"},
        {"spread", pool.number(0, 360), "The width of the fan about that direction, in degrees."_msg, "360"},
        {"gravity", pull, "Added to the speed downward in each tick."_msg, "0"},
        {"wind", pull, "Added to the speed to the right in each tick."_msg, "0"},
        {"drag", share, "The share of its speed that a particle loses in each tick."_msg, "0.08"},
        {"sway", pool.number(0, 100), "The pixels that a particle swings from side to side."_msg, "0"},
        {"particle", pool.choice({"disc", "box", "streak"}), "The shape of a particle. A streak lies along its way."_msg, "\"disc\""},
        {"sprite", pool.nameOrNull(NameKind::Sprite), "Shown in place of that shape. Its frames play once in a particle's life."_msg, "null"},
        {"size", size, "The width of a new particle, or the length of a streak."_msg, "3"},
        {"end_size", size, "Its size at the end of its life."_msg, "1"},
        {"opacity", share, "The opacity of a new particle."_msg, "1"},
        {"end_opacity", share, "Its opacity at the end of its life."_msg, "1"},
        {"colors", pool.listOf(pool.of(Shape::Color)), "The colours that a particle goes through in its life. They tint a sprite."_msg, "[\"#ffffff\"]"},
        {"random_colors", flag, "Each particle keeps one of the colours."_msg, "false"},
        describe(Property::Blend).field,
        {"glow", flag, "The particles are drawn in front of the scene's darkness, and so of its players."_msg, "false"},
        {"layer", pool.of(Shape::Number), "A burst is drawn in front of the players of this layer."_msg, "0"}};
    // clang-format on
}

} // namespace footlight
