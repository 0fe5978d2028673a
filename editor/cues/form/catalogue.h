#pragma once

#include "editor/cues/code/vocabulary.h"

namespace footlight {

/// An entry of the list that actions are picked from.
struct CatalogueEntry {
    std::string name{}; ///< Of the action, the block, or what is set.
    QString title{};
    QString help{};
    std::function<Json()> make{}; ///< A new action, with names that this game has.
};

/// The most used come first. `timed` adds those that take time, for `steps`. The vocabulary must outlive the entries.
std::vector<CatalogueEntry> actionCatalogue(const Vocabulary& vocabulary, bool timed);

/// Code that a parameter would take.
std::string firstValueFor(const Vocabulary& vocabulary, const Parameter& parameter);

/// A whole `on`, with a name that this game has.
std::string firstTriggerFor(const Vocabulary& vocabulary, const TriggerInfo& trigger);

} // namespace footlight
