#pragma once

#include "editor/cues/sentences/sentence.h"
#include "editor/ui/studio/item_ref.h"

#include <QIcon>
#include <map>

namespace footlight {

class OpenMachine;

/// The pictures of the names in a machine's sentences. It compiles nothing, and remembers which player wears what.
class NamePictures {
public:
    explicit NamePictures(const OpenMachine& machine) : machine_(&machine) {}

    /// A picture may arrive later: see `Thumbnails::changed`.
    QIcon of(const Sentence::Piece& name) const;
    /// Of its first name that has one of its own, or else of its first name; null if it has none.
    QIcon of(const Sentence& sentence) const;

private:
    std::optional<ItemRef> itemShowing(const Sentence::Piece& name) const;
    std::optional<ItemRef> lookOfPlayer(const std::string& name) const;

    const OpenMachine* machine_;
    mutable std::map<QString, std::optional<ItemRef>> players_;
};

} // namespace footlight
