#pragma once

#include "engine/project/json_path.h"

#include <QCoreApplication>

class QWidget;

namespace footlight {

class Studio;

/// The places that an edit may give another meaning, and cannot mend.
class DoubtfulUses {
    Q_DECLARE_TR_FUNCTIONS(DoubtfulUses)

public:
    /// `name` is of what they use. The places are in the document as it is now.
    DoubtfulUses(Studio& studio, QString name, std::vector<Place> places);

    bool empty() const { return places_.empty(); }
    /// Whether to go on with the edit; true at once if there are none. `danger` says what the edit does to them.
    bool confirm(QWidget* parent, const QString& danger) const;
    /// Puts them in the Uses panel, as they stand after the edit. `movedTo` gives the path of a file that is gone.
    void listAfterEdit(const std::function<std::string(const std::string&)>& movedTo = {}) const;

private:
    Studio& studio_;
    QString name_;
    std::vector<Place> places_;
    std::vector<JsonPath> paths_;
};

} // namespace footlight
