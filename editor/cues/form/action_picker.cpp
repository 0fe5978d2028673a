#include "editor/cues/form/action_picker.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/form/catalogue.h"
#include "editor/cues/form/statement.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/picking/value_picker.h"
#include "editor/cues/script/script.h"
#include "editor/cues/sentences/code_switch.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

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

/// The block that a script would begin with this line, such as "if x > 3" or "each foes as foe".
Json blockBegunBy(const QString& line) {
    Json block = readScript("> " + line).steps[0];
    const std::string_view key = blockKeyOf(block);
    if (key.empty() || !parseExpression(block[key].textOr()))
        return {};
    return block;
}

class ActionPicker : public std::enable_shared_from_this<ActionPicker> {
    Q_DECLARE_TR_FUNCTIONS(ActionPicker)

public:
    ActionPicker(MachinePage& page, JsonPath path)
        : page_(page), machine_(page.machine()), path_(std::move(path)),
          vocabulary_(page.vocabulary().at(path_).aimedAt(subjectBefore(page, path_))),
          isInSteps_(std::ranges::count(path_, JsonStep("steps")) > 0 || !machine_.function().empty()) {}

    std::vector<SearchPopup::Choice> listAll() {
        std::vector<CatalogueEntry> entries = actionCatalogue(vocabulary_);
        const auto afterCounts = std::ranges::find(entries, "remove", &CatalogueEntry::name);
        // It has nothing to make until the variable has a name.
        CatalogueEntry& unnamed =
            *entries.insert(afterCounts, countingEntry({}, {}, tr("Counts something, such as a score.")));
        unnamed.title = tr("Add to a new variable…");
        unnamed.make = {};
        std::ranges::stable_partition(entries, [&](const CatalogueEntry& entry) { return fits(entry); });
        std::vector<SearchPopup::Choice> choices = list(std::move(entries));
        firstTyped_ = entries_.size();
        return choices;
    }

    std::vector<SearchPopup::Choice> listTyped(const QString& text) {
        entries_.resize(firstTyped_);
        if (Json block = blockBegunBy(text))
            return list({{.title = text,
                          .help = tr("Adds this block. Go on typing for its first action."),
                          .make = [block] { return block; },
                          .topic = Topic::Flow}});
        // A word of some action's title is a search for that, and no name for a variable.
        const bool isKnown = std::ranges::any_of(entries_, [&](const CatalogueEntry& entry) {
            return entry.title.split(u' ').contains(text, Qt::CaseInsensitive);
        });
        return list(isKnown ? std::vector<CatalogueEntry>() : entriesForTyped(vocabulary_, text));
    }

    void choose(std::size_t index, QWidget& control) {
        const CatalogueEntry& entry = entries_[index];
        if (entry.make) {
            // What was typed whole needs no fields, and its row takes the next statement.
            add(entry, index < firstTyped_ || entry.declares);
            return;
        }
        askForNewVariable(control, vocabulary_, [self = shared_from_this()](const LackingVariable& variable) {
            CatalogueEntry counting = countingEntry(variable.code(), {}, {});
            counting.declares = variable;
            self->add(counting, true);
        });
    }

private:
    void add(const CatalogueEntry& entry, bool opens) {
        const Json actions = entry.actions();
        const bool goesInside = !opens && !blockKeyOf(actions[0]).empty();
        // Half a statement is finished in a field.
        opens = opens ||
                (!goesInside && splitStatement(actions[0].textOr(), &vocabulary_).kind == StatementParts::Kind::Code);
        if (!fits(entry)) {
            page_.reopen({addToSteps(actions), opens});
            return;
        }
        page_.restructure(tr("Add action"),
                          [&](Edit& edit) {
                              insert(edit, path_, actions);
                              if (entry.declares)
                                  declare(edit, machine_, *entry.declares);
                          },
                          {goesInside ? path_ / (actions[0]["if"] ? "then" : "do") : lastOf(path_, actions), opens});
    }

    void insert(Edit& edit, const JsonPath& first, const Json& actions) const {
        for (std::size_t i = 0; i < actions.items.size(); ++i)
            edit.insert(machine_.file(), parentOf(first), *first.back().index + i, actions[i]);
    }

    static JsonPath lastOf(const JsonPath& first, const Json& actions) {
        return parentOf(first) / (*first.back().index + actions.items.size() - 1);
    }

    bool fits(const CatalogueEntry& entry) const { return isInSteps_ || !entry.takesTime; }

    std::vector<SearchPopup::Choice> list(std::vector<CatalogueEntry> entries) {
        std::vector<SearchPopup::Choice> choices;
        for (CatalogueEntry& entry : entries) {
            choices.push_back({QString::number(entries_.size()), entry.title, fits(entry) ? entry.help : whereItGoes(),
                               [topic = entry.topic] { return icon(iconOf(topic), &Theme::dimText); }, toQt(entry.name),
                               entry.keywords, titleOf(entry.topic)});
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

    /// Gives the last one's path. With no steps to go to, it stays where it was asked for, and shows its error there.
    JsonPath addToSteps(const Json& actions) {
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
            insert(edit, path, actions);
            return std::vector<JsonPath>{owner};
        });
        return lastOf(path, actions);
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

SearchPopup& pickAction(MachinePage& page, const JsonPath& path, QWidget& control) {
    const auto picker = std::make_shared<ActionPicker>(page, path);
    auto* popup = new SearchPopup(picker->listAll(), &page);
    popup->setPrompt(CodeSwitch::of(page.machine().studio()).isOn()
                         ? ActionPicker::tr("Search, or type a statement, such as: game.score += 10")
                         : ActionPicker::tr("Search in plain words, such as: sound, jump, score"));
    popup->offerTyped([picker](const QString& text) { return picker->listTyped(text); });
    QObject::connect(popup, &SearchPopup::chosen, &page,
                     [picker, &control](const QString& index) { picker->choose(index.toUInt(), control); });
    showGroupedList(*popup, control);
    return *popup;
}

} // namespace footlight
