#pragma once

#include "editor/ui/values/structure_source.h"

#include <QTreeWidget>

namespace footlight {

/// A value with a row for each of its items and fields, at any depth. Rows are made when they are first shown.
class StructureTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn };

    /// What a row stands for.
    struct Part {
        enum class Kind { Whole, Item, Field, Pattern };

        Kind kind =
            Kind::Whole; ///< A Pattern stands for the items of an empty list, so that their fields can be changed.
        Type type{};
        JsonPath path{};
        FieldPath fields{};
        bool hasValue = true; ///< False in a Pattern.
    };

    StructureTree(Studio& studio, QString name, bool changesFields);

    void setValue(TypedLiteral value);
    const TypedLiteral& value() const { return value_; }

    /// The current row's part, and then those that it lies in.
    std::vector<Part> currentParts() const;
    void select(const JsonPath& path, Column column);

signals:
    void edited(const footlight::Json& literal);
    void renameRequested(const footlight::FieldPath& field, const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Row;

    std::size_t countPartsIn(const Part& part) const;
    Part partIn(const Part& outer, std::size_t index) const;
    void showPartsOf(Row& row);
    QVariant dataOf(const Part& part, int column, int role) const;
    void take(const Part& part, int column, const QString& text);

    Studio& studio_;
    QString name_;
    bool changesFields_;
    TypedLiteral value_;
    Json plain_;
};

} // namespace footlight
