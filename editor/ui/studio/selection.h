#pragma once

#include "editor/document/tracked_places.h"
#include "editor/ui/studio/item_ref.h"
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

    /// What the objects are in: the scene, or else a role whose parts are being edited.
    ItemRef staged() const { return role_.empty() ? ItemRef{FileKind::Scene, scene_} : ItemRef{FileKind::Role, role_}; }
    /// A scene, as for `setScene`, or a role, which leaves the scene as it is.
    void setStaged(const ItemRef& item);

    const Selection& objects() const { return objects_; }
    /// Objects that the scene lacks are left out.
    void select(Selection objects);

signals:
    /// Or what is staged.
    void sceneChanged();
    /// Other objects are selected, or these have other indices.
    void objectsChanged();

private:
    void follow(const Change& change);
    void chooseScene();
    void showTracked();

    Document& document_;
    std::string scene_;
    std::string role_;
    TrackedPlaces tracked_;
    Selection objects_; ///< Those of `tracked_`, but none while the scene's file is half typed.
};

} // namespace footlight
