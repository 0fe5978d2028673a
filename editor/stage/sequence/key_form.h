#pragma once

#include "editor/stage/sequence/open_sequence.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace footlight {

class EaseCurve;
class NameEditor;
class ValueEditor;

/// The value of the selected key, how the selected keys are eased, and how a path is walked.
class KeyForm : public QWidget {
    Q_OBJECT

public:
    explicit KeyForm(OpenSequence& sequence, QWidget* parent = nullptr);

    /// Readies the value to be typed over.
    void askForValue();

private:
    void refresh();
    void showValue(const std::optional<KeyName>& key);
    void setEase(const Json& ease);
    void setOnPaths(std::string_view key, const Json& value);

    OpenSequence& sequence_;
    QVBoxLayout* column_;
    QLabel* title_;
    ValueEditor* value_ = nullptr;
    std::optional<KeyName> shownKey_;
    QWidget* walking_;
    NameEditor* walk_;
    QComboBox* faces_;
    QComboBox* ease_;
    EaseCurve* curve_;
};

} // namespace footlight
