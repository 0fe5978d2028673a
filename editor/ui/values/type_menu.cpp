#include "editor/ui/values/type_menu.h"

#include "editor/ui/look/theme.h"
#include "editor/ui/studio/item_ref.h"
#include "editor/ui/values/value_editor.h"
#include "engine/project/name_kinds.h"

#include <QMenu>

namespace footlight {

QString labelOfType(Type type) {
    if (type.isList())
        return ValueEditor::tr("List");
    if (type.isAsset())
        return kindName(*fileKindOf(namesOf(type)));
    switch (type.base) {
    case Type::Base::Number: return ValueEditor::tr("Number");
    case Type::Base::Boolean: return ValueEditor::tr("Yes or No");
    case Type::Base::Player: return ValueEditor::tr("Player");
    case Type::Base::Record: return ValueEditor::tr("Record");
    default: return ValueEditor::tr("Text");
    }
}

QIcon iconOfType(Type type) {
    if (type.isList())
        return icon("menu");
    if (type.isAsset())
        return icon(kindIcon(*fileKindOf(namesOf(type))));
    switch (type.base) {
    case Type::Base::Number: return icon("number");
    case Type::Base::Boolean: return icon("check");
    case Type::Base::Player: return icon("target");
    case Type::Base::Record: return icon("form");
    default: return icon("text");
    }
}

void addTypeChoices(QMenu& menu, WithPlayers players, const std::function<void(const Json&)>& chosen) {
    using enum Type::Base;
    std::vector<Type> types{Number, Text, Boolean, Player, Scene, Role, Sprite, Sound, Emitter, Font};
    if (players == WithPlayers::No)
        std::erase(types, Type(Player));
    const Type record = recordOf({{std::string(nameField), Text}});
    const auto offer = [&](QMenu& in, Type shown, const QString& label, Type type) {
        in.addAction(iconOfType(shown), label, &menu, [chosen, type] { chosen(blankLiteral(type)); });
    };
    for (const Type type : types)
        offer(menu, type, labelOfType(type), type);
    menu.addSeparator();
    offer(menu, record, labelOfType(record), record);
    offer(menu, record.list(), ValueEditor::tr("List of Records"), record.list());
    QMenu* lists = menu.addMenu(iconOfType(record.list()), ValueEditor::tr("List Of"));
    for (const Type type : types)
        offer(*lists, type, labelOfType(type), type.list());
    lists->addSeparator();
    offer(*lists, record.list(), ValueEditor::tr("Lists of Numbers"), {Number, 2});
    offer(*lists, record.list(), ValueEditor::tr("Lists of Texts"), {Text, 2});
}

QMenu* makePassingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace footlight
