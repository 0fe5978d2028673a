#pragma once

#include "editor/ui/window/workspace.h"

class QLabel;
class QTableView;

namespace footlight {

class EmptyState;
class TranslationsModel;

/// Every text of the game beside its translations.
class TranslationsPage : public Workspace {
    Q_OBJECT

public:
    explicit TranslationsPage(Studio& studio);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void chooseLanguage(QWidget* button);
    void addLanguage(const std::string& locale);
    void clearSelected();
    void chooseExport(QWidget* button);
    /// All languages as CSV, or the one of this locale as PO.
    void exportFile(const std::string& locale);
    void importFile();

    TranslationsModel* model_;
    QTableView* table_;
    QLabel* progress_;
    EmptyState* empty_;
};

} // namespace footlight
