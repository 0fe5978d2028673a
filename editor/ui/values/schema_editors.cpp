#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/color_editor.h"
#include "editor/ui/values/key_editor.h"
#include "editor/ui/values/literal_text.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/number_editor.h"
#include "editor/ui/values/structure_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QWheelEvent>

namespace footlight {
namespace {

using Kind = Json::Kind;

class FlagEditor : public ValueEditor {
public:
    explicit FlagEditor(QWidget* parent) : ValueEditor(parent), box_(new QCheckBox) {
        addControl(box_);
        connect(box_, &QCheckBox::clicked, this, [this] { offer(Json::ofBoolean(!value().booleanOr(false))); });
    }

protected:
    void display(const Json& value) override {
        box_->setCheckState(value.kind != Kind::Boolean ? Qt::PartiallyChecked
                            : value.number != 0         ? Qt::Checked
                                                        : Qt::Unchecked);
    }

private:
    QCheckBox* box_;
};

/// Scrolling a panel must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceEditor : public ValueEditor {
public:
    ChoiceEditor(std::vector<Json> choices, QWidget* parent)
        : ValueEditor(parent), choices_(std::move(choices)), box_(new SteadyComboBox) {
        for (const Json& choice : choices_)
            box_->addItem(choice.kind == Kind::Text ? labelOfChoice(choice.text)
                          : choice.number != 0      ? ValueEditor::tr("Yes")
                                                    : ValueEditor::tr("No"));
        addControl(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) { offer(choices_[index]); });
    }

protected:
    void display(const Json& value) override {
        const auto found = std::ranges::find_if(choices_, [&](const Json& choice) { return sameValue(choice, value); });
        box_->setCurrentIndex(found == choices_.end() ? -1 : static_cast<int>(found - choices_.begin()));
    }

private:
    std::vector<Json> choices_;
    QComboBox* box_;
};

/// A value on one line of text.
class LineEditor : public ValueEditor {
public:
    struct Notation {
        std::function<QString(const Json&)> write;
        std::function<Result<Json>(const QString&)> read;
    };

    LineEditor(Studio& studio, Notation notation, QWidget* parent)
        : ValueEditor(parent), notation_(std::move(notation)), field_(new QLineEdit) {
        addControl(field_);
        connect(field_, &QLineEdit::editingFinished, this, [this, &studio] {
            if (!field_->isModified())
                return;
            // What cannot be read stays in the field, to be mended.
            if (const Result<Json> typed = notation_.read(field_->text()))
                offer(*typed);
            else
                studio.showError(typed.error());
        });
    }

protected:
    void display(const Json& value) override {
        field_->setText(value.kind == Kind::Missing ? QString() : notation_.write(value));
        field_->setCursorPosition(0);
    }

private:
    Notation notation_;
    QLineEdit* field_;
};

LineEditor::Notation asPlainText(const Json& ifEmpty) {
    return {[](const Json& value) {
                return toQt(value.kind == Kind::Text ? value.text : toJsonText(value)).replace('\n', lineBreakSymbol);
            },
            [ifEmpty](QString text) -> Result<Json> {
                return text.isEmpty() ? ifEmpty : Json::ofText(text.replace(lineBreakSymbol, '\n').toStdString());
            }};
}

LineEditor::Notation asNames() {
    return {[](const Json& value) {
                QStringList names;
                for (const Json& item : value.items)
                    names.append(toQt(item.text));
                return names.join(", ");
            },
            [](const QString& text) -> Result<Json> {
                Json names = Json::list();
                for (const QString& name : text.split(',')) {
                    if (!name.trimmed().isEmpty())
                        names.items.push_back(Json::ofText(name.trimmed().toStdString()));
                }
                return names.items.empty() ? Json() : names;
            }};
}

LineEditor::Notation asJson(const Schema& schema) {
    return {[](const Json& value) { return toQt(toJsonText(value)); },
            [&schema](const QString& text) -> Result<Json> {
                if (text.trimmed().isEmpty())
                    return Json();
                Result<Json> typed = parseJson(text.toStdString());
                if (const Diagnostics faults = typed ? validate(*typed, schema) : Diagnostics(); !faults.empty())
                    return fail(faults.front());
                return typed;
            }};
}

/// A point, a size or a rectangle.
class NumbersEditor : public ValueEditor {
public:
    NumbersEditor(const Schema& schema, const QStringList& prefixes, QWidget* parent) : ValueEditor(parent) {
        for (const QString& prefix : prefixes) {
            const double lowest = parts_.size() >= 2 ? 0 : schema.lowest;
            auto* part = new NumberEditor({lowest, schema.highest, true}, prefix);
            part->setAccessibleName(prefix);
            addControl(part);
            connect(part, &ValueEditor::edited, this, [this] { gather(); });
            connect(part, &ValueEditor::finished, this, &ValueEditor::finished);
            parts_.push_back(part);
        }
    }

protected:
    void display(const Json& value) override {
        for (std::size_t i = 0; i < parts_.size(); ++i)
            parts_[i]->setValue(i < value.items.size() ? value.items[i] : Json());
    }

private:
    /// It waits until all parts are given, or none.
    void gather() {
        Json numbers = Json::list();
        for (const NumberEditor* part : parts_) {
            if (part->value().kind == Kind::Number)
                numbers.items.push_back(Json::ofNumber(part->value().number));
        }
        if (numbers.items.empty() || numbers.items.size() == parts_.size())
            offer(numbers.items.empty() ? Json() : numbers, true);
    }

    std::vector<NumberEditor*> parts_;
};

/// {"sprite": "hero"}, or {"sprite": null}.
class AssetEditor : public ValueEditor {
public:
    AssetEditor(Studio& studio, Type type, QWidget* parent)
        : ValueEditor(parent), key_(keyOf(type.base)), name_(new NameEditor(studio, namesOf(type))) {
        name_->setNone(Json::null());
        addControl(name_);
        connect(name_, &ValueEditor::edited, this, [this](const Json& name) { offer(Json::object().set(key_, name)); });
    }

protected:
    void display(const Json& value) override { name_->setValue(value.kind == Kind::Object ? value[key_] : value); }

private:
    std::string_view key_;
    NameEditor* name_;
};

/// Booleans and fixed words; empty if the schema allows anything else.
std::vector<Json> choicesOf(const Schema& schema) {
    std::vector<Json> choices;
    if (schema.shape == Shape::Boolean)
        choices = {Json::ofBoolean(false), Json::ofBoolean(true)};
    for (const std::string_view word : schema.choices)
        choices.push_back(Json::ofText(word));
    for (const Schema* alternative : schema.alternatives) {
        const std::vector<Json> more = choicesOf(*alternative);
        if (more.empty())
            return {};
        choices.insert(choices.end(), more.begin(), more.end());
    }
    return choices;
}

} // namespace

ValueEditor* makeValueEditor(Studio& studio, const Schema& schema, QWidget* parent) {
    const QStringList extents{ValueEditor::tr("w", "width"), ValueEditor::tr("h", "height")};
    switch (schema.shape) {
    case Shape::Boolean: return new FlagEditor(parent);
    case Shape::Number:
    case Shape::Integer:
        return new NumberEditor({schema.lowest, schema.highest, schema.shape == Shape::Integer}, {}, parent);
    case Shape::Color: return new ColorEditor(parent);
    case Shape::Name:
        if (schema.names == NameKind::Key)
            return new KeyEditor(parent);
        return new NameEditor(studio, schema.names, parent);
    case Shape::Point: return new NumbersEditor(schema, {"x", "y"}, parent);
    case Shape::Size: return new NumbersEditor(schema, extents, parent);
    case Shape::Rect: return new NumbersEditor(schema, QStringList{"x", "y"} + extents, parent);
    case Shape::Text:
    case Shape::Markup:
    case Shape::Expression:
    case Shape::Trigger:
    case Shape::Statement: return new LineEditor(studio, asPlainText(Json()), parent);
    default: break;
    }
    if (std::vector<Json> choices = choicesOf(schema); !choices.empty())
        return new ChoiceEditor(std::move(choices), parent);
    if (schema.shape == Shape::List && schema.item->shape == Shape::Name)
        return new LineEditor(studio, asNames(), parent);
    if (schema.alternatives.size() == 2 && schema.alternatives[1]->shape == Shape::Null)
        return makeValueEditor(studio, *schema.alternatives[0], parent);
    return new LineEditor(studio, asJson(schema), parent);
}

ValueEditor* makeLiteralEditor(Studio& studio, Type type, QWidget* parent) {
    static const Schema literal{Shape::Literal};
    if (type.isList() || type.isRecord())
        return new StructureEditor(studio, type, parent);
    if (type.isAsset())
        return new AssetEditor(studio, type, parent);
    switch (type.base) {
    case Type::Base::Number: return new NumberEditor({literal.lowest, literal.highest}, {}, parent);
    case Type::Base::Boolean: return new FlagEditor(parent);
    case Type::Base::Text: return new LineEditor(studio, asPlainText(Json::ofText("")), parent);
    default: return new LineEditor(studio, asJson(literal), parent);
    }
}

} // namespace footlight
