#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/ui/window/workspace.h"

class QLabel;

namespace footlight {

class PlayerForm;

/// The properties that a role gives its players, below its picture.
class RoleWorkspace : public Workspace {
    Q_OBJECT

public:
    RoleWorkspace(StageContext& context, const ItemRef& role);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    QLabel* picture_;
    PlayerForm* form_;
};

} // namespace footlight
