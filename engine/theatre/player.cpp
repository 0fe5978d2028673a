#include "engine/sim/cast/attaching.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/values.h"
#include "engine/theatre/company.h"
#include "engine/theatre/values.h"

namespace footlight::theatre {
namespace {

const PropertyInfo& propertyCalled(std::string_view key) {
    const PropertyInfo* info = findProperty(key);
    if (!info)
        throw Error("players have no property '" + std::string(key) + "'");
    return *info;
}

} // namespace

PlayerId Player::id() const {
    return onStage() ? part_->player : PlayerId();
}

PlayerId Player::self() const {
    if (!world().exists(part_->player))
        throw Error("this player is not on stage");
    return part_->player;
}

Vec2 Player::position() const {
    return {world().number(self(), Property::X), world().number(self(), Property::Y)};
}

int Player::frame() const {
    return static_cast<int>(world().number(self(), Property::Frame));
}

Box Player::box() const {
    return world().box(self());
}

Json Player::get(std::string_view property) const {
    return world().property(self(), propertyCalled(property).property);
}

void Player::set(std::string_view property, const Json& value) {
    const PropertyInfo& info = propertyCalled(property);
    if (info.group == PropertyGroup::Derived)
        throw Error("'" + std::string(property) + "' can only be read");
    const bool isNone = isOptionalText(info) && value.kind == Json::Kind::Null;
    setProperty(*company().actAs(*this).world, self().slot, info.property,
                isNone ? Value("") : valueOf(*world().game(), value, info.type, property));
}

void Player::moveTo(Vec2 position) {
    PropertyRow& row = company().actAs(*this).world->cast.properties[self().slot];
    row[Property::X] = requireFinite(position.x);
    row[Property::Y] = requireFinite(position.y);
}

void Player::moveBy(Vec2 distance) {
    moveTo(position() + distance);
}

void Player::setFrame(int frame) {
    setProperty(*company().actAs(*this).world, self().slot, Property::Frame, {Type::Base::Number, 1.0 * frame});
}

void Player::setAnimation(std::string_view name) {
    set("animation", Json::ofText(name));
}

void Player::setVisible(bool visible) {
    set("visible", Json::ofBoolean(visible));
}

void Player::clip(Rect area) {
    company().actAs(*this).world->cast.needExtras(self().slot).clip = area;
}

void Player::unclip() {
    clip(everywhere);
}

void Player::toFront() {
    moveToEnd(*company().actAs(*this).world, self().slot, true);
}

void Player::toBack() {
    moveToEnd(*company().actAs(*this).world, self().slot, false);
}

void Player::behind(std::string_view player) {
    moveBeside(player, false);
}

void Player::inFrontOf(std::string_view player) {
    moveBeside(player, true);
}

void Player::moveBeside(std::string_view player, bool inFront) {
    const PlayerId other = world().find(player);
    if (!other)
        throw Error(toText("this scene has no player '%1'"_msg(player)));
    footlight::moveBeside(*company().actAs(*this).world, self().slot, other.slot, inFront);
}

void Player::attachTo(PlayerId parent, std::string_view point) {
    const Symbol symbol = point.empty() ? Symbol() : world().game()->code->symbols.find(point);
    if (!world().exists(parent))
        throw Error("the parent is not on stage");
    if (!point.empty() && !symbol)
        throw Error(toText("no sprite has a point '%1'"_msg(point)));
    if (const Cast& cast = world().state().cast; cast.exists(parent) && cast.exists(self()))
        attach(company().actAs(*this), self().slot, parent.slot, symbol);
}

void Player::detach() {
    footlight::detach(*company().actAs(*this).world, self().slot);
}

PlayerId Player::parent() const {
    return world().parentOf(self());
}

PlayerId Player::partCalled(std::string_view name) const {
    for (const PlayerId part : world().partsOf(self())) {
        if (world().name(part) == name)
            return part;
    }
    return {};
}

void Player::remove() {
    dismiss(company().actAs(*this), self().slot);
}

} // namespace footlight::theatre
