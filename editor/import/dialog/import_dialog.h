#pragma once

#include "editor/import/proposal.h"
#include "editor/ui/background.h"
#include "editor/ui/studio/item_ref.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace footlight {
class Studio;
}

namespace footlight::importing {

class ArrivalForm;
class OutlookView;

/// Shows what files from outside will become. Accepting it brings them in as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// A palette is proposed for `current`, if that is a picture which has one.
    ImportDialog(Studio& studio, Delivery delivery, ItemRef current, QWidget* parent);

    void accept() override;

private:
    QWidget* makeList();
    QLayout* makeButtons();
    void proposeAnew(Joining joining);
    /// Null for a file that could not be read.
    Arrival* currentArrival();
    void showCurrent();
    void showOutlook();
    void showRow(int row);
    void showReadiness();
    /// Empty if its name can be used.
    QString faultInName(const Arrival& arrival) const;

    Studio& studio_;
    Delivery delivery_;
    ItemRef current_;
    std::vector<Arrival> arrivals_;
    BackgroundJob outlookJob_;
    QListWidget* list_;
    QCheckBox* join_;
    OutlookView* view_;
    ArrivalForm* form_;
    QLabel* summary_;
    QPlainTextEdit* notes_;
    QLabel* fault_;
    QPushButton* import_;
};

} // namespace footlight::importing
