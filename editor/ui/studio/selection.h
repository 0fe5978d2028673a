#pragma once

#include "editor/document/tracked_places.h"
#include "engine/project/views.h"

#include <QObject>

namespace footlight {

using Selection = std::vector<SceneObject>;

/// The scene that the cast list and the inspector show, and what is selected in it. Both follow any change.
class SceneSelection : public QObject {
    Q_OBJECT

public:
    explicit SceneSelection(Document& document);

    /// At first the game's start. It is empty only if the game has no scenes.
    const std::string& scene() const { return scene_; }
    /// Selects nothing, unless it is the current scene.
    void setScene(std::string_view name);

    const Selection& objects() const { return objects_; }
    /// Objects that the scene lacks are left out.
    void select(Selection objects);

signals:
    void sceneChanged();
    /// Other objects are selected, or these have other indices.
    void objectsChanged();

private:
    void follow(const Change& change);
    void chooseScene();
    void showTracked();

    Document& document_;
    std::string scene_;
    TrackedPlaces tracked_;
    Selection objects_; ///< Those of `tracked_`, but none while the scene's file is half typed.
};

} // namespace footlight
