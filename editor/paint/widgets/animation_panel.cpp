#include "editor/paint/widgets/animation_panel.h"

#include "editor/document/items.h"
#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/widgets/cell_list.h"
#include "editor/paint/widgets/controls.h"
#include "editor/paint/widgets/frame_strip.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/window/workspace.h"
#include "engine/project/views.h"

#include <QInputDialog>

namespace footlight::paint {

AnimationPanel::AnimationPanel(Session& session, const FrameStrip& frames)
    : session_(session), easel_(session.easel), names_(new QComboBox),
      ticks_(makeTicksBox(tr("Ticks that each selected step lasts, or every step if none is selected"))),
      steps_(new CellList(
          frameCellSize, false,
          [this](QPainter& painter, const QRect& rect, int step) {
              const Animation& animation = *easel_.animation();
              paintFrameCell(painter, rect, easel_, animation.frames[step],
                             QString("%1 ×%2").arg(animation.frames[step]).arg(animation.ticks[step]));
          },
          [this](int step) {
              return tr("Frame %1 for %n ticks", nullptr, easel_.animation()->ticks[step])
                  .arg(easel_.animation()->frames[step]);
          })),
      advice_(new QLabel(tr("Select some frames, and press + to make an animation of them."))) {
    names_->setObjectName("animations");
    names_->setAccessibleName(tr("Animation"));
    names_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    names_->setMinimumContentsLength(5);
    ticks_->setObjectName("ticks");
    ticks_->setPrefix(tr("Ticks: "));
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Steps of the animation"));
    steps_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    advice_->setWordWrap(true);
    advice_->setAlignment(Qt::AlignCenter);
    setLook(advice_, Look::Dim);
    (new QVBoxLayout(steps_->viewport()))->addWidget(advice_);

    QToolBar* bar = makeToolBar(this);
    fillToolBar(bar);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(steps_);
    column->addStretch();

    session.studio.actions().addTo(steps_, specOf(Common::Delete), [this] { removeSteps(); });
    connect(&easel_, &Easel::changed, this, &AnimationPanel::refresh);
    connect(names_, &QComboBox::activated, this, [this] {
        easel_.setAnimation(names_->currentData().toString().toStdString());
        steps_->setCurrentIndex({});
        if (const Animation* animation = easel_.animation(); animation && !animation->frames.empty())
            easel_.setFrame(animation->frames.front());
        refresh();
        session_.workspace->setFocus();
    });
    connect(ticks_, &QSpinBox::valueChanged, this, &AnimationPanel::setTicks);
    connect(steps_, &CellList::picked, this, [this](int step) {
        std::vector<int> shown;
        for (const int each : steps_->selectedCells())
            shown.push_back(easel_.animation()->frames[each]);
        easel_.selectFrames(std::move(shown), easel_.animation()->frames[step]);
        easel_.setStep(static_cast<std::size_t>(step));
        refresh();
    });
    connect(steps_, &CellList::moved, this, &AnimationPanel::moveStep);
    connect(&frames, &FrameStrip::frameDropped, this, [this](int frame, QPoint onScreen) {
        const QPoint position = steps_->viewport()->mapFromGlobal(onScreen);
        if (steps_->viewport()->rect().contains(position) && easel_.animation())
            addSteps(steps_->gapAt(position), {frame});
    });
    refresh();
}

void AnimationPanel::fillToolBar(QToolBar* bar) {
    const auto chosen = [this] { return easel_.animation() != nullptr; };
    const auto command = [&](const char* id, const QString& text, const char* icon, std::function<void()> run,
                             bool checkable = false) {
        return session_.addCommand({QString("paint.") + id, text, icon, "", Menu::None, 0, checkable}, std::move(run),
                                   chosen);
    };
    loops_ = command(
        "loop", tr("Loop Animation"), "loop",
        [this] { change(tr("Change looping"), [](Animation& animation) { animation.loop = !animation.loop; }); }, true);
    ownBox_ = command(
        "animation_box", tr("Give the Animation Its Own Box"), "box",
        [this] {
            change(tr("Change box"), [this](Animation& animation) {
                animation.box = animation.box ? std::nullopt : std::optional(easel_.info().box);
                animation.stepBoxes.clear();
            });
        },
        true);

    auto* menu = new QMenu(tr("Animation Commands"), this);
    menu->addAction(command("add_steps", tr("Add the Selected Frames as Steps"), "add",
                            [this] { addSteps(easel_.animation()->frames.size(), easel_.selectedFrames()); }));
    menu->addAction(command("remove_steps", tr("Remove the Selected Steps"), "remove", [this] { removeSteps(); }));
    menu->addAction(command("reverse_steps", tr("Play Backward"), "", [this] { reverseSteps(); }));
    menu->addAction(command("ping_pong_steps", tr("Play To and Fro"), "", [this] { addStepsBack(); }));
    menu->addAction(ownBox_);
    menu->addSeparator();
    menu->addAction(command("rename_animation", tr("Rename Animation…"), "rename", [this] { rename(); }));
    menu->addAction(command("delete_animation", tr("Delete Animation"), "delete", [this] { remove(); }));

    bar->addWidget(names_);
    bar->addAction(session_.addCommand(
        {"paint.new_animation", tr("New Animation…"), "add", "Shift+A", Menu::Frame, AnimationGroup},
        [this] { create(); }));
    bar->addWidget(ticks_);
    bar->addAction(loops_);
    bar->addAction(session_.play);
    addMenuButton(bar, menu);
}

void AnimationPanel::refresh() {
    const Animation* animation = easel_.animation();
    names_->clear();
    names_->addItem(tr("No animation"));
    for (const Animation& each : easel_.info().animations)
        names_->addItem(toQt(each.name), toQt(each.name));
    names_->setCurrentIndex(animation ? names_->findData(toQt(animation->name)) : 0);

    const int step = selectedStep();
    steps_->showCells(animation ? std::ssize(animation->frames) : 0, step);
    advice_->setVisible(!animation);
    ticks_->setEnabled(animation);
    if (animation && !animation->ticks.empty())
        showValue(ticks_, animation->ticks[std::max(step, 0)]);
    loops_->setChecked(animation && animation->loop);
    ownBox_->setChecked(animation && animation->box);
}

/// -1 once the user has gone to another frame.
int AnimationPanel::selectedStep() const {
    const Animation* animation = easel_.animation();
    const int step = steps_->selectionModel()->hasSelection() ? steps_->current() : -1;
    return animation && step >= 0 && step < std::ssize(animation->frames) && animation->frames[step] == easel_.frame()
               ? step
               : -1;
}

void AnimationPanel::change(const QString& label, const std::function<void(Animation&)>& apply,
                            const QString& mergeKey) {
    if (const Animation* animation = easel_.animation()) {
        const std::size_t index = animation - easel_.info().animations.data();
        easel_.changeSettings(label, [&](SpriteInfo& info) { apply(info.animations[index]); }, mergeKey);
    }
    refresh();
}

std::optional<std::string> AnimationPanel::askName(const QString& title, const std::string& suggestion) {
    const std::string name =
        QInputDialog::getText(this, title, tr("Name:"), QLineEdit::Normal, toQt(suggestion)).trimmed().toStdString();
    const bool taken = findAnimation(easel_.info(), name);
    if (taken && name != suggestion)
        session_.studio.showError(tr("This sprite already has an animation called '%1'.").arg(toQt(name)));
    return name.empty() || taken ? std::nullopt : std::optional(name);
}

void AnimationPanel::create() {
    const auto taken = [this](const std::string& each) { return findAnimation(easel_.info(), each) != nullptr; };
    // The stock behaviours play animations of these names.
    constexpr std::array usual{"walk", "talk", "idle"};
    const auto* const unused = std::ranges::find_if_not(usual, taken);
    const auto name = askName(tr("New Animation"), unused != usual.end() ? *unused : freeName("animation", taken));
    if (!name)
        return;
    // A sprite's first animation usually has all of its frames.
    std::vector<int> frames = easel_.selectedFrames();
    if (frames.empty() || (frames.size() == 1 && easel_.info().animations.empty()))
        frames = sameFrames(easel_.sheet());
    Animation animation{*name};
    for (const int frame : frames)
        insertStep(animation, animation.frames.size(), frame);
    if (easel_.changeSettings(tr("New animation"), [&](SpriteInfo& info) { info.animations.push_back(animation); }))
        easel_.setAnimation(*name);
}

void AnimationPanel::rename() {
    const std::string old = easel_.animation()->name;
    const auto name = askName(tr("Rename Animation"), old);
    if (!name)
        return;
    renameAt(session_.studio, easel_.settingsPath(), SpriteView::animationPath(old), toQt(*name));
    if (!easel_.animation())
        easel_.setAnimation(*name);
}

void AnimationPanel::remove() {
    const std::string name = easel_.animation()->name;
    const auto uses = usesOf(session_.studio.document(), easel_.settingsPath(), SpriteView::animationPath(name));
    if (confirmRemoval(session_.studio, this, toQt(name), uses))
        easel_.changeSettings(tr("Delete animation"), [&](SpriteInfo& info) {
            std::erase_if(info.animations, [&](const Animation& animation) { return animation.name == name; });
        });
}

void AnimationPanel::addSteps(std::size_t at, const std::vector<int>& frames) {
    change(tr("Add steps"), [&](Animation& animation) {
        for (const int frame : frames)
            insertStep(animation, at++, frame);
    });
}

void AnimationPanel::removeSteps() {
    change(tr("Remove steps"), [steps = steps_->selectedCells()](Animation& animation) {
        for (const int step : steps | std::views::reverse)
            if (animation.frames.size() > 1)
                removeStep(animation, step);
    });
}

void AnimationPanel::moveStep(int from, int to) {
    change(tr("Move step"), [=](Animation& animation) { paint::moveStep(animation, from, to); });
    steps_->showCells(steps_->model()->rowCount(), to);
}

void AnimationPanel::reverseSteps() {
    change(tr("Reverse steps"), [](Animation& animation) {
        std::ranges::reverse(animation.frames);
        std::ranges::reverse(animation.ticks);
        std::ranges::reverse(animation.stepBoxes);
    });
}

void AnimationPanel::addStepsBack() {
    change(tr("Add steps"), [](Animation& animation) {
        for (auto step = std::ssize(animation.frames) - 2; step >= (animation.loop ? 1 : 0); --step) {
            insertStep(animation, animation.frames.size(), animation.frames[step]);
            animation.ticks.back() = animation.ticks[step];
            if (!animation.stepBoxes.empty())
                animation.stepBoxes.back() = animation.stepBoxes[step];
        }
    });
}

void AnimationPanel::setTicks(int ticks) {
    change(
        tr("Change timing"),
        [ticks, steps = steps_->selectedCells()](Animation& animation) {
            if (steps.empty())
                std::ranges::fill(animation.ticks, ticks);
            for (const int step : steps)
                animation.ticks[step] = ticks;
        },
        "paint.ticks");
}

} // namespace footlight::paint
