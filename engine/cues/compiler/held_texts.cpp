#include "engine/cues/compiler/held_texts.h"

namespace footlight {
namespace {

using enum Syntax::Kind;

/// "b" of `a.b[1]`; empty if it is no variable.
std::string_view nameIn(const Syntax& place) {
    if (place.kind == Index)
        return nameIn(place.parts[0]);
    return place.kind == Name || place.kind == Member ? place.text : std::string_view();
}

} // namespace

void HeldTexts::hold(std::string_view name, const std::string& text) {
    holders_[std::string(name)].texts.push_back(text);
}

void HeldTexts::hold(std::string_view name, const Syntax& value) {
    if (const std::string_view source = nameIn(value); !source.empty())
        holders_[std::string(name)].sources.emplace(source);
    else if (value.kind == Text && value.parts.size() == 1 && value.parts[0].kind == Literal)
        hold(name, value.parts[0].text);
    else if (value.kind == Field)
        hold(value.text, value.parts[0]);
    else if (value.kind == List || value.kind == Record || value.kind == Conditional)
        for (std::size_t i = value.kind == Conditional ? 1 : 0; i < value.parts.size(); ++i)
            hold(name, value.parts[i]);
}

void HeldTexts::follow(const Syntax& statement) {
    std::string_view target;
    if (statement.kind == Let)
        target = statement.text;
    else if (statement.kind == Assignment && statement.text == "=")
        target = nameIn(statement.parts[0]);
    else if (statement.kind == Call && statement.parts[0].kind == Member &&
             (statement.parts[0].text == "add" || statement.parts[0].text == "insert"))
        target = nameIn(statement.parts[0].parts[0]);
    if (!target.empty())
        hold(target, statement.parts.back());
}

std::vector<std::string> HeldTexts::shown() const {
    std::vector<std::string> texts;
    std::set<std::string> reached{""};
    for (std::vector<std::string> pending{""}; !pending.empty();) {
        const auto holder = holders_.find(pending.back());
        pending.pop_back();
        if (holder == holders_.end())
            continue;
        texts.insert(texts.end(), holder->second.texts.begin(), holder->second.texts.end());
        for (const std::string& source : holder->second.sources) {
            if (reached.insert(source).second)
                pending.push_back(source);
        }
    }
    return texts;
}

} // namespace footlight
