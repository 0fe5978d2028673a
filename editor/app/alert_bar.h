#pragma once

#include <QPointer>
#include <QWidget>
#include <functional>
#include <map>

namespace footlight {

/// A question that the user has not asked for.
struct Alert {
    struct Choice {
        QString label;
        /// It may change or remove the alert, which otherwise stays.
        std::function<void()> run;
    };

    QString text;
    std::vector<Choice> choices;
};

/// Asks along the top of the window. It takes the keyboard only by its own shortcut, so typing goes on where it was
/// and answers nothing.
class AlertBar : public QWidget {
    Q_OBJECT

public:
    enum class Topic { Folder, Save, Recovery };

    explicit AlertBar(QWidget* window);

    /// In place of the topic's last alert.
    void post(Topic topic, const Alert& alert);
    void remove(Topic topic);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeKeyboard();
    void giveKeyboardBack();
    void setButtonsFocusable(bool focusable);

    std::map<Topic, QWidget*> rows_;
    QPointer<QWidget> earlierFocus_;
};

} // namespace footlight
