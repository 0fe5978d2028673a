#include "engine/sim/slots/saved_fields.h"

#include "engine/base/limits.h"

#include <bit>
#include <stdexcept>

namespace footlight {

Json writePlain(SlotWriter&, double number) {
    return exactNumber(number);
}

Json writePlain(SlotWriter&, bool truth) {
    return Json::ofBoolean(truth);
}

Json writePlain(SlotWriter& out, const std::string& text) {
    return out.value(Value(text), Type::Base::Text);
}

Json writePlain(SlotWriter&, PlayerId player) {
    return playerJson(player);
}

Json writePlain(SlotWriter& out, Symbol name) {
    return out.name(name);
}

Json writePlain(SlotWriter& out, KindId kind) {
    return out.kind(kind);
}

Json writePlain(SlotWriter&, Key key) {
    return Json::ofText(nameOf(key));
}

void readPlain(const SlotReader&, const Json& json, double& number) {
    number = numberIn(json);
}

void readPlain(const SlotReader&, const Json& json, bool& truth) {
    truth = json.booleanOr(false);
}

void readPlain(const SlotReader&, const Json& json, std::string& text) {
    requireWhole(json.text.size() <= limits::textBytes);
    text = json.text;
}

void readPlain(const SlotReader&, const Json& json, PlayerId& player) {
    player = playerIn(json);
}

void readPlain(const SlotReader& in, const Json& json, Symbol& name) {
    name = in.name(json);
}

void readPlain(const SlotReader& in, const Json& json, KindId& kind) {
    const std::optional<CastingId> casting = in.casting(json);
    kind = casting ? in.code[*casting].kind->id : KindId();
}

void readPlain(const SlotReader&, const Json& json, Key& key) {
    const std::optional<Key> found = findKey(json.text);
    requireWhole(found.has_value());
    key = *found;
}

Json writeWord(std::string_view words, int index) {
    if (wordAt(words, index).empty())
        throw std::logic_error("saved_fields.h lacks a word for a value of an enumeration");
    return Json::ofText(wordAt(words, index));
}

Json writeRandom(const Random& random) {
    const auto bits = std::bit_cast<std::uint64_t>(random);
    return Json::list(
        {Json::ofNumber(static_cast<std::uint32_t>(bits >> 32)), Json::ofNumber(static_cast<std::uint32_t>(bits))});
}

Random readRandom(const Json& json) {
    const auto half = [&](int index) {
        return static_cast<std::uint64_t>(std::clamp<double>(json[index].number, 0, UINT32_MAX));
    };
    return std::bit_cast<Random>(half(0) << 32 | half(1));
}

} // namespace footlight
