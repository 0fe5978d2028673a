#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QToolBar;

namespace footlight {

class EmptyState;
class Preview;
class TimelineView;

/// The timeline, under a bar of the commands that concern the run.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Preview& preview, QWidget* parent = nullptr);

    TimelineView& view() const { return *view_; }
    /// Call it once the preview's actions exist.
    void fillToolBar();

private:
    void refresh();

    Preview& preview_;
    QToolBar* bar_;
    TimelineView* view_;
    EmptyState* empty_;
    QComboBox* speed_;
    QLabel* position_;
};

inline constexpr std::array previewSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

} // namespace footlight
