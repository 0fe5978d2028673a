#pragma once

#include "editor/import/maps/map_plan.h"
#include "editor/import/proposal.h"

#include <QStringList>

namespace footlight {
class Document;
}

namespace footlight::importing {

MapDestination destinationIn(const Document& document);
QStringList linesOf(const MapNotes& notes);
/// What the user is asked before changes of theirs give way to the source's. Empty if none do.
QString overwritingQuestion(const Merging& merging);

/// The maps among some arrivals. They are planned together, since they may share sprites and roles.
class MapImports {
public:
    /// The arrivals must outlive it.
    MapImports(const Document& document, std::span<const Arrival> arrivals);

    /// The slow part, which any thread may do. A diagnostic names its map.
    Result<> plan();
    /// See `overwritingQuestion`.
    QString question() const;
    /// What this game, and not the maps themselves, gave cause to say.
    QStringList notes() const;
    void apply(Edit& edit) const;
    /// In the order of their arrivals.
    std::span<const MapPlan> plans() const { return plans_; }

private:
    MapDestination destination_;
    std::vector<const Arrival*> maps_;
    std::vector<MapPlan> plans_;
};

} // namespace footlight::importing
