#pragma once

#include "editor/sound/tune/tune_session.h"

#include <QWidget>

class QMenu;
class QSpinBox;
class QTabBar;
class QToolButton;

namespace footlight::sound {

/// The patterns of a tune in the order that they are played, and where it repeats from.
class OrderBar : public QWidget {
    Q_OBJECT

public:
    explicit OrderBar(TuneSession& session);

    void setPlayingEntry(std::optional<int> entry);

private:
    void follow();
    void fillAddMenu(QMenu& menu);
    void rename();

    TuneSession& session_;
    QTabBar* entries_;
    QToolButton* remove_;
    QToolButton* loop_;
    QSpinBox* bars_;
    std::optional<int> playing_;
};

} // namespace footlight::sound
