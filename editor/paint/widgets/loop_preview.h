#pragma once

#include "editor/paint/session.h"

#include <QAbstractButton>

namespace footlight::paint {

/// The chosen animation going round, or all frames if there is none. A click starts and stops it.
class LoopPreview : public QAbstractButton {
    Q_OBJECT

public:
    explicit LoopPreview(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Session& session_;
};

} // namespace footlight::paint
