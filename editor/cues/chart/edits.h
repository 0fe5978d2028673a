#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/document/edit.h"

/// Changes to a machine. The chart is the machine as it was before the edit, so of several calls within one edit only
/// the last may add, remove or move anything.
namespace footlight {

/// Sets a member, or removes it if the value is Missing.
void setOrRemove(Edit& edit, std::string_view file, const JsonPath& path, const Json& value);
/// Removes a list's item, and the list with its last item unless the format needs it.
void removeFromList(Edit& edit, std::string_view file, const JsonPath& item);

/// One name, a list of several, or Missing for none.
Json namesToJson(std::span<const std::string> names);

/// `wanted`, or the like if a state has that name.
std::string freeStateName(const StateChart& chart, std::string_view wanted);
/// Gives the new state's path.
JsonPath addState(Edit& edit, const StateChart& chart, ChartStateId parent, std::string_view name,
                  std::optional<Point> at = {});
/// With a trigger that suits the state. An empty `target` makes a cue that stays. Gives the new cue's path.
JsonPath addCue(Edit& edit, const StateChart& chart, ChartStateId source, std::string_view target);

/// The state in whose steps an action that takes time belongs, if it is wanted in a state or a cue; nothing if none.
ChartStateId stateForSteps(const StateChart& chart, ChartItem item);
/// Whether a cue goes nowhere, and could go to a new state and come back.
bool canHaveInterlude(const StateChart& chart, ChartItem cue);
/// Leads such a cue to a new state that comes back when it is done. A machine with no states gets one called `idle` to
/// come back to. Gives the new state's path.
JsonPath addInterlude(Edit& edit, const StateChart& chart, ChartItem cue, std::string_view name, std::string_view idle);

/// Cues that led only to removed states go with them.
void removeItems(Edit& edit, const StateChart& chart, std::span<const ChartItem> items);
/// Makes states the last children of `parent`, which none of them may hold. Gives their new paths.
std::vector<JsonPath> nestStates(Edit& edit, const StateChart& chart, std::span<const ChartStateId> states,
                                 ChartStateId parent);
/// Gives the cue's new path.
JsonPath moveCue(Edit& edit, const StateChart& chart, ChartCueId cue, ChartStateId source);
/// Moves a state or a cue one place among its own. The machine still starts where it did. Gives the new path.
JsonPath shiftItem(Edit& edit, const StateChart& chart, ChartItem item, bool later);
/// Points a cue, or without one a history's default, at `to` in place of `from`.
void retarget(Edit& edit, const StateChart& chart, ChartItem item, ChartStateId from, ChartStateId to);

void makeInitial(Edit& edit, const StateChart& chart, ChartStateId state);
void setKind(Edit& edit, const StateChart& chart, ChartStateId state, StateKind kind);
void setCollapsed(Edit& edit, const StateChart& chart, ChartStateId state, bool collapsed);
/// Nothing leaves the position to the automatic layout.
void setPosition(Edit& edit, const StateChart& chart, ChartItem item, std::optional<Point> at);
/// Leaves all that a state holds to the automatic layout.
void forgetPositions(Edit& edit, const StateChart& chart, ChartStateId state);

/// Those of the items that no other of them holds, without the machine itself, in document order.
std::vector<ChartItem> outermost(const StateChart& chart, std::span<const ChartItem> items);

Json positionToJson(Point point);

} // namespace footlight
