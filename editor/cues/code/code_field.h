#pragma once

#include "editor/cues/code/completion.h"

#include <QLineEdit>

namespace footlight {

class CompletionPopup;

/// One line of code, with completion and help. It hands its text over on Enter, or when it loses the focus.
class CodeField : public QLineEdit {
    Q_OBJECT

public:
    CodeField(Vocabulary vocabulary, CodeKind kind, QWidget* parent = nullptr);

    /// Leaves alone what is being typed.
    void showCode(const QString& code);
    void commit();

signals:
    void committed(const QString& code);

protected:
    bool event(QEvent* event) override;

private:
    void complete();
    void insertCompletion(const Completion& completion, int begin);
    bool pressKey(const QKeyEvent& event);

    Vocabulary vocabulary_;
    CodeKind kind_;
    QString shown_;
    CompletionPopup* popup_ = nullptr;
};

} // namespace footlight
