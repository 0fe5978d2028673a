#pragma once

#include "engine/audio/sound.h"
#include "engine/project/project.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace footlight {
class Edit;
}

namespace footlight::sound {

class SoundAudition;

/// Lets the user hear some sounds, and choose one and its name. It deletes itself when it closes.
class SoundChooser : public QDialog {
    Q_OBJECT

public:
    struct Offer {
        QString text{};
        QString detail{};
        std::string name{};
        SharedSound sound{};
        std::function<void(Edit&, const std::string& name)> add{};
        bool isInGame = false; ///< Under `name`, which can then be chosen although it is taken.
    };

    /// With no `name`, each offer proposes its own until the user types one.
    SoundChooser(Project game, SoundAudition& audition, std::vector<Offer> offers, const std::string& name,
                 QWidget* parent);

    const Offer& offer() const;
    std::string name() const;

private:
    void proposeName();
    void check();

    Project game_;
    std::vector<Offer> offers_;
    QTreeWidget* list_;
    QLineEdit* name_;
    QLabel* fault_;
    QPushButton* add_;
};

} // namespace footlight::sound
