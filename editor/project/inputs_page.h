#pragma once

#include "editor/project/game_page.h"
#include "engine/project/json.h"

class QGridLayout;

namespace footlight {

/// The game's inputs, each with its keys and gamepad buttons.
class InputsPage : public GamePage {
    Q_OBJECT

public:
    explicit InputsPage(Studio& studio);

protected:
    void refresh() override;

private:
    void addRow(const Json& input);
    QWidget* makeKeys(const Json& input);
    void addInput();
    void removeInput(const std::string& name);
    void bind(const std::string& name, const Json& key);

    QWidget* table_;
    QGridLayout* grid_;
    Json shown_;
};

} // namespace footlight
