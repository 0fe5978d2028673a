#include "editor/import/maps/map_notes.h"

#include <algorithm>
#include <ranges>

namespace footlight::importing {

void MapNotes::add(Phrase what, std::string_view subject) {
    auto same = std::ranges::find_if(
        notes_, [&](const auto& note) { return std::string_view(note.first.english) == what.english; });
    if (same == notes_.end())
        same = notes_.insert(same, {what, {}});
    if (!same->second.contains(subject))
        same->second.emplace(subject);
}

std::vector<Message> MapNotes::messages() const {
    constexpr std::size_t mostSubjects = 8;
    std::vector<Message> all;
    for (const auto& [what, subjects] : notes_) {
        std::string list;
        for (const std::string& subject : subjects | std::views::take(mostSubjects))
            list += (list.empty() ? "" : ", ") + subject;
        all.push_back(subjects.size() > mostSubjects
                          ? "%1: %2 and %3 more."_msg(Message(what), list, subjects.size() - mostSubjects)
                          : "%1: %2."_msg(Message(what), list));
    }
    return all;
}

} // namespace footlight::importing
