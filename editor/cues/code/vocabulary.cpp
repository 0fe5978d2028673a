#include "editor/cues/code/vocabulary.h"

#include "editor/cues/form/statement.h"
#include "editor/cues/open_machine.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/speakers.h"
#include "engine/cues/code.h"
#include "engine/cues/syntax.h"
#include "engine/project/name_kinds.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

QStringList listOf(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names)
        list << toQt(name);
    return list;
}

} // namespace

Vocabulary Vocabulary::at(JsonPath path) const {
    Vocabulary moved = *this;
    moved.path_ = std::move(path);
    return moved;
}

Vocabulary Vocabulary::at(JsonPath path, SharedSource file, std::function<SharedGame()> game) const {
    Vocabulary moved = at(std::move(path));
    moved.file_ = std::move(file);
    moved.game_ = std::move(game);
    return moved;
}

Vocabulary Vocabulary::aimedAt(std::string_view player) const {
    Vocabulary aimed = *this;
    aimed.subject_ = player == "self" ? "" : player;
    return aimed;
}

Inquiry Vocabulary::ask() const {
    const Document& document = machine_.document();
    SharedSource file = file_ ? file_ : document.project().source(machine_.file());
    if (!file)
        file = std::make_shared<SourceFile>(machine_.file(), fileInMemory(share(Bytes())), machine_.kind());
    return {game_ ? game_() : document.lastCheck().game, std::move(file),
            path_.value_or(machine_.owner() / OwnerView::machineKey)};
}

Inquiry Vocabulary::askExactly() const {
    Vocabulary exact = *this;
    exact.game_ = [this] { return machine_.document().game(); };
    return exact.ask();
}

bool Vocabulary::ownerIsPlayer() const {
    return !machine_.owner().empty() || machine_.kind() == FileKind::Role || machine_.kind() == FileKind::Behaviour;
}

SpriteId Vocabulary::sprite() const {
    const std::vector<SpriteId> sprites = ask().spritesOf(subject_);
    return sprites.empty() ? SpriteId() : sprites[0];
}

QStringList Vocabulary::names(NameKind kind) const {
    // These are the same everywhere.
    if (kind == NameKind::Message || kind == NameKind::Speaker || fileKindOf(kind))
        return namesIn(machine_.studio(), kind);
    if (kind == NameKind::Mood && path_) {
        const StatementParts call = splitStatement(valueAt(machine_.root(), *path_).textOr());
        if (const auto speaker = call.builtin && !call.values.empty() ? plainTextIn(call.values[0]) : std::nullopt)
            return moodsOf(machine_.document(), *speaker);
    }
    QStringList names;
    if (kind == NameKind::State) {
        for (const ChartState& state : machine_.chart().states().subspan(1))
            names << toQt(state.name);
    } else if (kind != NameKind::None) {
        names = listOf(ask().names(kind, subject_));
    }
    return names;
}

QStringList Vocabulary::namesAfter(const TriggerInfo& trigger) const {
    const bool isPlain = trigger.names == NameKind::Message || trigger.names == NameKind::None;
    return isPlain ? names(trigger.names) : listOf(ask().namesAfter(trigger));
}

QStringList Vocabulary::namesFor(const Parameter& parameter) const {
    QStringList found = names(parameter.names == NameKind::None ? namesOf(parameter.type) : parameter.names);
    for (const std::string_view choice : parameter.choices)
        found << toQt(choice);
    return found;
}

std::optional<Meaning> Vocabulary::functionCalled(const std::string& code) const {
    const SharedGame game = game_ ? game_() : machine_.document().lastCheck().game;
    if (game->code->declared(NameKind::Function, code.substr(code.rfind('.') + 1)).empty())
        return std::nullopt;
    return ask().functionCalled(code);
}

Parameter Vocabulary::parameterFor(std::string_view target) const {
    const std::optional<Meaning> meaning = ask().meaningOf(target);
    Parameter parameter = meaning ? meaning->accepts : Parameter{.name = "value", .type = Type::Base::Any};
    const std::optional<Property> property = meaning ? meaning->property : std::nullopt;
    // These have fields of their own.
    if (property == Property::Frame)
        parameter.name = describe(Property::Frame).field.key;
    else if (property == Property::X || property == Property::Y)
        parameter.unit = property == Property::X ? Unit::X : Unit::Y;
    else if (property == Property::Solid)
        parameter = {.name = "value", .type = Type::Base::Boolean};
    return parameter;
}

std::optional<std::string> Vocabulary::playerIn(std::string_view target) const {
    if (const std::optional<Meaning> meaning = ask().meaningOf(target); !meaning || !meaning->property)
        return std::nullopt;
    const Syntax syntax = *parseExpression(target);
    const Span player = syntax.parts.empty() ? Span() : syntax.parts[0].span;
    return std::string(target.substr(player.begin, player.size()));
}

} // namespace footlight
