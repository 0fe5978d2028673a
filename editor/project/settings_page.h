#pragma once

#include "editor/project/game_page.h"
#include "engine/project/json_path.h"

namespace footlight {

class ValueEditor;
class SpeakersForm;
struct Schema;

/// The game's title, screen and first scene, the look of its dialogue, and its speakers.
class SettingsPage : public GamePage {
    Q_OBJECT

public:
    explicit SettingsPage(Studio& studio);

    void reveal(const Place& place) override;

protected:
    void refresh() override;

private:
    struct Setting {
        JsonPath path;
        ValueEditor* editor;
        Json usual; ///< Shown while the key is absent.
    };

    QWidget* makeForm(const Schema& schema, const JsonPath& object);
    void addRenamesRow(QWidget& form);

    std::vector<Setting> settings_;
    SpeakersForm* speakers_;
    QList<QWidget*> renamesRow_; ///< Shown while the game has any.
};

} // namespace footlight
