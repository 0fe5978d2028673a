#include "editor/preview/rehearsal/goal_button.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/cues/code.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

constexpr int widestText = 260;

/// A choice's id is this and the condition, or else the number of what to do.
constexpr QChar conditionSign = '=';

QString stemOf(const std::string& file) {
    return toQt(toPath(toQt(file)).stem());
}

} // namespace

GoalButton::GoalButton(Studio& studio, QWidget* parent)
    : QToolButton(parent), studio_(studio), place_(studio.document()) {
    setAccessibleName(tr("Goal"));
    setIcon(footlight::icon("flag"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QToolButton::clicked, this, &GoalButton::offerGoals);
    connect(&studio.document(), &Document::changed, this, [this](const Change& change) {
        if (!place_.places().empty()) {
            place_.follow(change);
            showGoal();
        }
    });
    showGoal();
}

Goal GoalButton::goalIn(const Game& game) const {
    if (!condition_.empty())
        return ConditionsGoal{{condition_}};
    if (place_.places().empty())
        return {};
    const auto& [file, path] = place_.places().front();
    if (!path.empty())
        return StateGoal{file, valueAt(game.project.source(file)->root(), path).span};
    const SceneId scene = game.findScene(stemOf(file).toStdString());
    return spot_ ? Goal(SpotGoal{scene, *spot_}) : SceneGoal{scene};
}

void GoalButton::choosePlace(JsonPlace place, std::optional<Point> spot) {
    place_.set({std::move(place)});
    spot_ = spot;
    condition_.clear();
    showGoal();
}

void GoalButton::chooseCondition(std::string condition) {
    place_.set({});
    condition_ = std::move(condition);
    showGoal();
}

void GoalButton::showGoal() {
    QString goal = condition_.empty() ? tr("Choose a Goal…") : tr("Goal: %1").arg(toQt(condition_));
    if (!place_.places().empty()) {
        const auto& [file, path] = place_.places().front();
        if (!path.empty())
            goal = tr("Goal: the state %1").arg(toQt(valueAt(studio_.document().json(file), path)["name"].text));
        else if (spot_)
            goal = tr("Goal: %1, %2 in %3").arg(spot_->x).arg(spot_->y).arg(stemOf(file));
        else
            goal = tr("Goal: the scene %1").arg(stemOf(file));
    }
    setToolTip(plainToolTip(goal));
    setText(fontMetrics().elidedText(goal, Qt::ElideRight, widestText).replace('&', "&&"));
}

void GoalButton::offerGoals() {
    std::vector<SearchPopup::Choice> choices;
    std::vector<std::function<void()>> answers;
    const auto offer = [&](const QString& text, const QString& detail, const char* picture,
                           std::function<void()> answer) {
        choices.push_back(
            {QString::number(answers.size()), text, detail, [picture] { return footlight::icon(picture); }});
        answers.push_back(std::move(answer));
    };
    const Project& project = studio_.document().project();
    offer(tr("No goal"), tr("only look for trouble"), "search", [this] { chooseCondition({}); });
    offer(tr("A spot on the stage…"), {}, "target", [this] {
        studio_.navigation().pickPoint(this, [this](Point spot) {
            if (const Item* scene = studio_.document().project().find(FileKind::Scene, studio_.selection().scene()))
                choosePlace({scene->path}, spot);
        });
    });
    for (const Item& scene : project.items(FileKind::Scene))
        offer(toQt(scene.name), tr("scene"), "scene", [this, file = scene.path] { choosePlace({file}); });
    for (const Item& take : project.items(FileKind::Take)) {
        if (const Json& expected = take.json()["expect"]; !expected.items.empty()) {
            const std::string& last = expected.items.back()["that"].text;
            offer(toQt(last), tr("the end of %1").arg(toQt(take.name)), "take",
                  [this, last] { chooseCondition(last); });
        }
    }
    // Players that differ in their variables each have a chart of the same machine.
    std::set<const Json*> offered;
    const SharedGame game = studio_.document().game();
    for (const Chart& chart : game->code->charts) {
        for (const State& state : chart.states) {
            if (state.parent < 0 || state.isHistory() || !offered.insert(state.json).second)
                continue;
            offer(toQt(game->nameOf(state.name)), tr("state in %1").arg(stemOf(chart.file->path())), "state",
                  [this, game, file = chart.file, at = state.json->span.begin] {
                      choosePlace({file->path(), pathAt(file->root(), at)});
                  });
        }
    }

    auto* popup = new SearchPopup(std::move(choices), this);
    popup->setPrompt(tr("Search, or type a condition such as game.score > 9"));
    popup->offerTyped([](const QString& typed) {
        std::vector<SearchPopup::Choice> conditions;
        if (parseExpression(typed.toStdString()))
            conditions.push_back(
                {conditionSign + typed, typed, tr("condition"), [] { return footlight::icon("code"); }});
        return conditions;
    });
    connect(popup, &SearchPopup::chosen, this, [this, answers = std::move(answers)](const QString& id) {
        id.startsWith(conditionSign) ? chooseCondition(id.mid(1).trimmed().toStdString()) : answers[id.toUInt()]();
    });
    popup->showAt(mapToGlobal(rect().bottomLeft()), 560);
}

} // namespace footlight
