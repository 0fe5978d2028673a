#pragma once

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace footlight {

/// A text widget for JSON: line numbers, indentation, paired quotes and brackets, and problems shown in place.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Problem {
        int begin = 0;
        int end = 0;
        QString text{};
        bool isError = true;
    };

    explicit CodeEdit(QWidget* parent = nullptr);

    void setProblems(const std::vector<Problem>& problems);
    /// As they stand now: they move with the text.
    std::vector<Problem> problems() const;
    /// Marks each place where this is found; an empty pattern marks none.
    void setSought(const QRegularExpression& pattern);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Mark {
        QTextCursor range;
        QString text;
        bool isError;
    };

    void decorate();
    void placeGutter();
    void paintGutter();
    void breakLine();
    void indent(bool deeper);
    bool typePaired(const QKeyEvent& event);
    QRectF boundsOf(const QTextBlock& block) const { return blockBoundingGeometry(block).translated(contentOffset()); }
    /// The worst problem that starts in each line, by the line's number.
    std::map<int, const Mark*> marksByLine() const;

    QWidget* gutter_;
    std::vector<Mark> marks_;
    QRegularExpression sought_;
};

} // namespace footlight
