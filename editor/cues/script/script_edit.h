#pragma once

#include "editor/cues/script/script.h"

#include <QTextEdit>

namespace footlight {

class ScriptHighlighter;
class Studio;

/// A script's text, with a portrait beside each line and each fault after its own.
class ScriptEdit : public QTextEdit {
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
    /// Puts a tag around the words that are selected, or with nothing to go after them, at the cursor.
    void wrap(const QString& before, const QString& after);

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
    void insertLines(QString text, int depth);
    void shapeLines();

    Studio& studio_;
    ScriptHighlighter* highlighter_;
    std::map<int, QString> faults_;
    bool shaping_ = false;
};

} // namespace footlight
