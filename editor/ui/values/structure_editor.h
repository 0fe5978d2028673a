#pragma once

#include "editor/ui/values/structure_source.h"
#include "editor/ui/values/value_editor.h"

#include <QPointer>

class QPushButton;

namespace footlight {

class StructureDialog;

/// A list or a record in one row: a summary, which opens a `StructureDialog`.
class StructureEditor : public ValueEditor {
    Q_OBJECT

public:
    StructureEditor(Studio& studio, Type type, QWidget* parent = nullptr);

    /// For a value that declares its type. The dialog then edits the source, fields and all, and outlasts this editor.
    void setSource(StructureSource source) { source_ = std::move(source); }

protected:
    void display(const Json& value) override;

private:
    void open();

    Studio& studio_;
    Type type_;
    std::optional<StructureSource> source_;
    QPushButton* button_;
    QPointer<StructureDialog> dialog_;
};

} // namespace footlight
