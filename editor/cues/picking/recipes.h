#pragma once

#include "editor/cues/form/catalogue.h"

namespace footlight {

/// What people often want, and would not find under a property's name: "Jump", "Pan the camera". Only those that
/// compile at the place are given. `player` is who acts; it is empty for the owner.
std::vector<CatalogueEntry> recipesFor(const Vocabulary& vocabulary, const std::string& player);

} // namespace footlight
