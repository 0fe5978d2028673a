#include "engine/draw/particles.h"

#include "engine/base/maths.h"
#include "engine/draw/dye.h"

namespace footlight {
namespace {

constexpr int turnSteps = 1024;
constexpr float stepsPerDegree = turnSteps / 360.0F;

const std::array<float, turnSteps>& sines() {
    static const auto table = [] {
        std::array<float, turnSteps> values{};
        for (int step = 0; step < turnSteps; ++step)
            values[step] = static_cast<float>(sinDegrees(step * 360.0 / turnSteps));
        return values;
    }();
    return table;
}

/// All that sets one particle apart from the next, which follows from its number.
class Traits {
public:
    enum Trait : std::uint8_t { Life, Speed, Heading, Across, Down, Other };

    explicit Traits(std::uint64_t number) {
        // SplitMix64's last step.
        bits_ = number * 0x9E3779B97F4A7C15;
        bits_ = (bits_ ^ bits_ >> 30) * 0xBF58476D1CE4E5B9;
        bits_ = (bits_ ^ bits_ >> 27) * 0x94D049BB133111EB;
        bits_ ^= bits_ >> 31;
    }

    /// From 0 to 1023.
    int steps(Trait trait) const { return static_cast<int>(bits_ >> 10 * trait & 1023); }
    /// From 0 up to, but never, 1.
    float share(Trait trait) const { return static_cast<float>(steps(trait)) * (1.0F / 1024); }

private:
    std::uint64_t bits_;
};

int nearest(float value) {
    const float raised = value + 0.5F;
    const int truncated = static_cast<int>(raised);
    return truncated - (raised < static_cast<float>(truncated) ? 1 : 0);
}

std::uint64_t firstNumber(std::uint32_t seed) {
    return std::uint64_t{seed} << 32;
}

} // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the dabs are written before they are read.
ParticlePainter::ParticlePainter(const EmitterInfo& emitter, const Sprite* sprite, Point corner, long long& budget,
                                 Compositor& compositor)
    : emitter_(emitter), sprite_(sprite), corner_(corner), budget_(budget), compositor_(compositor),
      screen_(compositor.screen().size()) {}

ParticlePainter::~ParticlePainter() {
    flush();
}

void ParticlePainter::draw(const Burst& burst, int clock) {
    drawBrood({.position = burst.position}, clock - burst.start, firstNumber(burst.seed), emitter_.count);
}

void ParticlePainter::draw(const ParticleStream& stream, int clock) {
    const auto givenOffBefore = [this](int tick) { return static_cast<long long>(std::ceil(tick * emitter_.rate)); };
    for (std::size_t i = 0; i < stream.stands.size() && budget_ > 0; ++i) {
        const Stand& stand = stream.stands[i];
        const int end = i + 1 < stream.stands.size() ? stream.stands[i + 1].start : stream.end;
        int tick = std::max(stand.start, clock - emitter_.life + 1);
        for (long long first = givenOffBefore(tick); tick < end; ++tick, --budget_) {
            const long long next = givenOffBefore(tick + 1);
            if (next > first)
                drawBrood(stand, clock - tick, firstNumber(stream.seed) + first, next - first);
            first = next;
        }
    }
}

bool ParticlePainter::mayShow(Point origin, int age) const {
    const EmitterInfo::Progress progress = emitter_.progress[age];
    const Size frame = sprite_ ? sprite_->sheet().frameSize : Size();
    const double reach = emitter_.speed * progress.flight + emitter_.sway + std::max(emitter_.size, emitter_.endSize) +
                         frame.width + frame.height + 1;
    const Vec2 middle = Vec2{1.0 * origin.x, 1.0 * origin.y} + Vec2{emitter_.wind, emitter_.gravity} * progress.fall;
    const Vec2 half{emitter_.area.width / 2.0 + reach, emitter_.area.height / 2.0 + reach};
    return Box{middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y}.overlaps(
        Box::of(Rect::at({}, screen_)));
}

void ParticlePainter::drawBrood(const Stand& stand, int age, std::uint64_t first, long long count) {
    const EmitterInfo& emitter = emitter_;
    const Point origin = stand.position - corner_;
    if (age < 0 || age >= emitter.life || !mayShow(origin, age))
        return;
    const float* sine = sines().data();
    const EmitterInfo::Progress now = emitter.progress[age];
    const EmitterInfo::Progress next = emitter.progress[age + 1];
    const float mirrored = stand.flipX ? 180 - emitter.direction : emitter.direction;
    const float heading = (stand.flipY ? -mirrored : mirrored) + static_cast<float>(stand.angle);
    // Whole turns are added to keep it above zero.
    const float firstHeading = (heading - emitter.spread / 2 + 1080) * stepsPerDegree + 0.5F;
    const float spread = emitter.spread * stepsPerDegree;
    const float longest = static_cast<float>(age) / static_cast<float>(emitter.life);
    const auto width = static_cast<float>(emitter.area.width);
    const auto height = static_cast<float>(emitter.area.height);
    const float left = emitter.wind * now.fall - width / 2;
    const float top = emitter.gravity * now.fall - height / 2;
    const auto colorCount = static_cast<float>(emitter.colors.size());

    for (std::uint64_t number = first, end = first + count; number != end && --budget_ > 0; ++number) {
        const Traits traits(number);
        const float share = longest / (1 - emitter.variety * traits.share(Traits::Life));
        if (share >= 1)
            continue;
        const int step = static_cast<int>(firstHeading + spread * traits.share(Traits::Heading));
        const float speed = emitter.speed * (1 - emitter.variety * traits.share(Traits::Speed));
        const float across = speed * sine[(step + turnSteps / 4) & (turnSteps - 1)];
        const float down = speed * sine[step & (turnSteps - 1)];
        const float swing =
            sine[(traits.steps(Traits::Other) * 37 + age * (8 + traits.steps(Traits::Life) % 8)) & (turnSteps - 1)];
        const Point middle =
            origin +
            Point{nearest(left + width * traits.share(Traits::Across) + across * now.flight + emitter.sway * swing),
                  nearest(top + height * traits.share(Traits::Down) + down * now.flight)};
        Color color =
            emitter.colors[std::min(emitter.colors.size() - 1,
                                    static_cast<std::size_t>(static_cast<int>(
                                        colorCount * (emitter.randomColors ? traits.share(Traits::Other) : share))))];
        color.a = nearest((emitter.opacity + (emitter.endOpacity - emitter.opacity) * share) * 255);
        const int size = nearest(emitter.size + (emitter.endSize - emitter.size) * share);
        if (sprite_) {
            drawSprite(middle, share, color);
        } else if (emitter.particle == EmitterInfo::Particle::Streak) {
            const float flight = next.flight - now.flight;
            const float fall = next.fall - now.fall;
            drawStreak(middle, across * flight + emitter.wind * fall, down * flight + emitter.gravity * fall, size,
                       color);
        } else {
            add(middle - Point{size / 2, size / 2}, size, color);
        }
    }
}

void ParticlePainter::drawStreak(Point head, float across, float down, int length, Color color) {
    const float longer = std::max(std::fabs(across), std::fabs(down));
    // One that has all but stopped is a dot.
    if (longer < 0.01F) {
        add(head, std::min(length, 1), color);
        return;
    }
    for (int back = 0; back < length; ++back) {
        const float ticks = static_cast<float>(back) / longer;
        add(head - Point{nearest(across * ticks), nearest(down * ticks)}, 1, color);
    }
    budget_ -= length;
}

void ParticlePainter::drawSprite(Point middle, float share, Color color) {
    const Sheet& sheet = sprite_->sheet();
    compositor_.useDye(dyeOf(color, 0, emitter_.blend));
    compositor_.drawFrame(*sprite_, static_cast<int>(share * static_cast<float>(sheet.frameCount())),
                          {middle, {sheet.frameSize.width / 2, sheet.frameSize.height / 2}}, compositor_.screen(),
                          color.a);
    compositor_.useDye({});
    budget_ -= std::min(sheet.frameSize.area(), screen_.area()) / 64;
}

void ParticlePainter::add(Point corner, int size, Color color) {
    dabs_[dabCount_] = {static_cast<std::int16_t>(corner.x), static_cast<std::int16_t>(corner.y), size, color};
    const bool shows =
        size > 0 && corner.x > -size && corner.y > -size && corner.x < screen_.width && corner.y < screen_.height;
    dabCount_ += shows ? 1 : 0;
    budget_ -= size * size / 64;
    if (dabCount_ == dabs_.size())
        flush();
}

void ParticlePainter::flush() {
    if (dabCount_ > 0)
        compositor_.drawDabs(std::span(dabs_).first(dabCount_),
                             emitter_.particle == EmitterInfo::Particle::Disc ? Figure::Kind::Disc : Figure::Kind::Box,
                             emitter_.blend);
    dabCount_ = 0;
}

} // namespace footlight
