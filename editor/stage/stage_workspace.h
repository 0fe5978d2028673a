#pragma once

#include "editor/stage/stage_tool.h"
#include "editor/ui/workspace.h"

class QActionGroup;

namespace footlight {

class SceneCommands;
class TilePalette;

/// A scene's tab: the canvas, its tools, and the commands that add things.
class StageWorkspace : public Workspace {
    Q_OBJECT

public:
    StageWorkspace(StageContext& context, const ItemRef& scene);
    ~StageWorkspace() override;

    StageCanvas& canvas() const { return *canvas_; }

    void reveal(const Place& place) override;
    void flush() override;

private:
    QToolBar* makeTools();
    QToolBar* makeCommandBar();
    QWidget* makeTilePanel();
    QWidget* makeNotice();
    QAction* addOption(const ActionSpec& spec, bool StageOptions::* option);
    void pickItem(const std::vector<FileKind>& kinds, std::function<void(const ItemRef&)> picked);
    void addPlayer();
    void addTileLayer();

    StageContext& context_;
    StageCanvas* canvas_;
    SceneCommands* commands_;
    TilePalette* palette_;
    QWidget* tilePanel_;
    QActionGroup* toolActions_;
    std::vector<std::unique_ptr<StageTool>> tools_;
};

} // namespace footlight
