#pragma once

#include "editor/sound/open_sound.h"
#include "editor/ui/window/workspace.h"

namespace footlight::sound {

/// Shows a sound in the editor that suits it.
class SoundWorkspace : public Workspace {
    Q_OBJECT

public:
    SoundWorkspace(Studio& studio, const ItemRef& item, SoundAudition& audition);
    ~SoundWorkspace() override;

    /// The tabs are as wide as the widest needs, so this one would squeeze the panels beside the others.
    QSize minimumSizeHint() const override { return {200, 200}; }

private:
    void showPage();
    QWidget* makeFaultPage(const Diagnostic& fault);

    OpenSound sound_;
    QWidget* page_ = nullptr;
};

} // namespace footlight::sound
