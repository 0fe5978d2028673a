#include "engine/cues/compiler/chart_compiler.h"

#include "engine/base/strings.h"
#include "engine/cues/compiler/arg_checks.h"

#include <algorithm>

namespace footlight {
namespace {

class ChartCompiler {
public:
    ChartCompiler(const CompileContext& context, const Scope& scope)
        : context_(context), scope_(scope), file_(*scope.file) {}

    Chart compile(const Json& machine) {
        chart_.file = &file_;
        add(machine, -1);
        for (StateIndex index = 0; index < std::ssize(chart_.states); ++index)
            fill(index);
        argChecks_.finish(context_.findings);
        for (State& leaf : chart_.states) {
            for (const State* outer = leaf.isLeaf() ? &leaf : nullptr; outer;
                 outer = outer->parent < 0 ? nullptr : &chart_[outer->parent]) {
                for (const Cue& cue : outer->cues) {
                    if (cue.trigger == Trigger::Always)
                        leaf.eventless.push_back(&cue);
                }
            }
        }
        return std::move(chart_);
    }

private:
    State& state(StateIndex index) { return chart_.states[static_cast<std::size_t>(index)]; }
    RoutineCompiler routine() { return {context_, scope_, &names_}; }
    void error(Message message, const Json& value) {
        context_.findings.error(std::move(message), siteOf(file_, value));
    }

    void add(const Json& json, StateIndex parent) {
        const auto index = static_cast<StateIndex>(chart_.states.size());
        chart_.states.push_back({.parent = parent, .json = &json});
        if (const Json& name = json["name"]) {
            state(index).name = context_.code.symbols.find(name.text);
            context_.findings.define(NameKind::State, &json, Mention::of(file_, name));
            if (!names_.emplace(name.text, std::pair(index, &json)).second)
                error("this machine has two states called '%1'"_msg(name.text), name);
        }
        for (const Json& child : json["states"].items) {
            if (!child)
                continue;
            (child["history"] ? state(index).histories : state(index).children).push_back(std::ssize(chart_.states));
            add(child, index);
        }
        state(index).end = static_cast<StateIndex>(chart_.states.size());
        state(index).kind = kindOf(state(index));
    }

    State::Kind kindOf(const State& state) {
        const Json& json = *state.json;
        if (const Json& history = json["history"]) {
            for (const char* key : {"enter", "update", "leave", "steps", "cues", "states"}) {
                if (!json[key].items.empty())
                    error("a history is only ever a target, so it cannot have '%1'"_msg(key), history);
            }
            return history.text == "deep" ? State::Kind::DeepHistory : State::Kind::ShallowHistory;
        }
        const bool isFinal = json["final"].booleanOr(false);
        if (state.children.empty()) {
            if (!state.histories.empty())
                error("a history needs states beside it"_msg, (*chart_[state.histories[0]].json)["history"]);
            return isFinal ? State::Kind::Final : State::Kind::Atomic;
        }
        if (isFinal)
            error("a final state cannot have states inside it"_msg, json["final"]);
        return json["parallel"].booleanOr(false) ? State::Kind::Parallel : State::Kind::Compound;
    }

    void fill(StateIndex index) {
        State& filled = state(index);
        const Json& json = *filled.json;
        RoutineCompiler enter = routine();
        filled.enter = enter.actions(json["enter"]);
        filled.update = routine().actions(json["update"]);
        filled.leave = routine().actions(json["leave"]);
        RoutineCompiler steps = routine();
        filled.steps = steps.actions(json["steps"], true);
        filled.stepsFrame = steps.frame();
        argChecks_.addState(index, enter.expectations(), steps.expectations());
        filled.history = filled.isHistory() ? chart_.historyCount++ : -1;
        filled.initial = initialOf(index);
        for (const Json& cue : json["cues"].items) {
            if (cue)
                addCue(cue, index);
        }
        for (Cue& cue : filled.cues) {
            filled.triggers.add(cue.trigger);
            if (cue.trigger == Trigger::After || cue.trigger == Trigger::Every) {
                cue.timer = static_cast<int>(chart_.timers.size());
                chart_.timers.push_back(&cue);
            }
        }
        chart_.triggers.add(filled.triggers);
    }

    std::vector<StateIndex> initialOf(StateIndex index) {
        const bool isHistory = chart_[index].isHistory();
        const StateIndex outer = isHistory ? chart_[index].parent : index;
        const Json& given = (*chart_[index].json)["initial"];
        std::vector<StateIndex> initial = targetsOf(given);
        for (const StateIndex target : initial) {
            if (!chart_.within(target, outer))
                error("the initial state must lie inside this one"_msg, given);
            else if (isHistory && chart_[target].isHistory() && chart_[target].parent == outer)
                error("a history cannot start in itself, or in a history beside it"_msg, given);
        }
        const std::vector<StateIndex>& children = chart_[outer].children;
        if (!initial.empty() || children.empty())
            return initial;
        return chart_[outer].kind == State::Kind::Parallel ? children : std::vector{children[0]};
    }

    std::vector<StateIndex> targetsOf(const Json& json) {
        std::vector<StateIndex> targets;
        for (const Json& name : json.is(Json::Kind::Text) ? std::span(&json, 1) : json.items) {
            const auto found = names_.find(name.text);
            if (name && found == names_.end()) {
                std::vector<std::string_view> known;
                if (context_.findings.wantsSuggestion(siteOf(file_, name))) {
                    for (const auto& entry : names_)
                        known.push_back(entry.first);
                }
                error(context_.findings.suggest("unknown state '%1'"_msg(name.text), name.text, known), name);
            } else if (name) {
                const StateIndex target = found->second.first;
                context_.findings.refer(NameKind::State, found->second.second, Mention::of(file_, name));
                if (!std::ranges::all_of(targets, [&](StateIndex other) { return canBothBeActive(target, other); }))
                    error("'%1' cannot be active together with the states before it"_msg(name.text), name);
                targets.push_back(target);
            }
        }
        return targets;
    }

    bool canBothBeActive(StateIndex a, StateIndex b) const {
        const auto standIn = [&](StateIndex index) { return chart_[index].isHistory() ? chart_[index].parent : index; };
        a = standIn(a);
        b = standIn(b);
        if (a == b || chart_.within(a, b) || chart_.within(b, a))
            return false;
        while (!chart_.within(b, a))
            a = chart_[a].parent;
        return chart_[a].kind == State::Kind::Parallel;
    }

    void addCue(const Json& json, StateIndex source) {
        Cue cue{.reenter = json["reenter"].booleanOr(false), .source = source, .json = &json};
        const bool hasTrigger = context_.findings.attempt([&] {
            const Json* to = json.member("to");
            if (json["on"])
                readTrigger(json["on"], cue);
            else if (!json.member("on") && (!to || (to->is(Json::Kind::List) && to->items.empty())))
                refuse("a cue without a trigger needs a state to go to, or it would be taken for ever"_msg,
                       startOf(file_, json));
        });
        // The rest is checked all the same, with nothing known of `other` and `arg`.
        if (!hasTrigger)
            cue.trigger = Trigger::Always;
        RoutineCompiler condition = routine();
        condition.hear(cue);
        cue.condition = condition.scalar(json["if"], Type::Base::Boolean);
        RoutineCompiler actions = routine();
        actions.hear(cue);
        cue.actions = actions.actions(json["do"]);
        cue.targets = targetsOf(json["to"]);
        argChecks_.addCue(cue, condition.expectations(), actions.expectations());
        if (hasTrigger)
            state(source).cues.push_back(std::move(cue));
    }

    void readTrigger(const Json& on, Cue& cue) {
        const std::string_view text = trimmed(on.text);
        const std::string_view word = text.substr(0, text.find(' '));
        const std::string_view rest = trimmed(text.substr(word.size()));
        const auto siteOfPart = [&](std::string_view part) {
            const auto begin = static_cast<std::uint32_t>(part.data() - on.text.data());
            return Site{&file_, on.span, Span{begin, begin + static_cast<std::uint32_t>(part.size())}};
        };
        const TriggerInfo* info = findTrigger(word);
        if (!info || word.empty()) {
            std::vector<std::string_view> known(triggers().size());
            std::ranges::transform(triggers(), known.begin(), &TriggerInfo::word);
            refuse(context_.findings.suggest("unknown trigger '%1'"_msg(word), word, known), siteOfPart(word));
        }
        using Takes = TriggerInfo::Argument;
        if (rest.empty() ? info->argument == Takes::Name || info->argument == Takes::Ticks
                         : info->argument == Takes::None)
            refuse("write this trigger like '%1'"_msg(info->example), siteOfPart(text));
        cue.trigger = info->trigger;
        if (needsPlayer(cue.trigger) && scope_.holder() != Kind::Holder::Player)
            refuse("only a player's machine can hear '%1'"_msg(word), siteOfPart(word));
        if (info->argument == Takes::Ticks) {
            cue.delay = routine().scalar(rest, siteOfPart(rest), Type::Base::Number);
        } else if (!rest.empty()) {
            readName(info->names, {std::string(rest), siteOfPart(rest)}, cue);
        }
    }

    void readName(NameKind kind, const Mention& name, Cue& cue) {
        switch (kind) {
        case NameKind::Input: cue.button = context_.names.button(name); break;
        case NameKind::Message: cue.name = context_.message(name, false); break;
        case NameKind::Label: cue.name = context_.names.label(name); break;
        case NameKind::Portal: cue.name = context_.names.portal(name, portalScene()); break;
        default: cue.name = name.name == "scene" ? context_.code.wholeScene : context_.names.zone(name, scope_.scene);
        }
    }

    SceneId portalScene() const { return scope_.kind->hasLabel(context_.code.traveller) ? SceneId() : scope_.scene; }

    const CompileContext& context_;
    const Scope& scope_;
    const SourceFile& file_;
    Chart chart_;
    StateNames names_;
    ArgChecks argChecks_{chart_};
};

} // namespace

bool needsPlayer(Trigger trigger) {
    return trigger == Trigger::Hit || trigger == Trigger::Part || trigger == Trigger::Portal ||
           trigger == Trigger::Squeezed || trigger == Trigger::AnimationEnd;
}

Chart compileChart(const CompileContext& context, const Scope& scope, const Json& machine) {
    return ChartCompiler(context, scope).compile(machine);
}

} // namespace footlight
