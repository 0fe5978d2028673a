#pragma once

#include "editor/stage/inspector/field_rows.h"

class QLabel;

namespace footlight {

class FormSection;
class Inheritance;
struct Item;

/// The part of a player's form for its looks. Each row shows only while it could do something.
class LookForm : public QObject {
    Q_OBJECT

public:
    LookForm(Studio& studio, QWidget* parent);

    /// Its variant, its shape and its size, which belong next to its sprite.
    QWidget* pictureRows() const { return picture_; }
    /// The sections, which are folded unless they are in use.
    QWidget* sections() const { return sections_; }

    /// Whether its light or its particles are all that is seen of it.
    bool isOnlyEffects() const { return isOnlyEffects_; }

    void showValues(const FormSubject& subject);

private:
    void addPictureRows();
    QWidget* makeSpriteViews();
    Inheritance firstValues() const;
    /// Null if it has none.
    const Item* sprite() const;
    QStringList variants() const;
    void suitRows(bool isNewSubject);

    Studio& studio_;
    FormSubject subject_;
    bool isOnlyEffects_ = false;
    FieldRows* picture_;
    FieldRows* look_;
    FieldRows* light_;
    FieldRows* particles_;
    QLabel* noDarkness_;
    QWidget* spriteViews_ = nullptr;
    FormSection* lookSection_ = nullptr;
    FormSection* effectsSection_;
    QWidget* sections_ = nullptr;
};

} // namespace footlight
