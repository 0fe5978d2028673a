#pragma once

#include "engine/base/message.h"

#include <cstdint>
#include <span>
#include <tl/expected.hpp>

namespace footlight {

/// Byte offsets into a file, from `begin` up to `end`.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    constexpr std::uint32_t size() const { return end - begin; }
    constexpr bool contains(std::uint32_t offset) const { return offset >= begin && offset <= end; }
    friend constexpr auto operator<=>(Span, Span) = default;
};

struct Place {
    std::string file{}; ///< Within the game, with forward slashes; empty if no file is at fault.
    Span span{};
    int line = 0;   ///< From 1; 0 if the file is not text.
    int column = 0; ///< From 1, in characters.
};

enum class Severity {
    Error,
    Warning,
    Hint, ///< A warning that every unfinished game earns, such as of a file that nothing uses yet.
};

struct Diagnostic {
    Message message{};
    Place place{};
    Severity severity = Severity::Error;
    std::vector<Diagnostic> causes{}; ///< What lies behind it, from the nearest cause to the byte at fault.

    /// The same fault, in a file that the code which found it did not know.
    Diagnostic in(std::string file) const;
    /// This fault as the result of another.
    Diagnostic because(Diagnostic cause) const;
};

using Diagnostics = std::vector<Diagnostic>;

template <typename T = void>
using Result = tl::expected<T, Diagnostic>;

inline tl::unexpected<Diagnostic> fail(Diagnostic diagnostic) {
    return tl::unexpected(std::move(diagnostic));
}

inline tl::unexpected<Diagnostic> fail(Message message) {
    return fail(Diagnostic{std::move(message)});
}

bool hasErrors(std::span<const Diagnostic> diagnostics);

/// The message and its causes, without the place.
std::string explain(const Diagnostic& diagnostic, const Translator& translator = {});
/// One line: "roles/hero.json:12:31: unknown sound 'jmup'".
std::string toText(const Diagnostic& diagnostic, const Translator& translator = {});

} // namespace footlight
