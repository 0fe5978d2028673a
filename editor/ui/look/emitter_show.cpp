#include "editor/ui/look/emitter_show.h"

#include "editor/ui/conversions.h"
#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/draw/particles.h"
#include "engine/sim/effects/streams.h"

namespace footlight {
namespace {

constexpr Color night = Color::fromRgb(0x1c1f33);
constexpr int ticksBetweenBursts = 20;

} // namespace

void EmitterShow::setEmitter(const Json& emitter, const Game& game) {
    emitter_ = readEmitterInfo(emitter, game.tickRate);
    const Item* sprite = game.project.find(FileKind::Sprite, emitter["sprite"].textOr());
    sprite_ = sprite ? game.cache->sprite(sprite->content, readSpriteInfo(*sprite).sheet).value_or(nullptr) : nullptr;
    backdrop_ = parseColor(emitter["editor"][backdropKey].textOr()).value_or(night);
    const bool isContinuous = emitter["editor"][continuousKey].booleanOr(false);
    if (std::exchange(isContinuous_, isContinuous) == isContinuous)
        return;
    bursts_.clear();
    stream_ = {};
    if (isContinuous_) {
        extend(stream_, {clock_ - emitter_.life, source_}, emitter_.life);
        extend(stream_, {clock_, source_}, emitter_.life);
    }
}

void EmitterShow::burst() {
    if (!isContinuous_)
        bursts_.push_back({{}, source_, clock_, static_cast<std::uint32_t>(clock_)});
}

void EmitterShow::step() {
    ++clock_;
    std::erase_if(bursts_,
                  [this](const Burst& burst) { return clock_ - burst.start > emitter_.life + ticksBetweenBursts; });
    if (isContinuous_)
        extend(stream_, {clock_, source_}, emitter_.life);
    else if (bursts_.empty())
        burst();
}

void EmitterShow::draw(Point corner, Frame& frame) const {
    Compositor compositor;
    compositor.begin(frame, clock_);
    compositor.fill(compositor.screen(), backdrop_);
    {
        long long budget = limits::drawnParticles;
        ParticlePainter painter(emitter_, sprite_.get(), corner, budget, compositor);
        painter.draw(stream_, clock_);
        for (const Burst& burst : bursts_)
            painter.draw(burst, clock_);
    }
    compositor.finish();
}

EmitterShow EmitterShow::posed(double share) const {
    EmitterShow show = *this;
    show.clock_ = static_cast<int>(share * emitter_.life);
    show.bursts_.assign(isContinuous_ ? 0 : 1, {});
    show.stream_ = {};
    if (isContinuous_)
        show.stream_ = {.end = show.clock_ + 1, .stands = {{-emitter_.life}}};
    return show;
}

Rect EmitterShow::drawnPart(Rect area) const {
    Frame frame(area.size());
    draw(area.corner(), frame);
    const auto isDrawn = [this](Color color) { return color != backdrop_; };
    Rect drawn;
    for (int y = 0; y < area.height; ++y) {
        const Color* row = &frame.pixels()[y * area.width];
        const int left = static_cast<int>(std::find_if(row, row + area.width, isDrawn) - row);
        int right = area.width;
        while (right > left && !isDrawn(row[right - 1]))
            --right;
        drawn = drawn.united(Rect::between(left, y, right, y + 1));
    }
    return drawn.moved(area.corner());
}

Rect EmitterShow::extent(Rect area) const {
    Rect extent{0, 0, 1, 1};
    for (const double share : {0.4, 0.75})
        extent = extent.united(posed(share).drawnPart(area));
    return extent;
}

QImage EmitterShow::portrait() const {
    constexpr int side = 32;
    EmitterShow show = posed(0.25);
    // So small a part of the weather would show next to nothing.
    show.emitter_.area = {std::min(emitter_.area.width, 4 * side), std::min(emitter_.area.height, 4 * side)};
    const Rect drawn = show.drawnPart({-side, -side, 2 * side, 2 * side});
    const Point middle = drawn.empty() ? Point() : drawn.corner() + Point{drawn.width / 2, drawn.height / 2};
    Frame frame({side, side});
    show.draw(middle - Point{side / 2, side / 2}, frame);
    return viewOf(frame).convertToFormat(QImage::Format_RGB32);
}

} // namespace footlight
