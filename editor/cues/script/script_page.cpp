#include "editor/cues/script/script_page.h"

#include "editor/cues/script/script_changes.h"
#include "editor/cues/script/script_edit.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/values/speakers.h"
#include "editor/ui/widgets/search_popup.h"
#include "editor/ui/window/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolBar>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

bool startsWith(const JsonPath& path, const JsonPath& start) {
    return std::ranges::mismatch(start, path).in1 == start.end();
}

} // namespace

ScriptPage::ScriptPage(OpenMachine& machine, QWidget* parent)
    : QWidget(parent), machine_(machine), edit_(new ScriptEdit(machine.studio(), this)), states_(new QComboBox),
      fault_(new QLabel), addStrangers_(new QPushButton) {
    fault_->setWordWrap(true);
    fault_->setTextFormat(Qt::PlainText);
    setLook(fault_, Look::Error);
    addStrangers_->setAccessibleName(tr("Add the new speakers and moods"));
    addStrangers_->hide();
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(10, 2, 6, 2);
    foot->addWidget(fault_, 1);
    foot->addWidget(addStrangers_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(edit_, 1);
    column->addLayout(foot);
    setFocusProxy(edit_);
    connect(addStrangers_, &QPushButton::clicked, this, &ScriptPage::addStrangers);
    connect(edit_, &QPlainTextEdit::textChanged, this, &ScriptPage::write);
    connect(edit_, &QPlainTextEdit::cursorPositionChanged, this, &ScriptPage::showFaultAtCursor);
    connect(edit_, &ScriptEdit::paused, &machine.document(), &Document::endMerging);
    connect(&machine, &OpenMachine::chartChanged, this, &ScriptPage::read);
    connect(&machine, &OpenMachine::selectionChanged, this, &ScriptPage::read);
    connect(&machine, &OpenMachine::problemsChanged, this, &ScriptPage::showFaults);
}

QWidget* ScriptPage::makeBar() {
    QToolBar* bar = makeToolBar(this);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    states_->setAccessibleName(tr("Whose steps"));
    states_->setToolTip(tr("The state whose steps this script is."));
    states_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    states_->setMinimumContentsLength(16);
    connect(states_, &QComboBox::activated, this, [this] {
        if (const QVariant state = states_->currentData(); state.isValid())
            machine_.select({ChartItem{ChartStateId{state.toInt()}}});
        else
            machine_.selectFunction(states_->currentText().toStdString());
        edit_->setFocus();
    });
    bar->addWidget(states_);
    Actions& actions = machine_.studio().actions();
    const auto begin = [this](const QString& mark) {
        return [this, mark] {
            edit_->setFocus();
            if (!edit_->isReadOnly())
                edit_->beginLine(mark);
        };
    };
    bar->addActions(
        {actions.addTo(this, {u"script.speaker"_s, tr("Who Speaks"), u"role"_s, u"Ctrl+Space"_s, Menu::Cues, 0},
                       [this] { pickSpeaker(); }),
         actions.addTo(this, {u"script.answer"_s, tr("Add Answer"), u"cue"_s, {}, Menu::Cues, 0}, begin(u"- "_s)),
         actions.addTo(this, {u"script.action"_s, tr("Add Action"), u"code"_s, {}, Menu::Cues, 0}, begin(u"> "_s)),
         actions.addTo(this, {u"script.speakers"_s, tr("Set Up Speakers"), u"settings"_s, {}, Menu::Cues, 0}, [this] {
             const Place place{.file = std::string(speakersFile), .span = speakersOf(machine_.document()).span};
             machine_.studio().navigation().goTo(place, ViewId::Settings);
         })});
    return bar;
}

JsonPath ScriptPage::stepsPath() const {
    return machine_.function().empty() ? machine_.chart().pathOf(machine_.current().state) / "steps"
                                       : machine_.currentPath() / "do";
}

void ScriptPage::showEvent(QShowEvent*) {
    const std::span<const ChartState> states = machine_.chart().states();
    const auto hasSteps = [](const ChartState& state) { return !(*state.json)["steps"].items.empty(); };
    if (const auto first = std::ranges::find_if(states, hasSteps);
        !machine_.hasSelection() && first != states.end() && first != states.begin())
        machine_.select({ChartItem{ChartStateId::at(first - states.begin())}});
    read();
}

void ScriptPage::listStates() {
    const StateChart& chart = machine_.chart();
    states_->clear();
    for (ChartStateId state = rootState; state <= chart[rootState].last; ++state.value) {
        if (!chart[state].isHistory())
            states_->addItem(icon(u"state"_s), state == rootState ? tr("The whole machine") : toQt(chart[state].name),
                             state.value);
    }
    states_->setCurrentIndex(states_->findData(machine_.current().state.value));
    for (const Json& function : machine_.functions().items) {
        states_->addItem(icon(u"function"_s), toQt(function.key));
        if (function.key == machine_.function())
            states_->setCurrentIndex(states_->count() - 1);
    }
}

void ScriptPage::read() {
    if (writing_ || !isVisible())
        return;
    listStates();
    const JsonPath path = stepsPath();
    const Json& steps = valueAt(machine_.root(), path);
    const bool isList = steps.kind == Json::Kind::List || steps.kind == Json::Kind::Missing;
    edit_->setReadOnly(machine_.isStale() || !isList || states_->currentIndex() < 0);
    if (path != path_ || !sameValue(steps, written_)) {
        const QString old = path == path_ ? text_ : QString();
        const int scrolled = edit_->verticalScrollBar()->value();
        if (path != path_)
            machine_.document().endMerging();
        path_ = path;
        written_ = steps;
        const QScopedValueRollback guard(writing_, true);
        edit_->setPlainText(writeScript(steps));
        text_ = edit_->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
        script_ = readScript(text_);
        // After an undo, the cursor is where the text has changed.
        QTextCursor cursor = edit_->textCursor();
        cursor.setPosition(static_cast<int>(std::ranges::mismatch(std::as_const(text_), old).in1 - text_.cbegin()));
        edit_->verticalScrollBar()->setValue(scrolled);
        edit_->setTextCursor(cursor);
    }
    showFaults();
}

void ScriptPage::write() {
    // Unlike the plain text, this keeps spaces that do not break.
    const QString text = edit_->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (writing_ || !path_ || text == text_)
        return;
    Script script = readScript(text);
    const QScopedValueRollback guard(writing_, true);
    bool isWritten = true;
    if (!sameValue(script.steps, script_.steps)) {
        Edit edit(machine_.document(), tr("Write script"), u"script "_s + toQt(machine_.file()));
        if (script.steps.items.empty())
            edit.remove(machine_.file(), *path_);
        else
            applyDifference(edit, machine_.file(), *path_, script_.steps, script.steps);
        isWritten = edit.commit().has_value();
    }
    if (!isWritten)
        return;
    text_ = text;
    script_ = std::move(script);
    written_ = valueAt(machine_.root(), *path_);
    // Lines may have moved even though the steps are the same.
    QMetaObject::invokeMethod(this, &ScriptPage::showFaults, Qt::QueuedConnection);
}

int ScriptPage::lineAt(std::uint32_t offset) const {
    const JsonPath whole = pathAt(machine_.root(), offset);
    if (!path_ || !startsWith(whole, *path_))
        return -1;
    const JsonPath path(whole.begin() + std::ssize(*path_), whole.end());
    int found = -1;
    for (int line = 0; line < std::ssize(script_.paths); ++line) {
        const std::optional<JsonPath>& own = script_.paths[line];
        if (own && startsWith(path, *own) && (found < 0 || own->size() > script_.paths[found]->size()))
            found = line;
    }
    return found;
}

bool ScriptPage::reveal(std::uint32_t offset) {
    const int line = lineAt(offset);
    if (line >= 0)
        edit_->setTextCursor(QTextCursor(edit_->document()->findBlockByNumber(line)));
    return line >= 0;
}

void ScriptPage::showFaults() {
    if (!isVisible())
        return;
    std::map<int, QString> faults;
    for (const Diagnostic& problem : machine_.chartProblems()) {
        // Warnings would mark every new line of a game that has translations.
        if (problem.severity != Severity::Error)
            continue;
        if (const int line = lineAt(problem.place.span.begin); line >= 0 && line < edit_->blockCount())
            faults.emplace(line, toSentence(problem));
    }
    edit_->showFaults(std::move(faults));
    showFaultAtCursor();
    QStringList names;
    for (const ScriptLine& line : strangers())
        names << speakerPrefix(line.speaker, line.mood).chopped(2);
    names.removeDuplicates();
    addStrangers_->setText(
        tr("Add %1").arg(fontMetrics().elidedText(names.join(u", "_s), Qt::ElideRight, 320).replace(u'&', u"&&"_s)));
    addStrangers_->setVisible(!names.isEmpty());
}

void ScriptPage::showFaultAtCursor() {
    const auto fault = edit_->faults().find(edit_->textCursor().blockNumber());
    fault_->setText(fault == edit_->faults().end() ? QString() : fault->second);
}

std::vector<ScriptLine> ScriptPage::strangers() const {
    std::vector<ScriptLine> lines;
    for (const QString& text : text_.split(u'\n')) {
        const ScriptLine line = readScriptLine(text);
        const Json& speaker = speakersOf(machine_.document())[line.speaker.toStdString()];
        if (!line.speaker.isEmpty() &&
            (!speaker || (!line.mood.isEmpty() && !speaker["moods"].member(line.mood.toStdString()))))
            lines.push_back(line);
    }
    return lines;
}

void ScriptPage::addStrangers() {
    machine_.edit(tr("Add speakers"), [this](Edit& edit) {
        for (const ScriptLine& line : strangers())
            addSpeaker(edit, line.speaker.toStdString(), line.mood.toStdString());
    });
    edit_->setFocus();
}

void ScriptPage::pickSpeaker() {
    if (edit_->isReadOnly())
        return;
    Studio& studio = machine_.studio();
    std::vector<SearchPopup::Choice> choices;
    for (const Json& speaker : speakersOf(studio.document()).items) {
        for (const QString& mood : QStringList{QString()} + moodsOf(studio.document(), speaker.key)) {
            const QString name = speakerPrefix(toQt(speaker.key), mood).chopped(speaker.key.empty() ? 0 : 2);
            choices.push_back({name, name, {}, [&studio, key = speaker.key, mood] {
                                   return portraitOf(studio, key, mood.toStdString());
                               }});
        }
    }
    choices.push_back({{}, tr("Nobody")});
    auto* popup = new SearchPopup(std::move(choices), this);
    popup->setPictureSide(32);
    popup->allowNew();
    connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    connect(popup, &SearchPopup::chosen, this, [this](const QString& name) {
        const ScriptLine line = readScriptLine(name + u':');
        if (!line.speaker.isEmpty())
            machine_.edit(tr("Add speaker"),
                          [&](Edit& edit) { addSpeaker(edit, line.speaker.toStdString(), line.mood.toStdString()); });
        if (name.isEmpty() || !line.speaker.isEmpty())
            edit_->setSpeaker(line.speaker, line.mood);
        edit_->setFocus();
    });
    popup->showAt(edit_->viewport()->mapToGlobal(edit_->cursorRect().bottomLeft()), 260);
}

} // namespace footlight
