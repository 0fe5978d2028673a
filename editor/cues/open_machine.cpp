#include "editor/cues/open_machine.h"

#include "editor/cues/chart/edits.h"
#include "editor/document/document.h"
#include "editor/document/place_map.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"
#include "engine/project/player_paths.h"

#include <QTimer>

namespace footlight {
namespace {

/// A function that is gone has been renamed if a new one stands in its place. Empty if it has been removed.
std::string laterNameOf(const std::string& name, const Json& before, const Json& after) {
    const Json* old = before.member(name);
    if (!old || after.member(name))
        return old ? name : "";
    const auto position = static_cast<std::size_t>(old - before.items.data());
    return position < after.items.size() && !before.member(after.items[position].key) ? after.items[position].key : "";
}

} // namespace

OpenMachine::OpenMachine(Studio& studio, std::string file, QObject* parent)
    : QObject(parent), studio_(studio), file_(std::move(file)), kind_(roleOfPath(file_)->kind),
      problemsTimer_(new QTimer(this)) {
    read();
    problemsTimer_->setSingleShot(true);
    connect(problemsTimer_, &QTimer::timeout, this, &OpenMachine::problemsChanged);
    connect(&document(), &Document::changed, this, &OpenMachine::follow);
    connect(&document(), &Document::checked, this, [this] {
        if (std::exchange(awaitsCheck_, false))
            problemsTimer_->start();
    });
}

const Json& OpenMachine::root() const {
    static const Json missing;
    return source_ ? source_->root() : missing;
}

void OpenMachine::read() {
    const SharedSource source = document().project().source(file_);
    stale_ = source && source->root().kind != Json::Kind::Object;
    if (!stale_) {
        const SharedSource before = std::exchange(source_, source);
        if (before)
            owner_ = PlaceMap(before->root(), root())(owner_).value_or(JsonPath());
        if (valueAt(root(), owner_).kind != Json::Kind::Object)
            owner_.clear();
    }
    chart_.emplace(root(), file_, owner_ / OwnerView::machineKey);
}

void OpenMachine::follow(const Change& change) {
    if (change.onlyPixels())
        return;
    problemsAreOld_ = true;
    if (const FileChange* own = change.find(file_)) {
        for (Diagnostic& problem : problems_)
            problem.place.span = own->follow(problem.place.span);
    }
    problemsTimer_->start();
    if (!change.find(file_))
        return;
    const SharedSource oldSource = source_;
    const Json& oldRoot = root();
    const StateChart old = std::move(*chart_);
    const Json& oldFunctions = functions();
    read();
    function_ = laterNameOf(function_, oldFunctions, functions());
    PlaceMap places(oldRoot, root());
    for (ChartItem& item : selection_) {
        const std::optional<JsonPath> path = places(old.pathOf(item));
        item = path ? chart_->itemAt(*path) : ChartItem{};
    }
    std::erase(selection_, ChartItem{});
    emit chartChanged();
}

void OpenMachine::setOwner(JsonPath owner) {
    if (owner == owner_)
        return;
    owner_ = std::move(owner);
    selection_.clear();
    function_.clear();
    chart_.emplace(root(), file_, owner_ / OwnerView::machineKey);
    emit chartChanged();
}

QString OpenMachine::title() const {
    if (!owner_.empty())
        return toQt(valueAt(root(), owner_)["name"].textOr());
    return kind_ == FileKind::Game ? tr("The game") : toQt(roleOfPath(file_)->name);
}

void OpenMachine::select(std::vector<ChartItem> items) {
    std::erase(items, ChartItem{});
    if (items == selection_ && function_.empty())
        return;
    selection_ = std::move(items);
    function_.clear();
    emit selectionChanged();
}

void OpenMachine::selectFunction(std::string name) {
    if (name == function_ || !functions().member(name))
        return;
    selection_.clear();
    function_ = std::move(name);
    emit selectionChanged();
}

void OpenMachine::selectAt(std::uint32_t offset) {
    if (stale_)
        return;
    const JsonPath path = pathAt(root(), offset);
    if (const JsonPath player = playerOnPath(kind_, path);
        !player.empty() && valueAt(root(), player).kind == Json::Kind::Object)
        setOwner(player);
    else if (!path.empty() && (path[0].key == OwnerView::machineKey || path[0].key == OwnerView::functionsKey))
        setOwner({});
    const auto holdsOffset = [&](const Json& function) {
        return Span{function.keySpan.begin, function.span.end}.contains(offset);
    };
    if (const auto function = std::ranges::find_if(functions().items, holdsOffset); function != functions().items.end())
        selectFunction(function->key);
    else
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
    if (problemsAreOld_ && !document().checkSoon()) {
        awaitsCheck_ = true;
    } else if (std::exchange(problemsAreOld_, false)) {
        problems_ = document().problems();
        std::erase_if(problems_, [&](const Diagnostic& problem) {
            // Every new line lacks its translations. Problems and the Translations page list those.
            const bool isUntranslated =
                std::string_view(problem.message.phrase.english) == "%1 has no translation of '%2'";
            return problem.place.file != file_ || problem.severity == Severity::Hint || isUntranslated;
        });
    }
    return problems_;
}

std::span<const Diagnostic> OpenMachine::chartProblems() const {
    if (stale_)
        return {};
    return problems();
}

bool holdsMachines(FileKind kind) {
    return kind == FileKind::Game || kind == FileKind::Scene || kind == FileKind::Role || kind == FileKind::Behaviour;
}

} // namespace footlight
