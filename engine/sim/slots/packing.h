#pragma once

#include "engine/sim/slots/shelf.h"

/// A slot as it is stored: a JSON object, in which the game itself is JSON too, but deflated and in base64.
namespace footlight {

/// Thrown by whatever finds that a slot cannot have been written by the engine.
struct DamagedSlot {};

inline void requireWhole(bool holds) {
    if (!holds)
        throw DamagedSlot();
}

/// A fault if it is past the limits that `unpack` has.
std::string pack(const Json& game);
Json unpack(std::string_view packed);

/// It shows that a slot has been damaged or edited. It is no secret, so all that it covers is checked as well.
std::string sealOf(const SaveSlot& slot);

Json toJson(const SaveSlot& slot);
/// From a member whose key is its number. Nothing unless the seal fits.
std::optional<SaveSlot> readSaveSlot(const Json& stored);

} // namespace footlight
