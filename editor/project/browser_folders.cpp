#include "editor/project/browser_folders.h"

#include "editor/document/document.h"
#include "editor/document/folders.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/widgets/search_popup.h"

namespace footlight {
namespace {

using Entry = BrowserTree::Entry;
using Sort = Entry::Sort;

/// Inner folders come before those around them, whose moving would change their paths.
std::vector<Entry> selectedFolders(const BrowserTree& tree) {
    std::vector<Entry> folders = tree.selectedEntries(Sort::Folder);
    std::ranges::sort(folders, std::greater(), &Entry::folder);
    return folders;
}

void changeEachKind(Edit& edit, const std::function<void(FileKind, Folders&)>& change) {
    for (const FileKindInfo& info : fileKinds()) {
        Folders folders(edit.document().project(), info.kind);
        change(info.kind, folders);
        folders.write(edit);
    }
}

} // namespace

void BrowserFolders::addFolder() {
    if (!tree_.currentItem())
        return;
    const Entry parent = tree_.folderAt(tree_.currentItem());
    Folders folders(studio_.document().project(), parent.item.kind);
    const auto isTaken = [&](const std::string& name) { return folders.has(Folders::pathIn(parent.folder, name)); };
    const std::string path = Folders::pathIn(parent.folder, freeName(tr("folder").toStdString(), isTaken));
    folders.add(path);
    Edit edit(studio_.document(), tr("New folder"));
    folders.write(edit);
    if (edit.commit() && tree_.reveal(Entry::ofFolder(parent.item.kind, path)))
        tree_.editItem(tree_.currentItem());
}

void BrowserFolders::rename(const Entry& folder, const QString& name) {
    Folders folders(studio_.document().project(), folder.item.kind);
    const std::string path = Folders::pathIn(Folders::parentOf(folder.folder), name.toStdString());
    if (path == folder.folder)
        return;
    if (name.isEmpty() || name.contains('/')) {
        studio_.showError(tr("A folder needs a name, without a slash in it."));
    } else if (folders.has(path)) {
        studio_.showError(tr("There is a folder “%1” here already.").arg(name));
    } else {
        folders.move(folder.folder, path);
        Edit edit(studio_.document(), tr("Rename folder"));
        folders.write(edit);
        if (edit.commit())
            tree_.reveal(Entry::ofFolder(folder.item.kind, path));
    }
}

void BrowserFolders::moveSelectedInto(const Entry& folder) {
    const FileKind kind = folder.item.kind;
    Folders folders(studio_.document().project(), kind);
    std::vector<Entry> carried = selectedFolders(tree_);
    std::erase_if(carried, [&](const Entry& one) { return one.item.kind != kind; });
    const auto isCarried = [&](const std::string& path) {
        return std::ranges::any_of(carried, [&](const Entry& outer) { return Folders::isWithin(path, outer.folder); });
    };
    if (isCarried(folder.folder)) {
        studio_.showError(tr("A folder cannot go inside itself."));
        return;
    }
    Entry moved = folder;
    for (const Entry& entry : tree_.selectedEntries(Sort::Item)) {
        if (entry.item.kind == kind && !isCarried(folders.folderOf(entry.item.name))) {
            folders.put(entry.item.name, folder.folder);
            moved = entry;
        }
    }
    for (const Entry& entry : carried) {
        if (!isCarried(Folders::parentOf(entry.folder))) {
            moved = Entry::ofFolder(kind, Folders::pathIn(folder.folder, Folders::nameOf(entry.folder)));
            folders.move(entry.folder, moved.folder);
        }
    }
    Edit edit(studio_.document(), tr("Move to folder"));
    folders.write(edit);
    if (edit.commit())
        tree_.reveal(moved);
}

void BrowserFolders::askWhereToMove() {
    const FileKind kind = tree_.currentEntry()->item.kind;
    std::vector<SearchPopup::Choice> choices{
        {{}, tr("%1, in no folder").arg(kindPlural(kind)), {}, [kind] { return icon(kindIcon(kind)); }}};
    for (const std::string& path : Folders(studio_.document().project(), kind).paths())
        choices.push_back({toQt(path), toQt(path), {}, [] { return icon("folder"); }});
    auto* popup = new SearchPopup(std::move(choices), &tree_);
    popup->setPrompt(tr("A folder, or a name for a new one"));
    popup->allowNew();
    QObject::connect(popup, &SearchPopup::chosen, &tree_, [this, kind](const QString& path) {
        moveSelectedInto(Entry::ofFolder(kind, path.toStdString()));
    });
    popup->showAt(tree_.viewport()->mapToGlobal(tree_.visualItemRect(tree_.currentItem()).bottomLeft()), 260);
}

void BrowserFolders::forgetSelected(Edit& edit) const {
    const std::vector<ItemRef> items = tree_.selectedGameItems();
    const std::vector<Entry> removed = selectedFolders(tree_);
    changeEachKind(edit, [&](FileKind kind, Folders& folders) {
        for (const ItemRef& item : items) {
            if (item.kind == kind)
                folders.put(item.name, {});
        }
        for (const Entry& folder : removed) {
            if (folder.item.kind == kind)
                folders.remove(folder.folder);
        }
    });
}

void BrowserFolders::fileCopies(Edit& edit, std::span<const ItemRef> originals, std::span<const ItemRef> copies) {
    changeEachKind(edit, [&](FileKind kind, Folders& folders) {
        for (std::size_t i = 0; i < copies.size(); ++i) {
            if (copies[i].kind == kind)
                folders.put(copies[i].name, folders.folderOf(originals[i].name));
        }
    });
}

} // namespace footlight
