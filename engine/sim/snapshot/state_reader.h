#pragma once

#include "engine/sim/snapshot/state_writer.h"

#include <variant>

namespace footlight {

/// Reads what `StateWriter` wrote. It checks the form of the bytes, and not that a game could be in that state.
class StateReader {
public:
    /// `part` must be new. Says whether the bytes were whole.
    template <typename Part>
    static bool read(std::string_view bytes, Part& part) {
        StateReader reader(bytes);
        reader.readTable();
        visitFields(reader, part);
        return !reader.failed_ && reader.rest_.empty();
    }

    template <Integer Number>
    void visit(Number& number) {
        std::uint64_t bits = 0;
        std::uint64_t byte = 0x80;
        for (int shift = 0; shift < 64 && byte >= 0x80; shift += 7) {
            byte = nextByte();
            bits |= (byte & 0x7F) << shift;
        }
        number = static_cast<Number>(bits >> 1 ^ (0 - (bits & 1)));
    }

    void visit(double& number) {
        std::uint64_t bits = 0;
        for (int shift = 0; shift < 64; shift += 8)
            bits |= nextByte() << shift;
        number = std::bit_cast<double>(bits);
    }

    void visit(Random& random) { random = std::bit_cast<Random>(next<std::uint64_t>()); }

    void visit(std::string& text) {
        const std::size_t size = nextCount();
        text = rest_.substr(0, size);
        rest_.remove_prefix(size);
    }

    template <typename Item>
    void visit(std::vector<Item>& items) {
        const std::size_t count = nextCount();
        // Branches of steps hold branches, so bytes could ask for any depth.
        constexpr int deepest = 100;
        items.reserve(require(++depth_ <= deepest) && !failed_ ? count : 0);
        while (items.size() < count && !failed_)
            items.push_back(next<Item>());
        --depth_;
    }

    template <typename Item>
    void visit(std::optional<Item>& item) {
        item = next<bool>() ? std::optional(next<Item>()) : std::nullopt;
    }

    template <std::size_t Count>
    void visit(std::bitset<Count>& bits) {
        for (const std::size_t index : next<std::vector<std::size_t>>()) {
            if (require(index < Count))
                bits[index] = true;
        }
    }

    void visit(Value& value) {
        if (!readReference(value)) {
            const auto type = next<Type>();
            value = Value(type, next<double>());
        }
    }

    void visit(Shared<TileMap>& tiles) { readReference(tiles); }

    template <typename Part>
    void visit(Shared<Part>& part) {
        part = next<bool>() ? Shared(next<Part>()) : Shared<Part>();
    }

private:
    explicit StateReader(std::string_view bytes) : rest_(bytes) {}

    bool require(bool condition) {
        failed_ = failed_ || !condition;
        return condition;
    }

    std::uint64_t nextByte() {
        if (!require(!rest_.empty()))
            return 0;
        return static_cast<std::uint8_t>(std::exchange(rest_, rest_.substr(1)).front());
    }

    template <typename Part>
    Part next() {
        Part part{};
        visitFields(*this, part);
        return part;
    }

    /// Of things that take at least a byte each.
    std::size_t nextCount() {
        const auto count = next<std::size_t>();
        return require(count <= rest_.size()) ? count : 0;
    }

    void readTable() {
        using enum StateWriter::Block;
        for (auto block = next<StateWriter::Block>(); block != End && !failed_; block = next<StateWriter::Block>()) {
            if (block == Text) {
                table_.emplace_back(Value(next<std::string>()));
            } else if (block == List) {
                const auto type = next<Type>();
                table_.emplace_back(Value(type, next<std::vector<Value>>()));
            } else if (require(block == Tiles)) {
                table_.emplace_back(Shared(next<TileMap>()));
            }
        }
    }

    /// Says whether it refers to a block.
    template <typename Holder>
    bool readReference(Holder& shared) {
        const auto number = next<std::size_t>();
        if (number > 0 && require(number <= table_.size() && std::holds_alternative<Holder>(table_[number - 1])))
            shared = std::get<Holder>(table_[number - 1]);
        return number > 0;
    }

    std::string_view rest_;
    bool failed_ = false;
    int depth_ = 0;
    std::vector<std::variant<Value, Shared<TileMap>>> table_;
};

} // namespace footlight
