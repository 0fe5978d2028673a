#pragma once

#include "engine/base/geometry.h"
#include "engine/base/id.h"
#include "engine/project/views.h"

#include <array>
#include <map>
#include <optional>

namespace footlight {

using ChartStateId = Id<struct ChartState>;
using ChartCueId = Id<struct ChartCue>;

/// The machine itself, which holds every other state.
inline constexpr ChartStateId rootState{0};

/// A state's lists of actions, in the order in which they run.
inline constexpr std::array<std::string_view, 4> actionListKeys{"enter", "steps", "update", "leave"};

enum class StateKind { Plain, Parallel, Final, ShallowHistory, DeepHistory };

struct ChartState {
    const Json* json = nullptr;
    std::string name{};
    StateKind kind = StateKind::Plain;
    ChartStateId parent{};
    std::size_t place = 0; ///< In its parent's `states`.
    ChartStateId last{};   ///< Its last descendant, or itself.
    std::vector<ChartStateId> children{};
    std::vector<ChartCueId> cues{};
    std::vector<ChartStateId> initial{}; ///< Where it starts; for a history, its default.
    bool collapsed = false;
    std::optional<Point> at{}; ///< Where the user put it, within its parent.

    bool isHistory() const { return kind == StateKind::ShallowHistory || kind == StateKind::DeepHistory; }
    bool canHoldStates() const { return kind == StateKind::Plain || kind == StateKind::Parallel; }
};

struct ChartCue {
    const Json* json = nullptr;
    ChartStateId state{};
    std::size_t place = 0;               ///< In its state's `cues`.
    std::vector<ChartStateId> targets{}; ///< Those of its `to` that exist.
    std::optional<Point> at{};           ///< Where the user put its label.
};

/// A state, or one of its cues.
struct ChartItem {
    ChartStateId state{};
    ChartCueId cue{};

    explicit operator bool() const { return static_cast<bool>(state); }
    friend auto operator<=>(ChartItem, ChartItem) = default;
};

/// A machine as a graph, in document order. It points into the JSON, which must outlive it.
/// Any value can be read: what makes no sense is passed over.
class StateChart {
public:
    /// `path` leads from the root of `file` to the machine, which need not exist yet.
    StateChart(const Json& root, std::string file, JsonPath path = {OwnerView::machineKey});

    const std::string& file() const { return file_; }
    JsonPath pathOf(ChartItem item) const;
    JsonPath pathOf(ChartStateId state) const { return pathOf(ChartItem{state}); }

    const ChartState& operator[](ChartStateId id) const { return states_[id.index()]; }
    const ChartCue& operator[](ChartCueId id) const { return cues_[id.index()]; }
    std::span<const ChartState> states() const { return states_; }
    std::span<const ChartCue> cues() const { return cues_; }

    ChartItem item(ChartCueId cue) const { return {(*this)[cue].state, cue}; }
    const Json& json(ChartItem item) const { return item.cue ? *(*this)[item.cue].json : *(*this)[item.state].json; }
    ChartStateId find(std::string_view name) const;
    /// A state holds itself too.
    bool holds(ChartStateId outer, ChartStateId inner) const { return outer <= inner && inner <= (*this)[outer].last; }
    /// The state itself, or the collapsed one that hides it.
    ChartStateId shownAs(ChartStateId state) const;
    /// The innermost state or cue whose text holds this offset of the file.
    ChartItem itemAt(std::uint32_t offset) const;
    /// The state or cue that has exactly this path.
    ChartItem itemAt(const JsonPath& path) const;

private:
    ChartStateId read(const Json& json, ChartStateId parent, std::size_t place);
    std::vector<ChartStateId> findAll(const Json& names) const;

    std::string file_;
    JsonPath path_;
    std::vector<ChartState> states_;
    std::vector<ChartCue> cues_;
    std::map<std::string, ChartStateId, std::less<>> byName_;
};

/// The key that makes an action a block, such as "if"; empty for a statement.
std::string_view blockKeyOf(const Json& action);
/// What a file has where code belongs, even if that is no text.
std::string codeIn(const Json& value);
/// A statement, or the first line of a block: "repeat 3".
std::string headlineOf(const Json& action);

/// The names in a `to` or an `initial`, which is one name or a list.
std::vector<std::string> stateNamesIn(const Json& value);

} // namespace footlight
