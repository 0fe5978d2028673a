#pragma once

#include "editor/cues/open_machine.h"
#include "editor/cues/script/script.h"
#include "engine/cues/inquiry.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace footlight {

class ScriptEdit;

/// The steps of the selected state or function, as a script. Each keystroke goes to the document.
class ScriptPage : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPage(OpenMachine& machine, QWidget* parent = nullptr);

    ScriptEdit& edit() const { return *edit_; }
    /// Puts the cursor on the line that holds an offset of the file. False if none does.
    bool reveal(std::uint32_t offset);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBar();
    JsonPath stepsPath() const;
    void listStates();
    void read();
    void write();
    /// -1 if it is outside the steps.
    int lineAt(std::uint32_t offset) const;
    void showFaults();
    void showFaultAtCursor();
    /// The lines whose speaker or mood the game lacks.
    std::vector<ScriptLine> strangers() const;
    void offerWhatIsLacking();
    void addWhatIsLacking();
    /// Of the step that holds the cursor, or of the one before it.
    JsonPath placeOfCursor() const;

    OpenMachine& machine_;
    ScriptEdit* edit_;
    QComboBox* states_;
    QLabel* fault_;
    QPushButton* addLacking_;
    std::optional<LackingVariable> lackingVariable_;
    std::optional<JsonPath> path_;
    Json written_; ///< The steps as the file had them when the text last agreed with it.
    QString text_;
    Script script_;
    bool writing_ = false;
};

} // namespace footlight
