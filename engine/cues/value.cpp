#include "engine/cues/value.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace footlight {

Characters::Characters(std::string utf8) : utf8_(std::move(utf8)), count_(countCharacters(utf8_)) {}

void Characters::append(std::string_view utf8) {
    utf8_ += utf8;
    count_ += countCharacters(utf8);
}

Items::Items(const Items& other) : places_(other.all().begin(), other.all().end()) {}

void Items::add(Value item) {
    places_.push_back(std::move(item));
}

void Items::removeAt(std::size_t position) {
    const auto first = places_.begin() + static_cast<std::ptrdiff_t>(vacant_);
    const auto removed = first + static_cast<std::ptrdiff_t>(position);
    if (position >= all().size() / 2) {
        places_.erase(removed);
    } else {
        std::move_backward(first, removed, removed + 1);
        places_[vacant_++] = Value();
    }
    if (vacant_ > all().size())
        places_.erase(places_.begin(), places_.begin() + static_cast<std::ptrdiff_t>(std::exchange(vacant_, 0)));
}

Value::Value(std::string text) : type_(Type::Base::Text), heap_(SharedHandle::holding(Characters(std::move(text)))) {}

Value::Value(Type listType, std::vector<Value> items)
    : type_(listType), heap_(SharedHandle::holding(Items(std::move(items)))) {}

} // namespace footlight
