#include "engine/rehearsal/knowing/coverage.h"

#include "engine/project/touch_screen.h"
#include "engine/rehearsal/knowing/routines.h"

#include <map>

namespace footlight {
namespace {

Digest digestOfScene(SceneId scene) {
    return digestOf(scene.value);
}

Digest digestOfLine(const Site& site) {
    return site.file ? digestOfSource(site.file->path(), site.whole) : 0;
}

/// Gathers what was not reached, each thing once, however many players share it.
class Lister {
public:
    explicit Lister(const Knowledge& knowledge)
        : knowledge_(knowledge), code_(knowledge.survey.code), isOfInterest_(code_.charts.size(), true) {
        // A machine of players in scenes that were not reached is no news. One of a role that nobody spawned is.
        for (const bool isShown : {false, true}) {
            for (std::size_t scene = 0; scene < code_.scenes.size(); ++scene) {
                if (hasHappened(digestOfScene(SceneId::at(scene))) != isShown)
                    continue;
                for (const Casting& player : code_.scenes[scene].players) {
                    for (const Chart* chart : player.kind->charts)
                        isOfInterest_[chart->id.index()] = isShown;
                }
            }
        }
    }

    void addScene(SceneId scene, const Item& item) {
        if (!hasHappened(digestOfScene(scene))) {
            found_.push_back({NotReached::Kind::Scene, {"the scene '%1'"_msg(item.name), {item.path}}});
            cover(*item.source, item.json().span);
            return;
        }
        const std::vector<Casting>& players = code_.scenes[scene.index()].players;
        for (int index = 0; index < std::ssize(players); ++index) {
            const Casting& player = players[index];
            if (knowledge_.survey.isPickUp(player) && !hasHappened(digestOfCasting({scene, index})))
                found_.push_back(
                    {NotReached::Kind::PickUp,
                     {"'%1' in the scene '%2'"_msg(code_.symbols[player.name], item.name), player.site.place()}});
        }
    }

    /// States come before those within them, so these are covered when their turn comes.
    void addChart(const Chart& chart) {
        const SourceFile& file = *chart.file;
        for (const State& state : chart.states) {
            if (!state.json || state.isHistory())
                continue;
            const bool isMachine = state.parent < 0;
            if (isMachine && !isOfInterest_[chart.id.index()] &&
                !hasHappened(digestOfSource(file.path(), state.json->span))) {
                cover(file, state.json->span);
                return;
            }
            add(NotReached::Kind::State, file, state.json->span,
                isMachine ? Message("a whole machine"_msg) : "the state '%1'"_msg(code_.symbols[state.name]));
            for (const Cue& cue : state.cues) {
                if (cue.trigger == Trigger::Message && cue.name && code_.symbols[cue.name] == touchScreenMessage)
                    continue;
                const Json& on = (*cue.json)["on"];
                add(NotReached::Kind::Cue, file, cue.json->span,
                    on.text.empty() ? "the cue 'if %1'"_msg(cue.condition ? (*cue.json)["if"].text : "true")
                                    : "the cue '%1'"_msg(on.text));
            }
        }
    }

    void addLines() {
        const Program& program = code_.program;
        for (std::size_t at = 0; at < program.instructions.size(); ++at) {
            const Site& site = program.sites[at];
            if (!site.file || !calls(program.instructions[at], Builtin::Say))
                continue;
            const Span span = site.span();
            add(NotReached::Kind::Line, *site.file, site.whole,
                "the line %1"_msg(site.file->text().substr(span.begin, span.size())));
        }
    }

    std::vector<NotReached> sorted() && {
        std::ranges::stable_sort(found_, {}, &NotReached::kind);
        return std::move(found_);
    }

private:
    bool hasHappened(Digest what) const { return knowledge_.happened.contains(what); }

    void cover(const SourceFile& file, Span span) { covered_[&file][span.begin] = span.end; }

    bool isCovered(const SourceFile& file, Span span) {
        const std::map<std::uint32_t, std::uint32_t>& ends = covered_[&file];
        const auto after = ends.upper_bound(span.begin);
        return after != ends.begin() && std::prev(after)->second >= span.end;
    }

    void add(NotReached::Kind kind, const SourceFile& file, Span span, Message what) {
        if (hasHappened(digestOfSource(file.path(), span)) || isCovered(file, span))
            return;
        found_.push_back({kind, {std::move(what), file.place(span)}});
        cover(file, span);
    }

    const Knowledge& knowledge_;
    const Code& code_;
    std::vector<bool> isOfInterest_; ///< By chart.
    std::vector<NotReached> found_;
    std::map<const SourceFile*, std::map<std::uint32_t, std::uint32_t>> covered_;
};

} // namespace

void HappeningsFinder::addOfTick(const WorldState& world, std::vector<Happening>& found) {
    const auto add = [&](Slot slot, Digest what) {
        found.push_back({what, digestOf(digestOfOwner(world, slot), what)});
    };
    const auto slotOf = [](Owner owner) { return owner.kind == Owner::Kind::Player ? owner.player.slot : noSlot; };
    for (const TickReport::StateEntered& entered : world.report.entered)
        add(slotOf(entered.owner), digestOfSource(entered.state.source.file, entered.state.source.span));
    for (const TickReport::CueTaken& taken : world.report.cues)
        add(slotOf(taken.owner), digestOfSource(taken.cue.file, taken.cue.span));

    const int newest = world.dialogues.empty() ? lastDialogue_ : world.dialogues.back().id;
    if (std::exchange(lastDialogue_, newest) == newest)
        return;
    forEachOwner(world, world.stages, [&](const Mind& mind, const Kind&, const Stage&, Slot slot) {
        for (const Machine& machine : mind.machines) {
            forEachWaiting(machine.steps, [&](const Steps& steps) {
                if (steps.waiting == Steps::Waiting::Dialogue)
                    add(slot, digestOfLine(world.code->program.sites[steps.next - 1]));
            });
        }
    });
}

void HappeningsFinder::addLasting(const WorldState& world, std::vector<Happening>& found) {
    for (const Stage& stage : world.stages) {
        found.push_back({digestOfScene(stage.scene), digestOfScene(stage.scene)});
        for (int index = 0; index < std::ssize(stage.placed); ++index) {
            if (!world.cast.exists(stage.placed[index])) {
                const Digest gone = digestOfCasting({stage.scene, index});
                found.push_back({gone, gone});
            }
        }
    }
}

std::vector<NotReached> listNotReached(const Knowledge& knowledge) {
    Lister lister(knowledge);
    for (const Item& scene : knowledge.survey.game->project.items(FileKind::Scene))
        lister.addScene(SceneId::at(scene.index), scene);
    for (const Chart* chart : knowledge.survey.code.chartsById)
        lister.addChart(*chart);
    lister.addLines();
    return std::move(lister).sorted();
}

} // namespace footlight
