#pragma once

#include "tests/support/test.h"

#include <QProcess>

namespace footlight::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed or did not start.
    QString out{};
    QString errors{};
};

/// Runs a program to its end. A bare name is one of those that are built.
inline ProgramRun runProgram(const std::filesystem::path& program,
                             const std::vector<std::filesystem::path>& arguments) {
    QStringList words;
    for (const std::filesystem::path& argument : arguments)
        words << QString::fromStdU16String(argument.u16string());
    QProcess process;
    process.start(QString::fromStdU16String((programFolder() / program).u16string()), words);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace footlight::test
