#include "engine/sim/code/calls.h"
#include "engine/sim/slots/slots.h"
#include "engine/text/markup.h"

#include <algorithm>

namespace footlight {
namespace {

const SaveSlot* namedSlot(const Call& call) {
    return call.world.shelf.find(slotNumber(call.number(0)));
}

} // namespace

void builtin::save(const Call& call) {
    requestSave(call.world, slotNumber(call.number(0)), withoutMarkup(call.object(1).text()));
}

void builtin::load(const Call& call) {
    requestLoad(call.world, slotNumber(call.number(0)));
}

void builtin::eraseSave(const Call& call) {
    eraseSlot(call.world, slotNumber(call.number(0)));
}

bool builtin::hasSave(const Call& call) {
    return namedSlot(call) != nullptr;
}

Value builtin::saveLabel(const Call& call) {
    return Value(namedSlot(call) ? namedSlot(call)->label : "");
}

Value builtin::saveTime(const Call& call) {
    return Value(namedSlot(call) ? namedSlot(call)->time : "");
}

double builtin::newestSave(const Call& call) {
    const std::vector<SaveSlot>& slots = call.world.shelf.filled;
    return slots.empty() ? -1 : std::ranges::max_element(slots, {}, &SaveSlot::order)->number;
}

} // namespace footlight
