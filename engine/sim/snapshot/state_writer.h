#pragma once

#include "engine/sim/snapshot/fields.h"

#include <bit>

namespace footlight {

/// Writes a table of the texts, lists and tile maps, each different one once, and then the rest.
/// Whole numbers are zigzag LEB128, and others are IEEE doubles with the low byte first.
class StateWriter {
public:
    enum class Block : std::uint8_t { End, Text, List, Tiles };

    template <typename Part>
    static std::string write(const Part& part) {
        StateWriter writer;
        visitFields(writer, part);
        return std::move(writer.table_) + static_cast<char>(Block::End) + writer.out_;
    }

    void visit(Integer auto number) {
        const auto wide = static_cast<std::int64_t>(number);
        auto bits = static_cast<std::uint64_t>(wide) << 1 ^ static_cast<std::uint64_t>(wide >> 63);
        for (; bits >= 0x80; bits >>= 7)
            out_ += static_cast<char>(bits | 0x80);
        out_ += static_cast<char>(bits);
    }

    void visit(std::same_as<double> auto number) {
        // Processors differ in the bits that they give to what is not a number.
        const std::uint64_t bits = std::isnan(number) ? 0x7FF8'0000'0000'0000 : std::bit_cast<std::uint64_t>(number);
        for (int shift = 0; shift < 64; shift += 8)
            out_ += static_cast<char>(bits >> shift);
    }

    void visit(const Random& random) { visit(std::bit_cast<std::uint64_t>(random)); }

    void visit(const std::string& text) {
        visit(text.size());
        out_ += text;
    }

    template <typename Item>
    void visit(const std::vector<Item>& items) {
        visitEach(items);
    }

    template <typename Item>
    void visit(const std::optional<Item>& item) {
        visit(item.has_value());
        if (item)
            visitFields(*this, *item);
    }

    template <std::size_t Count>
    void visit(const std::bitset<Count>& bits) {
        visit(bits.count());
        for (std::size_t i = 0; i < Count; ++i) {
            if (bits[i])
                visit(i);
        }
    }

    void visit(const Value& value) {
        visit(numberOf(value.heap().identity(), [&] {
            visit(value.isText() ? Block::Text : Block::List);
            if (value.isText()) {
                visit(value.text());
            } else {
                visitFields(*this, static_cast<const Type&>(value.type()));
                visitEach(value.items());
            }
        }));
        if (!value.heap()) {
            visitFields(*this, static_cast<const Type&>(value.type()));
            visit(value.number());
        }
    }

    void visit(const Shared<TileMap>& tiles) {
        visit(numberOf(tiles.get(), [&] {
            visit(Block::Tiles);
            visitFields(*this, *tiles);
        }));
    }

    /// Any other shared part is written wherever it is held.
    template <typename Part>
    void visit(const Shared<Part>& part) {
        visit(static_cast<bool>(part));
        if (part)
            visitFields(*this, *part);
    }

private:
    void visitEach(const auto& items) {
        visit(items.size());
        for (const auto& item : items)
            visitFields(*this, item);
    }

    /// A block's place in the table, from 1; 0 for none.
    std::size_t numberOf(const void* block, const auto& writeBlock) {
        if (!block)
            return 0;
        if (const auto known = byAddress_.find(block); known != byAddress_.end())
            return known->second;
        std::string outer = std::exchange(out_, {});
        writeBlock();
        const auto [entry, isNew] =
            byContent_.try_emplace(std::exchange(out_, std::move(outer)), byContent_.size() + 1);
        if (isNew)
            table_ += entry->first;
        return byAddress_[block] = entry->second;
    }

    std::string table_;
    std::string out_;
    std::unordered_map<const void*, std::size_t> byAddress_;
    std::unordered_map<std::string, std::size_t> byContent_;
};

} // namespace footlight
