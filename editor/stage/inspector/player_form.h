#pragma once

#include "editor/stage/inspector/field_rows.h"

class QVBoxLayout;

namespace footlight {

class BehaviourList;
class FormSection;
class LookForm;
class VariablesTable;
struct PropertyInfo;

/// Every property of the engine's table, with behaviours, variables and tags: of some players, or of a role.
class PlayerForm : public QWidget {
    Q_OBJECT

public:
    enum class For { Players, Role, RoleInPanel };

    PlayerForm(Studio& studio, For what, QWidget* parent = nullptr);

    void showValues(const FormSubject& subject);

private:
    enum Part { Top, Contacts, Motion, Picture, Text, PartCount };

    FieldRows* makeRows();
    void addProperties(For what);
    void addPointRow();
    /// Those of the sprite of the role whose parts are shown.
    QStringList points() const;
    static Part partOf(const PropertyInfo& info);
    /// Leaves out the rows that could do nothing, such as Frame for a sprite of one frame.
    void suitRows();
    QStringList animations() const;
    void showVariables();
    const Json& first() const;

    Studio& studio_;
    For what_;
    FormSubject subject_;
    std::vector<FieldRows*> rows_;
    std::array<FieldRows*, PartCount> parts_{};
    FormSection* textSection_ = nullptr;
    FormSection* variablesSection_ = nullptr;
    QVBoxLayout* textColumn_ = nullptr;
    LookForm* looks_ = nullptr;
    QVBoxLayout* looksColumn_ = nullptr;
    BehaviourList* behaviours_;
    FieldRows* roleSettings_;
    FieldRows* roleVariables_;
    Json shownRoleVariables_;
    VariablesTable* ownVariables_;
};

} // namespace footlight
