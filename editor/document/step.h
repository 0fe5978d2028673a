#pragma once

#include "editor/document/file_delta.h"

#include <QUndoCommand>

namespace footlight {

class Document;

/// The one kind of command on a document's undo stack. It is pushed once the document has its result.
class Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, QString mergeKey, std::vector<FileDelta> deltas);

    void undo() override;
    void redo() override;
    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& document_;
    QString mergeKey_;
    std::vector<FileDelta> deltas_;
    bool pushed_ = false;
};

} // namespace footlight
