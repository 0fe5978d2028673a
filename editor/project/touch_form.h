#pragma once

#include "player/headless/touch_controls.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLayout;
class QPushButton;

namespace footlight {

class Edit;
class PhonePreview;
class Studio;
class ValueEditor;

/// The layout of the touch controls. It shows the usual one until the first change, which writes that into the game.
class TouchForm : public QWidget {
    Q_OBJECT

public:
    explicit TouchForm(Studio& studio);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Setting {
        std::string_view key;
        QLabel* label;
        ValueEditor* editor;
    };

    QLayout* makeButtons();
    QLayout* makeSettings();
    void refresh();
    void showPicture();
    void select(int index);
    std::vector<std::string> unreachedInputs() const;

    void change(const QString& label, const std::function<void(Edit&)>& work, const QString& mergeKey = {});
    void add(TouchControl::Kind kind);
    void set(std::string_view key, const Json& value);
    void removeSelected();

    Studio& studio_;
    std::array<PhonePreview*, 2> phones_;
    QComboBox* chooser_;
    QPushButton* remove_ = nullptr;
    QPushButton* reset_ = nullptr;
    QLabel* unreached_;
    std::vector<Setting> settings_;
    std::vector<TouchControl> controls_;
    int selected_ = 0;
};

} // namespace footlight
