#pragma once

#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/value_slot.h"
#include "engine/cues/syntax.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace footlight {

class ArgumentField;

/// A field for each operand or argument of an expression. Each of those may have parts in its turn.
class ValueParts : public QWidget {
    Q_OBJECT

public:
    ValueParts(Vocabulary vocabulary, ValueSlot slot, QWidget* parent);

    /// Empty for none. `name` begins the accessible names of its fields.
    void showCode(const std::string& code, const QString& name);
    /// Whether it is a row of conditions that needs no sentence above it.
    bool standsAlone() const { return shape_.standsAlone; }

signals:
    void edited(const std::string& code);

private:
    struct Part {
        QString label;
        ValueSlot slot;
        Span span;
        int binding = 0;       ///< How tightly its code must hold together.
        bool hasParts = false; ///< Then its label stands above it, to leave those room.
    };
    struct Shape {
        std::vector<Part> parts{};
        std::string sign{}; ///< Between its two parts, if it has one.
        std::vector<std::string_view> signs{};
        bool isNegatable = false;
        bool standsAlone = false;

        bool hasFieldsOf(const Shape& other) const;
    };

    Shape shapeOf(const Syntax& syntax) const;
    void describeOperands(const Syntax& syntax, Shape& shape) const;
    void describeArguments(const Syntax& call, Shape& shape) const;
    void makeFields(const QString& name);
    void addSigns(QBoxLayout& column, const QString& name);
    std::string codeOf(Span span) const;
    void replace(std::size_t part, const std::string& code);
    void offer(const std::string& code);

    Vocabulary vocabulary_;
    ValueSlot slot_;
    std::string code_; ///< Without a leading `not`.
    bool isNegated_ = false;
    Shape shape_;
    QWidget* sheet_ = nullptr;
    std::vector<ArgumentField*> fields_;
    QComboBox* signs_ = nullptr;
    QCheckBox* opposite_ = nullptr;
};

} // namespace footlight
