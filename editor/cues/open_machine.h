#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/document/edit.h"
#include "editor/ui/studio/studio.h"

class QTimer;

namespace footlight {

/// What the diagram, the form and the text of one tab share: the machine as it last made sense, and the selection.
class OpenMachine : public QObject {
    Q_OBJECT

public:
    OpenMachine(Studio& studio, std::string file, QObject* parent = nullptr);

    Studio& studio() const { return studio_; }
    Document& document() const { return studio_.document(); }
    const std::string& file() const { return file_; }
    FileKind kind() const { return kind_; }

    /// The file as it was when it last was valid JSON; Missing if it never was.
    const Json& root() const;
    /// The text is not valid JSON now, so `root` and `chart` are older than it and cannot be edited.
    bool isStale() const { return stale_; }
    const StateChart& chart() const { return *chart_; }

    /// The way to the object whose machine this is: empty for the file's own, or to a player of a scene.
    const JsonPath& owner() const { return owner_; }
    void setOwner(JsonPath owner);
    /// The owner's name.
    QString title() const;

    /// Never holds an item that the chart lacks.
    const std::vector<ChartItem>& selection() const { return selection_; }
    /// The one that was selected last, or the machine itself.
    ChartItem current() const { return selection_.empty() ? ChartItem{rootState} : selection_.back(); }
    void select(std::vector<ChartItem> items);
    /// Selects what holds an offset of the file, in whichever of the file's machines that is.
    void selectAt(std::uint32_t offset);

    /// The name of the owner's function that is selected in place of any state or cue; empty if none is.
    const std::string& function() const { return function_; }
    bool hasSelection() const { return !selection_.empty() || !function_.empty(); }
    void selectFunction(std::string name);
    JsonPath functionPath(std::string_view name) const { return owner_ / OwnerView::functionsKey / name; }
    /// Those that are written in the owner itself.
    const Json& functions() const { return OwnerView(valueAt(root(), owner_)).functions(); }
    /// Of the selected function, or else of `current`.
    JsonPath currentPath() const { return function_.empty() ? chart_->pathOf(current()) : functionPath(function_); }

    /// Makes one undo step.
    void edit(const QString& label, const std::function<void(Edit&)>& change, const QString& mergeKey = {});
    /// Likewise, and selects the items at the paths that `change` gives, if any.
    void editAndSelect(const QString& label, const std::function<std::vector<JsonPath>(Edit&)>& change,
                       const QString& mergeKey = {});
    /// Adds a cue, which leads to `target` if there is one, and asks for its trigger.
    void addCue(ChartStateId source, ChartStateId target = {});
    /// With every use of the name. Shows why not, if it is refused.
    void rename(ChartStateId state, const std::string& name);

    /// The errors and warnings that lie in this file. They are found when first asked for after a change.
    /// While a large game is being checked, they are the last ones known, moved along with the text.
    const Diagnostics& problems() const;
    /// The same, or none while the chart is older than the text that they point into.
    std::span<const Diagnostic> chartProblems() const;

    JsonPlace partOf(ChartItem item) const { return {file_, chart_->pathOf(item)}; }

signals:
    /// There is a new chart, and ids from the old one mean nothing.
    void chartChanged();
    void selectionChanged();
    /// The selected cue is new, and the user has yet to say when it is taken.
    void triggerWanted();
    /// The selected function is new, and the user has yet to name it.
    void nameWanted();
    /// After any change to the game, once the events that are waiting have been handled.
    void problemsChanged();

private:
    void follow(const Change& change);
    void read();

    Studio& studio_;
    std::string file_;
    FileKind kind_;
    SharedSource source_;
    JsonPath owner_;
    std::optional<StateChart> chart_;
    bool stale_ = false;
    std::vector<ChartItem> selection_;
    std::string function_;
    mutable Diagnostics problems_;
    mutable bool problemsAreOld_ = true;
    mutable bool awaitsCheck_ = false;
    QTimer* problemsTimer_;
};

/// Whether files of this kind may hold a machine.
bool holdsMachines(FileKind kind);

} // namespace footlight
