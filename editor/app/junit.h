#pragma once

#include "engine/base/diagnostic.h"

namespace footlight {

struct TestCase {
    std::string name;
    Diagnostics failures;
};

/// Writes results as JUnit XML, which build servers read. With no file's name it does nothing.
Result<> writeJunit(const std::string& file, const std::string& suite, std::span<const TestCase> cases);

} // namespace footlight
