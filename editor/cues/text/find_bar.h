#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QLineEdit;

namespace footlight {

class CodeEdit;

/// Find and replace, for one text.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEdit& edit, QWidget* parent = nullptr);

    /// Starts from what is selected.
    void open(bool toReplace);
    void findNext(bool backward);

signals:
    /// Before and after a replacement, so that it can be an undo step of its own.
    void replacing();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRegularExpression pattern() const;
    void search();
    void replace();
    void replaceAll();
    void dismiss();

    CodeEdit& edit_;
    QLineEdit* sought_;
    QLineEdit* replacement_;
    QAction* matchCase_ = nullptr;
    QLabel* count_;
};

} // namespace footlight
