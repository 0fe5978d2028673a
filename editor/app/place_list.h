#pragma once

#include "engine/base/diagnostic.h"

#include <QIcon>
#include <QTreeWidget>

namespace footlight {

class Document;
class EmptyState;
class Studio;

/// Remarks about places in the game's files. A click goes there.
class PlaceList : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        QIcon icon;
        QString text;
        Place place;
    };

    PlaceList(Studio& studio, const QString& emptyIcon, const QString& emptyText);

    void setRows(std::vector<Row> rows);
    void setEmptyText(const QString& text);

private:
    const Document& document_;
    std::vector<Row> rows_;
    EmptyState* empty_;
};

} // namespace footlight
