#pragma once

#include <string>
#include <string_view>

namespace footlight {

/// The form in which names of files and keys are compared: any letter case, accents composed or not.
std::string foldCase(std::string_view text);

std::string upperCase(std::string_view text);
std::string lowerCase(std::string_view text);

/// Reads the character at `offset` and moves past it. A byte that is not UTF-8 gives U+FFFD.
char32_t nextCharacter(std::string_view text, std::size_t& offset);
void appendCharacter(std::string& text, char32_t character);
std::size_t countCharacters(std::string_view text);
/// Letters of any script, and the marks that combine with them.
bool isLetter(char32_t character);

/// The shortest form that reads back as the same number, and never "-0".
void appendNumber(std::string& text, double number);
std::string formatNumber(double number);

std::string_view trimmed(std::string_view text);

} // namespace footlight
