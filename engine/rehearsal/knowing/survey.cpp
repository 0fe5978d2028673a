#include "engine/rehearsal/knowing/survey.h"

#include "engine/rehearsal/knowing/routines.h"
#include "engine/rehearsal/knowing/tested_names.h"

namespace footlight {
namespace {

bool asksAboutInput(const BuiltinInfo& info) {
    return info.form == BuiltinInfo::Form::Function && !info.parameters.empty() &&
           info.parameters[0].names == NameKind::Input && !info.parameters[0].mayBeComputed;
}

/// Whether the instruction is `remove()`, of the player that a built-in value gives.
bool removes(const Program& program, std::size_t index, Builtin whom) {
    return calls(program.instructions[index], Builtin::Remove) && calls(program.instructions[index - 1], whom);
}

/// What the calls of built-in functions say.
struct Calls {
    explicit Calls(const Program& program) {
        for (std::size_t index = 1; index < program.instructions.size(); ++index) {
            const Instruction& in = program.instructions[index];
            if (in.op != Op::Call)
                continue;
            const BuiltinInfo& info = describe(static_cast<Builtin>(in.c.index()));
            const SourceFile* file = program.sites[index].file;
            used.insert(info.builtin);
            if (removes(program, index, Builtin::Self))
                removingFiles.insert(file);
            if (!asksAboutInput(info))
                continue;
            pollingFiles.insert(file);
            for (const Argument& argument :
                 std::span(program.arguments).subspan(in.b.index(), info.parameters.size())) {
                if (argument.operand.bank() == static_cast<std::uint32_t>(Bank::Constant))
                    polled.insert({static_cast<int>(program.constants.numbers[argument.operand.index()])});
            }
        }
    }

    bool usesAny(std::initializer_list<Builtin> builtins) const {
        return std::ranges::any_of(builtins, [&](Builtin builtin) { return used.contains(builtin); });
    }

    std::set<Builtin> used;
    std::set<Button> polled;
    std::set<const SourceFile*> pollingFiles;
    std::set<const SourceFile*> removingFiles;
};

Survey::OfKind surveyKind(const Survey& survey, const Kind& kind, const Calls& called) {
    const auto hasChartIn = [&](const std::set<const SourceFile*>& files) {
        return std::ranges::any_of(kind.charts, [&](const Chart* chart) { return files.contains(chart->file); });
    };
    const auto hears = [&](Trigger trigger) { return kind.triggers.has(trigger); };
    Survey::OfKind found;
    for (const Variable& variable : kind.variables) {
        if (survey.isTested(variable.name))
            found.tested.push_back(&variable);
    }
    found.hearsInput = hears(Trigger::Press) || hears(Trigger::Release) || hears(Trigger::Click) ||
                       hears(Trigger::Typed) || hasChartIn(called.pollingFiles);
    found.isAskedAbout = kind.holder != Kind::Holder::Player || found.hearsInput || hears(Trigger::Message) ||
                         std::ranges::any_of(kind.labels, [&](Symbol label) { return survey.isTested(label); });
    found.removesItselfWhenHit = hears(Trigger::Hit) && hasChartIn(called.removingFiles);
    return found;
}

} // namespace

Survey::Survey(SharedGame surveyed, std::span<const std::string> conditions)
    : game(std::move(surveyed)), code(*game->code) {
    const TestedNames tested = findTestedNames(*game, conditions);
    words = {"Ada", "7", "é"};
    words.insert(words.end(), tested.texts.begin(), tested.texts.end());
    for (const std::string& name : tested.names) {
        if (const Symbol symbol = code.symbols.find(name))
            testedSymbols.insert(symbol);
    }
    const Calls called(code.program);
    for (const Kind* kind : code.kindsById)
        kinds.push_back(surveyKind(*this, *kind, called));

    // A button that no cue names is polled too, through a choice such as held(a ? 'up' : 'down').
    std::set<Button> unheard = code.buttons;
    for (const Chart* chart : code.chartsById) {
        chartFiles.push_back(digestOfText(chart->file->path()));
        for (const State& state : chart->states) {
            for (const Cue& cue : state.cues) {
                if (cue.trigger == Trigger::Press || cue.trigger == Trigger::Release)
                    unheard.erase(cue.button);
                const auto removesOther = [&](std::uint32_t at) { return removes(code.program, at, Builtin::Other); };
                if (cue.trigger == Trigger::Hit &&
                    std::ranges::any_of(instructionsOf(code.program, cue.actions), removesOther))
                    removedWhenHit.insert(cue.name);
            }
        }
    }
    std::ranges::set_union(called.polled, unheard, std::back_inserter(polled));
    readsPointer = called.usesAny({Builtin::PointerX, Builtin::PointerY, Builtin::Hovered});
    pollsPointerButton = called.usesAny({Builtin::PointerDown});
    usesChance = called.usesAny({Builtin::Random, Builtin::Chance, Builtin::Pick, Builtin::Shuffle});
}

bool Survey::isPickUp(const Casting& player) const {
    const auto isRemoved = [&](Symbol label) { return removedWhenHit.contains(label); };
    const OfKind& kind = (*this)[player.kind->id];
    return !kind.hearsInput &&
           (kind.removesItselfWhenHit || isRemoved(player.name) || std::ranges::any_of(player.kind->labels, isRemoved));
}

} // namespace footlight
