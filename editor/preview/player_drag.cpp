#include "editor/preview/player_drag.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/document/player_moves.h"
#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/outside_change.h"
#include "engine/draw/draw.h"
#include "engine/draw/zoom.h"

#include <QLineF>

namespace footlight {
namespace {

/// In widget pixels.
constexpr double dragThreshold = 4;

Vec2 positionOf(const World& world, PlayerId player) {
    return {world.number(player, Property::X), world.number(player, Property::Y)};
}

JsonPath pathOfPlayer(std::size_t index) {
    return SceneObject{SceneObject::Kind::Player, index}.path();
}

} // namespace

PlayerDrag::PlayerDrag(Preview& preview, QObject* parent) : QObject(parent), preview_(preview) {
    connect(&preview, &Preview::changed, this, &PlayerDrag::followPreview);
    connect(&preview.studio().document(), &Document::changed, this, [this](const Change& change) {
        dropped_.reset();
        if (cancel() && change.cause == Change::Cause::Reload)
            preview_.studio().showError(droppedByOutsideChange(change));
    });
}

const World& PlayerDrag::world() const {
    return preview_.playback()->world();
}

void PlayerDrag::press(Point pixel, QPointF inWidget) {
    cancel();
    press_ = {world().playerAt(pixel), world().tick(), pixel, inWidget};
}

void PlayerDrag::move(Point pixel, QPointF inWidget, Qt::KeyboardModifiers modifiers) {
    if (!press_ || !press_->player)
        return;
    if (!dragged_) {
        if (QLineF(press_->inWidget, inWidget).length() < dragThreshold)
            return;
        dragged_ = grab(world().wholeOf(press_->player));
        if (!dragged_) {
            press_.reset();
            return;
        }
        emit began(dragged_->player);
    }
    // Showing its scene may have handed something half typed to the document.
    if (!dragged_)
        return;
    const int zoom = world().zoomOf(dragged_->player);
    const Point offset = pixel - press_->pixel;
    Point by{offset.x / zoom, offset.y / zoom};
    if (modifiers.testFlag(Qt::ShiftModifier))
        (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
    dragged_->by = by;
    emit changed();
}

void PlayerDrag::release() {
    const std::optional<Press> press = std::exchange(press_, {});
    if (const std::optional<Dragged> dragged = std::exchange(dragged_, {})) {
        commit(*dragged);
        emit changed();
    } else if (press) {
        emit clicked(press->player);
    }
}

bool PlayerDrag::cancel() {
    press_.reset();
    if (!std::exchange(dragged_, {}))
        return false;
    emit changed();
    return true;
}

std::optional<PlayerDrag::Dragged> PlayerDrag::grab(PlayerId player) const {
    const Project& project = preview_.studio().document().project();
    const ItemRef scene{FileKind::Scene, world().game()->nameOf(world().sceneOf(player))};
    const Item* item = scene.in(project);
    const int index = world().placedIndex(player);
    const Json* placed = item && index >= 0 ? &valueAt(item->json(), pathOfPlayer(index)) : nullptr;
    QString refusal;
    if (world().wasSpawned(player))
        refusal = tr("A cue made '%1'. Change that cue to put it elsewhere.");
    else if (index < 0)
        refusal = tr("'%1' came from another scene. Go back in the run to move it there.");
    else if (!placed || PlayerView(*placed).name() != world().name(player))
        refusal = tr("'%1' has changed since this run was played, so it cannot be moved here.");
    else if ((*placed)["editor"]["locked"].booleanOr(false))
        refusal = tr("'%1' is locked. Unlock it in the cast to move it.");
    else if (world().hasTiles(player) && preview_.subject().in(world()) != player)
        refusal = tr("'%1' is a tile layer. Click it first to move all of it.");
    if (!refusal.isEmpty()) {
        preview_.studio().showStatus(refusal.arg(toQt(world().name(player))));
        return std::nullopt;
    }
    const Inheritance values(project, *placed);
    const Vec2 start{values.valueOrDefault("x").number, values.valueOrDefault("y").number};
    return Dragged{player, scene, static_cast<std::size_t>(index), start, positionOf(world(), player) != start};
}

void PlayerDrag::commit(const Dragged& dragged) {
    if (dragged.by == Point())
        return;
    const Dropped dropped{Subject::of(world(), dragged.player), positionOf(world(), dragged.player)};
    Document& document = preview_.studio().document();
    Edit edit(document, tr("Move"));
    const Project project = document.project();
    const Item* scene = dragged.scene.in(project);
    if (!scene)
        return;
    const JsonPath path = pathOfPlayer(dragged.index);
    movePlayer(edit, scene->path, path, Inheritance(project, valueAt(scene->json(), path)), dragged.by);
    if (!edit.commit())
        return;
    dropped_ = dropped;
    if (dragged.hasLeft)
        preview_.studio().showStatus(
            tr("Moved where '%1' starts. The run is played again from there.").arg(toQt(dropped.player.name)));
}

void PlayerDrag::followPreview() {
    const bool isPaused = preview_.mode() == Preview::Mode::Paused && preview_.playback();
    if (press_ && (!isPaused || world().tick() != press_->tick || (press_->player && !world().exists(press_->player))))
        cancel();
    if (!isPaused)
        dropped_.reset();
    if (!dropped_ || preview_.isCatchingUp())
        return;
    const Dropped dropped = *std::exchange(dropped_, {});
    if (const PlayerId player = dropped.player.in(world());
        player && positionOf(world(), player) == dropped.position && !preview_.notice().isError)
        preview_.studio().showStatus(
            tr("'%1' now starts there, but by this moment it is back where it was.").arg(toQt(dropped.player.name)));
}

void PlayerDrag::drawGhost(Frame& frame) const {
    if (!dragged_ || !world().exists(dragged_->player))
        return;
    const World& shown = world();
    const PlayerId whole = dragged_->player;
    for (Zoom zoom(frame.pixels(), frame.size(), shown.zoomOf(whole), Zoom::Beneath::Shows); zoom.beginPass();
         zoom.endPass()) {
        for (const PlayerId player : shown.players()) {
            if (shown.wholeOf(player) == whole && shown.number(player, Property::Visible) != 0)
                drawPlayer(shown, player, shown.viewCorner(player) - dragged_->by, 0.75, zoom.frame());
        }
    }
}

QString PlayerDrag::hint() const {
    if (!dragged_)
        return {};
    const QString text = dragged_->hasLeft ? tr("It will start at %1, %2") : tr("To %1, %2");
    return text.arg(dragged_->start.x + dragged_->by.x).arg(dragged_->start.y + dragged_->by.y);
}

} // namespace footlight
