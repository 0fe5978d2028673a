#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace footlight {

struct Message;

/// English text for users, with %1 to %9 for arguments. The text is also its id in the editor's translations.
struct Phrase {
    const char* english = "";

    template <typename... Arguments>
    Message operator()(const Arguments&... arguments) const;
};

/// The translations are gathered from these literals: "unknown sound '%1'"_msg(name).
consteval Phrase operator""_msg(const char* english, std::size_t) {
    return {english};
}

/// A phrase with its arguments, or a piece of users' text that is shown as it is.
struct Message {
    Phrase phrase{};
    std::vector<Message> arguments{};
    std::string verbatim{};

    Message() = default;
    Message(Phrase text) : phrase(text) {}
    explicit Message(std::string_view text) : verbatim(text) {}
    explicit Message(double number);
    explicit Message(std::integral auto number) : verbatim(std::to_string(number)) {}
};

template <typename... Arguments>
Message Phrase::operator()(const Arguments&... arguments) const {
    Message message(*this);
    (message.arguments.emplace_back(arguments), ...);
    return message;
}

using Translator = std::function<std::string(Phrase)>;

/// Fills in the arguments. Without a translator the text is English.
std::string toText(const Message& message, const Translator& translator = {});

} // namespace footlight
