#include "engine/cues/compiler/kinds.h"

#include "engine/cues/compiler/behaviour_lists.h"
#include "engine/cues/compiler/chart_compiler.h"
#include "engine/cues/compiler/literals.h"
#include "engine/cues/compiler/sequences.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

std::span<const Json> itemsOf(Written list) {
    if (!list)
        return {};
    return list->items;
}

} // namespace

Kinds::Plan& Kinds::newPlan(Kind::Holder holder) {
    Plan& plan = plans_.emplace_back();
    plan.kind = &code_.kinds.emplace_back(Kind{holder});
    return plan;
}

void Kinds::declareGame(Written settings) {
    Plan& plan = newPlan(Kind::Holder::Game);
    addVariables(plan, settings["vars"], {});
    for (const Json& member : itemsOf(settings["saved"])) {
        const Site site = keySiteOf(*settings.file, member);
        if (plan.kind->variable(code_.symbols.find(member.key)))
            context_.findings.error("'%1' is in both 'vars' and 'saved'"_msg(member.key), site);
        else if (member && mayHold(*declaredType(member), Type::Base::Player))
            context_.findings.error("a player cannot be saved"_msg, site);
    }
    addVariables(plan, settings["saved"], {}, true);
    addFunctions(plan, settings["functions"], {});
    addMachine(plan, settings["machine"], {});
    code_.game = plan.kind;
    code_.gameVariables = plan.firstValues;
}

void Kinds::declareDirector(Written scene, SceneId id) {
    Plan& plan = newPlan(Kind::Holder::Director);
    addVariables(plan, scene["vars"], id);
    addFunctions(plan, scene["functions"], id);
    declareSequences(context_, code_, *plan.kind, plan.firstValues, scene, id);
    addMachine(plan, scene["machine"], id);
    code_.scenes[id.index()].director = plan.kind;
    code_.scenes[id.index()].variables = plan.firstValues;
}

void Kinds::declareIfUnused(const Item& behaviour) {
    for (const Json& name : behaviour.json()["optional"].items)
        code_.symbols.intern(name.text);
    if (usedBehaviours_.contains(&behaviour))
        return;
    Plan& plan = newPlan(Kind::Holder::Player);
    addVariables(plan, Written::of(behaviour)["vars"], {});
    addFunctions(plan, Written::of(behaviour)["functions"], {});
    addMachine(plan, Written::of(behaviour)["machine"], {});
}

void Kinds::checkBehaviourNames(Written list) {
    std::vector<int> listed;
    for (const Json& name : itemsOf(list)) {
        const int index = context_.names.itemOrNone(NameKind::Behaviour, *list.file, name);
        if (std::ranges::count(listed, index) > 0)
            context_.findings.error("the behaviour '%1' is listed twice"_msg(name.text), siteOf(*list.file, name));
        else if (index >= 0)
            listed.push_back(index);
    }
}

const Kinds::Plan& Kinds::planFor(const PlayerSources& sources) {
    const Written behaviours = sources.value("behaviours");
    const Written tags = sources.value("tags");
    checkBehaviourNames(behaviours);
    // Players that differ only in values share their code.
    const bool hasOwnMachine = static_cast<bool>(sources.own()["machine"]);
    std::string key = std::to_string(sources.roleId.value);
    for (const Written part : {tags, behaviours})
        key += part ? toJsonText(*part.json) : "-";
    for (const Json& member : itemsOf(sources.own()["vars"])) {
        if (member && !sources.role()["vars"][member.key]) {
            const Type type = *declaredType(member);
            key.append(toJsonText(Json::ofText(member.key))).append(keyOf(type.base)).append(type.depth, '+');
            key += std::to_string(type.record);
        }
    }
    const Written parts = sources.value(PlayerView::partsKey);
    // Parts of its own are variables that no other player has.
    const bool isUnique = hasOwnMachine || sources.own()["functions"] || sources.own()[PlayerView::partsKey];
    if (const auto found = shared_.find(key); found != shared_.end() && !isUnique)
        return *found->second;

    Plan& plan = newPlan(Kind::Holder::Player);
    if (!isUnique)
        shared_[key] = &plan;
    plan.kind->role = sources.roleId;
    if (sources.roleId)
        plan.kind->labels.push_back(code_.roles[sources.roleId.index()].name);
    for (const Json& tag : itemsOf(tags))
        plan.kind->labels.push_back(code_.symbols.intern(tag.text));
    addMachine(plan, sources.value("machine"), hasOwnMachine ? sources.scene : SceneId());
    for (const Item* behaviour : sources.behaviours()) {
        usedBehaviours_.insert(behaviour);
        addMachine(plan, Written::of(*behaviour)["machine"], {});
    }
    for (const Sourced& variables : sources.variableSources()) {
        if (variables.origin == Origin::Behaviour)
            checkSharedVariables(plan, variables, sources);
        addVariables(plan, variables, {}, false, variables.origin == Origin::Own);
    }
    addPartVariables(plan, parts);
    declareSequences(context_, code_, *plan.kind, plan.firstValues, sources.role(), {});
    inheritFunctions(plan, sources);
    return plan;
}

void Kinds::addPartVariables(Plan& plan, Written parts) {
    for (const Json& part : itemsOf(parts)) {
        const Json& json = part["name"];
        if (!json)
            continue;
        const Mention mention = Mention::of(*parts.file, json);
        const Symbol name = code_.symbols.intern(json.text);
        context_.findings.define(NameKind::Variable, &json, mention);
        if (!isIdentifier(json.text)) {
            context_.findings.error("'%1' cannot be a name in cues; use letters, digits and _"_msg(json.text),
                                    mention.site);
        }
        if (plan.kind->variable(name)) {
            context_.findings.error("its owner already has a part or a variable called '%1'"_msg(json.text),
                                    mention.site);
            continue;
        }
        const Type type = Type::Base::Player;
        plan.kind->add({name, type, plan.firstValues.add(type, {type, nullScalar}), false, &json});
        for (const NameKind kind : {NameKind::Variable, NameKind::Part})
            code_.declarations[{kind, name}].push_back({{}, plan.kind, &json});
    }
}

void Kinds::checkSharedVariables(const Plan& plan, Written ofBehaviour, const PlayerSources& sources) {
    for (const Json& member : ofBehaviour->items) {
        const auto sharesIt = [&](const Item* behaviour) { return listsName(behaviour->json()["shares"], member.key); };
        if (member && plan.kind->variable(code_.symbols.find(member.key)) &&
            sources.variable(member.key).origin == Origin::Behaviour &&
            std::ranges::none_of(sources.behaviours(), sharesIt)) {
            const Written list = sources.value("behaviours");
            context_.findings.error(
                "two behaviours have a variable '%1'; declare it here too if they should share it"_msg(member.key),
                siteOf(*list.file, *list.json));
        }
    }
}

void Kinds::addVariables(Plan& plan, Written variables, SceneId scene, bool saved, bool onlyNew) {
    for (const Json& member : itemsOf(variables)) {
        if (!member)
            continue;
        const Symbol name = code_.symbols.intern(member.key);
        if (!plan.kind->variable(name)) {
            const Type type = *declaredType(member);
            const std::uint32_t cell = plan.firstValues.add(
                type, readLiteral(context_, *variables.file, member, member.key, blankValue(type)));
            plan.kind->add({name, type, cell, saved, &member});
            code_.declarations[{NameKind::Variable, name}].push_back({scene, plan.kind, &member});
            context_.findings.define(NameKind::Variable, &member, Mention::ofKey(*variables.file, member));
            if (!isIdentifier(member.key)) {
                context_.findings.error("'%1' cannot be a name in cues; use letters, digits and _"_msg(member.key),
                                        keySiteOf(*variables.file, member));
            }
        } else if (!onlyNew) {
            overrideVariable(*plan.kind, plan.firstValues, *variables.file, member);
        }
    }
}

void Kinds::overrideVariable(const Kind& kind, Cells& values, const SourceFile& file, const Json& member) {
    const Variable& variable = *kind.variable(code_.symbols.find(member.key));
    context_.findings.define(NameKind::Variable, variable.declaration, Mention::ofKey(file, member));
    context_.findings.join(NameKind::Variable, variable.declaration, &member);
    const Value inherited = values.get(variable.type, variable.cell);
    values.set(variable.type, variable.cell, readLiteral(context_, file, member, member.key, inherited));
}

void Kinds::addFunctions(Plan& plan, Written functions, SceneId scene) {
    for (const Json& member : itemsOf(functions)) {
        if (!member)
            continue;
        const Mention written = Mention::ofKey(*functions.file, member);
        context_.findings.define(NameKind::Function, &member, written);
        if (!isIdentifier(member.key))
            context_.findings.error("'%1' cannot be a name in cues; use letters, digits and _"_msg(member.key),
                                    written.site);
        const Symbol name = code_.symbols.intern(member.key);
        const auto id = FunctionId::at(code_.functions.size());
        Function& function = code_.functions.emplace_back(Function{name, plan.kind, functions.file, &member, scene});
        function.signature.parameters.resize(FunctionView(member).parameters().items.size());
        std::vector<Declaration>& declared = code_.declarations[{NameKind::Function, name}];
        if (const FunctionId replaced = plan.kind->function(name)) {
            context_.findings.join(NameKind::Function, code_[replaced].json, &member);
            declared.pop_back();
        }
        declared.push_back({scene, plan.kind, &member, id});
        plan.kind->functionBySymbol[name.value] = id;
    }
}

void Kinds::inheritFunctions(Plan& plan, const PlayerSources& sources) {
    for (const Sourced& functions : sources.functionSources()) {
        for (const Json& member : functions->items) {
            const bool isReplaced = sources.role()["functions"][member.key] || sources.own()["functions"][member.key];
            if (member && !isReplaced && plan.kind->function(code_.symbols.find(member.key))) {
                const Written list = sources.value("behaviours");
                context_.findings.error(
                    "two behaviours have a function '%1'; write one here to take the place of both"_msg(member.key),
                    siteOf(*list.file, *list.json));
            }
        }
        addFunctions(plan, functions, functions.origin == Origin::Own ? sources.scene : SceneId());
    }
}

void Kinds::addMachine(Plan& plan, Written machine, SceneId scene) {
    if (!machine)
        return;
    plan.machines.emplace_back(Scope{machine.file, plan.kind, scene}, machine.json);
    declareStates(plan, *machine.json);
}

void Kinds::declareStates(const Plan& plan, const Json& parent) {
    for (const Json& state : parent["states"].items) {
        if (const Json& name = state["name"])
            code_.declarations[{NameKind::State, code_.symbols.intern(name.text)}].push_back({{}, plan.kind, &state});
        declareStates(plan, state);
    }
}

Casting Kinds::cast(RoleId role, Written placed, SceneId scene) {
    const Written roleFile = role ? Written::of(context_.game.project.items(FileKind::Role)[role.index()]) : Written();
    const PlayerSources sources{{context_.game.project, roleFile, placed}, role, scene};
    const Plan& plan = planFor(sources);
    Casting casting{.kind = plan.kind, .variables = plan.firstValues};
    for (const Json& member : itemsOf(placed["vars"])) {
        if (member)
            overrideVariable(*plan.kind, casting.variables, *placed.file, member);
    }
    const Written own = placed.file ? placed : roleFile;
    for (const Json& tag : itemsOf(own["tags"])) {
        const Symbol symbol = code_.symbols.intern(tag.text);
        code_.declarations[{NameKind::Tag, symbol}].push_back({scene, plan.kind, &tag});
        context_.findings.define(NameKind::Tag, context_.names.globalThing(symbol), Mention::of(*own.file, tag));
    }
    casting.site = startOf(*own.file, *own.json);
    castProperties(context_, sources, casting, tileMaps_);
    if (const Written text = sources.value("text"); text && !text->text.empty()) {
        casting.text = text.json;
        textScopes_[text.json] = {text.file, nullptr, text.file == placed.file ? scene : SceneId()};
    }
    return casting;
}

void Kinds::compileMachines() {
    for (const Plan& plan : plans_) {
        Kind& kind = *plan.kind;
        for (const auto& [scope, machine] : plan.machines) {
            const Chart& chart = code_.charts.emplace_back(compileChart(context_, scope, *machine));
            kind.charts.push_back(&chart);
            kind.triggers.add(chart.triggers);
            for (const State& state : chart.states) {
                for (const Cue& cue : state.cues) {
                    const bool watches = cue.trigger == Trigger::Hit || cue.trigger == Trigger::Part;
                    std::vector<Symbol>& names = watches ? kind.watched : kind.heard;
                    if ((watches || cue.trigger == Trigger::Message) && std::ranges::count(names, cue.name) == 0)
                        names.push_back(cue.name);
                }
            }
        }
        kind.drives = context_.findings.drivers.contains(&kind);
    }
}

void Kinds::compileTexts(std::span<Casting* const> castings) {
    std::map<std::pair<const Json*, const Kind*>, Routine> texts;
    for (Casting* casting : castings) {
        if (!casting->text)
            continue;
        const auto [text, isNew] = texts.try_emplace({casting->text, casting->kind});
        if (isNew) {
            Scope scope = textScopes_[casting->text];
            scope.kind = casting->kind;
            text->second = RoutineCompiler(context_, scope).liveText(*casting->text);
        }
        casting->liveText = text->second;
    }
}

} // namespace footlight
