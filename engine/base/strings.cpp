#include "engine/base/strings.h"

#include "engine/base/bytes.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fmt/compile.h>
#include <utf8proc.h>

namespace footlight {

std::string foldCase(std::string_view text) {
    // Most names are ASCII, and every use of a file's name comes through here.
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        std::string lower(text);
        for (char& letter : lower)
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        return lower;
    }
    utf8proc_uint8_t* folded = nullptr;
    const auto options = static_cast<unsigned>(UTF8PROC_CASEFOLD) | static_cast<unsigned>(UTF8PROC_COMPOSE);
    const auto size = utf8proc_map(asBytes(text).data(), std::ssize(text), &folded, utf8proc_option_t(options));
    std::string result(size < 0 ? text : asText({folded, static_cast<std::size_t>(size)}));
    std::free(folded);
    return result;
}

char32_t nextCharacter(std::string_view text, std::size_t& offset) {
    const ByteView rest = asBytes(text).subspan(offset);
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(rest.data(), std::ssize(rest), &character);
    offset += size > 0 ? static_cast<std::size_t>(size) : 1;
    return size > 0 ? static_cast<char32_t>(character) : U'\uFFFD';
}

std::size_t countCharacters(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

bool isLetter(char32_t character) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

void appendNumber(std::string& text, double number) {
    fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}"), number + 0.0);
}

std::string formatNumber(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(space)));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

void appendCharacter(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text += asText({bytes.data(), static_cast<std::size_t>(
                                      utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data()))});
}

std::string upperCase(std::string_view text) {
    std::string upper;
    for (std::size_t at = 0; at < text.size();) {
        if (const char32_t character = nextCharacter(text, at); character == U'ß')
            upper += "SS";
        else
            appendCharacter(upper, utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
    }
    return upper;
}

std::string lowerCase(std::string_view text) {
    std::string lower;
    bool followsLetter = false;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        std::size_t next = at;
        if (character == U'Σ' && followsLetter && (at == text.size() || !isLetter(nextCharacter(text, next))))
            lower += "ς";
        else
            appendCharacter(lower, utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
        followsLetter = isLetter(character);
    }
    return lower;
}

} // namespace footlight
