#include "engine/sim/effects/streams.h"

namespace footlight {

void extend(ParticleStream& stream, const Stand& stand, int life) {
    std::vector<Stand>& stands = stream.stands;
    // A scene that stands still may have its players moved from another.
    if (!stands.empty() && stands.back().start == stand.start)
        stands.pop_back();
    Stand unmoved = stand;
    unmoved.start = stands.empty() ? 0 : stands.back().start;
    if (stands.empty() || stands.back() != unmoved)
        stands.push_back(stand);
    if (stands.size() > 1 && stands[1].start <= stand.start - life)
        stands.erase(stands.begin());
    stream.end = stand.start + 1;
}

} // namespace footlight
