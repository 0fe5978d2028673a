#pragma once

#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/value_slot.h"

#include <QWidget>

class QToolButton;

namespace footlight {

class SearchPopup;
class SentenceButton;
class ValueParts;

/// Any expression as a sentence, which is clicked to pick another, above the fields of its parts.
class ValueBuilder : public QWidget {
    Q_OBJECT

public:
    ValueBuilder(Vocabulary vocabulary, ValueSlot slot, QWidget* parent);

    /// Empty, or code that can be parsed.
    void showCode(const std::string& code);
    /// Opens the list of what can take the place of `current`.
    SearchPopup& pick(QWidget& control, const std::string& current);
    void setName(const QString& name);

signals:
    void edited(const std::string& code);
    void codeWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCondition();

    Vocabulary vocabulary_;
    ValueSlot slot_;
    std::string code_;
    QString name_;
    SentenceButton* head_;
    ValueParts* parts_;
    QToolButton* more_;
};

} // namespace footlight
