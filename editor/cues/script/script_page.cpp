#include "editor/cues/script/script_page.h"

#include "editor/cues/code/new_variables.h"
#include "editor/cues/code/vocabulary.h"
#include "editor/cues/script/script_changes.h"
#include "editor/cues/script/script_edit.h"
#include "editor/cues/script/script_pickers.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/speakers.h"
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
      fault_(new QLabel), addLacking_(new QPushButton) {
    fault_->setWordWrap(true);
    fault_->setTextFormat(Qt::PlainText);
    setLook(fault_, Look::Error);
    addLacking_->setIcon(icon(u"add"_s));
    setLook(addLacking_, Look::Primary);
    addLacking_->hide();
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(10, 2, 6, 2);
    foot->addWidget(fault_, 1);
    foot->addWidget(addLacking_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(edit_, 1);
    column->addLayout(foot);
    setFocusProxy(edit_);
    connect(addLacking_, &QPushButton::clicked, this, &ScriptPage::addWhatIsLacking);
    connect(edit_, &QTextEdit::textChanged, this, &ScriptPage::write);
    connect(edit_, &QTextEdit::cursorPositionChanged, this, &ScriptPage::showFaultAtCursor);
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
    const auto writing = [this](const std::function<void()>& write) {
        return [this, write] {
            edit_->setFocus();
            if (!edit_->isReadOnly())
                write();
        };
    };
    bar->addActions(
        {actions.addTo(this, {u"script.speaker"_s, tr("Who Speaks"), u"role"_s, u"Ctrl+Space"_s, Menu::Cues, 0},
                       writing([this] { pickSpeaker(machine_, *edit_); })),
         actions.addTo(this, {u"script.answer"_s, tr("Add Answer"), u"cue"_s, {}, Menu::Cues, 0},
                       writing([this] { edit_->beginLine(u"- "_s); })),
         actions.addTo(this, {u"script.action"_s, tr("Add Action"), u"code"_s, {}, Menu::Cues, 0},
                       writing([this] { pickScriptAction(machine_, *edit_, placeOfCursor()); })),
         actions.addTo(this, {u"script.effect"_s, tr("Add Effect"), u"wand"_s, {}, Menu::Cues, 0},
                       writing([this] { pickEffect(machine_, *edit_); })),
         actions.addTo(this, {u"script.speakers"_s, tr("Speakers"), u"settings"_s, {}, Menu::Cues, 0}, [this] {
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
        if (const int line = lineAt(problem.place.span.begin); line >= 0 && line < edit_->document()->blockCount())
            faults.emplace(line, toSentence(problem));
    }
    edit_->showFaults(std::move(faults));
    showFaultAtCursor();
    offerWhatIsLacking();
}

void ScriptPage::offerWhatIsLacking() {
    QStringList names;
    for (const ScriptLine& line : strangers()) {
        const bool isNew = !speakersOf(machine_.document())[line.speaker.toStdString()];
        names << speakerPrefix(line.speaker, isNew ? QString() : line.mood).chopped(2);
    }
    names.removeDuplicates();
    lackingVariable_.reset();
    // Each question compiles some code.
    int questions = names.isEmpty() ? 4 : 0;
    for (const Diagnostic& problem : machine_.chartProblems()) {
        const std::uint32_t offset = problem.place.span.begin;
        if (lackingVariable_ || problem.severity != Severity::Error || lineAt(offset) < 0 || questions-- <= 0)
            continue;
        if (const auto lacking = Vocabulary(machine_).at(pathAt(machine_.root(), offset)).ask().lacking();
            !lacking.empty())
            lackingVariable_ = lacking.front();
    }
    const QString offer = lackingVariable_ ? tr("Add the Variable %1").arg(toQt(lackingVariable_->code()))
                                           : tr("Add to the Speakers: %1").arg(names.join(u", "_s));
    addLacking_->setText(fontMetrics().elidedText(offer, Qt::ElideRight, 420).replace(u'&', u"&&"_s));
    addLacking_->setToolTip(plainToolTip(offer));
    addLacking_->setVisible(lackingVariable_ || !names.isEmpty());
}

void ScriptPage::showFaultAtCursor() {
    const auto fault = edit_->faults().find(edit_->textCursor().blockNumber());
    fault_->setText(fault == edit_->faults().end() ? QString() : fault->second);
}

std::vector<ScriptLine> ScriptPage::strangers() const {
    std::vector<ScriptLine> lines;
    for (const QString& text : text_.split(u'\n')) {
        if (const ScriptLine line = readScriptLine(text); isStranger(speakersOf(machine_.document()), line))
            lines.push_back(line);
    }
    return lines;
}

void ScriptPage::addWhatIsLacking() {
    machine_.edit(lackingVariable_ ? tr("Add variable") : tr("Add speakers"), [this](Edit& edit) {
        if (lackingVariable_)
            declare(edit, machine_, *lackingVariable_);
        for (const ScriptLine& line : strangers())
            addSpeaker(edit, line.speaker.toStdString(), line.mood.toStdString());
    });
    edit_->setFocus();
}

JsonPath ScriptPage::placeOfCursor() const {
    for (int line = edit_->textCursor().blockNumber(); line >= 0; --line) {
        if (const auto path = line < std::ssize(script_.paths) ? script_.paths[line] : std::nullopt)
            return stepsPath() / path->front();
    }
    return stepsPath() / 0;
}

} // namespace footlight
