#include "engine/sim/space/fitting.h"

#include "engine/sim/space/portals.h"
#include "engine/sim/space/way_out.h"

namespace footlight {
namespace {

/// A way out is short if it is no longer than the box, or than this.
constexpr double alwaysShort = 8;

class Fitter {
public:
    Fitter(Body& body, const BoxChange& change, const Handling& handling)
        : body_(body), cast_(body.world.cast), change_(change), handling_(handling),
          footing_(cast_.footings[body.slot]), obstacles_(body.runtime.motion.heeded),
          wanted_(change.shape.moved(body.row.position())),
          before_((change.arrived || change.reshaped || handling.pressedAlong ? body.shape : change.before)
                      .moved(body.row.position())) {}

    Fit fit() {
        const bool mayHaveCrossed = body_.shape != change_.shape && (!change_.jumped || footing_.squeezed);
        if (!mayHaveCrossed && !isInAnObstacle(wanted_)) {
            body_.shape = change_.shape;
            return Fit::Free;
        }
        const double reach = std::max({wanted_.width(), wanted_.height(), alwaysShort});
        const Box area = wanted_.united(before_).grown(reach);
        gather(area);
        const Vec2 start = body_.row.position();
        Fit result = makeRoom(area, reach);
        // Slopes are other obstacles for a player whose middle has moved.
        for (int round = 0; round < 3 && body_.index.hasSlopes() && isInAnObstacle(body_.box()); ++round) {
            wanted_ = change_.shape.moved(body_.row.position());
            before_ = body_.box();
            gather(area);
            result = makeRoom(area, reach);
        }
        if (result == Fit::Free && body_.index.hasSlopes() && isInAnObstacle(body_.box()))
            result = Fit::Buried;
        footing_.ejected = (body_.row.position() - start).length();
        noteStops();
        return result;
    }

    /// The solid that it is squeezed by, if any.
    Slot presser() const {
        const auto found = std::ranges::find_if(obstacles_, [&](const Obstacle& obstacle) {
            return obstacle.solid != noSlot && isInside(wanted_, obstacle.box);
        });
        return handling_.presser != noSlot || found == obstacles_.end() ? handling_.presser : found->solid;
    }

private:
    bool isInAnObstacle(const Box& box) const {
        return std::ranges::any_of(body_.obstaclesFor(box, box), [&](const Obstacle& obstacle) {
            return isInside(box, obstacle.box) && counts(obstacle);
        });
    }

    void gather(const Box& area) {
        obstacles_.clear();
        std::ranges::copy_if(body_.obstaclesFor(wanted_, area), std::back_inserter(obstacles_),
                             [&](const Obstacle& obstacle) { return counts(obstacle); });
    }

    bool counts(const Obstacle& obstacle) const {
        if (!body_.heeds(obstacle))
            return false;
        if (obstacle.topOnly)
            return holdsUp(obstacle);
        if (obstacle.solid != noSlot && yields(obstacle))
            return false;
        return !isInside(before_, obstacle.box) ||
               !(isSpawnLeaving(obstacle.solid) ||
                 liesBeyondItsPortal(body_.world, body_.stage, body_.slot, obstacle.box));
    }

    /// A floor that stops only from above counts if the player was on it, unless it has jumped down to drop through.
    bool holdsUp(const Obstacle& floor) const {
        double depth = 0;
        if (change_.arrived)
            depth = body_.row[Property::Vy] < 0 ? 0 : before_.height() / 4;
        else if (change_.jump.y > 0)
            return false;
        else if (footing_.floor == cast_.idOf(floor.solid) && !tilesOf(body_.world, floor.solid))
            depth = before_.height() / 2;
        return before_.bottom <= floor.box.top + depth + contactSlack || (isFlat() && floor.solid == handling_.presser);
    }

    /// Of two loose solids, the one whose turn is yet to come makes room: so the upper of a stack does.
    bool yields(const Obstacle& other) const {
        return isLoose(cast_.properties[other.solid]) && body_.runtime.motion.courses[other.solid].waiting &&
               body_.row.solidity() == Solidity::Whole && !cast_.footings[other.solid].squeezed &&
               (isInside(before_, other.box) || (change_.reshaped && !footing_.squeezed && !handling_.pressedAlong &&
                                                 down.isFlush(before_, other.box, false)));
    }

    /// A shot flies out of the solid that fired it, and a walker steps off the solid that it has put down.
    bool isSpawnLeaving(Slot solid) const {
        if (solid == noSlot || tilesOf(body_.world, solid))
            return false;
        const PropertyRow& row = body_.row;
        const bool falls = row.is(Property::Gravity);
        if (cast_.identities[body_.slot].spawner == cast_.idOf(solid))
            return row.is(Property::Vx) || (falls ? row[Property::Vy] < 0 : row.is(Property::Vy));
        return cast_.identities[solid].spawner == cast_.idOf(body_.slot) && !falls;
    }

    bool isFlat() const {
        return body_.shape != change_.shape && (footing_.squeezed || handling_.flattened) &&
               std::min(before_.width(), before_.height()) <= flattest + contactSlack;
    }

    Fit makeRoom(const Box& area, double reach) {
        const bool crushed = isFlat() && std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
                                 return isInside(before_, obstacle.box);
                             });
        // Under pressure it slips off a corner, but does not shoot out from the middle.
        Box bounds = handling_.pressedAlong || footing_.squeezed ? area.grown(-reach / 2) : area;
        if (crushed) {
            const Axis& flat = before_.height() < before_.width() ? down : across;
            bounds.*flat.low = wanted_.*flat.low;
            bounds.*flat.high = wanted_.*flat.high;
        }
        if (const std::optional<Vec2> move = findWayOut(wanted_, before_, bounds, obstacles_)) {
            body_.row[Property::X] += move->x;
            body_.row[Property::Y] += move->y;
            body_.shape = change_.shape;
            return Fit::Free;
        }
        if (crushed) {
            coverWhatIsLeft();
            return Fit::Crushed;
        }
        const std::optional<Box> part = clearPartOf(before_, obstacles_);
        if (!part) {
            // Being buried in one obstacle must not let it into another.
            const bool spreads = std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
                return isInside(wanted_, obstacle.box) && !isInside(before_, obstacle.box);
            });
            if (!spreads || body_.box() != before_)
                body_.shape = change_.shape;
            return Fit::Buried;
        }
        body_.shape = part->moved(Vec2() - body_.row.position());
        swell(down, area);
        swell(across, area);
        return body_.shape == change_.shape ? Fit::Free : Fit::Squeezed;
    }

    /// A flip must not take its picture away from where it is held.
    void coverWhatIsLeft() {
        for (const Axis* axis : {&across, &down}) {
            const double toLow = before_.*axis->low - wanted_.*axis->low;
            const double toHigh = before_.*axis->high - wanted_.*axis->high;
            const double move = std::clamp(0.0, std::min(toLow, toHigh), std::max(toLow, toHigh));
            body_.row[axis->position] += move;
            body_.shape = body_.shape.moved(axis->vector(-move));
        }
    }

    /// Takes its true size along an axis, or else all the room that there is.
    void swell(const Axis& axis, const Box& area) {
        const Box mine = body_.box();
        double low = area.*axis.low;
        double high = area.*axis.high;
        for (const Obstacle& obstacle : obstacles_) {
            if (!axis.linesUp(mine, obstacle.box))
                continue;
            if (axis.gap(mine, obstacle.box, true) >= -contactSlack)
                high = std::min(high, obstacle.box.*axis.low);
            else if (axis.gap(mine, obstacle.box, false) >= -contactSlack)
                low = std::max(low, obstacle.box.*axis.high);
        }
        const Box& whole = change_.shape;
        const double atLow = low - whole.*axis.low;
        const double atHigh = high - whole.*axis.high;
        const bool fits = atLow <= atHigh + contactSlack;
        // One that grows under a low ceiling keeps its feet on the floor.
        const bool keepsFeet = !fits && axis.isUpright() && !handling_.pressedAlong && !footing_.squeezed;
        double& position = body_.row[axis.position];
        position = keepsFeet ? atHigh : std::clamp(position, std::min(atLow, atHigh), std::max(atLow, atHigh));
        body_.shape.*axis.low = fits ? whole.*axis.low : low - position;
        body_.shape.*axis.high = fits ? whole.*axis.high : high - position;
    }

    /// What it was put out of has stopped it.
    void noteStops() {
        const Box mine = body_.box();
        for (const Obstacle& obstacle : obstacles_) {
            if (!isInside(wanted_, obstacle.box))
                continue;
            for (const auto& [axis, forwards] :
                 {std::pair(&across, false), {&across, true}, {&down, false}, {&down, true}}) {
                if (axis->isFlush(mine, obstacle.box, forwards))
                    body_.noteStop(obstacle, *axis, forwards);
            }
        }
    }

    Body& body_;
    Cast& cast_;
    const BoxChange& change_;
    const Handling& handling_;
    Footing& footing_;
    std::vector<Obstacle>& obstacles_;
    Box wanted_;
    Box before_; ///< A box that was on the right side of everything.
};

} // namespace

BoxChange::BoxChange(const WorldState& world, Slot slot, Vec2 position) : shape(shapeOf(world, slot)) {
    const Footing& last = world.cast.footings[slot];
    jump = position - last.position;
    before = last.shape.moved(Vec2() - jump);
    for (const Axis* axis : {&across, &down}) {
        const double change = std::max(std::fabs(shape.*axis->low - last.shape.*axis->low),
                                       std::fabs(shape.*axis->high - last.shape.*axis->high));
        // It may have made up for a flip, and then changed its box again.
        const bool turned =
            change > 0 && std::fabs(jump.*axis->of - last.shape.*axis->low - last.shape.*axis->high) <= contactSlack;
        jumped |= !turned && std::fabs(jump.*axis->of) > (change > 0 ? change + axis->sizeOf(shape) : 0);
    }
    arrived = last.tick < 0 || (jumped && !isInside(before.grown(2 * contactSlack), shape));
    reshaped = !arrived && last.shape != shape;
}

Fit fit(Body& body, const BoxChange& change, const Handling& handling) {
    Footing& footing = body.world.cast.footings[body.slot];
    footing.ejected = 0;
    Fitter fitter(body, change, handling);
    const Fit result = fitter.fit();
    // A fast solid may have come and gone within the tick.
    const bool squeezed = result != Fit::Free || (handling.flattened && footing.ejected == 0);
    if (!std::exchange(footing.squeezed, squeezed) && squeezed) {
        const Slot presser = fitter.presser();
        const PlayerId other = presser == noSlot ? PlayerId() : body.world.cast.idOf(presser);
        body.runtime.playerEvents.push_back(
            {body.slot, {.trigger = Trigger::Squeezed, .payload = {{}, toScalar(other)}}});
    }
    return result;
}

} // namespace footlight
