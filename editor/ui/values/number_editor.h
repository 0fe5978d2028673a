#pragma once

#include "editor/ui/values/value_editor.h"

class QLineEdit;

namespace footlight {

struct NumberRange {
    double lowest = -1e9;
    double highest = 1e9;
    bool whole = false;
    double step = 0; ///< For an arrow key, or two pixels of a drag. 0 suits it to the range and the value.
};

/// A click types a number, and a sideways drag or Up and Down change it. Shift is ten times as fast, Ctrl a tenth.
class NumberEditor : public ValueEditor {
    Q_OBJECT

public:
    /// `prefix` is a letter or two, such as "x", shown dimly within the field.
    explicit NumberEditor(NumberRange range = {}, const QString& prefix = {}, QWidget* parent = nullptr);

    void setRange(NumberRange range) { range_ = range; }
    QSize sizeHint() const override;

protected:
    void display(const Json& value) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        double startX;
        double startValue;
        double step;
        bool moved = false;
    };

    bool drag(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    void takeText();
    double step() const;
    void offerNumber(double number, bool moreToCome);
    void nudge(double from, double by, bool moreToCome);
    void setTyping(bool typing);

    NumberRange range_;
    QLineEdit* field_;
    std::optional<Drag> drag_;
    bool typing_ = false; ///< Then the mouse selects text, and does not drag the number.
};

} // namespace footlight
