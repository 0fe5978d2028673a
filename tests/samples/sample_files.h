#pragma once

#include "engine/cues/compile.h"
#include "tests/support/test.h"

namespace footlight::test {

inline std::filesystem::path samplesFolder() {
    return sourceFolder() / "samples";
}

inline Project openSample(const QString& name) {
    return Project(valueOf(openFolder(samplesFolder() / name.toStdString())));
}

/// Compiles a game that must have neither errors nor warnings. Any of them fails the test with its text.
inline SharedGame compileClean(Project project) {
    const Compilation compiled = compile(std::move(project), {.warnings = true, .takes = true, .decodeAssets = true});
    std::string problems;
    for (const Diagnostic& diagnostic : compiled.diagnostics)
        problems += toText(diagnostic) + '\n';
    if (!problems.empty())
        throw std::runtime_error(problems);
    return compiled.game;
}

} // namespace footlight::test
