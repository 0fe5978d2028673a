#pragma once

#include "editor/stage/tools/stage_tool.h"
#include "editor/ui/window/workspace.h"

class QActionGroup;

namespace footlight {

class SceneCommands;
class SequencePanel;
class TilePanel;

/// The tab of a scene, or of a role's parts: the canvas, its tools, and the commands that add things.
class StageWorkspace : public Workspace {
    Q_OBJECT

public:
    StageWorkspace(StageContext& context, const ItemRef& scene);
    ~StageWorkspace() override;

    StageCanvas& canvas() const { return *canvas_; }

    void reveal(const Place& place) override;
    void flush() override;

private:
    bool isRole() const { return item().kind == FileKind::Role; }
    QToolBar* makeTools();
    QToolBar* makeCommandBar();
    QWidget* makeNotice();
    QAction* addOption(const ActionSpec& spec, bool StageOptions::* option);
    QAction* selectTool() const;
    void addPlayer();
    void addTileLayer(QPoint listCorner);
    void addLayerOf(const ItemRef& tileSet);

    StageContext& context_;
    StageCanvas* canvas_;
    SceneCommands* commands_;
    TilePanel* tilePanel_;
    SequencePanel* sequences_;
    QActionGroup* toolActions_;
    std::vector<std::unique_ptr<StageTool>> tools_;
};

} // namespace footlight
