#include "editor/cues/form/action_picker.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/form/catalogue.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/widgets/search_popup.h"

namespace footlight {
namespace {

constexpr int listWidth = 620;

/// A director's script mostly goes on with the player that it last named.
std::string subjectBefore(const MachinePage& page, const JsonPath& path) {
    const Json& list = page.at(parentOf(path));
    const Vocabulary vocabulary = page.vocabulary().at(path);
    for (std::size_t i = *path.back().index; i-- > 0 && !page.vocabulary().ownerIsPlayer();)
        if (std::string subject = subjectOf(vocabulary, splitStatement(list[i].textOr(), &vocabulary));
            !subject.empty())
            return subject;
    return {};
}

class ActionPicker {
    Q_DECLARE_TR_FUNCTIONS(ActionPicker)

public:
    ActionPicker(MachinePage& page, JsonPath path)
        : page_(page), machine_(page.machine()), path_(std::move(path)),
          vocabulary_(page.vocabulary().at(path_).aimedAt(subjectBefore(page, path_))),
          isInSteps_(std::ranges::count(path_, JsonStep("steps")) > 0 || !machine_.function().empty()) {}

    std::vector<SearchPopup::Choice> listAll() {
        std::vector<CatalogueEntry> entries = actionCatalogue(vocabulary_);
        std::ranges::stable_partition(entries, [&](const CatalogueEntry& entry) { return fits(entry); });
        std::vector<SearchPopup::Choice> choices = list(std::move(entries));
        firstTyped_ = entries_.size();
        return choices;
    }

    std::vector<SearchPopup::Choice> listTyped(const QString& text) {
        entries_.resize(firstTyped_);
        return list(entriesForTyped(vocabulary_, text));
    }

    void add(std::size_t index) {
        const CatalogueEntry& entry = entries_[index];
        const Json action = entry.make();
        // What was typed whole needs no fields, and its row takes the next statement. Half of one is finished in a
        // field.
        const bool opens = index < firstTyped_ || entry.declares ||
                           splitStatement(action.textOr(), &vocabulary_).kind == StatementParts::Kind::Code;
        if (!fits(entry)) {
            page_.reopen({addToSteps(action), opens});
            return;
        }
        page_.restructure(tr("Add action"),
                          [&](Edit& edit) {
                              edit.insert(machine_.file(), parentOf(path_), *path_.back().index, action);
                              if (entry.declares)
                                  declare(edit, machine_, *entry.declares);
                          },
                          {path_, opens});
    }

private:
    bool fits(const CatalogueEntry& entry) const { return isInSteps_ || !entry.takesTime; }

    std::vector<SearchPopup::Choice> list(std::vector<CatalogueEntry> entries) {
        std::vector<SearchPopup::Choice> choices;
        for (CatalogueEntry& entry : entries) {
            choices.push_back(
                {QString::number(entries_.size()), entry.title, fits(entry) ? entry.help : whereItGoes()});
            entries_.push_back(std::move(entry));
        }
        return choices;
    }

    QString whereItGoes() const {
        const StateChart& chart = machine_.chart();
        if (const ChartStateId state = stateForSteps(chart, machine_.current()))
            return tr("Takes time, so it goes into the steps of '%1'.")
                .arg(state == rootState ? machine_.title() : toQt(chart[state].name));
        return canHaveInterlude(chart, machine_.current())
                   ? tr("Takes time, so it goes into the steps of a new state.")
                   : tr("Takes time, so it works only in the steps of a state.");
    }

    /// Gives the action's path. With no steps to go to, it stays where it was asked for, and shows its error there.
    JsonPath addToSteps(const Json& action) {
        page_.flush();
        const StateChart& chart = machine_.chart();
        const ChartItem item = machine_.current();
        JsonPath path = path_;
        machine_.editAndSelect(tr("Add action"), [&](Edit& edit) {
            JsonPath owner = chart.pathOf(item);
            if (const ChartStateId state = stateForSteps(chart, item)) {
                owner = chart.pathOf(state);
                path = owner / "steps" / (*chart[state].json)["steps"].items.size();
            } else if (canHaveInterlude(chart, item)) {
                owner = addInterlude(edit, chart, item, tr("busy").toStdString(), tr("idle").toStdString());
                path = owner / "steps" / 0;
            }
            edit.insert(machine_.file(), parentOf(path), *path.back().index, action);
            return std::vector<JsonPath>{owner};
        });
        return path;
    }

    MachinePage& page_;
    OpenMachine& machine_;
    JsonPath path_;
    Vocabulary vocabulary_;
    bool isInSteps_;
    std::vector<CatalogueEntry> entries_;
    std::size_t firstTyped_ = 0;
};

} // namespace

SearchPopup& pickAction(MachinePage& page, const JsonPath& path, const QWidget& control) {
    const auto picker = std::make_shared<ActionPicker>(page, path);
    auto* popup = new SearchPopup(picker->listAll(), &page);
    popup->setPrompt(ActionPicker::tr("Search, or type a statement, such as: game.score += 10"));
    popup->offerTyped([picker](const QString& text) { return picker->listTyped(text); });
    QObject::connect(popup, &SearchPopup::chosen, &page,
                     [picker](const QString& index) { picker->add(index.toUInt()); });
    popup->showAt(control.mapToGlobal(QPoint(control.width() - listWidth, control.height())), listWidth);
    return *popup;
}

} // namespace footlight
