#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <map>
#include <memory>

namespace footlight {

class FileContent;
class Step;

/// A document's steps, within a limit on memory. Qt's own stack can limit only their number.
class UndoStack : public QObject {
    Q_OBJECT

public:
    /// Past this the oldest steps are dropped. The newest is kept, whatever it costs.
    static constexpr std::size_t mostBytes = std::size_t{512} << 20;

    UndoStack();
    ~UndoStack() override;

    int count() const { return static_cast<int>(steps_.size()); }
    /// How many steps can be undone.
    int index() const { return index_; }
    bool canUndo() const { return index_ > 0; }
    bool canRedo() const { return index_ < count(); }
    /// Empty if there is no such step.
    QString undoText() const;
    QString redoText() const;
    std::size_t bytes() const { return bytes_; }
    /// Then undoing everything does not lead back to the game as it was opened.
    bool hasDroppedSteps() const { return hasDroppedSteps_; }

signals:
    void changed();
    /// `hasDroppedSteps` has become true.
    void firstStepDropped();

private:
    friend class Document;

    /// The document already has the step's result. What could be redone is forgotten.
    void push(std::unique_ptr<Step> step);
    void undo();
    void redo();
    /// Lets `change` alter each step: those that can be undone from the newest back, then the others in order.
    void revise(const std::function<void(Step& step, bool isDone)>& change);

    void charge(const Step& step);
    void refund(const Step& step);

    std::deque<std::unique_ptr<Step>> steps_;
    int index_ = 0;
    std::size_t bytes_ = 0;
    /// Neighbouring steps often hold the same version of a file, which costs once.
    std::map<const FileContent*, int> holders_;
    bool hasDroppedSteps_ = false;
};

} // namespace footlight
