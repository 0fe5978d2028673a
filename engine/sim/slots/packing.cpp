#include "engine/sim/slots/packing.h"

#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"
#include "engine/base/limits.h"
#include "engine/sim/slots/slot_coding.h"

#include <zlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace footlight {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string toBase64(ByteView bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const std::uint8_t byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6)
            text += digits[bits >> (count - 6) & 63];
    }
    if (count > 0)
        text += digits[bits << (6 - count) & 63];
    return text;
}

Bytes fromBase64(std::string_view text) {
    Bytes bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char digit : text) {
        const std::size_t value = digits.find(digit);
        requireWhole(value != std::string_view::npos);
        bits = bits << 6 | static_cast<unsigned>(value);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> count));
        }
    }
    return bytes;
}

std::size_t valuesIn(const Json& json) {
    if (json.items.row())
        return 1 + json.items.size();
    std::size_t count = 1;
    for (const Json& item : json.items)
        count += valuesIn(item);
    return count;
}

} // namespace

std::string pack(const Json& game) {
    const std::string text = toJsonText(game);
    if (text.size() > limits::slotBytes || valuesIn(game) > limits::jsonValues)
        tooLargeToSave();
    Bytes bytes;
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    ByteWriter(bytes).u32(text.size()).zeros(size);
    if (compress2(&bytes[4], &size, asBytes(text).data(), static_cast<uLong>(text.size()), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    return toBase64(ByteView(bytes).first(4 + size));
}

Json unpack(std::string_view packed) {
    const Bytes bytes = fromBase64(packed);
    ByteReader in(bytes);
    uLongf size = in.u32();
    requireWhole(size <= limits::slotBytes);
    Bytes text(size);
    requireWhole(uncompress(text.data(), &size, in.rest().data(), static_cast<uLong>(in.remaining())) == Z_OK);
    Result<Json> game = parseJson(asText(text));
    requireWhole(game.has_value());
    return std::move(*game);
}

std::string sealOf(const SaveSlot& slot) {
    auto hash = static_cast<std::uint64_t>(slot.order);
    for (const std::string* part : {&slot.label, &slot.time, &slot.packed.text()})
        hash = XXH64(part->data(), part->size(), hash);
    return std::to_string(hash);
}

Json toJson(const SaveSlot& slot) {
    Json stored = Json::object();
    stored.set("label", Json::ofText(slot.label));
    stored.set("time", Json::ofText(slot.time));
    stored.set("order", Json::ofNumber(slot.order));
    stored.set("game", Json::ofText(slot.packed.text()));
    stored.set("seal", Json::ofText(slot.seal));
    return stored;
}

std::optional<SaveSlot> readSaveSlot(const Json& stored) {
    SaveSlot slot{.order = wholeIn(stored["order"]),
                  .label = stored["label"].text,
                  .time = stored["time"].text,
                  .packed = Value(stored["game"].text),
                  .seal = stored["seal"].text};
    while (slot.number <= limits::lastSlot && std::to_string(slot.number) != stored.key)
        ++slot.number;
    return slot.number <= limits::lastSlot && slot.seal == sealOf(slot) ? std::optional(std::move(slot)) : std::nullopt;
}

} // namespace footlight
