#pragma once

#include "editor/ui/studio/item_ref.h"
#include "editor/ui/studio/sound_request.h"
#include "editor/ui/studio/window_ids.h"
#include "engine/base/geometry.h"

#include <QObject>
#include <QPointer>
#include <functional>

namespace footlight {

/// Requests to show something. The window answers them, so whoever asks need not know who shows it.
class Navigation : public QObject {
    Q_OBJECT

public:
    /// Brings an item up in a tab.
    void open(const ItemRef& item, ViewId view = ViewId::Usual) { emit openRequested(item, view); }
    /// Shows a part of a file: in `view`, or else in the view that shows text.
    void goTo(const Place& place, ViewId view = ViewId::Usual) { emit goToRequested(place, view); }
    /// Lists places in the Uses panel.
    void showUses(const QString& name, const std::vector<Place>& places) { emit usesRequested(name, places); }
    /// Asks the user for what a new item needs, then makes and opens it.
    void newItem(FileKind kind) { emit newItemRequested(kind); }
    void newSound(const SoundRequest& request) { emit newSoundRequested(request); }

    /// Opens the current scene's stage for one click, and returns to the tab that asked. `picked` is not called if the
    /// user cancels, or if `asker` is gone.
    void pickPoint(QObject* asker, std::function<void(Point)> picked);
    bool isPickingPoint() const { return static_cast<bool>(picked_); }
    /// For the stage. Nothing cancels.
    void finishPicking(std::optional<Point> point);

signals:
    void openRequested(const footlight::ItemRef& item, footlight::ViewId view);
    void goToRequested(const footlight::Place& place, footlight::ViewId view);
    void usesRequested(const QString& name, const std::vector<footlight::Place>& places);
    void newItemRequested(footlight::FileKind kind);
    void newSoundRequested(const footlight::SoundRequest& request);
    void pickingChanged();

private:
    QPointer<QObject> asker_;
    std::function<void(Point)> picked_;
};

} // namespace footlight
