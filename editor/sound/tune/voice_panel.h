#pragma once

#include "editor/sound/tune/tune_session.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace footlight::sound {

class SliderRow;

/// A tune's voices, and the instrument, volume and pan of the one that is shown.
class VoicePanel : public QWidget {
    Q_OBJECT

public:
    explicit VoicePanel(TuneSession& session);

    /// Puts a widget beneath the choice of instrument.
    void addInstrumentRow(QWidget* widget);

signals:
    void instrumentChosen();

private:
    QLayout* makeHeading();
    void follow();
    void takeItem(const QListWidgetItem& item);

    TuneSession& session_;
    QListWidget* list_;
    QToolButton* add_;
    QToolButton* remove_;
    QComboBox* instrument_;
    SliderRow* volume_;
    SliderRow* pan_;
};

} // namespace footlight::sound
