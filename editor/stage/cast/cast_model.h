#pragma once

#include "editor/stage/canvas/scene_layout.h"

#include <QAbstractListModel>

namespace footlight {

/// A scene's players as they are drawn, from front to back, and then its portals, zones and walls.
class CastModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, HiddenRole, LockedRole };

    CastModel(Thumbnails& thumbnails, QObject* parent);

    const SharedLayout& layout() const { return layout_; }
    /// It may be null.
    void setLayout(SharedLayout layout);
    SceneObject objectAt(int row) const { return rows_[row]; }
    int playerCount() const { return layout_ ? static_cast<int>(layout_->count(ObjectKind::Player)) : 0; }

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The two flags are invalid for a wall, which has neither.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QIcon pictureOf(SceneObject object) const;
    QString detailOf(SceneObject object) const;

    Thumbnails& thumbnails_;
    SharedLayout layout_;
    Selection rows_;
};

} // namespace footlight
