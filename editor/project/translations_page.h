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

    TranslationsModel* model_;
    QTableView* table_;
    QLabel* progress_;
    EmptyState* empty_;
};

} // namespace footlight
