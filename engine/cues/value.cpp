#include "engine/cues/value.h"

#include <algorithm>

namespace footlight {

namespace {

constexpr std::size_t landmarkDistance = 128;

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

} // namespace

Characters::Characters(std::string utf8) : utf8_(std::move(utf8)) {
    countFrom(0);
}

void Characters::append(std::string_view utf8) {
    const std::size_t end = utf8_.size();
    utf8_ += utf8;
    countFrom(end);
}

void Characters::countFrom(std::size_t offset) {
    for (; offset < utf8_.size(); ++offset) {
        if (continuesCharacter(utf8_[offset]))
            continue;
        if (count_ > 0 && count_ % landmarkDistance == 0)
            landmarks_.push_back(static_cast<std::uint32_t>(offset));
        ++count_;
    }
}

std::size_t Characters::offsetOf(std::size_t position) const {
    if (position >= count_)
        return utf8_.size();
    if (count_ == utf8_.size())
        return position;
    std::size_t offset = position < landmarkDistance ? 0 : landmarks_[position / landmarkDistance - 1];
    for (std::size_t left = position % landmarkDistance; left > 0;)
        left -= continuesCharacter(utf8_[++offset]) ? 0 : 1;
    return offset;
}

std::string_view Characters::slice(std::size_t from, std::size_t to) const {
    const std::size_t begin = offsetOf(from);
    return std::string_view(utf8_).substr(begin, offsetOf(to) - begin);
}

Items::Items(const Items& other) : places_(other.all().begin(), other.all().end()) {}

void Items::add(Value item) {
    places_.push_back(std::move(item));
}

void Items::insert(std::size_t position, Value item) {
    places_.insert(places_.begin() + static_cast<std::ptrdiff_t>(vacant_ + position), std::move(item));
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

Value::Value(Type type, std::vector<Value> items)
    : type_(type), heap_(SharedHandle::holding(Items(std::move(items)))) {}

} // namespace footlight
