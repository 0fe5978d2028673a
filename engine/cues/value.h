#pragma once

#include "engine/cues/shared.h"
#include "engine/project/type.h"

#include <memory>
#include <span>

namespace footlight {

/// A null player or asset, as a scalar holds it.
inline constexpr double nullScalar = -1;

/// What a text holds.
class Characters {
public:
    explicit Characters(std::string utf8);

    const std::string& utf8() const { return utf8_; }
    std::size_t count() const { return count_; }
    void append(std::string_view utf8);
    /// The characters from one position up to another, at a cost that does not depend on where they are.
    std::string_view slice(std::size_t from, std::size_t to) const;

private:
    void countFrom(std::size_t offset);
    std::size_t offsetOf(std::size_t position) const;

    std::string utf8_;
    std::size_t count_ = 0;
    std::vector<std::uint32_t> landmarks_; ///< The offsets of characters at even distances, after the first.
};

class Items;

/// Any value, with its type. Copies share text and items until one of them changes.
class Value {
public:
    Value() = default;
    Value(Type scalarType, double number) : type_(scalarType), number_(number) {}
    explicit Value(std::string text);
    /// A list, or a record with a value for each of its `recordFields`.
    Value(Type type, std::vector<Value> items);

    Type type() const { return type_; }
    bool isText() const { return type_ == Type::Base::Text; }
    double number() const { return number_; }
    const Characters& characters() const { return heap_.as<Characters>(); }
    const std::string& text() const { return characters().utf8(); }
    std::span<const Value> items() const;

    /// The Characters of a text or the Items of a list or a record, and else nothing.
    const SharedHandle& heap() const { return heap_; }
    SharedHandle& heap() { return heap_; }
    bool sharesWith(const Value& other) const { return heap_ && heap_.identity() == other.heap_.identity(); }

private:
    Type type_ = Type::Base::Null;
    double number_ = nullScalar;
    SharedHandle heap_;
};

/// What a list holds. An item leaves the front as quickly as the back, so that a list can be a queue.
class Items {
public:
    explicit Items(std::vector<Value> items) : places_(std::move(items)) {}
    Items(const Items& other);
    Items(Items&&) = default;

    std::span<const Value> all() const { return {places_.data() + vacant_, places_.size() - vacant_}; }
    Value& operator[](std::size_t position) { return places_[vacant_ + position]; }
    /// How many items it has memory for.
    std::size_t room() const { return places_.capacity(); }
    void add(Value item);
    void insert(std::size_t position, Value item);
    std::span<Value> all() { return {places_.data() + vacant_, places_.size() - vacant_}; }
    /// Moves the items on whichever side has fewer.
    void removeAt(std::size_t position);

private:
    std::vector<Value> places_;
    std::size_t vacant_ = 0; ///< Places before the first item.
};

inline std::span<const Value> Value::items() const {
    return heap_.as<Items>().all();
}

/// Storage for variables. Scalars stand apart, so that arithmetic never looks at a type.
struct Cells {
    std::vector<double> numbers;
    std::vector<Value> objects;

    Value get(Type type, std::size_t index) const {
        return type.isScalar() ? Value(type, numbers[index]) : objects[index];
    }
    void set(Type type, std::size_t index, Value value) {
        if (type.isScalar())
            numbers[index] = value.number();
        else
            objects[index] = std::move(value);
    }
    /// Gives the index of the new cell.
    std::uint32_t add(Type type, Value value) {
        if (type.isScalar())
            numbers.push_back(value.number());
        else
            objects.push_back(std::move(value));
        return static_cast<std::uint32_t>((type.isScalar() ? numbers.size() : objects.size()) - 1);
    }
};

} // namespace footlight
