#pragma once

#include "editor/cues/code/tokens.h"
#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/value_slot.h"
#include "editor/cues/sentences/reader.h"
#include "editor/document/edit.h"

#include <QWidget>

namespace footlight {

class ArgumentField;
class CodeField;
class ProblemNote;

/// The row that a new page comes back to.
struct FormFocus {
    JsonPath row{};
    bool isOpen = false; ///< Its fields are shown.
};

/// The fields of one state or cue. They are bound to paths of the file, so a page lasts only until something is added,
/// removed or moved.
class MachinePage : public QWidget {
    Q_OBJECT

public:
    MachinePage(OpenMachine& machine, FormFocus focus);

    OpenMachine& machine() const { return machine_; }
    const Vocabulary& vocabulary() const { return vocabulary_; }
    const CueReader& reader() const { return reader_; }
    const FormFocus& focus() const { return focus_; }
    const Json& at(const JsonPath& path) const;

    /// Calls it now, and after each change that the page outlasts.
    void watch(std::function<void()> show);
    void refresh();
    /// Changes one value. Missing removes it.
    void write(const JsonPath& path, const Json& value);
    /// Likewise for any change that adds, removes and moves nothing.
    void writeBy(const std::function<void()>& change);
    /// Whether the change that is being signalled is such a one.
    bool isWriting() const { return writing_; }
    /// Makes a change after which a new page is needed.
    void restructure(const QString& label, const std::function<void(Edit&)>& change, const FormFocus& next);
    /// Asks for a new page of what is now selected.
    void reopen(const FormFocus& next);
    /// From now on its fields change nothing, since their paths may mean something else.
    void retire() { retired_ = true; }
    bool isRetired() const { return retired_; }
    /// Hands over what is half typed.
    void flush();

    /// A field for the text at a path. Emptying it removes the key, if it is `optional`.
    CodeField* makeCodeField(const JsonPath& path, CodeKind kind, bool optional);
    /// Likewise for an expression, which can be built by picking. `name` is for those who cannot see its label.
    ArgumentField* makeValueField(const JsonPath& path, const ValueSlot& slot, const QString& name);
    /// For the problems within a value, other than those that a deeper note shows.
    QWidget* makeProblemNote(const JsonPath& path);
    void showProblems();

    /// Neighbouring rows of one list.
    struct Range {
        JsonPath first;
        std::size_t count = 1;
    };
    /// Selects a row alone or, with `extends`, all from the one that last was.
    void selectRow(const JsonPath& row, bool extends);
    /// The selected rows if this is one of them, and else itself.
    Range rangeAround(const JsonPath& row) const;

    /// A place between rows that a dragged row can go to.
    struct Gap {
        JsonPath list;
        std::size_t index;
        QWidget* below;
    };
    void addGap(Gap gap) { gaps_.push_back(std::move(gap)); }
    /// Marks and gives the gap nearest to a point of the screen that the row at `row` can go to. Nothing unmarks.
    const Gap* markGap(const JsonPath& row, std::optional<QPoint> globalPosition);

signals:
    void outgrown(const footlight::FormFocus& next);

private:
    OpenMachine& machine_;
    Vocabulary vocabulary_;
    CueReader reader_;
    FormFocus focus_;
    std::vector<std::function<void()>> watchers_;
    std::vector<std::pair<JsonPath, ProblemNote*>> problemNotes_;
    JsonPath anchor_;
    std::size_t selectedTo_ = 0; ///< In the list of `anchor_`.
    std::vector<Gap> gaps_;
    QWidget* gapMark_;
    bool writing_ = false;
    bool retired_ = false;
};

} // namespace footlight
