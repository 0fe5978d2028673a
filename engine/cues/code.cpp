#include "engine/cues/code.h"

#include <algorithm>

namespace footlight {

Symbol Symbols::intern(std::string_view name) {
    if (const Symbol known = find(name))
        return known;
    const Symbol symbol = Symbol::at(names_.size());
    byName_.emplace(names_.emplace_back(name), symbol);
    return symbol;
}

Symbol Symbols::find(std::string_view name) const {
    const auto found = byName_.find(name);
    return found == byName_.end() ? Symbol() : found->second;
}

const std::string& Symbols::operator[](Symbol symbol) const {
    static const std::string none;
    return symbol ? names_[symbol.index()] : none;
}

void Kind::add(const Variable& variable) {
    constexpr std::size_t mostToSearch = 32;
    variables.push_back(variable);
    for (std::size_t i = variableBySymbol.size(); variables.size() > mostToSearch && i < variables.size(); ++i)
        variableBySymbol.emplace(variables[i].name.value, i);
}

const Variable* Kind::variable(Symbol name) const {
    if (!variableBySymbol.empty()) {
        const auto entry = variableBySymbol.find(name.value);
        return entry == variableBySymbol.end() ? nullptr : &variables[entry->second];
    }
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? nullptr : &*found;
}

FunctionId Kind::function(Symbol name) const {
    const auto found = functionBySymbol.find(name.value);
    return found == functionBySymbol.end() ? FunctionId() : found->second;
}

bool Kind::hasLabel(Symbol label) const {
    return std::ranges::find(labels, label) != labels.end();
}

double storedValue(Property property, const Json& value) {
    if (value.kind == Json::Kind::Null)
        return nullScalar;
    if (value.kind != Json::Kind::Text)
        return value.number;
    if (describe(property).field.schema->resolve(value)->shape == Shape::Color)
        return parseColor(value.text).value_or(Color()).rgb();
    if (property == Property::Solid)
        return static_cast<double>(Solidity::Top);
    const auto& choices = describe(property).field.schema->choices;
    return static_cast<double>(std::ranges::find(choices, value.text) - choices.begin());
}

const LookRow& defaultLook() {
    static const LookRow look = [] {
        LookRow defaults;
        for (const PropertyInfo& info : properties().subspan(firstLookProperty, lookPropertyCount))
            defaults[info.property] = storedValue(info.property, *parseJson(info.field.defaultJson));
        return defaults;
    }();
    return look;
}

Message noSuchFrame(const Item& sprite, int frameCount, double frame) {
    return "the sprite '%1' has no frame %2; its last is %3"_msg(sprite.name, frame, frameCount - 1);
}

Message noSuchFrame(const Game& game, SpriteId sprite, double frame) {
    return noSuchFrame(game.project.items(FileKind::Sprite)[sprite.index()],
                       game.sprites[sprite.index()].sheet.frameCount(), frame);
}

void Code::assignIds() {
    const auto number = [](auto& all, auto& byId) {
        byId.clear();
        for (auto& one : all) {
            one.id.value = static_cast<int>(byId.size());
            byId.push_back(&one);
        }
    };
    number(kinds, kindsById);
    number(charts, chartsById);
}

std::span<const Declaration> Code::declared(NameKind kind, std::string_view name) const {
    const auto found = declarations.find({kind, symbols.find(name)});
    if (found == declarations.end())
        return {};
    return found->second;
}

std::vector<std::string_view> Code::namesOf(NameKind kind) const {
    std::vector<std::string_view> names;
    for (auto it = declarations.lower_bound({kind, {}}); it != declarations.end() && it->first.first == kind; ++it)
        names.emplace_back(symbols[it->first.second]);
    return names;
}

} // namespace footlight
