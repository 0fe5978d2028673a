#include "editor/cues/picking/value_builder.h"

#include "editor/cues/form/typing_ahead.h"
#include "editor/cues/picking/composing.h"
#include "editor/cues/picking/value_parts.h"
#include "editor/cues/picking/value_picker.h"
#include "editor/cues/sentences/reader.h"
#include "editor/cues/sentences/sentence_button.h"
#include "editor/ui/look/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace footlight {

using namespace Qt::StringLiterals;

ValueBuilder::ValueBuilder(Vocabulary vocabulary, ValueSlot slot, QWidget* parent)
    : QWidget(parent), vocabulary_(std::move(vocabulary)), slot_(std::move(slot)),
      head_(new SentenceButton(vocabulary_.machine(), this)), parts_(new ValueParts(vocabulary_, slot_, this)),
      more_(new QToolButton(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(head_);
    column->addWidget(parts_);
    column->addWidget(more_, 0, Qt::AlignLeft);
    // Deep parts are squeezed, so that the form never scrolls sideways.
    setMinimumWidth(60);
    more_->setAutoRaise(true);
    more_->setIcon(icon(u"add"_s));
    more_->setText(tr("Another condition"));
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->hide();
    parts_->hide();
    head_->installEventFilter(this);
    setFocusProxy(head_);
    connect(head_, &QAbstractButton::clicked, this, [this] { pick(*head_, code_); });
    connect(more_, &QAbstractButton::clicked, this, &ValueBuilder::addCondition);
    connect(parts_, &ValueParts::edited, this, &ValueBuilder::edited);
}

void ValueBuilder::setName(const QString& name) {
    name_ = name;
    head_->setAccessibleName(name);
    more_->setAccessibleName(u"%1: %2"_s.arg(name, more_->text()));
}

void ValueBuilder::showCode(const std::string& code) {
    code_ = code;
    const CueReader reader = CueReader::of(vocabulary_.machine());
    const bool isCondition = slot_.use == ValueSlot::Use::Condition;
    // `if true` is what a new block begins with.
    const bool isUnset = code.empty() || (isCondition && (code == "true" || code == "false"));
    head_->setSentence(isUnset       ? Sentence::ofRemark(code == "false" ? tr("never; click to choose")
                                                          : isCondition   ? tr("always; click to choose")
                                                                          : tr("Choose…"))
                       : isCondition ? reader.condition(code)
                                     : reader.value(code, slot_.parameter));
    head_->setAccessibleDescription(head_->sentence().text());
    parts_->showCode(isUnset || slot_.use == ValueSlot::Use::Target ? "" : code, name_);
    if (QWidget* first = parts_->standsAlone() ? static_cast<QWidget*>(parts_) : head_; focusProxy() != first)
        setFocusProxy(first);
    head_->setHidden(parts_->standsAlone());
    more_->setHidden(!isCondition || isUnset || !slot_.within.empty());
}

SearchPopup& ValueBuilder::pick(QWidget& control, const std::string& current) {
    return pickValue(control, vocabulary_, slot_, current, [this](const ValueEntry& entry) {
        if (entry.effect == ValueEntry::Effect::ShowsCode)
            emit codeWanted();
        else
            emit edited(entry.code);
    });
}

void ValueBuilder::addCondition() {
    pickValue(*more_, vocabulary_, ValueSlot::condition(false), {}, [this](const ValueEntry& entry) {
        if (entry.effect == ValueEntry::Effect::ShowsCode)
            emit codeWanted();
        else
            emit edited(joinedBy("and", code_, entry.code));
    });
}

bool ValueBuilder::eventFilter(QObject*, QEvent* event) {
    auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && beginsSearch(*key))
        beginSearch(pick(*head_, code_), *key);
    else if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter))
        head_->click();
    else
        return false;
    return true;
}

} // namespace footlight
