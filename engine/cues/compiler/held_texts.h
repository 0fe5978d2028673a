#pragma once

#include "engine/cues/syntax.h"

#include <map>
#include <set>

namespace footlight {

/// Follows texts through variables, to find those that are shown in the end, such as a button's label. It goes by
/// names alone, so it may find too many.
class HeldTexts {
public:
    /// A variable or field of this name may hold the text.
    void hold(std::string_view name, const std::string& text);
    /// Or whatever this gives.
    void hold(std::string_view name, const Syntax& value);
    void follow(const Syntax& statement);
    void show(const Syntax& value) { hold({}, value); }

    std::vector<std::string> shown() const;

private:
    struct Holder {
        std::vector<std::string> texts;
        std::set<std::string> sources;
    };

    std::map<std::string, Holder> holders_; ///< The screen has no name.
};

} // namespace footlight
