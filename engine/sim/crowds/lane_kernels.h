#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// The loops that do one operation for many players. Truth is 1 or 0.
namespace footlight {

/// So many players' turns are worked out together.
inline constexpr std::size_t blockSize = 256;

/// Columns lie a little further apart than their length, or they would all fight over the same cache lines.
struct alignas(64) LaneValues {
    double lanes[blockSize + 8]; // NOLINT(*-avoid-c-arrays): it is never copied, and must not be zeroed.
};

using Column = std::uint16_t;

enum class LaneOp : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Abs,
    Min,
    Max,
    Clamp,
    Floor,
    Ceil,
    Round,
    Sign,
    Sqrt,
    Sin,
    Remainder, ///< With the sign of a. b is whole.
    Atan2,
    Lerp,
    Approach,
    Less,
    AtMost,
    Equal,
    Select, ///< If a, then b, or else c.
    Doubt,  ///< c, but not finite where a is true and b is not finite.
};

/// `into` is none of the others.
struct LaneStep {
    LaneOp op{};
    Column into = 0;
    Column a = 0;
    Column b = 0;
    Column c = 0;
};

/// It may work on up to seven lanes beyond `count`, as may `fillColumn`.
using StepRunner = void (*)(std::span<const LaneStep> steps, LaneValues* columns, std::size_t count);
/// One for each instruction set that this processor has, the quickest last. All give the same results.
std::span<const StepRunner> supportedStepRunners();

void fillColumn(LaneValues& column, double value, std::size_t count);
bool holdsNotZero(const LaneValues& column, std::size_t count);

} // namespace footlight
