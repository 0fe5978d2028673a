#include "editor/cues/picking/value_picker.h"

#include "editor/cues/code/new_variables.h"
#include "editor/cues/open_machine.h"
#include "editor/cues/sentences/name_pictures.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

#include <QCoreApplication>

namespace footlight {
namespace {

using Choices = std::vector<SearchPopup::Choice>;
using Effect = ValueEntry::Effect;

class ValuePicker : public std::enable_shared_from_this<ValuePicker> {
    Q_DECLARE_TR_FUNCTIONS(ValuePicker)

public:
    ValuePicker(QWidget& control, Vocabulary vocabulary, ValueSlot slot, std::string current,
                std::function<void(const ValueEntry&)> take)
        : control_(control), vocabulary_(std::move(vocabulary)), slot_(std::move(slot)), current_(std::move(current)),
          take_(std::move(take)), pictures_(vocabulary_.machine()) {}

    SearchPopup& open(const std::string& player) {
        entries_.clear();
        auto* popup = new SearchPopup(list(valueCatalogue(vocabulary_, slot_, current_, player)), &control_);
        const auto self = shared_from_this();
        popup->setPrompt(tr("Search in plain words"));
        popup->offerTyped([self, fixed = entries_.size()](const QString& text) {
            self->entries_.resize(fixed);
            return self->list(valuesForTyped(self->vocabulary_, self->slot_, text));
        });
        QObject::connect(&vocabulary_.machine().studio().thumbnails(), &Thumbnails::changed, popup,
                         &SearchPopup::refresh);
        QObject::connect(popup, &SearchPopup::chosen, &control_,
                         [self](const QString& index) { self->choose(ValueEntry(self->entries_[index.toUInt()])); });
        showGroupedList(*popup, control_);
        return *popup;
    }

private:
    Choices list(std::vector<ValueEntry> entries) {
        Choices choices;
        for (ValueEntry& entry : entries) {
            const auto picture = [this, title = entry.title, topic = entry.topic] {
                const QIcon own = pictures_.of(title);
                return own.isNull() ? icon(iconOf(topic), &Theme::dimText) : own;
            };
            choices.push_back({QString::number(entries_.size()), entry.title.capitalised().text(), entry.help, picture,
                               toQt(entry.name), entry.keywords, titleOf(entry.topic)});
            entries_.push_back(std::move(entry));
        }
        return choices;
    }

    void choose(const ValueEntry& entry) {
        if (entry.effect == Effect::ListsPlayer) {
            open(entry.code);
        } else if (entry.effect == Effect::AsksForName) {
            askForNewVariable(control_, vocabulary_, [self = shared_from_this()](const LackingVariable& variable) {
                self->choose({.code = variable.code(), .declares = variable});
            });
        } else {
            if (entry.declares) {
                Edit edit(vocabulary_.machine().document(), tr("Add variable"));
                declare(edit, vocabulary_.machine(), *entry.declares);
                if (!edit.commit())
                    return;
            }
            take_(entry);
        }
    }

    QWidget& control_;
    Vocabulary vocabulary_;
    ValueSlot slot_;
    std::string current_;
    std::function<void(const ValueEntry&)> take_;
    NamePictures pictures_;
    std::vector<ValueEntry> entries_;
};

} // namespace

void showGroupedList(SearchPopup& popup, const QWidget& control) {
    constexpr int width = 760;
    popup.showGroups(topicTitles());
    popup.showAt(control.mapToGlobal(QPoint(control.width() - width, control.height())), width);
}

SearchPopup& pickValue(QWidget& control, const Vocabulary& vocabulary, const ValueSlot& slot,
                       const std::string& current, const std::function<void(const ValueEntry&)>& take) {
    return std::make_shared<ValuePicker>(control, vocabulary, slot, current, take)->open({});
}

void askForNewVariable(QWidget& control, const Vocabulary& vocabulary,
                       const std::function<void(const LackingVariable&)>& take) {
    constexpr int width = 520;
    // An id is the variable as code spells it.
    const auto choicesFor = [vocabulary](const QString& name) {
        Choices choices;
        for (const NewVariable& one : newVariablesNamed(vocabulary, name.simplified().replace(u' ', u'_')))
            choices.push_back({toQt(one.variable.code()), one.title, one.help});
        return choices;
    };
    Choices usual = choicesFor(ValuePicker::tr("score"));
    if (usual.empty())
        usual = choicesFor(ValuePicker::tr("counter"));
    auto* popup = new SearchPopup(std::move(usual), &control);
    popup->setPrompt(ValuePicker::tr("Type a name for it"));
    popup->offerTyped(choicesFor);
    QObject::connect(popup, &SearchPopup::chosen, &control, [vocabulary, take](const QString& code) {
        for (const NewVariable& one : newVariablesNamed(vocabulary, code)) {
            if (toQt(one.variable.code()) == code) {
                take(one.variable);
                return;
            }
        }
    });
    popup->showAt(control.mapToGlobal(QPoint(control.width() - width, control.height())), width);
}

} // namespace footlight
