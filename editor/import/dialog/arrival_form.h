#pragma once

#include "editor/import/proposal.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace footlight {
class ColorEditor;
class Document;
} // namespace footlight

namespace footlight::importing {

/// The choices for one arrival. It shows only those that apply.
class ArrivalForm : public QWidget {
    Q_OBJECT

public:
    explicit ArrivalForm(const Document& document);

    /// The form changes the arrival in place, until it is given another. Null empties it.
    void setArrival(Arrival* arrival);
    void setKey(const ColorKey& key);

signals:
    void edited();

private:
    struct Pair {
        QWidget* row;
        QSpinBox* x;
        QSpinBox* y;
    };

    void addRow(const QString& label, QWidget* field);
    void showRow(QWidget* field, bool shown);
    Pair addPair(const QString& label, const char* name, const QStringList& axes, const QString& tip, int lowest);
    void addKeyRows();
    void addUses();
    void showValues();
    void showRows();
    /// From all but the name and the palette's use.
    void takeValues();
    void takeUse();

    const Document& document_;
    Arrival* arrival_ = nullptr;
    bool showing_ = false;
    std::string ownName_; ///< A palette's, while it takes that of a picture.
    QGridLayout* form_;   ///< Qt 6.4's QFormLayout loses rows that are hidden and shown again.
    std::map<QWidget*, QLabel*> titles_;
    QComboBox* kind_;
    QComboBox* use_;
    QLineEdit* name_;
    Pair cell_{};
    Pair margin_{};
    Pair spacing_{};
    QComboBox* anchor_;
    QCheckBox* terrain_ = new QCheckBox(tr("Make it a te&rrain"));
    QComboBox* keyKind_;
    QSpinBox* keyIndex_;
    ColorEditor* keyColor_;
    QLabel* keyHint_;
    QCheckBox* compress_;
};

/// Makes a palette replace that of a picture. False if there is no such picture, or it cannot be read.
bool aimPalette(Arrival& arrival, const Document& document, FileKind kind, const std::string& name);

} // namespace footlight::importing
