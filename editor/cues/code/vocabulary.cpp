#include "editor/cues/code/vocabulary.h"

#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/name_editor.h"

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Values = std::vector<Vocabulary::Value>;

void addVariables(Values& values, const Json& variables, const QString& prefix = {}) {
    for (const Json& variable : variables.items)
        if (const Result<Type> type = declaredType(variable); type && variable)
            values.push_back(
                {prefix + toQt(variable.key), *type, Vocabulary::tr("Variable: %1").arg(translated(describe(*type)))});
}

void addProperties(Values& values) {
    for (const PropertyInfo& property : properties())
        values.push_back({toQt(property.field.key), property.type, translated(property.field.help),
                          property.group != PropertyGroup::Derived});
}

/// The names that `let` and `as` give anywhere in a machine.
void addLocals(Values& values, const Json& json) {
    const std::string_view text = json.textOr();
    const std::string_view name = json.key == "as"           ? text
                                  : text.starts_with("let ") ? text.substr(4, text.find('=') - 4)
                                                             : "";
    if (!name.empty())
        values.push_back(
            {toQt(name).trimmed(), Type::Base::Any, Vocabulary::tr("Lasts to the end of its list."), false});
    for (const Json& item : json.items)
        addLocals(values, item);
}

/// An object, then its role's and its behaviours'.
std::vector<const Json*> withInherited(const Project& project, const Json& own) {
    std::vector<const Json*> objects{&own};
    if (const Item* role = project.find(FileKind::Role, own["role"].textOr()))
        objects.push_back(&role->json());
    for (const Json* object : std::vector(objects))
        for (const Json& name : (*object)["behaviours"].items)
            if (const Item* behaviour = project.find(FileKind::Behaviour, name.textOr()))
                objects.push_back(&behaviour->json());
    return objects;
}

Values withoutRepeats(Values values) {
    QSet<QString> seen;
    std::erase_if(values, [&](const Vocabulary::Value& value) {
        const qsizetype count = seen.size();
        seen.insert(value.name);
        return seen.size() == count;
    });
    return values;
}

} // namespace

bool Vocabulary::ownerIsPlayer() const {
    return !machine_.owner().empty() || machine_.kind() == FileKind::Role || machine_.kind() == FileKind::Behaviour;
}

Vocabulary Vocabulary::aimedAt(std::string_view player) const {
    Vocabulary aimed(machine_);
    aimed.subject_ = player == "self" ? "" : player;
    return aimed;
}

const Json& Vocabulary::owner() const {
    return valueAt(machine_.root(), machine_.owner());
}

const Json& Vocabulary::placedPlayer(std::string_view name) const {
    static const Json missing;
    std::vector<const Json*> scenes{&machine_.root()};
    for (const Item& scene : machine_.document().project().items(FileKind::Scene))
        scenes.push_back(&scene.json());
    for (const Json* scene : scenes)
        for (const Json& player : (*scene)["players"].items)
            if (player["name"].textOr() == name)
                return player;
    return missing;
}

std::string Vocabulary::sprite() const {
    for (const Json* object :
         withInherited(machine_.document().project(), subject_.empty() ? owner() : placedPlayer(subject_)))
        if ((*object)["sprite"].is(Json::Kind::Text))
            return (*object)["sprite"].text;
    return {};
}

QStringList Vocabulary::names(NameKind kind) const {
    QStringList names;
    if (kind == NameKind::State) {
        for (const ChartState& state : machine_.chart().states().subspan(1))
            names << toQt(state.name);
    } else if (kind == NameKind::Variable) {
        for (const Value& value : subject_.empty() ? values() : playerValues())
            if (value.assignable && value.type == Type::Base::Number)
                names << value.name;
    } else if (const Item* sheet = kind == NameKind::Animation
                                       ? machine_.document().project().find(FileKind::Sprite, sprite())
                                       : nullptr) {
        for (const Json& animation : sheet->json()["animations"].items)
            if (animation)
                names << toQt(animation.key);
    }
    if (names.isEmpty() && kind != NameKind::None && kind != NameKind::State)
        names = namesIn(machine_.studio(), kind);
    if (kind == NameKind::Label) {
        if (!names.contains("wall"_L1))
            names << u"wall"_s;
        // Rows of brick_2, brick_3 and so on would bury the roles and tags, which most cues mean.
        const QStringList players = namesIn(machine_.studio(), NameKind::Player);
        QSet<QString> single(players.begin(), players.end());
        for (const QString& role : namesIn(machine_.studio(), NameKind::Role))
            single.remove(role);
        std::ranges::stable_partition(names, [&](const QString& name) { return !single.contains(name); });
    }
    return names;
}

QStringList Vocabulary::namesFor(const Parameter& parameter) const {
    QStringList found = names(parameter.names == NameKind::None ? namesOf(parameter.type) : parameter.names);
    for (const std::string_view choice : parameter.choices)
        found << toQt(choice);
    return found;
}

Values Vocabulary::values() const {
    const Project& project = machine_.document().project();
    Values values;
    for (const Json* object : withInherited(project, owner()))
        addVariables(values, (*object)["vars"]);
    if (machine_.kind() == FileKind::Game)
        addVariables(values, machine_.root()["saved"]);
    if (ownerIsPlayer())
        addProperties(values);
    addLocals(values, *machine_.chart()[rootState].json);
    if (const Item* game = project.settings())
        for (const char* key : {"vars", "saved"})
            addVariables(values, game->json()[key], u"game."_s);
    if (machine_.kind() == FileKind::Scene)
        addVariables(values, machine_.root()["vars"], u"scene."_s);
    else
        for (const Item& scene : project.items(FileKind::Scene))
            addVariables(values, scene.json()["vars"], u"scene."_s);
    for (const BuiltinInfo& builtin : builtins())
        if (builtin.form == BuiltinInfo::Form::Value || builtin.form == BuiltinInfo::Form::Setting)
            values.push_back({toQt(builtin.name), builtin.result, translated(builtin.help),
                              builtin.form == BuiltinInfo::Form::Setting});
    return withoutRepeats(std::move(values));
}

Values Vocabulary::playerValues() const {
    const Project& project = machine_.document().project();
    Values values;
    addProperties(values);
    for (const FileKind kind : {FileKind::Role, FileKind::Behaviour})
        for (const Item& item : project.items(kind))
            addVariables(values, item.json()["vars"]);
    for (const Item& scene : project.items(FileKind::Scene))
        for (const Json& player : scene.json()["players"].items)
            addVariables(values, player["vars"]);
    return withoutRepeats(std::move(values));
}

Parameter Vocabulary::parameterFor(const QString& target) const {
    Parameter parameter{.name = "value", .type = Type::Base::Any};
    const Values own = values();
    const auto value = std::ranges::find(own, target, &Value::name);
    const PropertyInfo* property = findProperty(target.section(u'.', -1).toStdString());
    if (value != own.end())
        parameter.type = value->type;
    // game.width and the like only end as a property does.
    if (!property || (value != own.end() && (target.contains(u'.') || !ownerIsPlayer())))
        return parameter;
    parameter.type = property->type;
    if (property->property == Property::Frame || property->property == Property::Color)
        parameter.name = property->field.key;
    else if (property->property == Property::Animation)
        parameter.names = NameKind::Animation;
    else if (property->property == Property::X || property->property == Property::Y)
        parameter.unit = property->property == Property::X ? Unit::X : Unit::Y;
    else if (property->property == Property::Solid)
        parameter.type = Type::Base::Boolean;
    else if (property->field.schema)
        parameter.choices = property->field.schema->choices;
    return parameter;
}

} // namespace footlight
