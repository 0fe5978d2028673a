// The record types that the program has met. A type holds only a number, so that it stays plain data.

#include "engine/project/type.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

namespace footlight {
namespace {

struct RecordType {
    std::vector<RecordField> fields{};
    std::uint32_t bases = 0; ///< A bit for each that it holds.
    int nesting = 0;
};

struct Registry {
    std::mutex mutex;
    std::unordered_map<std::uint32_t, RecordType> types;
};

Registry& registry() {
    static Registry all;
    return all;
}

const RecordType& recordTypeOf(Type type) {
    static const RecordType none;
    if (type.base != Type::Base::Record)
        return none;
    const std::scoped_lock lock(registry().mutex);
    const auto found = registry().types.find(type.record);
    return found == registry().types.end() ? none : found->second;
}

std::uint32_t basesOf(Type type) {
    return 1U << static_cast<unsigned>(type.base) | recordTypeOf(type).bases;
}

} // namespace

Type recordOf(std::vector<RecordField> fields) {
    std::ranges::sort(fields, {}, &RecordField::name);
    RecordType made;
    // A hash, and not a count, so that a world's bytes do not depend on what else the program has compiled.
    Type type = Type::Base::Record;
    const auto mix = [&type](std::uint32_t bits) { type.record = (type.record ^ bits) * 16'777'619U + 1; };
    for (const RecordField& field : fields) {
        for (const char byte : field.name)
            mix(static_cast<unsigned char>(byte));
        mix(static_cast<std::uint32_t>(field.type.base) << 16U | static_cast<std::uint32_t>(field.type.depth) << 8U);
        mix(field.type.record);
        made.bases |= basesOf(field.type);
        made.nesting = std::max(made.nesting, nestingOf(field.type) + 1);
    }
    made.fields = std::move(fields);
    const std::scoped_lock lock(registry().mutex);
    while (registry().types.try_emplace(type.record, made).first->second.fields != made.fields)
        ++type.record;
    return type;
}

std::span<const RecordField> recordFields(Type type) {
    return recordTypeOf(type).fields;
}

const RecordField* findField(Type type, std::string_view name) {
    const std::span<const RecordField> fields = recordFields(type);
    const auto found = std::ranges::lower_bound(fields, name, {},
                                                [](const RecordField& field) { return std::string_view(field.name); });
    return found != fields.end() && found->name == name ? &*found : nullptr;
}

bool mayHold(Type type, Type::Base base) {
    return (basesOf(type) >> static_cast<unsigned>(base) & 1U) != 0;
}

int nestingOf(Type type) {
    return type.depth + recordTypeOf(type).nesting;
}

bool hasNamedItems(Type list) {
    const RecordField* name = list.depth == 1 ? findField(list, nameField) : nullptr;
    return name && name->type == Type::Base::Text;
}

} // namespace footlight
