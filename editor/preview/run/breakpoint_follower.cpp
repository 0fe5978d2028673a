#include "editor/preview/run/breakpoint_follower.h"

#include "editor/document/document.h"

namespace footlight {
namespace {

/// Looks through a list, and through the states nested in its items.
std::optional<JsonPath> findNamed(const Json& list, const JsonPath& path, std::string_view name) {
    for (std::size_t i = 0; i < list.items.size(); ++i) {
        if (list.items[i]["name"].textOr() == name)
            return path / i;
        if (auto inner = findNamed(list.items[i]["states"], path / i / "states", name))
            return inner;
    }
    return std::nullopt;
}

/// A cue has no name. It is the one that says the same, or else the one that has been edited in its place.
std::optional<std::size_t> indexOfCue(std::size_t index, const Json& before, const Json& after) {
    const auto isSame = [&](const Json& cue) { return sameValue(cue, before[index]); };
    if (isSame(after[index]))
        return index;
    if (const auto moved = std::ranges::find_if(after.items, isSame); moved != after.items.end())
        return moved - after.items.begin();
    return before.items.size() == after.items.size() ? std::optional(index) : std::nullopt;
}

} // namespace

std::optional<JsonPath> counterpartOf(const JsonPath& path, const Json& before, const Json& after) {
    if (path.empty())
        return path;
    const JsonPath oldParent = parentOf(path);
    const std::optional<JsonPath> parent = counterpartOf(oldParent, before, after);
    const std::optional<std::size_t> index = path.back().index;
    if (!index)
        return parent ? std::optional(*parent / path.back()) : std::nullopt;
    if (oldParent.back().key == "cues") {
        const auto now =
            parent ? indexOfCue(*index, valueAt(before, oldParent), valueAt(after, *parent)) : std::nullopt;
        return now ? std::optional(*parent / *now) : std::nullopt;
    }

    // A name is unique among a scene's players, and among all the states of a machine.
    const auto states = std::ranges::find(oldParent, "states", &JsonStep::key);
    const JsonPath oldTop(oldParent.begin(), states == oldParent.end() ? states : std::next(states));
    const std::optional<JsonPath> top = oldTop == oldParent ? parent : counterpartOf(oldTop, before, after);
    if (auto moved = top ? findNamed(valueAt(after, *top), *top, valueAt(before, path)["name"].textOr()) : std::nullopt)
        return moved;
    if (!parent)
        return std::nullopt;
    const Json& inItsPlace = valueAt(after, *parent / *index);
    const bool renamed = inItsPlace && !findNamed(valueAt(before, oldTop), oldTop, inItsPlace["name"].textOr());
    return renamed ? std::optional(*parent / *index) : std::nullopt;
}

BreakpointFollower::BreakpointFollower(Studio& studio, QObject* parent) : QObject(parent), studio_(studio) {
    connect(&studio, &Studio::breakpointsChanged, this, &BreakpointFollower::remember);
    connect(&studio.document(), &Document::changed, this, &BreakpointFollower::follow);
}

void BreakpointFollower::remember() {
    for (const MachinePart& part : studio_.breakpoints())
        versions_.try_emplace(part.file, studio_.document().project().source(part.file));
}

void BreakpointFollower::follow(const Change& change) {
    std::map<std::string, SharedSource> old = std::exchange(versions_, {});
    std::vector<MachinePart> followed;
    for (const MachinePart& part : studio_.breakpoints()) {
        const FileChange* file = change.find(part.file);
        const SharedSource before = old[file && !file->otherPath.empty() ? file->otherPath : part.file];
        const SharedSource after = file ? studio_.document().project().source(part.file) : before;
        if (!after)
            continue;
        // Half-typed JSON says nothing of where things will be.
        const bool waits = !before || before == after || !after->root().is(Json::Kind::Object);
        versions_[part.file] = waits && before ? before : after;
        if (const auto path = waits ? part.path : counterpartOf(part.path, before->root(), after->root()))
            followed.push_back({part.file, *path});
    }
    if (followed == studio_.breakpoints())
        return;
    while (!studio_.breakpoints().empty())
        studio_.setBreakpoint(studio_.breakpoints().back(), false);
    for (const MachinePart& part : followed)
        studio_.setBreakpoint(part, true);
}

} // namespace footlight
