#pragma once

#include "editor/stage/advice/advice.h"
#include "editor/stage/canvas/stage_context.h"
#include "editor/ui/background.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace footlight {

/// Says why the current scene will not do what it seems meant to, and mends that. With nothing to say, it is hidden.
class AdviceCard : public QWidget {
    Q_OBJECT

public:
    /// It looks at the scene only while `parent` is in view.
    AdviceCard(StageContext& context, QWidget* parent);

    /// Whether what it says, or its silence, is about the game as it is now.
    bool isCurrent() const { return isCurrent_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void forget();
    void look();
    void say(std::optional<Advice> advice);
    void answer(const QString& label, const std::function<Selection(Edit&, const SceneLayout&)>& make);

    StageContext& context_;
    QLabel* text_;
    QPushButton* remedy_;
    std::optional<Advice> advice_;
    bool isCurrent_ = false;
    QTimer rest_;
    BackgroundJob job_;
};

} // namespace footlight
