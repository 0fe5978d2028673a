#pragma once

#include "editor/sound/tune/tune_session.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace footlight::sound {

class SliderRow;

/// A tune's tempo, swing, metre and scale, in a row.
class TuneSettings : public QWidget {
    Q_OBJECT

public:
    explicit TuneSettings(TuneSession& session);

private:
    void follow();
    void takeMetre();
    void takeScale();

    TuneSession& session_;
    SliderRow* tempo_;
    SliderRow* swing_;
    QComboBox* beats_;
    QComboBox* steps_;
    QComboBox* root_;
    QComboBox* scale_;
    QToolButton* lock_;
};

} // namespace footlight::sound
