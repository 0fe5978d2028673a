#pragma once

#include "engine/base/diagnostic.h"

#include <QDialog>
#include <filesystem>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace footlight {

/// Asks for a game's name and where to put its folder, for New Game and Save As.
class GameFolderDialog : public QDialog {
    Q_OBJECT

public:
    /// Fills the folder. If it fails, the dialog says why and stays open.
    using Writer = std::function<Result<>(const std::filesystem::path& folder)>;

    GameFolderDialog(const QString& title, const QString& verb, Writer write, QWidget* parent);

    /// The name gets a number if such a folder is there already.
    void propose(const QString& location, const QString& name);
    void addRow(const QString& label, QWidget* field);
    std::filesystem::path folder() const;

    void accept() override;

private:
    void describeFolder();

    Writer write_;
    QLineEdit* name_;
    QLineEdit* location_;
    QLabel* note_;
    QFormLayout* form_;
};

} // namespace footlight
