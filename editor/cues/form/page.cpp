#include "editor/cues/form/page.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/code/code_field.h"
#include "editor/cues/form/argument_field.h"
#include "editor/cues/form/problem_note.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"

#include <QScopedValueRollback>

namespace footlight {
namespace {

bool startsWith(const JsonPath& path, const JsonPath& start) {
    return path.size() >= start.size() && std::equal(start.begin(), start.end(), path.begin());
}

} // namespace

MachinePage::MachinePage(OpenMachine& machine, FormFocus focus)
    : machine_(machine), vocabulary_(machine), reader_(CueReader::of(machine)), focus_(std::move(focus)),
      gapMark_(new QWidget(this)) {
    gapMark_->setAutoFillBackground(true);
    gapMark_->setBackgroundRole(QPalette::Highlight);
    gapMark_->hide();
    if (!focus_.row.empty() && focus_.row.back().index)
        selectRow(focus_.row, false);
}

const Json& MachinePage::at(const JsonPath& path) const {
    return valueAt(machine_.root(), path);
}

void MachinePage::watch(std::function<void()> show) {
    watchers_.emplace_back(std::move(show))();
}

void MachinePage::refresh() {
    reader_ = CueReader::of(machine_);
    for (const auto& show : watchers_)
        show();
}

void MachinePage::write(const JsonPath& path, const Json& value) {
    writeBy([&] {
        machine_.edit(tr("Change cues"), [&](Edit& edit) { setOrRemove(edit, machine_.file(), path, value); });
    });
}

void MachinePage::writeBy(const std::function<void()>& change) {
    if (retired_)
        return;
    const QScopedValueRollback guard(writing_, true);
    change();
    refresh();
}

void MachinePage::restructure(const QString& label, const std::function<void(Edit&)>& change, const FormFocus& next) {
    flush();
    if (std::exchange(retired_, true))
        return;
    {
        const QScopedValueRollback guard(writing_, true);
        machine_.edit(label, change);
    }
    emit outgrown(next);
}

void MachinePage::reopen(const FormFocus& next) {
    flush();
    emit outgrown(next);
}

void MachinePage::flush() {
    for (CodeField* field : findChildren<CodeField*>())
        field->commit();
}

CodeField* MachinePage::makeCodeField(const JsonPath& path, CodeKind kind, bool optional) {
    auto* field = new CodeField(vocabulary_.at(path), kind, this);
    watch([=, this] { field->showCode(toQt(codeIn(at(path)))); });
    connect(field, &CodeField::committed, this, [=, this](const QString& code) {
        write(path, optional && code.trimmed().isEmpty() ? Json{} : Json::ofText(code.trimmed().toStdString()));
    });
    return field;
}

ArgumentField* MachinePage::makeValueField(const JsonPath& path, const ValueSlot& slot, const QString& name) {
    auto* field = new ArgumentField(vocabulary_.at(path), slot, this);
    field->setName(name);
    watch([=, this] { field->showCode(codeIn(at(path))); });
    connect(field, &ArgumentField::edited, this, [=, this](const std::string& code) {
        if (code != codeIn(at(path)))
            write(path, slot.isOptional && code.empty() ? Json{} : Json::ofText(code));
    });
    return field;
}

QWidget* MachinePage::makeProblemNote(const JsonPath& path) {
    return problemNotes_.emplace_back(path, new ProblemNote(*this)).second;
}

void MachinePage::showProblems() {
    std::map<ProblemNote*, std::vector<const Diagnostic*>> problems;
    for (const Diagnostic& problem : machine_.chartProblems()) {
        const JsonPath path = pathAt(machine_.root(), problem.place.span.begin);
        const std::pair<JsonPath, ProblemNote*>* deepest = nullptr;
        for (const auto& entry : problemNotes_)
            if (startsWith(path, entry.first) && !startsWith(path, entry.first / "states") &&
                (!deepest || entry.first.size() > deepest->first.size()))
                deepest = &entry;
        if (deepest)
            problems[deepest->second].push_back(&problem);
    }
    for (const auto& [path, note] : problemNotes_)
        note->showProblems(problems[note]);
}

void MachinePage::selectRow(const JsonPath& row, bool extends) {
    if (!extends || anchor_.empty() || parentOf(anchor_) != parentOf(row))
        anchor_ = row;
    selectedTo_ = *row.back().index;
    update();
}

MachinePage::Range MachinePage::rangeAround(const JsonPath& row) const {
    if (anchor_.empty() || parentOf(anchor_) != parentOf(row))
        return {row};
    const auto [first, last] = std::minmax(*anchor_.back().index, selectedTo_);
    const std::size_t index = *row.back().index;
    return index < first || index > last ? Range{row} : Range{parentOf(row) / first, last - first + 1};
}

const MachinePage::Gap* MachinePage::markGap(const JsonPath& row, std::optional<QPoint> globalPosition) {
    const Gap* nearest = nullptr;
    const auto distanceOf = [&](const Gap& gap) {
        return std::abs(gap.below->mapToGlobal(QPoint()).y() - globalPosition->y());
    };
    const bool isCue = parentOf(row).back().key == "cues";
    if (globalPosition) {
        for (const Gap& gap : gaps_)
            if ((gap.list.back().key == "cues") == isCue && !startsWith(gap.list, row) &&
                (!nearest || distanceOf(gap) < distanceOf(*nearest)))
                nearest = &gap;
    }
    gapMark_->setVisible(nearest != nullptr);
    if (nearest) {
        gapMark_->setGeometry({nearest->below->mapTo(this, QPoint(0, -2)), QSize(nearest->below->width(), 2)});
        gapMark_->raise();
    }
    return nearest;
}

} // namespace footlight
