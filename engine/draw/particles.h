#pragma once

#include "engine/draw/compositor.h"
#include "engine/sim/effects/effects.h"

namespace footlight {

/// Works out where the particles of one emitter are at some tick, and draws them. It keeps nothing between frames.
class ParticlePainter {
public:
    /// `sprite` is the emitter's, if it has one. `corner` is the scene's pixel at the top left of the screen, and
    /// `budget` is how much drawing is left for this frame, in particles.
    ParticlePainter(const EmitterInfo& emitter, const Sprite* sprite, Point corner, long long& budget,
                    Compositor& compositor);
    ~ParticlePainter();
    ParticlePainter(const ParticlePainter&) = delete;
    ParticlePainter& operator=(const ParticlePainter&) = delete;

    void draw(const Burst& burst, int clock);
    void draw(const ParticleStream& stream, int clock);

private:
    /// Draws some that were given off together, by their numbers.
    void drawBrood(const Stand& stand, int age, std::uint64_t first, long long count);
    bool mayShow(Point origin, int age) const;
    void drawStreak(Point head, float across, float down, int length, Color color);
    void drawSprite(Point middle, float share, Color color);
    void add(Point corner, int size, Color color);
    void flush();

    const EmitterInfo& emitter_;
    const Sprite* sprite_;
    Point corner_;
    long long& budget_;
    Compositor& compositor_;
    Size screen_;
    std::array<Dab, 256> dabs_;
    std::size_t dabCount_ = 0;
};

} // namespace footlight
