#pragma once

#include "editor/cues/code/vocabulary.h"

#include <QWidget>

namespace footlight {

class NameEditor;
class Studio;

/// A name that a machine can use, picked from a list or, for an input, by pressing its key.
class NamePicker : public QWidget {
    Q_OBJECT

public:
    NamePicker(Studio& studio, const Vocabulary& vocabulary, NameKind kind, bool optional, QWidget* parent = nullptr);

    /// Empty for none.
    void showName(const std::string& name);

signals:
    void picked(const std::string& name);

private:
    NameEditor* names_;
};

} // namespace footlight
