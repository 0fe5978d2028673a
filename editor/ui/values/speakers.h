#pragma once

#include "editor/document/edit.h"

#include <QIcon>

/// The game's speakers, as its file has them now.
namespace footlight {

class Studio;

inline constexpr std::string_view speakersFile = "game.json";
inline constexpr std::string_view speakersKey = "speakers";

const Json& speakersOf(const Document& document);
QStringList moodsOf(const Document& document, std::string_view speaker);
/// Null for one who has none.
QIcon portraitOf(Studio& studio, std::string_view speaker, std::string_view mood = {});

/// Adds the speaker, and the mood unless it is empty, if the game lacks them. A sprite of the speaker's name becomes
/// the portrait, and a mood takes the next frame of that.
void addSpeaker(Edit& edit, const std::string& speaker, const std::string& mood = {});
/// Gives each mood a frame of a new portrait, unless one has been chosen for any.
void spreadMoods(Edit& edit, const std::string& speaker);

} // namespace footlight
