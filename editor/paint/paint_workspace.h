#pragma once

#include "editor/paint/layer_commands.h"
#include "editor/ui/window/workspace.h"

namespace footlight {
class EmptyState;
}

namespace footlight::paint {

class PaintCanvas;

/// Paints one sprite or background.
class PaintWorkspace : public Workspace {
    Q_OBJECT

public:
    PaintWorkspace(Studio& studio, const ItemRef& item, std::shared_ptr<Kit> kit);
    ~PaintWorkspace() override;

    const Session& session() const { return session_; }
    void reveal(const Place& place) override;
    void flush() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTimeline();
    void showFault();
    void showHint();

    std::shared_ptr<Kit> kit_;
    Session session_;
    LayerCommands layerCommands_;
    QWidget* body_;
    QWidget* timeline_ = nullptr;
    PaintCanvas* canvas_;
    EmptyState* fault_;
};

} // namespace footlight::paint
