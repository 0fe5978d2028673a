#include "editor/app/command_search.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"
#include "editor/ui/window/menu_bar.h"
#include "editor/ui/window/workbench.h"

namespace footlight {
namespace {

void searchCommands(Workbench& workbench) {
    Actions& actions = workbench.studio().actions();
    std::vector<Actions::Entry> entries = actions.available();
    std::ranges::stable_sort(entries, {}, [](const Actions::Entry& entry) {
        return std::tuple(entry.spec.menu == Menu::None, entry.spec.menu, entry.spec.group);
    });
    std::vector<SearchPopup::Choice> choices;
    for (const Actions::Entry& entry : entries) {
        if (!entry.action->isEnabled() || !entry.action->isVisible())
            continue;
        const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
        const QString menu = MenuBar::titleOf(entry.spec.menu).remove('&');
        const QString detail = menu.isEmpty() || keys.isEmpty() ? menu + keys : menu + " · " + keys;
        choices.push_back({entry.spec.id, QString(entry.action->text()).replace("&&", "&"), detail,
                           [picture = entry.action->icon()] { return picture; }});
    }
    auto* popup = new SearchPopup(std::move(choices), &workbench);
    QObject::connect(popup, &SearchPopup::chosen, &workbench, [entries](const QString& id) {
        const auto entry = std::ranges::find(entries, id, [](const Actions::Entry& other) { return other.spec.id; });
        if (entry->action)
            entry->action->trigger();
    });
    popup->showAtTopOf(&workbench);
}

void searchItems(Workbench& workbench) {
    Studio& studio = workbench.studio();
    std::vector<SearchPopup::Choice> choices;
    for (const FileKindInfo& info : fileKinds()) {
        if (info.kind == FileKind::Game || workbench.typesFor(info.kind).empty())
            continue;
        for (const Item& item : studio.document().project().items(info.kind))
            choices.push_back({toQt(item.path), toQt(item.name), kindName(item.kind),
                               [&studio, shown = ItemRef::of(item)] { return studio.thumbnails().icon(shown); }});
    }
    for (const WorkspaceType* page : workbench.typesFor(FileKind::Game))
        choices.push_back(
            {keyOf(page->id), page->title, kindName(FileKind::Game), [page] { return icon(page->icon); }});
    auto* popup = new SearchPopup(std::move(choices), &workbench);
    popup->setPictureSide(28);
    QObject::connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    QObject::connect(popup, &SearchPopup::chosen, &workbench, [&studio](const QString& pathOrPage) {
        if (const std::optional<ItemRef> item = ItemRef::ofPath(pathOrPage.toStdString()))
            studio.navigation().open(*item);
        else
            studio.navigation().open({}, viewOfKey(pathOrPage));
    });
    popup->showAtTopOf(&workbench);
}

} // namespace

void installSearches(Workbench& workbench) {
    Actions& actions = workbench.studio().actions();
    actions.add({"view.commands", Workbench::tr("Search Commands…"), "search", "Ctrl+Shift+P", Menu::View}, &workbench,
                [&workbench] { searchCommands(workbench); });
    actions.add({"view.items", Workbench::tr("Go to Anything…"), {}, "Ctrl+P", Menu::View}, &workbench,
                [&workbench] { searchItems(workbench); });
}

} // namespace footlight
