#pragma once

#include "editor/cues/code/vocabulary.h"
#include "editor/cues/picking/value_slot.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace footlight {

class CodeField;
class Studio;
class ValueBuilder;

/// One argument, as code. It shows the widget that suits its parameter, or else any expression: as a
/// sentence with fields for its parts or, while code is shown, as a line of that.
class ArgumentField : public QWidget {
    Q_OBJECT

public:
    ArgumentField(const Vocabulary& vocabulary, const ValueSlot& slot, QWidget* parent = nullptr);

    void showCode(const std::string& code);
    /// For a name: the words for having none. Empty ones mean that it must have one.
    void setNoneText(const QString& text);
    /// Names its controls too.
    void setName(const QString& name);

signals:
    void edited(const std::string& code);
    /// The user has picked a point on the stage, for this x or y and its partner.
    void pointPicked(int x, int y);
    void pickingBegan();

private:
    void addBuilder(const ValueSlot& slot);
    void addToggle();
    void addPicker(const Parameter& parameter);
    void addNamePicker(const Parameter& parameter);
    void addChoices(const std::vector<std::pair<QString, std::string>>& choices);
    void addTextField();
    void addHelpers(const Parameter& parameter);
    void addTimeUnit();
    QLabel* addUnit(const QString& text);
    void addFramePicker();
    void setPicker(QWidget* picker, std::function<bool(const std::string&)> show);
    QToolButton* addButton(const QString& iconName, const QString& tip);
    void showOneWay();

    Studio& studio_;
    Vocabulary vocabulary_;
    QBoxLayout* row_;
    CodeField* code_;
    QWidget* picker_ = nullptr;
    QToolButton* toggle_ = nullptr; ///< Between the picker and the code, while code is shown.
    // Both are null while code is shown.
    ValueBuilder* builder_ = nullptr;
    QToolButton* pick_ = nullptr;
    /// Gives false if the picker cannot show that code.
    std::function<bool(const std::string&)> showInPicker_;
    std::function<void()> showInHelper_;
    std::string shown_;
    bool takesNumbers_ = false;
    bool fitsPicker_ = false;
    bool wantsCode_ = false;
};

} // namespace footlight
