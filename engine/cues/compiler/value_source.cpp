#include "engine/cues/compiler/value_source.h"

namespace footlight {

ValueSource LetSources::declare(ValueSource first) {
    if (first.kind == ValueSource::Kind::Unknown)
        return {};
    lets_.push_back({first.let});
    first.let = static_cast<int>(lets_.size()) - 1;
    return first;
}

void LetSources::noteChanged(const ValueSource& let) {
    if (let.let >= 0)
        lets_[let.let].isChanged = true;
}

bool LetSources::stillHolds(const ValueSource& source) const {
    int let = source.let;
    while (let >= 0 && !lets_[let].isChanged)
        let = lets_[let].from;
    return let < 0;
}

} // namespace footlight
