#pragma once

#include "editor/ui/window/workspace.h"
#include "engine/project/json.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace footlight {

class FontSpecimen;
class ValueEditor;

/// Shows a font as the game draws it, and sets up one that is made of a sprite.
class FontPage : public Workspace {
    Q_OBJECT

public:
    FontPage(Studio& studio, const ItemRef& font);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeForm();
    void set(std::string_view key, const Json& value, const QString& label);
    void refresh();

    QLineEdit* sample_;
    QLabel* remark_;
    FontSpecimen* specimen_;
    QPlainTextEdit* characters_ = nullptr;
    QWidget* form_;
    std::vector<std::pair<std::string_view, ValueEditor*>> editors_;
};

} // namespace footlight
