#pragma once

#include <QObject>

class QWidget;

namespace footlight {

/// Where a list box, a field's placeholder or a row is too narrow for its text, the tool tip gives all of it.
class WholeTextTips : public QObject {
public:
    /// Widgets of other kinds are passed over.
    void watch(QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace footlight
