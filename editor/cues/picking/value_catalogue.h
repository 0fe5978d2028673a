#pragma once

#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/topics.h"
#include "editor/cues/picking/value_slot.h"
#include "editor/cues/sentences/sentence.h"

namespace footlight {

/// An entry of the list that a value or a condition is picked from.
struct ValueEntry {
    enum class Effect { Takes, ListsPlayer, ShowsCode, AsksForName };

    std::string code{}; ///< For `ListsPlayer`, the player whose values are listed next.
    Sentence title{};
    QString help{};
    Topic topic = Topic::Variables;
    std::string name{};
    QString keywords{};
    Effect effect = Effect::Takes;
    std::optional<LackingVariable> declares{};
};

/// What can take the place of `current`. Each compiles as it comes. With `player`, only that one's values.
std::vector<ValueEntry> valueCatalogue(const Vocabulary& vocabulary, const ValueSlot& slot, const std::string& current,
                                       const std::string& player = {});
/// What the text of a search could mean in itself: an expression, or the name of a new variable.
std::vector<ValueEntry> valuesForTyped(const Vocabulary& vocabulary, const ValueSlot& slot, const QString& text);

} // namespace footlight
