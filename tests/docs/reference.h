#pragma once

#include <string>

namespace footlight::test {

/// The text of docs/reference.md, from the engine's own tables.
std::string referencePage();

} // namespace footlight::test
