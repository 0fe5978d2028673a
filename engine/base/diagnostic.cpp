#include "engine/base/diagnostic.h"

#include <algorithm>
#include <fmt/compile.h>
#include <utility>

namespace footlight {

Diagnostic Diagnostic::in(std::string file) const {
    Diagnostic placed = *this;
    placed.place.file = std::move(file);
    return placed;
}

Diagnostic Diagnostic::because(Diagnostic cause) const {
    Diagnostic chained = *this;
    const Diagnostics deeper = std::exchange(cause.causes, {});
    chained.causes.push_back(std::move(cause));
    chained.causes.insert(chained.causes.end(), deeper.begin(), deeper.end());
    return chained;
}

bool hasErrors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

std::string explain(const Diagnostic& diagnostic, const Translator& translator) {
    std::string text = toText(diagnostic.message, translator);
    for (const Diagnostic& cause : diagnostic.causes)
        text += ": " + toText(cause, translator);
    return text;
}

std::string toText(const Diagnostic& diagnostic, const Translator& translator) {
    const Place& place = diagnostic.place;
    std::string text =
        place.line > 0 ? fmt::format(FMT_COMPILE("{}:{}:{}"), place.file, place.line, place.column) : place.file;
    if (!text.empty())
        text += ": ";
    if (diagnostic.severity != Severity::Error)
        text += "warning: ";
    return text + explain(diagnostic, translator);
}

} // namespace footlight
