#pragma once

#include "editor/stage/sequence/open_sequence.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;
class QToolBar;

namespace footlight {

class KeyForm;
class TrackRows;
class ValueEditor;

/// Lies under the stage while one of its sequences is open.
class SequencePanel : public QWidget {
    Q_OBJECT

public:
    SequencePanel(StageContext& context, const ItemRef& item, QWidget* workspace);

    OpenSequence& sequence() const { return *sequence_; }
    /// Lists the sequences, and makes one.
    QMenu* makeMenu(QWidget* workspace);

    /// Hands over what is half typed.
    void flush();

    QSize sizeHint() const override;

private:
    QToolBar* makeBar();
    void fillKeyMenu(QMenu& menu);
    void addSpeech();
    void addMessage();
    /// Holds the selected players, or else the camera, where they are now.
    void addPlaceKeys();
    void refresh();

    OpenSequence* sequence_;
    TrackRows* rows_;
    KeyForm* form_;
    QLineEdit* name_;
    ValueEditor* seconds_;
    QCheckBox* starts_;
    QAction* loops_ = nullptr;
    QAction* play_ = nullptr;
    QAction* record_ = nullptr;
};

} // namespace footlight
