#pragma once

#include "editor/cues/sentences/sentence.h"
#include "engine/cues/builtins.h"

#include <set>

namespace footlight {

class OpenMachine;

/// What is needed to read one machine's code aloud. Nothing is compiled for it, so faulty code can be read too.
struct CueReader {
    bool showsCode = false;
    bool ownerIsPlayer = true;
    /// These hide the properties and the built-ins of their names.
    std::set<std::string, std::less<>> ownVariables{};
    std::set<std::string, std::less<>> ownFunctions{};

    static CueReader of(const OpenMachine& machine);

    // What cannot be parsed is given as code.
    Sentence value(std::string_view code, const Parameter& parameter = {}) const;
    Sentence condition(std::string_view code) const;
    Sentence statement(std::string_view code) const;
    Sentence trigger(std::string_view on) const;

    /// A statement, or the first line of a block.
    Sentence action(const Json& action) const;
    /// With its first few actions, and where it leads if that is wanted.
    Sentence cue(const Json& cue, std::size_t mostActions, bool withTargets) const;
    /// A sentence begins with a capital, and code does not.
    Sentence opening(const Sentence& sentence) const { return showsCode ? sentence : sentence.capitalised(); }
};

} // namespace footlight
