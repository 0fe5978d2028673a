#pragma once

#include "editor/cues/code/completion.h"
#include "editor/cues/text/code_edit.h"
#include "editor/cues/text/text_map.h"
#include "editor/cues/text/typing_place.h"
#include "engine/cues/reference.h"

namespace footlight {

class CompletionPopup;
class FindBar;
class JsonHighlighter;
class OpenMachine;

/// One of the game's JSON files as text. Each keystroke is an edit of the document, valid or not.
class TextView : public CodeEdit {
    Q_OBJECT

public:
    explicit TextView(OpenMachine& machine, QWidget* parent = nullptr);

    /// Adds its commands, and those of the bar, to a widget that holds both.
    void addCommands(QWidget* scope, FindBar& findBar);
    /// Puts the cursor at the start of some bytes of the file, and scrolls to them.
    void reveal(Span span);
    bool cursorIsIn(Span span) const { return span.contains(map_.offsetOf(textCursor().position())); }
    /// Rich text about what is at a position: its problems, and help on it.
    QString helpAt(int position) const;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void takeFromDocument();
    void giveToDocument();
    bool isInCode(int position) const;
    void showProblems();
    void followCursor();
    void complete();
    void insertCompletion(const Completion& completion, int begin);
    /// Says so in the status bar if there is none.
    std::optional<Reference> referenceAtCursor() const;
    void goToDefinition();
    void rename();
    void findUses();

    OpenMachine& machine_;
    TypingPlace place_;
    TextMap map_;
    JsonHighlighter* highlighter_;
    CompletionPopup* popup_;
    QList<QAction*> menuActions_;
    bool syncing_ = false;
    bool typesCode_ = false; ///< The change that is being signalled lies within one string of code.
    int typedUpTo_ = -1;     ///< Typing that goes on from here is the same undo step.
};

} // namespace footlight
