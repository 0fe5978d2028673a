#pragma once

#include "editor/ui/values/structure_tree.h"

#include <QDialog>

class QLabel;
class QToolBar;

namespace footlight {

/// Edits a list or a record. Each change takes effect at once, and it follows the document. It deletes itself on
/// closing.
class StructureDialog : public QDialog {
    Q_OBJECT

public:
    StructureDialog(Studio& studio, StructureSource source, QWidget* parent);

    /// Reads the source again, and closes if that is gone.
    void refresh();

private:
    using Part = StructureTree::Part;

    QAction* addCommand(const QString& iconName, const QString& text, const QString& keys, std::function<void()> run);
    void offerCommands();
    void write(const Json& literal);

    /// The innermost list that the current row is, or lies in.
    std::optional<Part> currentList() const;
    /// The same, for a record or a list of them.
    std::optional<Part> currentRecord() const;
    void changeItems(const Part& list, const std::function<void(std::vector<Json>&)>& change);
    void addItem();
    void duplicateItem();
    void moveCurrent(int by);
    void removeCurrent();

    void changeFields(const QString& label, const FieldPath& records, const FieldChange& change);
    void addField(const Json& blank);
    void removeField(const Part& field);
    JsonPath declarationOf(const FieldPath& field) const;

    Studio& studio_;
    StructureSource source_;
    StructureTree* tree_;
    QToolBar* bar_;
    QLabel* error_;
    QAction* addItem_;
    QAction* addField_;
    QAction* duplicate_;
    QAction* raise_;
    QAction* lower_;
    QAction* remove_;
};

} // namespace footlight
