#include "editor/ui/studio/point_ghost.h"

#include "editor/ui/studio/navigation.h"

namespace footlight {
namespace {

constexpr const char* ghostName = "point ghost";

/// A child of the navigation, for as long as one picking lasts.
class PointGhost : public QObject {
public:
    PointGhost(Navigation& navigation, std::string who) : QObject(&navigation), name(std::move(who)) {
        setObjectName(ghostName);
        connect(&navigation, &Navigation::pickingChanged, this, [this] { delete this; });
    }

    std::string name;
};

} // namespace

void showGhostAtPoint(Navigation& navigation, const std::string& name) {
    if (navigation.isPickingPoint())
        new PointGhost(navigation, name);
}

std::string ghostAtPoint(const Navigation& navigation) {
    const auto* ghost = dynamic_cast<const PointGhost*>(navigation.findChild<QObject*>(ghostName));
    return ghost ? ghost->name : std::string();
}

} // namespace footlight
