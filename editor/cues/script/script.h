#pragma once

#include "engine/project/json_path.h"

#include <QString>

/// A list of steps, written as a play is:
///
///     Mira (angry): Well?
///         - Pay [if game.gold > 4]
///             > game.gold -= 5
///         - Run
namespace footlight {

inline constexpr int scriptIndent = 4;

struct ScriptLine {
    enum class Kind { Blank, Spoken, Answer, Action };

    Kind kind = Kind::Blank;
    int depth = 0;     ///< In spaces.
    int start = 0;     ///< Of what follows the indentation.
    int textStart = 0; ///< After the speaker or the mark.
    QString speaker{};
    QString mood{};
    QString text{};
    QString condition{}; ///< Of an answer.
};

ScriptLine readScriptLine(const QString& line);
/// "Mira (angry): ", or nothing without a speaker.
QString speakerPrefix(const QString& speaker, const QString& mood);
/// Whether the game's speakers lack its speaker, or that lacks its mood.
bool isStranger(const Json& speakers, const ScriptLine& line);

struct Script {
    Json steps = Json::list();
    std::vector<std::optional<JsonPath>> paths{}; ///< Of each line, within the steps.
};

/// Any text is a script. What makes no sense becomes a step that the compiler finds fault with.
Script readScript(const QString& text);
/// Reading it gives steps that mean the same, in the same places. What has no plainer form is written as JSON.
QString writeScript(const Json& steps);

} // namespace footlight
