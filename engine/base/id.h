#pragma once

#include <compare>
#include <cstddef>

namespace footlight {

/// An index into one particular table. The default is "none".
template <typename Tag>
struct Id {
    int value = -1;

    static constexpr Id at(std::size_t index) { return {static_cast<int>(index)}; }
    constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
    constexpr explicit operator bool() const { return value >= 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

} // namespace footlight
