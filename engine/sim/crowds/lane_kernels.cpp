#include "engine/sim/crowds/lane_kernels.h"

#include "engine/base/processor.h"
#include "engine/base/sine.h"
#include "engine/sim/code/arithmetic.h"

#include <array>
#include <bit>
#include <functional>
#include <numeric>
#include <vector>

namespace footlight {
namespace {

constexpr std::size_t group = 8;

/// In whole groups, which the compiler turns into vector instructions.
template <typename Function>
[[gnu::always_inline]] inline void forGroups(double* __restrict into, const double* a, const double* b, const double* c,
                                             std::size_t count, Function function) {
    for (std::size_t first = 0; first < count; first += group, into += group, a += group, b += group, c += group) {
#pragma GCC unroll 2
        for (std::size_t lane = 0; lane < group; ++lane)
            into[lane] = function(a[lane], b[lane], c[lane]);
    }
}

void forLanes(double* into, const double* a, const double* b, std::size_t count, double (*function)(double, double)) {
    for (std::size_t lane = 0; lane < count; ++lane)
        into[lane] = std::isfinite(a[lane]) && std::isfinite(b[lane]) ? function(a[lane], b[lane]) : NAN;
}

/// Not finite for a value that is too large, which leaves that lane to the interpreter.
[[gnu::always_inline]] inline double remainderOf(double value, double wholeStep) {
    const double rest = sine::quickRemainder(value, wholeStep);
    return std::fabs(value) < sine::largestQuickNumber ? rest : NAN;
}

[[gnu::always_inline]] inline double sinOf(double degrees) {
    const double rest = remainderOf(degrees, 360);
    const auto acute = [](double angle) __attribute__((always_inline)) { return sine::ofAcute(angle); };
    return sine::ofTurn(rest < 0 ? rest + 360 : rest, acute);
}

[[gnu::always_inline]] inline void runStep(const LaneStep& step, LaneValues* columns, std::size_t count) {
    namespace is = arithmetic;
    double* const into = columns[step.into].lanes;
    const double* const first = columns[step.a].lanes;
    const double* const second = columns[step.b].lanes;
    const double* const third = columns[step.c].lanes;
    const auto all = [&](auto function)
                         __attribute__((always_inline)) { forGroups(into, first, second, third, count, function); };
    const auto each = [&](double (*function)(double, double)) { forLanes(into, first, second, count, function); };
    switch (step.op) {
    case LaneOp::Add: all([](double a, double b, double) { return is::add(a, b); }); break;
    case LaneOp::Subtract: all([](double a, double b, double) { return is::subtract(a, b); }); break;
    case LaneOp::Multiply: all([](double a, double b, double) { return is::multiply(a, b); }); break;
    case LaneOp::Divide: all([](double a, double b, double) { return is::divide(a, b); }); break;
    case LaneOp::Modulo: each(floorMod); break;
    case LaneOp::Abs: all([](double a, double, double) { return is::abs(a); }); break;
    case LaneOp::Min: all([](double a, double b, double) { return is::min(a, b); }); break;
    case LaneOp::Max: all([](double a, double b, double) { return is::max(a, b); }); break;
    case LaneOp::Clamp: all([](double a, double b, double c) { return is::clamp(a, b, c); }); break;
    case LaneOp::Floor: all([](double a, double, double) { return is::floor(a); }); break;
    case LaneOp::Ceil: all([](double a, double, double) { return is::ceil(a); }); break;
    case LaneOp::Round: each([](double a, double) { return is::round(a); }); break;
    case LaneOp::Sign: all([](double a, double, double) { return is::sign(a); }); break;
    case LaneOp::Sqrt: all([](double a, double, double) { return is::sqrt(a); }); break;
    case LaneOp::Sin: all([](double a, double, double) __attribute__((always_inline)) { return sinOf(a); }); break;
    case LaneOp::Remainder: all([](double a, double b, double) { return remainderOf(a, b); }); break;
    case LaneOp::Atan2: each(atan2Degrees); break;
    case LaneOp::Lerp: all([](double a, double b, double c) { return is::lerp(a, b, c); }); break;
    case LaneOp::Approach: all([](double a, double b, double c) { return is::approach(a, b, c); }); break;
    case LaneOp::Less: all([](double a, double b, double) { return a < b ? 1.0 : 0.0; }); break;
    case LaneOp::AtMost: all([](double a, double b, double) { return a <= b ? 1.0 : 0.0; }); break;
    case LaneOp::Equal: all([](double a, double b, double) { return a == b ? 1.0 : 0.0; }); break;
    case LaneOp::Select: all([](double a, double b, double c) { return a != 0 ? b : c; }); break;
    case LaneOp::Doubt: all([](double a, double b, double c) { return c + (a != 0 ? b : 0) * 0; }); break;
    }
}

void runPlainly(std::span<const LaneStep> steps, LaneValues* columns, std::size_t count) {
    for (const LaneStep& step : steps)
        runStep(step, columns, count);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void runWithAvx2(std::span<const LaneStep> steps, LaneValues* columns, std::size_t count) {
    for (const LaneStep& step : steps)
        runStep(step, columns, count);
}

[[gnu::target("avx512f,avx512dq")]] void runWithAvx512(std::span<const LaneStep> steps, LaneValues* columns,
                                                       std::size_t count) {
    for (const LaneStep& step : steps)
        runStep(step, columns, count);
}
#endif

} // namespace

std::span<const StepRunner> supportedStepRunners() {
    static const std::vector<StepRunner> supported = [] {
        std::vector<StepRunner> found{runPlainly};
#ifdef __x86_64__
        if (hasAvx2())
            found.push_back(runWithAvx2);
        if (hasQuickAvx512())
            found.push_back(runWithAvx512);
#endif
        return found;
    }();
    return supported;
}

void fillColumn(LaneValues& column, double value, std::size_t count) {
    for (std::size_t first = 0; first < count; first += group)
        std::fill_n(column.lanes + first, group, value);
}

bool holdsNotZero(const LaneValues& column, std::size_t count) {
    std::array<std::uint64_t, group> bits{};
    const std::size_t whole = count - count % group;
    for (std::size_t first = 0; first < whole; first += group) {
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < group; ++lane)
            bits[lane] |= std::bit_cast<std::uint64_t>(column.lanes[first + lane]);
    }
    std::uint64_t any = std::reduce(bits.begin(), bits.end(), std::uint64_t{0}, std::bit_or());
    for (std::size_t lane = whole; lane < count; ++lane)
        any |= std::bit_cast<std::uint64_t>(column.lanes[lane]);
    return any << 1 != 0;
}

} // namespace footlight
