#pragma once

#include "editor/stage/canvas/scene_layout.h"

#include <QAbstractListModel>

namespace footlight {

/// A scene's players as they are drawn, from front to back, each with its parts below it, and then its portals, zones
/// and walls.
class CastModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        DetailRole = Qt::UserRole,
        HiddenRole,
        LockedRole,
        DepthRole,    ///< 0, but 1 for a part, 2 for a part of that, and so on.
        UnfoldedRole, ///< Invalid unless it is a player with parts.
    };

    CastModel(Thumbnails& thumbnails, QObject* parent);

    const SharedLayout& layout() const { return layout_; }
    /// It may be null.
    void setLayout(SharedLayout layout);
    /// For a part, its owner.
    SceneObject objectAt(int row) const { return rows_[row].object; }
    bool isPart(int row) const { return rows_[row].depth > 0; }
    /// The rows of players and parts.
    int playerCount() const { return playerCount_; }
    /// Whether there is a tree at all.
    bool hasParts() const { return partCount_ > 0; }
    void setUnfolded(int row, bool unfolded);

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The two flags are invalid for a wall, which has neither.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        SceneObject object;
        int depth = 0;
        PlayerId part{};
    };

    void addParts(std::vector<Row>& rows, const Row& owner) const;
    bool isUnfolded(SceneObject object) const;
    QVariant dataOfPart(const Row& row, int role) const;
    QIcon pictureOf(SceneObject object) const;
    QString detailOf(SceneObject object) const;

    Thumbnails& thumbnails_;
    SharedLayout layout_;
    std::vector<Row> rows_;
    int playerCount_ = 0;
    std::size_t partCount_ = 0;
    std::map<std::string, bool, std::less<>> unfolded_; ///< What the user has chosen, by the player's name.
};

} // namespace footlight
