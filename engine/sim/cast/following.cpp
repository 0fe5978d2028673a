#include "engine/sim/cast/following.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"

namespace footlight {
namespace {

/// What `visible` holds while only the parent hides a player. It reads as false, but a cue that assigns false stores a
/// plain zero, which tells the two apart without slowing assignments down.
constexpr double unseenWithParent = -0.0;

constexpr double rounding = 1e-6;

static_assert(multipliedProperties ==
              std::array{Property::Opacity, Property::Scale, Property::ScaleX, Property::ScaleY});

Vec2 stretchOf(const Posture& posture) {
    const auto [opacity, scale, scaleX, scaleY] = posture.factors;
    const double size = std::max(0.0, scale);
    return {(posture.flipX ? -size : size) * std::max(0.0, scaleX),
            (posture.flipY ? -size : size) * std::max(0.0, scaleY)};
}

/// In a mirror, things turn the other way.
double handednessOf(const Posture& posture) {
    return posture.flipX == posture.flipY ? 1 : -1;
}

Vec2 turned(Vec2 offset, double degrees) {
    if (degrees == 0)
        return offset;
    const double sine = sinDegrees(degrees);
    const double cosine = cosDegrees(degrees);
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

/// A parent that has shrunk to nothing counts as one of its usual size.
double shareOf(double value, double parents) {
    return parents == 0 ? value : value / parents;
}

Vec2 inSceneTerms(const Posture& parent, Vec2 offset) {
    const Vec2 stretch = stretchOf(parent);
    return turned({offset.x * stretch.x, offset.y * stretch.y}, parent.angle);
}

Vec2 inParentsTerms(const Posture& parent, Vec2 distance) {
    const Vec2 upright = turned(distance, -parent.angle);
    const Vec2 stretch = stretchOf(parent);
    return {shareOf(upright.x, stretch.x), shareOf(upright.y, stretch.y)};
}

/// From the origin. A sprite that lacks the point holds things at its origin.
Vec2 placeOfPoint(const WorldState& world, const PropertyRow& row, Symbol name) {
    const SpriteInfo* sprite = name && row.sprite() ? &world.game->sprites[row.sprite().index()] : nullptr;
    const SpritePoint* point = sprite ? sprite->point(name) : nullptr;
    const Point place = point ? point->in(toPixel(row[Property::Frame])) - sprite->sheet.origin : Point();
    return {1.0 * place.x, 1.0 * place.y};
}

Vec2 offsetAfterChanges(const Attachment& attachment, Vec2 position) {
    if (position == attachment.given.position)
        return attachment.relative.position;
    return attachment.relative.position + inParentsTerms(attachment.parentWas, position - attachment.given.position);
}

/// A move adds to the parent's in the same tick. Whatever else is assigned is meant as it is, as a turret's aim is.
void noteChanges(Attachment& attachment, const Posture& now, const Posture& parent, bool ofAll) {
    Posture& relative = attachment.relative;
    const Posture& given = attachment.given;
    relative.position = offsetAfterChanges(attachment, now.position);
    if (ofAll || now.angle != given.angle)
        relative.angle = (now.angle - parent.angle) * handednessOf(parent);
    if (ofAll || now.flipX != given.flipX)
        relative.flipX = now.flipX != parent.flipX;
    if (ofAll || now.flipY != given.flipY)
        relative.flipY = now.flipY != parent.flipY;
    for (std::size_t i = 0; i < multipliedProperties.size(); ++i) {
        if (!ofAll && now.factors[i] == given.factors[i])
            continue;
        const double share = shareOf(now.factors[i], parent.factors[i]);
        relative.factors[i] = multipliedProperties[i] == Property::Opacity ? std::min(share, 1.0) : share;
    }
}

void followVisibility(Attachment& attachment, PropertyRow& row, bool parentIsSeen) {
    double& visible = row[Property::Visible];
    const bool wouldBeSeen = visible != 0 || (attachment.hiddenByParent && std::signbit(visible));
    attachment.hiddenByParent = wouldBeSeen && !parentIsSeen;
    visible = attachment.hiddenByParent ? unseenWithParent : wouldBeSeen ? 1 : 0;
}

void setParentClip(Cast& cast, Slot slot, Rect clip) {
    if (clip != everywhere || cast.extrasOf(slot))
        cast.needExtras(slot).parentClip = clip;
}

} // namespace

Posture postureOf(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    const LookRow* look = findLook(world, slot);
    return {row.position(),
            row[Property::Angle],
            row.is(Property::FlipX),
            row.is(Property::FlipY),
            {row[Property::Opacity], row[Property::Scale], look ? (*look)[Property::ScaleX] : 1,
             look ? (*look)[Property::ScaleY] : 1}};
}

Posture seenFrom(const Posture& parent, const Posture& own) {
    Attachment attachment;
    noteChanges(attachment, own, parent, true);
    attachment.relative.position = inParentsTerms(parent, own.position - parent.position);
    return attachment.relative;
}

void beginFollowing(WorldState& world, Slot slot) {
    Attachment& attachment = world.cast.attachments[slot];
    const Posture parent = postureOf(world, attachment.parent.slot);
    Posture own = attachment.given = postureOf(world, slot);
    if (attachment.point) {
        own.angle *= handednessOf(own) * handednessOf(parent);
        own.flipX = parent.flipX;
        own.flipY = parent.flipY;
        own.position = parent.position;
    }
    attachment.relative = seenFrom(parent, own);
    attachment.parentWas = parent;
    followParent(world, world.stageOf(slot), slot);
}

void endFollowing(WorldState& world, Stage& stage, Slot slot) {
    followParent(world, stage, slot);
    Attachment& attachment = world.cast.attachments[slot];
    PropertyRow& row = world.cast.properties[slot];
    followVisibility(attachment, row, true);
    // Nor does it keep a fade that was only its parent's.
    row[Property::Opacity] = attachment.relative.factors[0];
    setParentClip(world.cast, slot, everywhere);
}

[[gnu::flatten]] void followParent(WorldState& world, Stage& stage, Slot slot) {
    Cast& cast = world.cast;
    Attachment& attachment = cast.attachments[slot];
    const Slot parentSlot = attachment.parent.slot;
    const PropertyRow& parentRow = cast.properties[parentSlot];
    PropertyRow& row = cast.properties[slot];
    const Posture parent = postureOf(world, parentSlot);
    const Posture own = postureOf(world, slot);
    noteChanges(attachment, own, parent, false);

    const Posture& relative = attachment.relative;
    const Vec2 distance = inSceneTerms(parent, placeOfPoint(world, parentRow, attachment.point) + relative.position);
    notePlaceChange(world, slot);
    row[Property::X] = parent.position.x + distance.x;
    row[Property::Y] = parent.position.y + distance.y;
    row[Property::Angle] = parent.angle + relative.angle * handednessOf(parent);
    row[Property::FlipX] = relative.flipX != parent.flipX ? 1 : 0;
    row[Property::FlipY] = relative.flipY != parent.flipY ? 1 : 0;
    for (std::size_t i = 0; i < multipliedProperties.size(); ++i) {
        const double factor = relative.factors[i] * parent.factors[i];
        if (!std::isfinite(factor))
            motionIsTooLarge(world, slot);
        if (factor != own.factors[i])
            storeNumber(world, slot, multipliedProperties[i], factor);
    }
    requireFiniteMotion(world, slot);
    attachment.given = postureOf(world, slot);
    attachment.parentWas = parent;

    if (attachment.isPart())
        row[Property::Parallax] = parentRow[Property::Parallax];
    followVisibility(attachment, row, parentRow.is(Property::Visible));
    setParentClip(cast, slot, clipOf(world, parentSlot));
    // The two pictures step in the same ticks, whatever the fractions of their positions.
    const Point pixel = pixelOf(world, parentSlot) + toPixel(distance + Vec2{rounding, rounding});
    const Point nudge = pixel - toPixel(row.position());
    cast.nudges[slot] = std::max(std::abs(nudge.x), std::abs(nudge.y)) <= 2 + limits::attachmentDepth ? nudge : Point();
    stage.hasNudges |= nudge != Point();
}

void leadChildren(WorldState& world, Stage& stage, Slot slot) {
    for (const PlayerId child : childrenOf(world.cast, slot)) {
        followParent(world, stage, child.slot);
        leadChildren(world, stage, child.slot);
    }
}

void followParents(WorldState& world, Stage& stage) {
    if (!stage.hasAttachments)
        return;
    for (const Slot slot : stage.turnOrder) {
        if (!parentOf(world.cast, slot))
            leadChildren(world, stage, slot);
    }
}

Vec2 offsetOf(const WorldState& world, Slot slot) {
    if (!parentOf(world.cast, slot))
        return {};
    return offsetAfterChanges(world.cast.attachments[slot], world.cast.properties[slot].position());
}

void setOffset(WorldState& world, Slot slot, Vec2 offset) {
    if (!parentOf(world.cast, slot))
        fault("'%1' has no offset, since it is not attached"_msg(nameOf(world, slot)));
    Attachment& attachment = world.cast.attachments[slot];
    attachment.relative.position = offset;
    attachment.given.position = world.cast.properties[slot].position();
    followParent(world, world.stageOf(slot), slot);
}

bool setRelative(WorldState& world, Slot slot, Property property, double value) {
    Stage& stage = world.stageOf(slot);
    followParent(world, stage, slot);
    Posture& relative = world.cast.attachments[slot].relative;
    const auto factor = std::ranges::find(multipliedProperties, property) - multipliedProperties.begin();
    if (factor < std::ssize(multipliedProperties))
        relative.factors[factor] = value;
    else if (property == Property::X || property == Property::Y)
        (property == Property::X ? relative.position.x : relative.position.y) = value;
    else if (property == Property::FlipX || property == Property::FlipY)
        (property == Property::FlipX ? relative.flipX : relative.flipY) = value != 0;
    else if (property == Property::Angle)
        relative.angle = value;
    else
        return false;
    followParent(world, stage, slot);
    return true;
}

void suspendBodies(Cast& cast, const Stage& stage) {
    for (const Slot slot : stage.movers) {
        if (!parentOf(cast, slot))
            continue;
        cast.attachments[slot].gravity = std::exchange(cast.properties[slot][Property::Gravity], 0);
        cast.attachments[slot].blocked = std::exchange(cast.properties[slot][Property::Blocked], 0) != 0;
    }
}

void restoreBodies(Cast& cast, const Stage& stage) {
    for (const Slot slot : stage.movers) {
        if (!parentOf(cast, slot))
            continue;
        cast.properties[slot][Property::Gravity] = cast.attachments[slot].gravity;
        cast.properties[slot][Property::Blocked] = cast.attachments[slot].blocked ? 1 : 0;
    }
}

} // namespace footlight
