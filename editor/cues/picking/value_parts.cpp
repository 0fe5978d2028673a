#include "editor/cues/picking/value_parts.h"

#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/wording.h"
#include "editor/cues/picking/composing.h"
#include "editor/cues/sentences/patterns.h"
#include "editor/cues/sentences/phrasing.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Base = Type::Base;
using Kind = Syntax::Kind;

/// Beyond these the form has no room. The whole can still be replaced, or written as code.
constexpr int deepest = 3;
constexpr std::size_t mostParts = 12;
constexpr int tightest = 8;

/// The wheel scrolls the form.
class SignBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ValueParts::ValueParts(Vocabulary vocabulary, ValueSlot slot, QWidget* parent)
    : QWidget(parent), vocabulary_(std::move(vocabulary)), slot_(std::move(slot)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

bool ValueParts::Shape::hasFieldsOf(const Shape& other) const {
    const auto areAlike = [](const Part& a, const Part& b) {
        const Parameter& p = a.slot.parameter;
        const Parameter& q = b.slot.parameter;
        return a.label == b.label && (a.label.isEmpty() || a.hasParts == b.hasParts) &&
               a.slot.within == b.slot.within && p.type == q.type && p.names == q.names && p.choices == q.choices &&
               p.unit == q.unit;
    };
    return signs == other.signs && isNegatable == other.isNegatable && standsAlone == other.standsAlone &&
           std::ranges::equal(parts, other.parts, areAlike);
}

void ValueParts::showCode(const std::string& code, const QString& name) {
    code_ = unbracketed(code);
    Result<Syntax> syntax = parseExpression(code_);
    isNegated_ = syntax && syntax->kind == Kind::Unary && syntax->text == "not";
    if (isNegated_) {
        code_ = codeOf(syntax->parts[0].span);
        syntax = parseExpression(code_);
    }
    Shape shape = syntax && slot_.depth < deepest ? shapeOf(*syntax) : Shape();
    const bool keepsFields = shape.hasFieldsOf(shape_);
    shape_ = std::move(shape);
    if (!keepsFields)
        makeFields(name);
    for (std::size_t i = 0; i < fields_.size(); ++i)
        fields_[i]->showCode(codeOf(shape_.parts[i].span));
    if (signs_)
        signs_->setCurrentIndex(signs_->findData(toQt(shape_.sign)));
    if (opposite_)
        opposite_->setChecked(isNegated_);
    setHidden(fields_.empty() && !opposite_);
}

ValueParts::Shape ValueParts::shapeOf(const Syntax& syntax) const {
    Shape shape;
    const auto add = [&](const QString& label, const Parameter& parameter, const Syntax& part, int binding = 0) {
        shape.parts.push_back({label, {parameter}, part.span, binding});
    };
    const bool isLoose = slot_.parameter.type == Base::Any && slot_.parameter.names == NameKind::None;
    if (syntax.kind == Kind::Binary) {
        describeOperands(syntax, shape);
    } else if (syntax.kind == Kind::Call) {
        describeArguments(syntax, shape);
    } else if (syntax.kind == Kind::Conditional) {
        shape.parts.push_back({tr("If"), ValueSlot::condition(false), syntax.parts[0].span, 1});
        add(tr("Then"), slot_.parameter, syntax.parts[1], 1);
        add(tr("Otherwise"), slot_.parameter, syntax.parts[2]);
    } else if (syntax.kind == Kind::Index) {
        add(tr("List"), {.type = Type(Base::Any, 1)}, syntax.parts[0], tightest);
        add(tr("Item"), {.type = Base::Any}, syntax.parts[1]);
    } else if (syntax.kind == Kind::Unary) {
        add(tr("Minus"), {.type = Base::Number}, syntax.parts[0], tightest);
    } else if (syntax.kind == Kind::List || syntax.kind == Kind::Record) {
        for (const Syntax& item : syntax.parts)
            add(item.kind == Kind::Field ? toQt(item.text) : QString(), {.type = Base::Any},
                item.kind == Kind::Field ? item.parts[0] : item);
    } else if (isLoose && (syntax.kind == Kind::Text || syntax.kind == Kind::Boolean)) {
        add({}, {.type = syntax.kind == Kind::Text ? Base::Text : Base::Boolean}, syntax);
    }
    if (shape.parts.size() > mostParts)
        shape.parts.clear();
    shape.isNegatable = isNegated_ || (slot_.parameter.type == Base::Boolean && syntax.kind != Kind::Binary);
    for (Part& part : shape.parts) {
        const std::string code = codeOf(part.span);
        const Result<Syntax> inner = parseExpression(code);
        part.hasParts = inner && inner->kind > Kind::Text && inner->kind != Kind::Member && !isPlainNumber(code);
        part.slot.depth = slot_.depth + !shape.standsAlone;
        part.slot.within = shape.standsAlone || part.slot.isOptional ? shape.sign : "(";
    }
    return shape;
}

void ValueParts::describeOperands(const Syntax& syntax, Shape& shape) const {
    shape.sign = syntax.text;
    ValueSlot left{{.type = Base::Number}};
    ValueSlot right = left;
    const std::optional<Meaning> first = vocabulary_.ask().meaningOf(codeOf(syntax.parts[0].span));
    const Type type = first ? first->type : Type(Base::Any);
    if (shape.sign == "and" || shape.sign == "or") {
        shape.signs = {"and", "or"};
        shape.standsAlone = !isNegated_ && (slot_.within.empty() || slot_.within == shape.sign);
        left = right = ValueSlot::condition(true);
    } else if (isComparison(shape.sign)) {
        shape.signs = {"==", "!="};
        if (type == Base::Number || type == Base::Any || !shape.sign.ends_with('=') || shape.sign[0] == '<' ||
            shape.sign[0] == '>')
            shape.signs.insert(shape.signs.end(), {">", "<", ">=", "<="});
        left.parameter = {.type = type};
        right.parameter =
            first && first->accepts.type != Type() && type != Base::Number ? first->accepts : left.parameter;
    } else {
        shape.signs = {"+", "-", "*", "/", "%"};
        left.parameter.type = right.parameter.type = type == Base::Number ? Base::Number : Base::Any;
        left.isOptional = right.isOptional = true;
    }
    shape.parts = {{{}, left, syntax.parts[0].span}, {{}, right, syntax.parts[1].span}};
}

void ValueParts::describeArguments(const Syntax& call, Shape& shape) const {
    const Syntax& name = call.parts[0];
    std::vector<std::pair<QString, Parameter>> parameters;
    if (const std::optional<Meaning> own = vocabulary_.functionCalled(codeOf(name.span))) {
        for (const FunctionParameter& parameter : own->function->parameters)
            parameters.emplace_back(toQt(parameter.name), Parameter{.type = parameter.type});
    } else if (const BuiltinInfo* builtin = builtinCalled({}, call)) {
        if (name.kind == Kind::Member) {
            const bool isList = builtin->subject == BuiltinInfo::Subject::List;
            shape.parts.push_back({isList ? tr("List") : tr("Who"),
                                   {{.type = isList ? Type(Base::Any, 1) : Base::Player}},
                                   name.parts[0].span,
                                   tightest});
        }
        for (Parameter parameter : builtin->parameters) {
            // Only an action's own fields pick points on the stage.
            if (parameter.unit == Unit::X || parameter.unit == Unit::Y)
                parameter.unit = Unit::None;
            parameters.emplace_back(labelOfArgument(parameter.name), parameter);
        }
    }
    for (std::size_t i = 1; i < call.parts.size() && !parameters.empty(); ++i) {
        const auto& [label, parameter] = parameters[std::min(i, parameters.size()) - 1];
        shape.parts.push_back({label, {parameter}, call.parts[i].span});
    }
}

void ValueParts::makeFields(const QString& name) {
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    setFocusProxy(nullptr);
    if (sheet_) {
        // One of its fields may be handling the very click that led here.
        for (const ArgumentField* field : fields_)
            field->disconnect(this);
        sheet_->hide();
        sheet_->deleteLater();
    }
    fields_.clear();
    signs_ = nullptr;
    opposite_ = nullptr;
    sheet_ = new QWidget(this);
    layout()->addWidget(sheet_);
    auto* column = new QVBoxLayout(sheet_);
    column->setContentsMargins(shape_.standsAlone ? 0 : 8, 0, 0, 0);
    column->setSpacing(3);
    for (std::size_t i = 0; i < shape_.parts.size(); ++i) {
        if (i == 1 && !shape_.signs.empty())
            addSigns(*column, name);
        const Part& part = shape_.parts[i];
        auto* row = new QBoxLayout(part.hasParts ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        column->addLayout(row);
        if (!part.label.isEmpty()) {
            auto* label = new QLabel(part.label);
            label->setTextFormat(Qt::PlainText);
            label->setMinimumSize(32, fontMetrics().height() + 10);
            setLook(label, Look::Dim);
            row->addWidget(label, 0, Qt::AlignTop);
        }
        ArgumentField* field = fields_.emplace_back(new ArgumentField(vocabulary_, part.slot, sheet_));
        field->setName(u"%1: %2"_s.arg(name, part.label.isEmpty() ? QString::number(i + 1) : part.label));
        row->addWidget(field, 1);
        connect(field, &ArgumentField::edited, this, [this, i](const std::string& code) { replace(i, code); });
    }
    if (shape_.isNegatable) {
        opposite_ = new QCheckBox(tr("The opposite"));
        opposite_->setAccessibleName(u"%1: %2"_s.arg(name, opposite_->text()));
        column->addWidget(opposite_, 0, Qt::AlignLeft);
        connect(opposite_, &QCheckBox::clicked, this, [this](bool on) { emit edited(on ? negated(code_) : code_); });
    }
    sheet_->show();
    if (!fields_.empty())
        setFocusProxy(fields_[0]);
    if (hadFocus)
        parentWidget()->setFocus();
}

void ValueParts::addSigns(QBoxLayout& column, const QString& name) {
    signs_ = new SignBox;
    for (const std::string_view sign : shape_.signs)
        signs_->addItem(inOrder(patternOfSign(sign), WordOrder::Claim).remove(u"%1"_s).remove(u"%2"_s).simplified(),
                        toQt(sign));
    signs_->setAccessibleName(u"%1: %2"_s.arg(name, tr("How")));
    signs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    column.addWidget(signs_);
    connect(signs_, &QComboBox::activated, this, [this, box = signs_] {
        if (box == signs_)
            offer(joinedBy(box->currentData().toString().toStdString(), codeOf(shape_.parts[0].span),
                           codeOf(shape_.parts[1].span)));
    });
}

std::string ValueParts::codeOf(Span span) const {
    return unbracketed(std::string_view(code_).substr(span.begin, span.size()));
}

void ValueParts::replace(std::size_t part, const std::string& code) {
    const Part& changed = shape_.parts[part];
    if (code.empty() && !changed.slot.isOptional) {
        fields_[part]->showCode(codeOf(changed.span));
    } else if (shape_.sign.empty()) {
        offer(std::string(code_).replace(changed.span.begin, changed.span.size(), heldAt(changed.binding, code)));
    } else {
        const std::string other = codeOf(shape_.parts[1 - part].span);
        offer(code.empty() ? other : joinedBy(shape_.sign, part == 0 ? code : other, part == 0 ? other : code));
    }
}

void ValueParts::offer(const std::string& code) {
    emit edited(isNegated_ ? negated(code) : code);
}

} // namespace footlight
