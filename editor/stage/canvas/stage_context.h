#pragma once

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"

namespace footlight {

/// How the stage looks and snaps. They are the user's settings, not the game's.
struct StageOptions {
    bool showsGrid = false;
    bool snaps = false;
    int grid = 8;
    bool showsAreas = true;
    bool showsBoxes = false;
    bool showsSolids = false;
    bool showsOpens = true;
    bool showsDarkness = true;
};

/// What the stage, the cast list and the inspector share, so that the scene is laid out once for all of them.
class StageContext : public QObject {
    Q_OBJECT

public:
    StageContext(Studio& studio, QObject* parent);

    Studio& studio() const { return studio_; }
    Document& document() const { return studio_.document(); }

    /// Null if there is no such scene.
    SharedLayout layout(std::string_view scene);
    /// Of a scene or a role.
    SharedLayout layout(const ItemRef& staged);
    /// Of the studio's scene, or of the role that is staged in its place.
    SharedLayout layout() { return layout(studio_.selection().staged()); }

    /// Makes one undo step in the studio's scene. What it gives, if anything, becomes the selection.
    template <typename Make>
    void edit(const QString& label, const Make& make, const QString& mergeKey = {}) {
        // This comes first, as it may commit a gesture that is under way.
        Edit step(document(), label, mergeKey);
        const SharedLayout scene = layout();
        if (!scene)
            return;
        if constexpr (std::is_void_v<decltype(make(step, *scene))>) {
            make(step, *scene);
            step.commit();
        } else if (Selection selection = make(step, *scene); step.commit()) {
            studio_.selection().select(std::move(selection));
        }
    }

    const StageOptions& options() const { return options_; }
    void setOptions(const StageOptions& options);
    /// What a gesture snaps to: 1 if it does not. Ctrl turns snapping round.
    int snapStep(Qt::KeyboardModifiers modifiers) const;

signals:
    /// Once for any run of changes to the document, the studio's scene and the selection.
    void settled();
    void optionsChanged();
    /// For the stage that shows the studio's scene.
    void textEditRequested(std::size_t player);

private:
    Studio& studio_;
    SharedLayout layout_;
    SharedLayout roleLayout_;
    SharedGame roleLayoutVersion_;
    StageOptions options_;
};

} // namespace footlight
