#pragma once

#include "editor/document/tracked_places.h"
#include "engine/rehearsal/goal.h"

#include <QToolButton>

namespace footlight {

class Studio;

/// Shows a rehearsal's goal, and lets the user pick a scene, a state or a spot, or type a condition.
class GoalButton : public QToolButton {
    Q_OBJECT

public:
    explicit GoalButton(Studio& studio, QWidget* parent = nullptr);

    /// In a game that was compiled from the document as it is now.
    Goal goalIn(const Game& game) const;
    /// A scene's file as a whole, or a state.
    void choosePlace(JsonPlace place, std::optional<Point> spot = {});

private:
    void offerGoals();
    void chooseCondition(std::string condition);
    void showGoal();

    Studio& studio_;
    TrackedPlaces place_; ///< None, or one.
    std::optional<Point> spot_;
    std::string condition_;
};

} // namespace footlight
