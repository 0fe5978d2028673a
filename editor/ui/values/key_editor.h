#pragma once

#include "editor/ui/values/value_editor.h"
#include "engine/project/keys.h"

class QPushButton;

namespace footlight {

/// The game's key for a key event: by its position where the system tells that, else by its meaning.
/// None if games cannot name it.
Key keyOf(const QKeyEvent& event);
Key keyOf(Qt::MouseButton button);

/// A key's name. A click waits for the key to be pressed, and a list beside it has every key and button.
class KeyEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit KeyEditor(QWidget* parent = nullptr);

    /// What it says while it has no value.
    void setPrompt(const QString& prompt);

protected:
    void display(const Json& value) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showList();

    QString prompt_;
    QPushButton* button_;
};

} // namespace footlight
