#include "engine/project/integer_row.h"

#include <mutex>
#include <utility>

namespace footlight {

struct JsonItems::Packed {
    SharedRow row;
    std::uint32_t offset = 0;
    std::once_flag unpacking;
    std::vector<Json> values;
};

JsonItems::JsonItems(std::vector<Json> values) : values_(std::move(values)) {}

JsonItems::JsonItems(SharedRow row, std::uint32_t offset) : packed_(std::make_shared<Packed>()) {
    packed_->row = std::move(row);
    packed_->offset = offset;
}

const IntegerRow* JsonItems::row() const {
    return packed_ ? packed_->row.get() : nullptr;
}

const std::vector<Json>& JsonItems::unpacked() const {
    Packed& packed = *packed_;
    std::call_once(packed.unpacking, [&packed] {
        packed.values.reserve(packed.row->numbers.size());
        Span span;
        for (const int number : packed.row->numbers) {
            Json& value = packed.values.emplace_back(Json::ofNumber(number));
            if (packed.row->text.empty())
                continue;
            span = nextNumberIn(*packed.row, span.end);
            value.span = {packed.offset + span.begin, packed.offset + span.end};
        }
    });
    return packed.values;
}

std::vector<Json>& JsonItems::values() {
    if (packed_) {
        values_ = unpacked();
        packed_.reset();
    }
    return values_;
}

const Json* JsonItems::data() const {
    return values().data();
}

const Json& JsonItems::at(std::size_t index) const {
    return values().at(index);
}

const Json& JsonItems::front() const {
    return values().front();
}

const Json& JsonItems::back() const {
    return values().back();
}

JsonItems::iterator JsonItems::begin() {
    return values().begin();
}

JsonItems::iterator JsonItems::end() {
    return values().end();
}

Json* JsonItems::data() {
    return values().data();
}

Json& JsonItems::operator[](std::size_t index) {
    return values()[index];
}

Json& JsonItems::front() {
    return values().front();
}

Json& JsonItems::back() {
    return values().back();
}

void JsonItems::push_back(Json value) {
    values().push_back(std::move(value));
}

Json& JsonItems::emplace_back(Json value) {
    return values().emplace_back(std::move(value));
}

JsonItems::iterator JsonItems::insert(const_iterator before, Json value) {
    const auto index = before - std::as_const(*this).begin();
    return values().insert(begin() + index, std::move(value));
}

JsonItems::iterator JsonItems::erase(const_iterator item) {
    const auto index = item - std::as_const(*this).begin();
    return values().erase(begin() + index);
}

void JsonItems::reserve(std::size_t count) {
    values().reserve(count);
}

void JsonItems::clear() {
    *this = {};
}

} // namespace footlight
