#pragma once

#include "editor/ui/window/workspace.h"

class QVBoxLayout;

namespace footlight {

/// A page about game.json: a scrolling column of sections. While that file is not valid JSON, it says so instead.
class GamePage : public Workspace {
    Q_OBJECT

public:
    explicit GamePage(Studio& studio);

protected:
    static constexpr const char* file = "game.json";

    /// A heading, a dim line that explains it, and the content.
    void addSection(const QString& heading, const QString& explanation, QWidget* content);
    /// After each change of the file. A page calls it once itself, when it is built.
    virtual void refresh() {}

private:
    QVBoxLayout* sections_;
};

} // namespace footlight
