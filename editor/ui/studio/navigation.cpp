#include "editor/ui/studio/navigation.h"

namespace footlight {

void Navigation::pickPoint(QObject* asker, std::function<void(Point)> picked) {
    asker_ = asker;
    picked_ = std::move(picked);
    emit pickingChanged();
}

void Navigation::finishPicking(std::optional<Point> point) {
    const auto picked = std::exchange(picked_, {});
    if (!picked)
        return;
    emit pickingChanged();
    if (point && asker_)
        picked(*point);
}

} // namespace footlight
