#pragma once

#include "engine/draw/frame.h"
#include "engine/sim/effects/effects.h"

#include <QImage>

namespace footlight {

/// An emitter that plays by itself, outside any scene. Its source starts at (0, 0).
class EmitterShow {
public:
    /// In an emitter's `editor` object: whether it is shown running, and not in bursts, and against what.
    static constexpr std::string_view continuousKey = "continuous";
    static constexpr std::string_view backdropKey = "backdrop";

    /// Its particles go on from where they are, as the new values would have them. `game` gives the rate of ticks
    /// and the sprites.
    void setEmitter(const Json& emitter, const Game& game);
    const EmitterInfo& emitter() const { return emitter_; }
    bool isContinuous() const { return isContinuous_; }
    Color backdrop() const { return backdrop_; }

    Point source() const { return source_; }
    void moveTo(Point source) { source_ = source; }
    void burst();
    /// Bursts follow one another by themselves.
    void step();

    /// `corner` is the pixel at the frame's top left.
    void draw(Point corner, Frame& frame) const;
    /// Around what its particles cover of an area in their lives, from a source at (0, 0).
    Rect extent(Rect area) const;
    /// A small picture that tells it from others.
    QImage portrait() const;

private:
    /// A new show, with a burst at this share of its life, or running.
    EmitterShow posed(double share) const;
    Rect drawnPart(Rect area) const;

    EmitterInfo emitter_;
    SharedSprite sprite_;
    bool isContinuous_ = false;
    Color backdrop_;
    Point source_;
    int clock_ = 0;
    std::vector<Burst> bursts_;
    ParticleStream stream_;
};

} // namespace footlight
