#pragma once

#include <QFrame>
#include <QIcon>
#include <functional>

class QLineEdit;
class QListView;
class QListWidget;

namespace footlight {

/// A list to pick from, narrowed by typing. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString id{};
        QString text{};
        QString detail{};                 ///< Shown dimly at the right, and searched too.
        std::function<QIcon()> picture{}; ///< Asked for only when its row is in view.
        QString name{};                   ///< What code calls it. It is not shown, but is found as the text is.
        QString keywords{};               ///< Other words that find it.
        QString group{};
    };

    SearchPopup(std::vector<Choice> choices, QWidget* parent);

    void setPictureSide(int side);
    /// Lists those of these groups that have choices at its left, to narrow it by. A search looks in all.
    void showGroups(const QStringList& groups);
    void setCurrent(const QString& id);
    void setPrompt(const QString& prompt);
    /// Lists, after all that matches, the choices that `make` gives for the search's own text.
    void offerTyped(std::function<std::vector<Choice>(const QString& search)> make);
    /// Offers the search's own text too, as the id of a new thing.
    void allowNew();
    /// Kept within the screen.
    void showAt(QPoint globalCorner, int width);
    void showBelow(QWidget* widget);
    void showAtTopOf(QWidget* window);
    /// For when pictures have arrived.
    void refresh();

signals:
    /// After it has closed.
    void chosen(const QString& id);
    /// The user has moved to a row with the keys.
    void highlighted(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    void narrow();
    void choose(const QModelIndex& index);

    Model* model_;
    QLineEdit* search_;
    QListView* list_;
    QListWidget* groups_ = nullptr;
};

} // namespace footlight
