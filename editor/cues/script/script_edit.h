#pragma once

#include "editor/cues/script/script.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace footlight {

class Studio;

/// A script's text, with a portrait beside each line and each fault after its own.
class ScriptEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ScriptEdit(Studio& studio, QWidget* parent = nullptr);

    /// By line.
    void showFaults(std::map<int, QString> faults);
    const std::map<int, QString>& faults() const { return faults_; }
    /// Gives the cursor's line to someone, or with no name to nobody.
    void setSpeaker(const QString& speaker, const QString& mood);
    /// Begins a line with this, below the cursor's, or in it if it is blank.
    void beginLine(const QString& mark);

signals:
    /// What comes next is another undo step.
    void paused();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void indent(bool further);
    void breakLine();

    Studio& studio_;
    QSyntaxHighlighter* highlighter_;
    std::map<int, QString> faults_;
};

} // namespace footlight
