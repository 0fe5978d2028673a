#include "engine/base/message.h"

#include "engine/base/strings.h"

namespace footlight {

Message::Message(double number) : verbatim(formatNumber(number)) {}

std::string toText(const Message& message, const Translator& translator) {
    if (*message.phrase.english == '\0')
        return message.verbatim;
    const std::string pattern = translator ? translator(message.phrase) : message.phrase.english;
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < message.arguments.size()) {
            text += toText(message.arguments[argument], translator);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace footlight
