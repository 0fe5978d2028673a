#include "engine/audio/tune.h"

namespace footlight {

int Tune::startOf(int entry) const {
    int step = 0;
    for (int earlier = 0; earlier < entry; ++earlier)
        step += stepsIn(patternAt(earlier));
    return step;
}

double Tune::secondsAt(std::int64_t step) const {
    const bool isLate = steps % 2 == 0 && step % 2 == 1;
    return (static_cast<double>(step) + (isLate ? swing / 2 : 0)) * stepSeconds();
}

Tune::Position Tune::positionOf(std::int64_t step) const {
    const int loopStart = startOf(loop);
    if (step > loopStart)
        step = loopStart + (step - loopStart) % (length() - loopStart);
    Position position{0, static_cast<int>(step)};
    for (; position.step >= stepsIn(patternAt(position.entry)); ++position.entry)
        position.step -= stepsIn(patternAt(position.entry));
    return position;
}

} // namespace footlight
