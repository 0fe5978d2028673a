#include "editor/cues/picking/composing.h"

#include "editor/cues/sentences/phrasing.h"
#include "engine/base/strings.h"

namespace footlight {

std::string unbracketed(std::string_view code) {
    code = trimmed(code);
    while (code.starts_with('(') && code.ends_with(')') && parseExpression(code.substr(1, code.size() - 2)))
        code = trimmed(code.substr(1, code.size() - 2));
    return std::string(code);
}

std::string heldAt(int binding, const std::string& code) {
    const Result<Syntax> syntax = parseExpression(code);
    return syntax && bindingOf(*syntax) < binding ? '(' + unbracketed(code) + ')' : code;
}

std::string joinedBy(std::string_view sign, const std::string& left, const std::string& right) {
    const int binding = bindingOf(sign);
    return heldAt(binding + isComparison(sign), left) + ' ' + std::string(sign) + ' ' + heldAt(binding + 1, right);
}

std::string negated(const std::string& code) {
    return "not " + heldAt(bindingOf("*") + 1, code);
}

bool isPlainNumber(std::string_view code) {
    const Result<Syntax> syntax = parseExpression(code.substr(code.starts_with('-')));
    return syntax && (syntax->kind == Syntax::Kind::Number || syntax->kind == Syntax::Kind::Seconds);
}

} // namespace footlight
