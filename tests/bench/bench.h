#pragma once

#include <benchmark/benchmark.h>
#include <filesystem>

namespace footlight::bench {

/// The checkout, for the samples.
std::filesystem::path sourceFolder();

} // namespace footlight::bench
