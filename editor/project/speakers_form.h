#pragma once

#include "engine/project/json_path.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLineEdit;

namespace footlight {

class Studio;

/// A card for each of the game's speakers.
class SpeakersForm : public QWidget {
    Q_OBJECT

public:
    explicit SpeakersForm(Studio& studio);

    /// After each change of the game's file.
    void refresh();
    void bringIntoView();

private:
    QWidget* makeCard(const Json& speaker);
    QLineEdit* makeNameField(const JsonPath& path, const QString& label);
    QWidget* makeRemoveButton(const JsonPath& path);
    void addMood(QGridLayout& grid, const std::string& speaker, const std::string& mood);
    void pickFrame(QWidget* button, const std::string& speaker, const std::string& mood);
    /// Makes the new name ready to be typed over.
    void add(const std::string& speaker, const std::string& mood);

    Studio& studio_;
    QBoxLayout* cards_;
    QStringList names_; ///< Of the speakers and moods that there are controls for.
    std::vector<std::function<void()>> watchers_;
};

} // namespace footlight
