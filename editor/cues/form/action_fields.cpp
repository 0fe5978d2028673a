#include "editor/cues/form/action_fields.h"

#include "editor/cues/code/code_field.h"
#include "editor/cues/form/answer_fields.h"
#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/catalogue.h"
#include "editor/cues/form/fields.h"
#include "editor/cues/form/placed_by.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/form/wording.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;
using Kind = StatementParts::Kind;

class ActionFields : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ActionFields)

public:
    ActionFields(MachinePage& page, JsonPath path)
        : QWidget(&page), page_(page), path_(std::move(path)), vocabulary_(page.vocabulary().at(path_)),
          shape_(parts()), column_(new QVBoxLayout(this)) {
        column_->setContentsMargins(10, 3, 0, 6);
        column_->setSpacing(4);
        fields_ = addFields(*column_);
        if (const std::string_view key = blockKeyOf(page.at(path_)); !key.empty())
            addBlockFields(objectSchema(key));
        else if (shape_.function)
            addFunctionFields();
        else if (shape_.kind == Kind::Jump)
            addJumpFields();
        else if (shape_.kind == Kind::Call)
            addCallFields();
        else if (shape_.kind == Kind::Code)
            add(tr("Code"), page.makeCodeField(path_, CodeKind::Statement, false));
        else
            addAssignmentFields();
    }

private:
    StatementParts parts() const { return splitStatement(page_.at(path_).textOr(), &vocabulary_); }

    /// The last field that is `leading` takes the focus, or else the first.
    void add(const QString& label, QWidget* field, bool leading = false) {
        addField(*fields_, label, field);
        if (leading || !focusProxy())
            setFocusProxy(field);
    }

    /// Shows a piece only while the statement has the fields that were made for it.
    void watch(const std::function<void(const StatementParts&)>& show) {
        page_.watch([=, this] {
            if (const StatementParts now = parts(); now.hasShapeOf(shape_))
                show(now);
        });
    }

    void change(const std::function<void(StatementParts&)>& alter) {
        if (page_.isRetired())
            return;
        StatementParts now = parts();
        alter(now);
        const bool hasOtherTarget = now.kind == Kind::Assignment && now.target != shape_.target;
        if (hasOtherTarget && now.values[0] == firstValueOf(vocabulary_, shape_.target))
            now.values[0] = firstValueOf(vocabulary_, now.target);
        page_.write(path_, Json::ofText(joinStatement(now)));
        if (!parts().hasShapeOf(shape_) || hasOtherTarget ||
            subjectOf(vocabulary_, now) != subjectOf(vocabulary_, shape_))
            page_.reopen({path_, true});
    }

    void addBlockFields(const Schema& block) {
        const Field& head = block.fields[0];
        if (head.key == "choose") {
            setFocusProxy(addQuestionFields(page_, *fields_, path_));
            return;
        }
        if (head.key == "together") {
            addBranchButtons(path_ / head.key);
            addHelp(*column_, translated(head.help));
            return;
        }
        const ValueSlot slot = head.key == "repeat" ? ValueSlot{{.type = Type::Base::Number}}
                               : head.key == "each" ? ValueSlot{{.type = Type(Type::Base::Any, 1)}}
                                                    : ValueSlot::condition(false);
        add(labelOfArgument(head.key), page_.makeValueField(path_ / head.key, slot, labelOfArgument(head.key)));
        if (const Field* name = block.field("as")) {
            add(tr("Name"), page_.makeCodeField(path_ / "as", CodeKind::None, true));
            addHelp(*column_, translated(name->help));
        }
    }

    void addBranchButtons(const JsonPath& branches) {
        const std::size_t count = page_.at(branches).items.size();
        const auto restructure = [this](const std::function<void(Edit&)>& change) {
            page_.restructure(tr("Change branches"), change, {path_, true});
        };
        const std::string& file = page_.machine().file();
        // One that holds actions is emptied first, so that none is lost unseen.
        std::size_t spare = count;
        for (std::size_t i = 0; i < count; ++i)
            spare = page_.at(branches / i).items.empty() ? i : spare;
        addCountButtons(
            spare < count, [=] { restructure([&](Edit& edit) { edit.append(file, branches, Json::list()); }); },
            [=] { restructure([&](Edit& edit) { edit.remove(file, branches / spare); }); });
    }

    void addJumpFields() {
        if (shape_.sign == "return" && !page_.machine().function().empty()) {
            auto* field =
                new ArgumentField(vocabulary_, {.parameter = {.type = Type::Base::Any}, .isOptional = true}, this);
            field->setToolTip(tr("What it gives, if anything"));
            add(tr("Value"), field);
            watch([=](const StatementParts& now) { field->showCode(now.values[0]); });
            connect(field, &ArgumentField::edited, this,
                    [this](const std::string& code) { change([&](StatementParts& now) { now.values[0] = code; }); });
        }
        addHelp(*column_, helpOfJump(shape_.sign));
    }

    void addFunctionFields() {
        if (!subjectOf(vocabulary_, shape_).empty() || (shape_.subject.empty() && vocabulary_.ownerIsPlayer()))
            addSubject({}, [](StatementParts& now, const std::string& who) { now.subject = who; });
        const std::vector<Parameter> parameters = shape_.parameters();
        for (std::size_t i = 0; i < parameters.size(); ++i)
            addValue(toQt(parameters[i].name), parameters[i], i);
        if (shape_.function->type != Type() || !shape_.target.empty())
            addResultField();
        addHelp(*column_, translated(shape_.function->help));
    }

    void addResultField() { addName(tr("Result"))->setPlaceholderText(tr("A name for it, if needed")); }

    void addValue(const QString& label, const Parameter& parameter, std::size_t index) {
        auto* field = new ArgumentField(vocabulary_.aimedAt(subjectOf(vocabulary_, shape_)), {parameter}, this);
        add(label, field, index == 0);
        watch([=](const StatementParts& now) { field->showCode(now.values[index]); });
        connect(field, &ArgumentField::edited, this, [=, this](const std::string& code) {
            change([&](StatementParts& now) {
                now.values[index] = !code.empty()                 ? code
                                    : !parameter.fallback.empty() ? std::string(parameter.fallback)
                                                                  : now.values[index];
            });
        });
        connect(field, &ArgumentField::pickingBegan, this,
                [this] { showWhoIsPlaced(page_.machine(), vocabulary_, path_, parts()); });
        connect(field, &ArgumentField::pointPicked, this, [=, this](int x, int y) {
            change([&](StatementParts& now) {
                now.values[index] = std::to_string(parameter.unit == Unit::X ? x : y);
                if (now.kind == Kind::Call)
                    now.values[index - 1] = std::to_string(x);
            });
        });
    }

    /// `none` says what the action does without a player; it is empty if the action needs one.
    void addSubject(const QString& none, const std::function<void(StatementParts&, const std::string&)>& aim) {
        const bool isOwn = none.isEmpty() && vocabulary_.ownerIsPlayer();
        auto* field = new ArgumentField(vocabulary_, {{"subject", Type::Base::Player}}, this);
        field->setNoneText(none);
        add(tr("Who"), field);
        watch([=, this](const StatementParts& now) {
            const std::string subject = subjectOf(vocabulary_, now);
            field->showCode(isOwn && subject.empty() ? "self" : subject);
        });
        connect(field, &ArgumentField::edited, this, [=, this](const std::string& code) {
            change([&](StatementParts& now) { aim(now, isOwn && code == "self" ? "" : code); });
        });
    }

    /// The name that `let` gives.
    CodeField* addName(const QString& label) {
        auto* field = new CodeField(vocabulary_, CodeKind::None, this);
        add(label, field);
        watch([=](const StatementParts& now) { field->showCode(toQt(now.target)); });
        connect(field, &CodeField::committed, this, [this](const QString& code) {
            change([&](StatementParts& now) { now.target = code.trimmed().toStdString(); });
        });
        return field;
    }

    void addPiece(const QString& label, std::string StatementParts::* piece, const ValueSlot& slot) {
        auto* field = new ArgumentField(vocabulary_.aimedAt(subjectOf(vocabulary_, shape_)), slot, this);
        add(label, field);
        watch([=](const StatementParts& now) { field->showCode(now.*piece); });
        connect(field, &ArgumentField::edited, this,
                [=, this](const std::string& code) { change([&](StatementParts& now) { now.*piece = code; }); });
    }

    void addAssignmentFields() {
        const bool isLet = shape_.kind == Kind::Let;
        if (const std::optional<std::string> player = vocabulary_.playerIn(shape_.target);
            !isLet && player && (!player->empty() || vocabulary_.ownerIsPlayer()))
            addSubject({}, [](StatementParts& now, const std::string& who) {
                now.target = (who.empty() ? "" : who + '.') + now.target.substr(now.target.rfind('.') + 1);
            });
        if (isLet)
            addName(tr("Name"));
        else
            addPiece(tr("Set"), &StatementParts::target, {.use = ValueSlot::Use::Target});
        const Parameter parameter =
            isLet ? Parameter{.type = Type::Base::Any} : vocabulary_.parameterFor(shape_.target);
        if (!isLet &&
            (parameter.type == Type::Base::Number || parameter.type == Type::Base::Any || shape_.sign != "=")) {
            auto* sign = new QComboBox(this);
            for (const auto& [text, code] : {std::pair{tr("set it to"), u"="_s},
                                             {tr("add"), u"+="_s},
                                             {tr("subtract"), u"-="_s},
                                             {tr("multiply by"), u"*="_s},
                                             {tr("divide by"), u"/="_s},
                                             {tr("keep the remainder by"), u"%="_s}})
                sign->addItem(text, code);
            add(tr("How"), sign);
            watch([=](const StatementParts& now) { sign->setCurrentIndex(sign->findData(toQt(now.sign))); });
            connect(sign, &QComboBox::activated, this, [=, this] {
                change([&](StatementParts& now) { now.sign = sign->currentData().toString().toStdString(); });
            });
        }
        addValue(tr("Value"), parameter, 0);
        if (const std::optional<Meaning> target = isLet ? std::nullopt : vocabulary_.ask().meaningOf(shape_.target);
            target && target->sort != Meaning::Sort::Computed)
            addHelp(*column_, translated(target->help));
    }

    void addCallFields() {
        const BuiltinInfo& builtin = *shape_.builtin;
        if (builtin.subject == BuiltinInfo::Subject::List)
            addPiece(tr("List"), &StatementParts::subject, {{.type = Type(Type::Base::Any, 1)}});
        else if (builtin.subject != BuiltinInfo::Subject::None)
            addSubject(titleOfNoSubject(builtin),
                       [](StatementParts& now, const std::string& who) { now.subject = who; });
        for (std::size_t i = 0; i < shape_.values.size(); ++i) {
            Parameter parameter = builtin.parameters[std::min(i, builtin.parameters.size() - 1)];
            // One button, beside y, picks the whole point.
            if (parameter.unit == Unit::X)
                parameter.unit = Unit::None;
            addValue(labelOfArgument(parameter.name) + (builtin.repeatsLast ? u" %1"_s.arg(i) : QString()), parameter,
                     i);
        }
        if (builtin.repeatsLast) {
            const auto append = [this](StatementParts& now) {
                now.values.push_back(firstValueFor(vocabulary_, now.builtin->parameters.back()));
            };
            addCountButtons(
                shape_.values.size() > builtin.parameters.size(), [this, append] { change(append); },
                [this] { change([](StatementParts& now) { now.values.pop_back(); }); });
        }
        if (builtin.result != Type() || !shape_.target.empty())
            addResultField();
        addHelp(*column_, translated(builtin.help));
    }

    void addCountButtons(bool canBeFewer, const std::function<void()>& addOne, const std::function<void()>& removeOne) {
        auto* more = new QPushButton(tr("One more"), this);
        auto* fewer = new QPushButton(tr("One fewer"), this);
        more->setAccessibleName(more->text());
        fewer->setAccessibleName(fewer->text());
        fewer->setEnabled(canBeFewer);
        connect(more, &QPushButton::clicked, this, addOne);
        connect(fewer, &QPushButton::clicked, this, removeOne);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(more);
        buttons->addWidget(fewer);
        fields_->addRow(QString(), buttons);
    }

    MachinePage& page_;
    JsonPath path_;
    Vocabulary vocabulary_;
    StatementParts shape_;
    QBoxLayout* column_;
    QFormLayout* fields_;
};

} // namespace

QWidget* makeActionFields(MachinePage& page, const JsonPath& path) {
    return new ActionFields(page, path);
}

} // namespace footlight
