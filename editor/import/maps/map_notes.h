#pragma once

#include "engine/base/message.h"

#include <set>

namespace footlight::importing {

/// What cannot come from a map as it is.
class MapNotes {
public:
    void add(Phrase what, std::string_view subject);
    /// One for each phrase, with its first few subjects.
    std::vector<Message> messages() const;

private:
    std::vector<std::pair<Phrase, std::set<std::string, std::less<>>>> notes_;
};

} // namespace footlight::importing
