#pragma once

#include "editor/cues/code/completion.h"

#include <QFrame>

class QKeyEvent;
class QLabel;
class QListWidget;

namespace footlight {

/// The list under a text cursor, with help on its current row. The focus stays with the text.
class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    explicit CompletionPopup(QWidget* field);

    /// Hides itself if there is nothing to add to what has been typed. `word` is in the field's coordinates.
    void offer(Completions completions, QStringView typed, const QRect& word);
    /// Whether it has used the key.
    bool takeKey(const QKeyEvent& event);

signals:
    void chosen(const footlight::Completion& completion, int begin);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose();

    QListWidget* list_;
    QLabel* help_;
    Completions completions_;
};

/// How much of the text after the cursor a completion takes the place of: the rest of its word, and its closing quote.
int replacedAfterCursor(const Completion& completion, QStringView rest);

} // namespace footlight
