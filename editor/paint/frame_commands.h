#pragma once

#include "editor/document/frame_uses.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/session.h"

#include <QCoreApplication>

namespace footlight::paint {

/// Adds, removes and moves the selected frames, and keeps all that names them right.
class FrameCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::paint::FrameCommands)

public:
    explicit FrameCommands(Session& session);

    void remove();
    /// The frame `from` goes to the place `to`, and takes along those that are selected with it.
    void move(int from, int to);

    std::vector<QAction*> forToolBar;
    std::vector<QAction*> forMenu; ///< Null parts them into groups.

private:
    /// Copies of `sources`, or empty frames, after the selection; and after its step too, if the chosen animation
    /// has one.
    void insert(const QString& label, const std::vector<int>& sources, bool links);
    void reverse();
    void pingPong();
    void dropSpareCells(FrameOrder& order, int keptUpTo) const;
    bool apply(const QString& label, const FrameOrder& order, bool links = false,
               const std::function<void(SpriteInfo&)>& then = {});
    void select(int first, int count);
    FrameUses findUses() const;

    Session& session_;
    Easel& easel_;
    bool hasAgreed_ = false; ///< To leave some code behind. From then on it is only listed.
};

} // namespace footlight::paint
