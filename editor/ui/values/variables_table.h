#pragma once

#include "engine/project/json_path.h"
#include "engine/project/type.h"

#include <QWidget>
#include <set>

class QGridLayout;
class QLineEdit;

namespace footlight {

class Studio;
class ValueEditor;

/// Adds, renames (everywhere), sets and removes the variables of one `vars` or `saved` object, and follows the
/// document. It is as tall as its rows, so put it in something that scrolls.
class VariablesTable : public QWidget {
    Q_OBJECT

public:
    explicit VariablesTable(Studio& studio, QWidget* parent = nullptr);

    /// The object need not exist yet.
    /// `hidden` names variables that something else shows.
    void bind(std::string file, JsonPath variables, std::set<std::string> hidden = {});

private:
    struct Row {
        std::string name;
        Type type;
        QLineEdit* nameField;
        ValueEditor* editor;
        QWidget* menuButton;
    };

    void refresh();
    void clear();
    Row makeRow(Type type);
    void showRowMenu(const Row& row);
    void showAddMenu(QWidget* button);
    void add(const Json& firstValue);
    void rename(std::size_t index);

    Studio& studio_;
    std::string file_;
    JsonPath path_;
    std::set<std::string> hidden_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
};

} // namespace footlight
