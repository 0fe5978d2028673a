#pragma once

#include "engine/cues/inquiry.h"

namespace footlight {

/// What may stand at the end of half-typed code.
struct Continuations {
    std::uint32_t begin = 0; ///< One of them takes the place of the code from here on.
    /// How the names are written: as words of code, between quotes, or as they are in a trigger.
    enum class Setting : std::uint8_t { Code, Quotes, TriggerWord, TriggerName } setting = Setting::Code;
    std::vector<Meaning> options{};
    /// A message goes here. Any name will do, so there are no options.
    bool isMessage = false;
};

/// `matches` says whether a name suits what has been typed of it.
Continuations continuationsOf(const Inquiry& inquiry, const std::string& code, CodeKind kind,
                              const std::function<bool(std::string_view name, std::string_view typed)>& matches);

/// Of the word at an offset of some code; nothing if it is no word, or is refused.
std::optional<Meaning> meaningAt(const Inquiry& inquiry, const std::string& code, CodeKind kind, std::uint32_t offset);

} // namespace footlight
