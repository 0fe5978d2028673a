#pragma once

#include "editor/cues/code/new_variables.h"
#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/topics.h"

namespace footlight {

/// An entry of the list that actions are picked from.
struct CatalogueEntry {
    std::string name{}; ///< Of the action, the block, or what is set.
    QString title{};
    QString help{};
    std::function<Json()> make{}; ///< A new action, with names that this game has.
    bool takesTime = false;
    std::optional<LackingVariable> declares{};
    Topic topic = Topic::Flow;
    QString keywords{};
    std::string lead{}; ///< A statement that goes before it.

    /// A list of the lead, if there is one, and what it makes.
    Json actions() const;
};

/// The most used come first. Where the owner is no player, actions are aimed at the vocabulary's subject, or else at
/// the first player. The vocabulary must outlive the entries.
std::vector<CatalogueEntry> actionCatalogue(const Vocabulary& vocabulary);

/// What the text of a search could mean in itself: a whole statement, or the name of a new variable.
std::vector<CatalogueEntry> entriesForTyped(const Vocabulary& vocabulary, const QString& text);

/// Adds 1 to a variable.
CatalogueEntry countingEntry(const std::string& variable, const QString& title, const QString& help);

/// Code that a parameter would take.
std::string firstValueFor(const Vocabulary& vocabulary, const Parameter& parameter);
/// Code that could be assigned to `target`.
std::string firstValueOf(const Vocabulary& vocabulary, const std::string& target);

} // namespace footlight
