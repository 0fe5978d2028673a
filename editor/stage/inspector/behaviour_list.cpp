#include "editor/stage/inspector/behaviour_list.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/templates.h"
#include "editor/stage/edits/player_values.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/widgets/search_popup.h"

#include "editor/stage/inspector/form_parts.h"
#include <QCoreApplication>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

/// The words of the stock behaviours have translations.
QString inUsersLanguage(const Json& words) {
    return QCoreApplication::translate("Behaviour", words.text.c_str());
}

/// A behaviour's note says what it does in its first line.
QStringList noteLines(const Json& behaviour) {
    return inUsersLanguage(behaviour["note"]).split('\n');
}

/// Without a `help`, it is a later line of the note that begins with the setting's name.
QString helpFor(const Json& behaviour, const std::string& setting) {
    if (const Json& help = behaviour["editor"]["settings"][setting]["help"])
        return QStringLiteral("%1 (%2)").arg(inUsersLanguage(help), toQt(setting));
    for (const QString& line : noteLines(behaviour).mid(1)) {
        if (line.section(':', 0, 0).remove(',').split(' ').contains(toQt(setting)))
            return line;
    }
    return {};
}

/// Those that it does not answer to already.
void addTags(Edit& edit, const PlayerOrRole& subject, const Json& wanted) {
    const Inheritance values = subject.values();
    Json tags = Json::list();
    for (const Json& tag : values.valueOrDefault("tags").items)
        tags.items.push_back(Json::ofText(tag.text));
    const std::size_t before = tags.items.size();
    for (const Json& tag : wanted.items) {
        const bool isItsRole = subject.path.empty() ? subject.file == pathOf(FileKind::Role, tag.text)
                                                    : subject.json()["role"].text == tag.text;
        if (!isItsRole && subject.json()["name"].text != tag.text &&
            std::ranges::count(tags.items, tag.text, &Json::text) == 0)
            tags.items.push_back(Json::ofText(tag.text));
    }
    if (tags.items.size() > before)
        setValue(edit, subject, {"tags"}, tags);
}

} // namespace

BehaviourList::BehaviourList(Studio& studio, QWidget* parent)
    : QWidget(parent), studio_(studio), cards_(new QVBoxLayout) {
    auto* button = new QPushButton(icon("add"), tr("Add Behaviour…"), this);
    button->setObjectName("add behaviour");
    // A click leaves the keys with the stage.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, button] { offerBehaviours(button); });
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(cards_);
    column->addWidget(button, 0, Qt::AlignLeft);
}

void BehaviourList::showValues(const FormSubject& subject) {
    subject_ = subject;
    std::vector<Behaviour> behaviours = sharedBehaviours();
    const auto isSame = [](const Behaviour& a, const Behaviour& b) {
        return a.name == b.name && sameValue(a.variables, b.variables);
    };
    if (!std::ranges::equal(behaviours, shown_, isSame)) {
        shown_ = std::move(behaviours);
        while (const std::unique_ptr<QLayoutItem> card{cards_->takeAt(0)}) {
            card->widget()->hide();
            card->widget()->deleteLater();
        }
        for (const Behaviour& behaviour : shown_)
            cards_->addWidget(makeCard(behaviour));
    }
    for (int index = 0; index < cards_->count(); ++index)
        cards_->itemAt(index)->widget()->findChild<FieldRows*>()->showValues(subject);
}

std::set<std::string> BehaviourList::settings() const {
    std::set<std::string> names;
    for (const Behaviour& behaviour : shown_) {
        for (const Json& variable : behaviour.variables.items)
            names.insert(variable.key);
    }
    return names;
}

std::vector<BehaviourList::Behaviour> BehaviourList::sharedBehaviours() const {
    const Project& project = studio_.document().project();
    std::vector<std::string> names;
    for (const JsonPath& path : subject_.objects) {
        const std::vector<std::string> own = behaviourNames(PlayerOrRole{project, subject_.file, path}.values());
        if (&path == &subject_.objects.front())
            names = own;
        std::erase_if(names, [&](const std::string& name) { return std::ranges::find(own, name) == own.end(); });
    }
    std::vector<Behaviour> behaviours;
    for (const std::string& name : names) {
        const Item* item = project.find(FileKind::Behaviour, name);
        behaviours.push_back({name, item ? OwnerView(item->json()).variables() : Json()});
    }
    return behaviours;
}

QWidget* BehaviourList::makeCard(const Behaviour& behaviour) {
    const Item* item = studio_.document().project().find(FileKind::Behaviour, behaviour.name);
    const QStringList note =
        item ? noteLines(item->json()) : QStringList{tr("The game has no behaviour of this name.")};
    auto* card = new QWidget(this);
    auto* open = new QToolButton(card);
    open->setText(toQt(behaviour.name).replace('&', "&&"));
    open->setIcon(icon(item ? "behaviour" : "error"));
    open->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    open->setToolTip(QStringLiteral("<p>%1</p>%2").arg(note.front().toHtmlEscaped(), tr("Click to open its cues.")));
    open->setAutoRaise(true);
    if (item)
        connect(open, &QToolButton::clicked, this,
                [this, ref = ItemRef::of(*item)] { studio_.navigation().open(ref); });
    auto* drop = new QToolButton(card);
    drop->setIcon(icon("close"));
    drop->setAutoRaise(true);
    drop->setObjectName("remove " + toQt(behaviour.name));
    drop->setAccessibleName(tr("Remove %1").arg(toQt(behaviour.name)));
    drop->setToolTip(tr("Remove this behaviour"));
    connect(drop, &QToolButton::clicked, this, [this, name = behaviour.name] { remove(name); });
    auto* rows = new FieldRows(studio_, true, card);
    if (item)
        addSettingRows(studio_, *rows, item->json(), OwnerView(item->json()).variables());

    auto* heading = new QHBoxLayout;
    heading->addWidget(open);
    heading->addStretch();
    heading->addWidget(drop);
    QVBoxLayout* column = makeColumn(card, 2);
    column->addLayout(heading);
    column->addWidget(rows);
    return card;
}

void BehaviourList::offerBehaviours(QWidget* button) {
    std::map<std::string, QString> offers;
    for (const StockBehaviour& behaviour : stockBehaviours())
        offers[behaviour.name] = noteLines(behaviour.json).front();
    for (const Item& item : studio_.document().project().items(FileKind::Behaviour))
        offers[item.name] = noteLines(item.json()).front();
    for (const Behaviour& behaviour : shown_)
        offers.erase(behaviour.name);
    std::vector<SearchPopup::Choice> choices;
    choices.reserve(offers.size());
    for (const auto& [name, summary] : offers)
        choices.push_back({toQt(name), toQt(name), summary.section(". ", 0, 0), [] { return icon("behaviour"); }});
    auto* popup = new SearchPopup(std::move(choices), this);
    connect(popup, &SearchPopup::chosen, this, [this](const QString& name) { add(name.toStdString()); });
    popup->showAt(button->mapToGlobal(button->rect().bottomLeft()), 520);
}

void BehaviourList::add(const std::string& name) {
    Edit edit(studio_.document(), tr("Add behaviour"));
    addStockBehaviour(edit, name);
    const Item* known = studio_.document().project().find(FileKind::Behaviour, name);
    const Json tags = edit.json(known ? known->path : pathOf(FileKind::Behaviour, name))["editor"]["tags"];
    for (const JsonPath& path : subject_.objects) {
        const PlayerOrRole subject{studio_.document().project(), subject_.file, path};
        addBehaviour(edit, subject, name);
        addTags(edit, subject, tags);
    }
    edit.commit();
}

void BehaviourList::remove(const std::string& name) {
    Edit edit(studio_.document(), tr("Remove behaviour"));
    for (const JsonPath& path : subject_.objects)
        removeBehaviour(edit, {studio_.document().project(), subject_.file, path}, name);
    edit.commit();
}

void addSettingRows(Studio& studio, FieldRows& rows, const Json& owner, const Json& variables,
                    const QString& usualHelp) {
    const Json& remarks = owner["editor"];
    for (const Json& variable : variables.items) {
        const Result<Type> type = declaredType(variable);
        if (!type || std::ranges::count(remarks["working"].items, variable.key, &Json::text) > 0)
            continue;
        const QString label = inUsersLanguage(remarks["settings"][variable.key]["label"]);
        const QString help = helpFor(owner, variable.key);
        rows.add(OwnerView::variablePath(variable.key), label.isEmpty() ? toQt(variable.key) : label,
                 help.isEmpty() ? usualHelp : help, makeLiteralEditor(studio, *type));
    }
}

} // namespace footlight
