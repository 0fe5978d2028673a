#pragma once

#include "editor/export/export.h"
#include "editor/ui/look/theme.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace footlight {

class Studio;
class Workbench;

/// Exports the game as it is in the editor, saved or not.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Studio& studio, QWidget* parent = nullptr,
                          std::filesystem::path installation = installationFolder());

private:
    QLayout* makeTargets();
    QLayout* makeForm();
    QLayout* makeButtons();

    const ExportTargetInfo& target() const;
    std::string gameName() const;
    ExportRequest request() const;
    /// Where the choices for this game are remembered.
    QString settingsGroup() const;

    void chooseTarget();
    void showRows();
    void chooseZip(bool zip);
    void browse();
    void showReadiness();
    void showStatus(const QString& text, Look look);
    void showProblems(Diagnostics problems);
    bool mayReplace(const std::filesystem::path& output);
    void runPlayerBuild();
    void runExport();

    Studio& studio_;
    std::filesystem::path installation_;
    QButtonGroup* targets_ = nullptr;
    QLabel* help_ = nullptr;
    QFormLayout* form_ = nullptr;
    QLineEdit* output_ = nullptr;
    QCheckBox* zip_ = nullptr;
    QComboBox* take_ = nullptr;
    QSpinBox* seconds_ = nullptr;
    QSpinBox* scale_ = nullptr;
    QLabel* status_ = nullptr;
    QListWidget* problemList_ = nullptr;
    Diagnostics problems_;
    QPushButton* build_ = nullptr;
    QPushButton* open_ = nullptr;
    QPushButton* reveal_ = nullptr;
    QPushButton* export_ = nullptr;
};

/// Adds the Export command to the File menu and the tool bar.
void installExport(Workbench& workbench);

} // namespace footlight
