#pragma once

#include <QListWidget>

namespace footlight {

class OpenMachine;

/// The functions of a machine's owner, in a row beneath its states. It is hidden while there are none.
class FunctionBar : public QListWidget {
    Q_OBJECT

public:
    explicit FunctionBar(OpenMachine& machine, QWidget* parent = nullptr);

signals:
    /// The user wants to see the selected function's form.
    void editRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refill();
    void addInherited();
    void showSelection();
    void fitRows();
    void activate(const QListWidgetItem* row);

    OpenMachine& machine_;
};

} // namespace footlight
