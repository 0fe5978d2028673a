#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QBoxLayout;

namespace footlight {

/// What a panel shows when it has nothing: an icon, what to do next, and perhaps buttons that do it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QString& iconName, const QString& text, QWidget* parent = nullptr);

    void setText(const QString& text);
    QPushButton* addButton(const QString& text);
    /// Lies over a widget, such as a list's viewport, and follows its size. Show and hide it as needed.
    void cover(QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* picture_;
    QLabel* text_;
    QBoxLayout* buttons_;
};

} // namespace footlight
