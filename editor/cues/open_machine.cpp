#include "editor/cues/open_machine.h"

#include "editor/cues/chart/edits.h"
#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"

#include <QTimer>

namespace footlight {
namespace {

/// The same state or cue in a later version of a chart, wherever it has moved; nothing if it is gone.
ChartItem counterpart(const StateChart& old, ChartItem item, const StateChart& now) {
    ChartStateId state = item.state == rootState ? rootState : now.find(old[item.state].name);
    if (!state) {
        const ChartItem renamed = now.itemAt(old.pathOf(item.state));
        state = renamed && !old.find(now[renamed.state].name) ? renamed.state : ChartStateId{};
    }
    if (!state || !item.cue)
        return {state};
    const auto& before = old[item.state].cues;
    const auto& cues = now[state].cues;
    const auto isSame = [&](ChartCueId cue) { return sameValue(*now[cue].json, *old[item.cue].json); };
    const auto place = static_cast<std::size_t>(std::ranges::find(before, item.cue) - before.begin());
    if (place < cues.size() && isSame(cues[place]))
        return {state, cues[place]};
    if (const auto moved = std::ranges::find_if(cues, isSame); moved != cues.end())
        return {state, *moved};
    return cues.size() == before.size() ? ChartItem{state, cues[place]} : ChartItem{};
}

} // namespace

OpenMachine::OpenMachine(Studio& studio, std::string file, QObject* parent)
    : QObject(parent), studio_(studio), file_(std::move(file)), kind_(roleOfPath(file_)->kind),
      problemsTimer_(new QTimer(this)) {
    read();
    problemsTimer_->setSingleShot(true);
    connect(problemsTimer_, &QTimer::timeout, this, &OpenMachine::problemsChanged);
    connect(&document(), &Document::changed, this, &OpenMachine::follow);
}

const Json& OpenMachine::root() const {
    static const Json missing;
    return source_ ? source_->root() : missing;
}

void OpenMachine::read() {
    const SharedSource source = document().project().source(file_);
    stale_ = source && source->root().kind != Json::Kind::Object;
    if (!stale_) {
        // A scene's players may have changed places.
        const std::string name(valueAt(root(), owner_)["name"].textOr());
        const std::size_t count = root()["players"].items.size();
        source_ = source;
        const auto& players = root()["players"].items;
        const auto found = std::ranges::find(players, name, [](const Json& player) { return player["name"].textOr(); });
        if (!owner_.empty() && valueAt(root(), owner_)["name"].textOr() != name) {
            if (found != players.end())
                owner_.back() = found - players.begin();
            else if (players.size() != count)
                owner_.clear();
        }
        if (valueAt(root(), owner_).kind != Json::Kind::Object)
            owner_.clear();
    }
    chart_.emplace(root(), file_, owner_ / "machine");
}

void OpenMachine::follow(const Change& change) {
    if (change.onlyPixels())
        return;
    problems_.reset();
    problemsTimer_->start();
    if (!change.find(file_))
        return;
    const SharedSource oldSource = source_;
    const StateChart old = std::move(*chart_);
    read();
    for (ChartItem& item : selection_)
        item = counterpart(old, item, *chart_);
    std::erase(selection_, ChartItem{});
    emit chartChanged();
}

void OpenMachine::setOwner(JsonPath owner) {
    if (owner == owner_)
        return;
    owner_ = std::move(owner);
    selection_.clear();
    chart_.emplace(root(), file_, owner_ / "machine");
    emit chartChanged();
}

QString OpenMachine::title() const {
    if (!owner_.empty())
        return toQt(valueAt(root(), owner_)["name"].textOr());
    return kind_ == FileKind::Game ? tr("The game") : toQt(roleOfPath(file_)->name);
}

void OpenMachine::select(std::vector<ChartItem> items) {
    std::erase(items, ChartItem{});
    if (items == selection_)
        return;
    selection_ = std::move(items);
    emit selectionChanged();
}

void OpenMachine::selectAt(std::uint32_t offset) {
    if (stale_)
        return;
    const JsonPath path = pathAt(root(), offset);
    if (kind_ == FileKind::Scene && path.size() >= 2 && path[0].key == "players" &&
        valueAt(root(), {path[0], path[1]}).kind == Json::Kind::Object)
        setOwner({path[0], path[1]});
    else if (!path.empty() && path[0].key == "machine")
        setOwner({});
    select({chart_->itemAt(offset)});
}

void OpenMachine::edit(const QString& label, const std::function<void(Edit&)>& change, const QString& mergeKey) {
    editAndSelect(
        label,
        [&](Edit& edit) {
            change(edit);
            return std::vector<JsonPath>();
        },
        mergeKey);
}

void OpenMachine::editAndSelect(const QString& label, const std::function<std::vector<JsonPath>(Edit&)>& change,
                                const QString& mergeKey) {
    if (stale_) {
        studio_.showError(tr("Mend the text first: it is not valid JSON."));
        return;
    }
    Edit edit(document(), label, mergeKey);
    const std::vector<JsonPath> paths = change(edit);
    if (!edit.commit() || paths.empty())
        return;
    std::vector<ChartItem> items;
    std::ranges::transform(paths, std::back_inserter(items),
                           [&](const JsonPath& path) { return chart_->itemAt(path); });
    select(std::move(items));
}

void OpenMachine::addCue(ChartStateId source, ChartStateId target) {
    const std::size_t count = chart().cues().size();
    editAndSelect(tr("Add cue"), [&](Edit& edit) {
        return std::vector<JsonPath>{footlight::addCue(edit, chart(), source, target ? chart()[target].name : "")};
    });
    if (chart().cues().size() > count)
        emit triggerWanted();
}

void OpenMachine::rename(ChartStateId state, const std::string& name) {
    if (stale_ || name.empty() || name == chart()[state].name)
        return;
    const JsonPath path = chart().pathOf(state) / "name";
    if (chart().find(name)) {
        studio_.showError(tr("There is already a state named '%1'.").arg(toQt(name)));
    } else if (!chart()[state].name.empty() && chart().find(chart()[state].name) == state) {
        renameAt(studio_, file_, path, toQt(name));
    } else {
        // Nothing can refer to a state that has no name, or to the second of one name.
        edit(tr("Rename state"), [&](Edit& edit) { edit.set(file_, path, Json::ofText(name)); });
    }
}

const Diagnostics& OpenMachine::problems() const {
    if (!problems_) {
        problems_ = document().problems();
        std::erase_if(*problems_, [&](const Diagnostic& problem) {
            return problem.place.file != file_ || problem.severity == Severity::Hint;
        });
    }
    return *problems_;
}

bool holdsMachines(FileKind kind) {
    return kind == FileKind::Game || kind == FileKind::Scene || kind == FileKind::Role || kind == FileKind::Behaviour;
}

} // namespace footlight
