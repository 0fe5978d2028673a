#pragma once

#include "editor/stage/field_rows.h"

namespace footlight {

class BehaviourList;
class VariablesTable;

/// Every property of the engine's table, with behaviours, variables and tags: of some players, or of a role.
class PlayerForm : public QWidget {
    Q_OBJECT

public:
    enum class For { Players, Role };

    PlayerForm(Studio& studio, For what, QWidget* parent = nullptr);

    void showValues(const FormSubject& subject);

private:
    FieldRows* makeRows();
    void addProperties(FieldRows& top, FieldRows& picture, FieldRows& text, FieldRows& motion, For what);
    QStringList animations() const;
    void showVariables();
    const Json& first() const;

    Studio& studio_;
    FormSubject subject_;
    std::vector<FieldRows*> rows_;
    FormSection* textSection_;
    BehaviourList* behaviours_;
    FieldRows* roleVariables_;
    Json shownRoleVariables_;
    VariablesTable* ownVariables_;
};

QStringList namesOfPortals(const Json& scene);

} // namespace footlight
