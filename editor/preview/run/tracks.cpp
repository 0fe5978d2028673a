#include "editor/preview/run/tracks.h"

#include "engine/sim/machines/running_steps.h"
#include "engine/sim/snapshot/likeness.h"

#include <charconv>
#include <set>

namespace footlight {
namespace {

// With the spare room of a lane that has just grown, and the nodes and copies that the maps take.
constexpr std::size_t bytesPerMark = 2 * sizeof(Mark);
constexpr std::size_t bytesPerEntry = 160;
/// In the label of a step, this stands before its file, and before its offset in that.
constexpr char beforeSource = '\x1f';

template <typename Names>
std::string joined(const Names& names) {
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "" : ", ").append(name);
    return text;
}

/// The active innermost states. Those just entered come first, since a short mark shows only the start.
std::string leafStatesOf(const World& world, Owner owner, std::span<const TickReport::StateEntered> entered) {
    std::vector<std::string_view> names;
    int fresh = 0;
    for (const StateRef& state : world.activeStates(owner)) {
        if (!state.leaf || state.name.empty())
            continue;
        const bool isFresh =
            std::ranges::any_of(entered, [&](const auto& how) { return how.state.source == state.source; });
        names.insert(isFresh ? names.begin() + fresh++ : names.end(), state.name);
    }
    return joined(names);
}

} // namespace

std::optional<int> firstDifference(const Fingerprints& a, const Fingerprints& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    if (inA == a.end() || inB == b.end())
        return std::nullopt;
    return static_cast<int>(inA - a.begin());
}

void Tracks::note(const World& world, std::span<const TimedInput> input) {
    const Game& game = *world.game();
    const TickReport& report = world.report();
    const int tick = world.tick();
    fingerprints_.push_back(likenessOf(world));
    noteInput(world, input);
    noteAssignments(tick, input);
    noteStates(world);
    noteSteps(world);
    if (report.sceneChanged || scenes_.empty())
        add(scenes_, tick, game.nameOf(world.scene()));
    const std::optional<ShownDialogue> dialogue = world.dialogue();
    hold(speech_, tick, !dialogue ? "" : world.exists(dialogue->speaker) ? world.name(dialogue->speaker) : "…");

    std::set<std::string_view> names;
    for (const TickReport::Sent& sent : report.messages)
        names.insert(game.nameOf(sent.message));
    if (!names.empty())
        add(messages_, tick, joined(std::exchange(names, {})));
    for (const TickReport::Effect& effect : report.sounds)
        names.insert(game.nameOf(effect.sound));
    if (!names.empty())
        add(sounds_, tick, joined(names));
}

void Tracks::keepWithin(std::size_t bytes) {
    if (markBytes() <= bytes)
        return;
    // Going well below the limit puts off the next time.
    const std::size_t goal = bytes / 4 * 3;
    const auto now = static_cast<int>(fingerprints_.size()) - 1;
    for (int kept = now; kept > 0 && markBytes() > goal;) {
        kept /= 2;
        forgetMarksUpTo(now - kept);
    }
    if (markBytes() > goal) {
        // There are too many players for each to have a lane.
        std::erase_if(states_, [](const auto& entry) { return static_cast<bool>(entry.first); });
        present_.clear();
        forgetMarksUpTo(now);
    }
}

void Tracks::forgetMarksUpTo(int tick) {
    const std::vector<std::string> oldLabels = std::exchange(labels_, {""});
    labelsByText_ = {{"", 0}};
    labelBytes_ = 0;
    std::vector<int> renumbered(oldLabels.size());
    forEachLane([&](Lane& lane) {
        const auto first = std::ranges::upper_bound(lane, tick, {}, &Mark::tick);
        // The last of the old marks may still hold.
        const bool holds = first != lane.begin() && std::prev(first)->label != 0;
        lane = Lane(holds ? std::prev(first) : first, lane.end());
        for (Mark& mark : lane) {
            int& label = renumbered[mark.label];
            label = label != 0 ? label : labelOf(oldLabels[mark.label]);
            mark.label = label;
        }
    });
}

void Tracks::noteInput(const World& world, std::span<const TimedInput> input) {
    using Kind = InputEvent::Kind;
    const bool busy =
        std::ranges::any_of(input, [](const TimedInput& timed) { return timed.event.kind != Kind::Pointer; });
    if (!std::exchange(inputIsStale_, busy) && !busy)
        return;
    std::set<std::string_view> names;
    std::string typed;
    for (const Key key : world.heldKeys())
        names.insert(key == Key::PointerLeft ? "click" : nameOf(key));
    for (const TimedInput& timed : input) {
        if (timed.event.newAmount().takesHold())
            names.insert(nameOf(timed.event.key));
        else if (timed.event.kind == Kind::Click)
            names.insert("click");
        else if (timed.event.kind == Kind::Send)
            names.insert(timed.event.message);
        else if (timed.event.kind == Kind::Type)
            typed += timed.event.text;
    }
    if (!typed.empty())
        names.insert(typed = "“" + typed + "”");
    hold(input_, world.tick(), joined(names));
}

void Tracks::noteAssignments(int tick, std::span<const TimedInput> input) {
    constexpr std::size_t longestValue = 60;
    std::vector<std::string> said;
    for (const TimedInput& timed : input) {
        if (const auto& assignment = timed.event.assignment) {
            const std::string value = toJsonText(assignment->value);
            said.push_back(assignment->place() + " = " + (value.size() > longestValue ? "…" : value));
        }
    }
    if (!said.empty())
        add(assignments_, tick, joined(said));
}

void Tracks::noteStates(const World& world) {
    std::erase_if(present_, [&](const auto& entry) {
        const bool gone = !world.exists(entry.first);
        if (gone)
            hold(states_[entry.second], world.tick(), {});
        return gone;
    });
    const std::span all(world.report().entered);
    for (auto first = all.begin(); first != all.end();) {
        const Owner owner = first->owner;
        const std::span entered(first,
                                std::find_if(first, all.end(), [&](const auto& how) { return how.owner != owner; }));
        first += std::ssize(entered);
        if (owner.kind == Owner::Kind::Director) {
            hold(states_[{}], world.tick(), leafStatesOf(world, owner, entered));
        } else if (owner.kind == Owner::Kind::Player && world.exists(owner.player)) {
            const auto [known, isNew] = present_.try_emplace(owner.player);
            if (isNew)
                known->second = Subject::of(world, owner.player);
            hold(states_[known->second], world.tick(), leafStatesOf(world, owner, entered));
        }
    }
    if (world.report().sceneChanged)
        hold(states_[{}], world.tick(), leafStatesOf(world, Owner::director(), all));
}

void Tracks::noteSteps(const World& world) {
    constexpr std::array shown{Builtin::WalkTo, Builtin::Tween, Builtin::Fade, Builtin::Perform,
                               Builtin::WaitForSequence};
    constexpr std::size_t mostLookedAt = 64;
    std::vector<std::string> labels;
    for (const RunningStep& step : runningSteps(world)) {
        if (!step.builtin || std::ranges::count(shown, *step.builtin) == 0 || labels.size() == mostLookedAt)
            continue;
        const SharedSource source = world.game()->project.source(step.source.file);
        std::string& label = labels.emplace_back(step.owner.player ? world.name(step.owner.player) + ": " : "");
        label.append(source->text().substr(step.source.span.begin + 1, step.source.span.size() - 2)) += beforeSource;
        label.append(step.source.file) += beforeSource;
        label += std::to_string(step.source.span.begin);
    }
    std::vector<Lane*> free;
    for (Lane& lane : steps_) {
        if (lane.empty() || std::erase(labels, labels_[lane.back().label]) == 0)
            free.push_back(&lane);
    }
    for (std::size_t i = 0; i < free.size(); ++i)
        hold(*free[i], world.tick(), i < labels.size() ? labels[i] : "");
}

std::string Tracks::text(Mark mark) const {
    return labels_[mark.label].substr(0, labels_[mark.label].find(beforeSource));
}

Place Tracks::placeOfStep(Mark mark) const {
    const std::string& label = labels_[mark.label];
    const std::size_t file = label.find(beforeSource) + 1;
    const std::size_t offset = label.rfind(beforeSource) + 1;
    std::uint32_t begin = 0;
    std::from_chars(label.data() + offset, label.data() + label.size(), begin);
    return {label.substr(file, offset - 1 - file), {begin, begin + 1}};
}

void Tracks::cutAfter(const World& world) {
    fingerprints_.resize(world.tick() + 1);
    forEachLane(
        [&](Lane& lane) { lane = Lane(lane.begin(), std::ranges::upper_bound(lane, world.tick(), {}, &Mark::tick)); });
    present_.clear();
    for (const PlayerId player : world.players())
        if (Subject subject = Subject::of(world, player); states_.contains(subject))
            present_[player] = std::move(subject);
    inputIsStale_ = true;
}

const Lane& Tracks::states(const Subject& subject) const {
    static const Lane none;
    const auto found = states_.find(subject);
    return found == states_.end() ? none : found->second;
}

std::size_t Tracks::memoryBytes() const {
    return markBytes() + fingerprints_.capacity() * sizeof(std::uint32_t);
}

std::size_t Tracks::markBytes() const {
    return marks_ * bytesPerMark + (states_.size() + present_.size()) * bytesPerEntry + labelBytes_;
}

int Tracks::labelOf(const std::string& text) {
    const auto [known, isNew] = labelsByText_.try_emplace(text, static_cast<int>(labels_.size()));
    if (isNew)
        labelBytes_ += bytesPerEntry + 2 * labels_.emplace_back(text).size();
    return known->second;
}

void Tracks::hold(Lane& lane, int tick, const std::string& text) {
    if (text != (lane.empty() ? labels_[0] : labels_[lane.back().label]))
        add(lane, tick, text);
}

void Tracks::add(Lane& lane, int tick, const std::string& text) {
    lane.push_back({tick, labelOf(text)});
    ++marks_;
}

void Tracks::forEachLane(const std::function<void(Lane&)>& visit) {
    marks_ = 0;
    const auto visitAndCount = [&](Lane& lane) {
        visit(lane);
        marks_ += lane.size();
    };
    for (Lane* lane : {&input_, &assignments_, &scenes_, &messages_, &speech_, &sounds_})
        visitAndCount(*lane);
    std::ranges::for_each(steps_, visitAndCount);
    for (auto entry = states_.begin(); entry != states_.end();) {
        visitAndCount(entry->second);
        entry = entry->second.empty() ? states_.erase(entry) : std::next(entry);
    }
}

} // namespace footlight
