#pragma once

#include "editor/stage/canvas/stage_context.h"

#include <QLabel>
#include <QTimer>

namespace footlight {

/// Says what is wrong with the selected objects, such as a text that names nothing. It is hidden while nothing is.
class SelectionErrors : public QLabel {
    Q_OBJECT

public:
    SelectionErrors(StageContext& context, QWidget* parent);

private:
    void look();

    StageContext& context_;
    QTimer rest_;
};

} // namespace footlight
