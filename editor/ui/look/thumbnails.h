#pragma once

#include "editor/ui/studio/item_ref.h"

#include <QIcon>
#include <QObject>

namespace footlight {

class Document;
class AssetCache;
class Project;

/// Pictures of items, drawn by the engine on another thread when they are first asked for, and kept until they change.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(Document& document);
    ~Thumbnails() override;

    /// A scene as it is laid out, a background, a frame of a sprite, or a role's sprite, at no more than `largestSide`.
    /// It is null, or the last version, until `changed`; and stays null for an item that has no picture.
    QImage picture(const ItemRef& item, int frame = 0);
    /// The picture with crisp pixels at any size, or else the icon of the item's kind.
    QIcon icon(const ItemRef& item, int frame = 0);
    /// Starts at once on those that the browser will show first.
    void drawAhead();
    /// Whether pictures are on their way.
    bool busy() const;

    static constexpr int largestSide = 320;

signals:
    /// Some pictures have arrived or are out of date: ask again for those in view.
    void changed();

private:
    void forgetChanged();
    void drawWanted();

    struct State;
    std::unique_ptr<State> state_;
};

/// What `Thumbnails::picture` comes to be. Any thread may call it.
QImage drawThumbnail(const Project& project, const ItemRef& item, int frame = 0,
                     std::shared_ptr<AssetCache> cache = {});

/// An icon that centres a picture, enlarged by a whole number or smoothly reduced.
QIcon pixelIcon(const QImage& picture);

} // namespace footlight
