#pragma once

#include <string>

/// Joins and parts expressions as text, with the brackets that keep their meaning.
namespace footlight {

/// Without brackets around the whole.
std::string unbracketed(std::string_view code);
/// In brackets, if it holds together less tightly than that: see `bindingOf`.
std::string heldAt(int binding, const std::string& code);
std::string joinedBy(std::string_view sign, const std::string& left, const std::string& right);
std::string negated(const std::string& code);

/// Whether it is a number as one would type it: 3, -0.5, 2s.
bool isPlainNumber(std::string_view code);

} // namespace footlight
