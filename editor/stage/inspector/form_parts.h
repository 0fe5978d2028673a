#pragma once

#include <QBoxLayout>
#include <QWidget>

class QToolButton;

namespace footlight {

/// Without margins.
QVBoxLayout* makeColumn(QWidget* parent, int spacing = 4);
/// A new widget that holds these, one above the other.
QWidget* columnOf(std::initializer_list<QWidget*> widgets);

/// A heading that folds away what stands under it.
class FormSection : public QWidget {
    Q_OBJECT

public:
    FormSection(const QString& title, QWidget* content, QWidget* parent = nullptr);

    void setOpen(bool open);

private:
    QToolButton* heading_;
    QWidget* content_;
};

} // namespace footlight
