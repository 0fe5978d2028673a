#include "editor/stage/inspector/field_rows.h"

#include "editor/document/document.h"
#include "editor/stage/edits/player_values.h"
#include "editor/stage/sequence/open_sequence.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/literals.h"
#include "editor/ui/values/name_editor.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight {
namespace {

constexpr int columnGap = 4;
constexpr int revertSide = formEndWidth - columnGap;

void keepRoomFor(QWidget& widget, bool keeps) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(keeps);
    widget.setSizePolicy(policy);
}

/// It wraps where it must, also when it is bold. A word that is too long even so is cut short.
void setFittedText(QLabel& label, const QString& text) {
    QFont bold = label.font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    const bool wraps = metrics.horizontalAdvance(text) > formLabelWidth;
    QStringList words = text.split(' ');
    for (QString& word : words)
        word = wraps ? metrics.elidedText(word, Qt::ElideRight, formLabelWidth) : word;
    label.setWordWrap(wraps);
    label.setText(words.join(' '));
}

/// A variable's own record may leave out fields, which are then those that it inherits.
Json completed(const Json& inherited, const Json& own) {
    const Type type = declaredType(inherited).value_or(Type());
    return type.base == Type::Base::Record ? toLiteral(own, type, inherited).value_or(own) : own;
}

} // namespace

FieldRows::FieldRows(Studio& studio, bool inherits, QWidget* parent)
    : QWidget(parent), studio_(studio), inherits_(inherits), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(columnGap);
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
}

ValueEditor* FieldRows::add(const Field& field, ValueEditor* editor) {
    editor = add({field.key}, labelOfKey(field.key), translated(field.help),
                 editor ? editor : makeValueEditor(studio_, *field.schema));
    rows_.back().fallback = parseJson(field.defaultJson).value_or(Json());
    return editor;
}

ValueEditor* FieldRows::add(const JsonPath& key, const QString& label, const QString& help, ValueEditor* editor) {
    const Row row{key, new QLabel(this), editor, new QToolButton(this)};
    row.label->setTextFormat(Qt::PlainText);
    setFittedText(*row.label, label);
    row.label->setFixedWidth(formLabelWidth);
    row.label->setToolTip(QStringLiteral("<b>%1</b><br>%2").arg(label.toHtmlEscaped(), help.toHtmlEscaped()));
    editor->setObjectName(key.empty() ? QStringLiteral("rect") : toQt(key.back().key));
    editor->setAccessibleName(label);
    editor->setToolTip(row.label->toolTip());
    row.revert->setObjectName("revert " + editor->objectName());
    row.revert->setAccessibleName(tr("Revert %1").arg(label));
    row.revert->setIcon(icon("revert"));
    row.revert->setAutoRaise(true);
    row.revert->setFixedSize(revertSide, revertSide);
    row.revert->hide();
    keepRoomFor(*row.revert, true);
    const int line = lineCount_++;
    grid_->addWidget(row.label, line, 0);
    grid_->addWidget(editor, line, 1);
    grid_->addWidget(row.revert, line, 2);
    connect(editor, &ValueEditor::edited, this, [this, editor](const Json& value) { write(editor, value); });
    connect(editor, &ValueEditor::finished, &studio_.document(), &Document::endMerging);
    connect(row.revert, &QToolButton::clicked, this, [this, editor] { revert(editor); });
    rows_.push_back(row);
    return editor;
}

void FieldRows::setWriter(const ValueEditor* editor, Writer writer) {
    rowOf(editor)->writer = std::move(writer);
}

void FieldRows::setFallback(std::string_view key, Json value) {
    std::ranges::find(rows_, JsonPath{key}, &Row::key)->fallback = std::move(value);
}

void FieldRows::setShown(std::string_view key, bool shown) {
    Row& row = *std::ranges::find(rows_, JsonPath{key}, &Row::key);
    row.isShown = shown;
    // This comes first, as a widget of a fixed size does not tell its layout of the change.
    keepRoomFor(*row.revert, shown);
    row.label->setVisible(shown);
    row.editor->setVisible(shown);
}

void FieldRows::joinLastTwo(const QString& label) {
    const Row& first = rows_[rows_.size() - 2];
    const Row& second = rows_.back();
    for (QWidget* widget : std::initializer_list<QWidget*>{first.editor, second.editor, second.label, second.revert})
        grid_->removeWidget(widget);
    second.label->hide();
    setFittedText(*first.label, label);
    auto* both = new QHBoxLayout;
    both->addWidget(first.editor);
    both->addWidget(second.editor);
    grid_->addLayout(both, --lineCount_ - 1, 1);
}

void FieldRows::spreadLast() {
    grid_->removeWidget(rows_.back().editor);
    grid_->addWidget(rows_.back().editor, lineCount_++, 0, 1, 2);
}

void FieldRows::clear() {
    lineCount_ = 0;
    for (const Row& row : std::exchange(rows_, {})) {
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.revert}) {
            grid_->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
    }
}

void FieldRows::showValues(const FormSubject& subject) {
    subject_ = subject;
    for (const Row& row : rows_)
        showValue(row);
}

FieldRows::Row* FieldRows::rowOf(const ValueEditor* editor) {
    const auto row = std::ranges::find(rows_, editor, &Row::editor);
    return row == rows_.end() ? nullptr : &*row;
}

void FieldRows::showValue(const Row& row) {
    const Project& project = studio_.document().project();
    const Json& root = studio_.document().json(subject_.file);
    std::optional<Json> shown;
    bool isMixed = false;
    bool isOwn = false;
    bool hasRole = false;
    OpenSequence* sequence = inherits_ ? OpenSequence::shownIn(studio_) : nullptr;
    for (const JsonPath& path : subject_.objects) {
        const Json& object = valueAt(root, path);
        const Json& own = valueAt(object, row.key);
        const bool isSet = own.kind != Json::Kind::Missing;
        Json value = isSet ? own : inherits_ ? inheritedValue({project, object}, row.key) : row.fallback;
        if (isSet && inherits_ && row.key.size() > 1)
            value = completed(inheritedValue({project, object}, row.key), own);
        if (const auto track = sequence ? sequence->trackFor(subject_.file, path, row.key) : std::nullopt)
            value = sequence->valueNow(*track);
        isMixed = isMixed || (shown && !sameValue(*shown, value));
        shown = isMixed ? Json() : std::move(value);
        isOwn = isOwn || isSet;
        hasRole = hasRole || !PlayerView(object).role().empty();
    }
    row.editor->setValue(shown.value_or(Json()));
    if (auto* names = qobject_cast<NameEditor*>(row.editor))
        names->setMixed(isMixed);
    for (NameEditor* names : row.editor->findChildren<NameEditor*>())
        names->setMixed(isMixed);
    // Every placed player has a place and a role of its own, so marking those would say nothing.
    const bool isMarked =
        inherits_ && isOwn && row.key != JsonPath{"x"} && row.key != JsonPath{"y"} && row.key != JsonPath{"role"};
    QFont font = row.label->font();
    font.setBold(isMarked);
    row.label->setFont(font);
    row.revert->setVisible(isMarked && row.isShown);
    row.revert->setToolTip(hasRole ? tr("This overrides the role. Click to revert it.") : tr("Revert to the default"));
}

void FieldRows::write(const ValueEditor* editor, const Json& value) {
    const Row* row = rowOf(editor);
    if (!row)
        return;
    if (OpenSequence* sequence = inherits_ ? OpenSequence::shownIn(studio_) : nullptr) {
        std::vector<std::pair<TrackName, Json>> keys;
        for (const JsonPath& object : subject_.objects) {
            if (const auto track = sequence->trackFor(subject_.file, object, row->key))
                keys.emplace_back(*track, value ? value : defaultValue(track->what));
        }
        if (!keys.empty()) {
            sequence->setKeys(keys, "inspector.key." + editor->objectName());
            return;
        }
    }
    Edit edit(studio_.document(), tr("Set %1").arg(editor->accessibleName()), "inspector." + editor->objectName());
    for (const JsonPath& object : subject_.objects) {
        if (row->writer)
            row->writer(edit, object, value);
        else if (inherits_)
            setValue(edit, {studio_.document().project(), subject_.file, object}, row->key, value);
        else
            edit.set(subject_.file, object / row->key, value);
    }
    edit.commit();
}

void FieldRows::revert(const ValueEditor* editor) {
    const Row* row = rowOf(editor);
    if (!row)
        return;
    Edit edit(studio_.document(), tr("Revert %1").arg(editor->accessibleName()));
    for (const JsonPath& object : subject_.objects)
        revertValue(edit, {studio_.document().project(), subject_.file, object}, row->key);
    row->editor->setFocus();
    edit.commit();
}

} // namespace footlight
