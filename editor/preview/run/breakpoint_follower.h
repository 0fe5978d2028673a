#pragma once

#include "editor/ui/studio/studio.h"

namespace footlight {

struct Change;

/// The way to the same player, state or cue in a later version of a file; nothing if it is gone.
std::optional<JsonPath> counterpartOf(const JsonPath& path, const Json& before, const Json& after);

/// Keeps breakpoints on their states and cues, whatever moves those.
class BreakpointFollower : public QObject {
public:
    BreakpointFollower(Studio& studio, QObject* parent);

private:
    void remember();
    void follow(const Change& change);

    Studio& studio_;
    std::map<std::string, SharedSource> versions_; ///< The versions of files that the breakpoints' paths are right for.
};

} // namespace footlight
