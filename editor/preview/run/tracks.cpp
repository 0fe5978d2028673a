#include "editor/preview/run/tracks.h"

#include "engine/sim/cast/appearance.h"

#include <bit>

namespace footlight {
namespace {

// Past either of these, the oldest part of the run loses its marks.
constexpr std::size_t mostMarks = 2'000'000;
constexpr std::size_t mostLanes = 400'000;

class Digest {
public:
    void add(double number) { mix(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(std::string_view text) { mix(std::hash<std::string_view>()(text)); }
    void mix(std::uint64_t bits) { state_ = (std::rotl(state_, 29) ^ bits ^ bits >> 32) * 0x9E3779B97F4A7C15; }
    std::uint32_t value() const { return static_cast<std::uint32_t>(state_ >> 32); }

private:
    std::uint64_t state_ = 1;
};

/// Variables are left out, or an edit to one would always differ from the very start.
std::uint32_t fingerprintOf(const World& world, std::span<const std::uint64_t> spriteNames) {
    const WorldState& state = world.state();
    Digest digest;
    for (const Stage& stage : state.stages) {
        digest.add(state.game->nameOf(stage.scene));
        digest.add(stage.camera.x);
        digest.add(stage.camera.y);
        for (const Slot slot : stage.drawOrder) {
            const PropertyRow& row = state.cast.properties[slot];
            if (!row.is(Property::Visible))
                continue;
            using enum Property;
            digest.add(row[X]);
            digest.add(row[Y]);
            // One sum for the rest, since this runs for every player in every tick of a replay.
            digest.add(row[Frame] + 0.11 * row[FlipX] + 0.23 * row[FlipY] + 1.41 * row[Scale] + 1.73 * row[Angle] +
                       2.23 * row[Opacity] + 2.71 * row[Color]);
            if (const Caption* caption = captionOf(state, slot))
                digest.add(caption->markup);
            else if (row.sprite())
                digest.mix(spriteNames[row.sprite().index()]);
        }
    }
    digest.add(state.fade.darkness());
    digest.add(state.dialogue() ? static_cast<double>(state.dialogue()->layout.glyphs.size()) : -1);
    digest.add(static_cast<int>(state.status));
    for (const TickReport::StateEntered& entered : state.report.entered)
        digest.add(entered.state.name);
    for (const TickReport::Effect& effect : state.report.sounds)
        digest.add(state.game->nameOf(effect.sound));
    return digest.value();
}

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
    if (fingerprints_.empty())
        for (const Item& sprite : game.project.items(FileKind::Sprite))
            spriteNames_.push_back(std::hash<std::string>()(sprite.name));
    fingerprints_.push_back(fingerprintOf(world, spriteNames_));
    noteInput(world, input);
    noteStates(world);
    if (report.sceneChanged || scenes_.empty())
        add(scenes_, tick, game.nameOf(world.scene()));
    const Dialogue* dialogue = world.state().dialogue();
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

    if (marks_ > mostMarks || states_.size() > mostLanes)
        forgetOldMarks(tick);
}

void Tracks::forgetOldMarks(int now) {
    for (int kept = now / 2; marks_ > mostMarks * 3 / 4 || states_.size() > mostLanes * 3 / 4; kept /= 2) {
        forEachLane([&](Lane& lane) {
            const auto first = std::ranges::upper_bound(lane, now - kept, {}, &Mark::tick);
            // The last of the old marks may still hold.
            const bool holds = first != lane.begin() && std::prev(first)->label != 0;
            lane = Lane(holds ? std::prev(first) : first, lane.end());
        });
        if (kept == 0)
            break;
    }
}

void Tracks::noteInput(const World& world, std::span<const TimedInput> input) {
    using Kind = InputEvent::Kind;
    const bool busy =
        std::ranges::any_of(input, [](const TimedInput& timed) { return timed.event.kind != Kind::Pointer; });
    if (!std::exchange(inputIsStale_, busy) && !busy)
        return;
    std::set<std::string_view> names;
    for (const Key key : world.heldKeys())
        names.insert(nameOf(key));
    for (const TimedInput& timed : input) {
        if (timed.event.kind == Kind::Press)
            names.insert(nameOf(timed.event.key));
        else if (timed.event.kind == Kind::Click)
            names.insert("click");
        else if (timed.event.kind == Kind::Send)
            names.insert(timed.event.message);
    }
    hold(input_, world.tick(), joined(names));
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

void Tracks::cutAfter(const World& world) {
    fingerprints_.resize(world.tick() + 1);
    forEachLane(
        [&](Lane& lane) { lane.erase(std::ranges::upper_bound(lane, world.tick(), {}, &Mark::tick), lane.end()); });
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
    constexpr std::size_t bytesPerNode = 128;
    return 2 * marks_ * sizeof(Mark) + fingerprints_.capacity() * sizeof(std::uint32_t) +
           (states_.size() + labels_.size()) * bytesPerNode;
}

int Tracks::labelOf(const std::string& text) {
    const auto [known, isNew] = labelsByText_.try_emplace(text, static_cast<int>(labels_.size()));
    if (isNew)
        labels_.push_back(text);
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
    for (Lane* lane : {&input_, &scenes_, &messages_, &speech_, &sounds_})
        visitAndCount(*lane);
    for (auto entry = states_.begin(); entry != states_.end();) {
        visitAndCount(entry->second);
        entry = entry->second.empty() ? states_.erase(entry) : std::next(entry);
    }
}

} // namespace footlight
