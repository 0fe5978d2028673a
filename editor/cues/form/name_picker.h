#pragma once

#include "editor/cues/code/vocabulary.h"

#include <QWidget>

namespace footlight {

class NameEditor;
class Studio;

/// The game's names of a kind, with the words of the language that may stand for one.
QStringList namesToPick(const Vocabulary& vocabulary, NameKind kind);
QStringList namesToPick(const Vocabulary& vocabulary, const TriggerInfo& trigger);

/// A name that a machine can use, picked from a list or, for an input, by pressing its key.
class NamePicker : public QWidget {
    Q_OBJECT

public:
    NamePicker(Studio& studio, const Vocabulary& vocabulary, NameKind kind, bool optional, QWidget* parent = nullptr);

    /// In place of all that code can name.
    void setNames(std::function<QStringList()> names);
    /// Words in place of "None".
    void setNoneText(const QString& text);
    /// Empty for none.
    void showName(const std::string& name);

signals:
    void picked(const std::string& name);

private:
    NameEditor* names_;
    /// Words of the language that are listed in plain ones, each with those.
    std::vector<std::pair<QString, QString>> spoken_;
};

} // namespace footlight
