#include "engine/project/properties.h"

#include "engine/image/tile_cell.h"
#include "engine/project/schema_pool.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<PropertyInfo> makeTable(SchemaPool& s) {
    using G = PropertyGroup;
    using enum Type::Base;
    const Schema* number = s.of(Shape::Number);
    const Schema* flag = s.of(Shape::Boolean);
    const Schema* share = s.number(0, 1);
    return {
#define PROPERTY(id, ...) {Property::id, __VA_ARGS__},
#include "engine/project/property_rows.h"
#undef PROPERTY
    };
}

} // namespace

std::span<const PropertyInfo> properties() {
    static SchemaPool pool;
    static const std::vector<PropertyInfo> table = makeTable(pool);
    return table;
}

const PropertyInfo& describe(Property property) {
    return properties()[static_cast<std::size_t>(property)];
}

bool isOptionalText(const PropertyInfo& info) {
    return info.type == Type::Base::Text && info.field.defaultJson == "null";
}

const PropertyInfo* findProperty(std::string_view key) {
    const auto found = std::ranges::find(properties(), key, [](const PropertyInfo& info) { return info.field.key; });
    return found == properties().end() ? nullptr : &*found;
}

} // namespace footlight
