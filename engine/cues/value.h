#pragma once

#include "engine/project/type.h"

#include <memory>

namespace footlight {

/// A null player or asset, as a scalar holds it.
inline constexpr double nullScalar = -1;

/// Any value, with its type. Copies share text and items until one of them changes.
class Value {
public:
    Value() = default;
    Value(Type scalarType, double number) : type_(scalarType), number_(number) {}
    explicit Value(std::string text) : type_(Type::Base::Text), heap_(std::make_shared<std::string>(std::move(text))) {}
    Value(Type listType, std::vector<Value> items)
        : type_(listType), heap_(std::make_shared<std::vector<Value>>(std::move(items))) {}

    Type type() const { return type_; }
    bool isText() const { return type_ == Type::Base::Text; }
    double number() const { return number_; }
    const std::string& text() const { return *static_cast<const std::string*>(heap_.get()); }
    const std::vector<Value>& items() const { return *static_cast<const std::vector<Value>*>(heap_.get()); }

    bool isShared() const { return heap_.use_count() > 1; }
    bool sharesWith(const Value& other) const { return heap_ && heap_ == other.heap_; }
    std::vector<Value>& changeItems() {
        if (isShared())
            *this = Value(type_, items());
        return *static_cast<std::vector<Value>*>(heap_.get());
    }

private:
    Type type_ = Type::Base::Null;
    double number_ = nullScalar;
    std::shared_ptr<void> heap_;
};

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
