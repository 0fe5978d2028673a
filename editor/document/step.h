#pragma once

#include "editor/document/file_delta.h"

#include <QString>

namespace footlight {

class Document;

/// What one undo takes back.
class Step {
public:
    Step(Document& document, QString label, QString mergeKey, std::vector<FileDelta> deltas);

    const QString& label() const { return label_; }
    const std::vector<FileDelta>& deltas() const { return deltas_; }
    /// Null if the step leaves that file alone.
    FileDelta* deltaOf(std::string_view path);

    void replay(Toward side) const;
    /// Takes in the step that follows, if their merge keys agree. No deltas are left if the two cancel out.
    bool mergeWith(const Step& later);

private:
    Document& document_;
    QString label_;
    QString mergeKey_;
    std::vector<FileDelta> deltas_;
};

} // namespace footlight
