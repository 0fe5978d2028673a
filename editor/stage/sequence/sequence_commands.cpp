// What the keyboard and the stage's commands do while a sequence is open.

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/sequence/sequence_tool.h"

namespace footlight {
namespace {

/// The key that a command makes for a player, if any.
std::optional<std::pair<TrackName, Json>> keyOfCommand(OpenSequence& sequence, const std::string& command,
                                                       const std::string& player) {
    if (command == "to_front" || command == "to_back")
        return {{TrackName::of(TrackKind::Order, player), Json::ofText(command.substr(command.find('_') + 1))}};
    if (const TrackName flip{player, command}; command == "flip_x" || command == "flip_y")
        return {{flip, Json::ofBoolean(!sequence.valueNow(flip).booleanOr(false))}};
    if (const TrackName angle{player, "angle"}; command.starts_with("rotate_"))
        return {{angle, tidyNumber(sequence.valueNow(angle).number + (command == "rotate_right" ? 90 : -90))}};
    if (const TrackName scale{player, "scale"}; command.starts_with("scale_")) {
        const double wanted = sequence.valueNow(scale).number * (command == "scale_up" ? 2 : 0.5);
        return {{scale, tidyNumber(std::min(wanted, describe(Property::Scale).field.schema->highest))}};
    }
    return std::nullopt;
}

} // namespace

bool SequenceTool::keyPressed(int key) {
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        return takeCommand(specOf(Common::Delete).id);
    const Point step = stepOfKey(key);
    if (step == Point() || drag_ || gesture_)
        return step != Point();
    std::vector<std::pair<TrackName, Json>> values;
    for (const std::string& name : sequence_.selectedPlayers())
        values.emplace_back(TrackName::of(TrackKind::Path, name), Json());
    if (values.empty() && !sequence_.isOfRole())
        values.emplace_back(TrackName::of(TrackKind::Camera), Json());
    for (auto& [track, value] : values)
        value = toJson(snapped(toVec2(sequence_.valueNow(track)) + toVec2(step), 1));
    sequence_.setKeys(values, "sequence.nudge");
    return true;
}

bool SequenceTool::takeCommand(const QString& id) {
    // Here Delete means the keys that were just made, and never the player.
    if (id == specOf(Common::Delete).id) {
        sequence_.removeSelected();
        return true;
    }
    const std::string command = id.section('.', 1).toStdString();
    if (command == "raise" || command == "lower" || command.starts_with("align_") ||
        command.starts_with("distribute_")) {
        studio().showStatus(tr("That makes no key. Close the sequence to change the layout."));
        return true;
    }
    std::vector<std::pair<TrackName, Json>> values;
    for (const std::string& name : sequence_.selectedPlayers()) {
        if (const auto key = keyOfCommand(sequence_, command, name))
            values.push_back(*key);
    }
    sequence_.setKeys(values);
    return !values.empty();
}

} // namespace footlight
