#pragma once

#include "engine/base/limits.h"
#include "engine/project/schema.h"

#include <deque>

namespace footlight {

/// Owns the schemas of a table, and gives its rows short words for them.
class SchemaPool {
public:
    Schema* add(Schema schema) { return &schemas_.emplace_back(std::move(schema)); }

    const Schema* of(Shape shape) { return add({shape}); }
    const Schema* number(double lowest, double highest) { return add({Shape::Number, {}, lowest, highest}); }
    const Schema* integer(double lowest, double highest) { return add({Shape::Integer, {}, lowest, highest}); }
    const Schema* point() { return add({Shape::Point, {}, -limits::coordinate, limits::coordinate}); }
    const Schema* rect() { return add({Shape::Rect, {}, -limits::coordinate, limits::coordinate}); }
    const Schema* size(double longestSide) { return add({Shape::Size, {}, 1, longestSide}); }
    const Schema* name(NameKind kind) { return add({Shape::Name, kind}); }
    const Schema* listOf(const Schema* item) { return add({.shape = Shape::List, .item = item}); }
    const Schema* mapOf(NameKind keys, const Schema* item) {
        return add({.shape = Shape::Map, .names = keys, .item = item});
    }
    const Schema* choice(std::vector<std::string_view> choices) {
        return add({.shape = Shape::Choice, .choices = std::move(choices)});
    }
    const Schema* oneOf(std::vector<const Schema*> alternatives) {
        return add({.shape = Shape::OneOf, .alternatives = std::move(alternatives)});
    }
    const Schema* nameOrNull(NameKind kind) { return oneOf({name(kind), of(Shape::Null)}); }

private:
    std::deque<Schema> schemas_;
};

} // namespace footlight
