#pragma once

#include "editor/document/frame_uses.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/session.h"

#include <QCoreApplication>

namespace footlight::paint {

/// Adds, removes and moves frames, and keeps all that names them right.
class FrameCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::paint::FrameCommands)

public:
    explicit FrameCommands(Session& session) : session_(session), easel_(session.easel) {}

    /// After the current frame; and after its step too, if the chosen animation has one.
    void insert(bool copy);
    void remove(const std::vector<int>& frames);
    void move(int from, int to);

private:
    void dropSpareCells(FrameOrder& order, int keptUpTo) const;
    void apply(const QString& label, const FrameOrder& order, int show,
               const std::function<void(SpriteInfo&)>& then = {});
    FrameUses findUses() const;

    Session& session_;
    Easel& easel_;
    bool hasAgreed_ = false; ///< To leave some code behind. From then on it is only listed.
};

} // namespace footlight::paint
