#include "editor/ui/studio/item_ref.h"

#include "editor/document/change.h"
#include "editor/document/items.h"

#include <QCoreApplication>
#include <QMimeData>

namespace footlight {
namespace {

struct KindWords {
    const char* icon;
    const char* one;
    const char* many;
};

constexpr std::array<KindWords, fileKindCount> kindWords{{
    {"game", QT_TRANSLATE_NOOP("FileKind", "Game"), QT_TRANSLATE_NOOP("FileKind", "Game")},
    {"scene", QT_TRANSLATE_NOOP("FileKind", "Scene"), QT_TRANSLATE_NOOP("FileKind", "Scenes")},
    {"role", QT_TRANSLATE_NOOP("FileKind", "Role"), QT_TRANSLATE_NOOP("FileKind", "Roles")},
    {"behaviour", QT_TRANSLATE_NOOP("FileKind", "Behaviour"), QT_TRANSLATE_NOOP("FileKind", "Behaviours")},
    {"table", QT_TRANSLATE_NOOP("FileKind", "Table"), QT_TRANSLATE_NOOP("FileKind", "Tables")},
    {"background", QT_TRANSLATE_NOOP("FileKind", "Background"), QT_TRANSLATE_NOOP("FileKind", "Backgrounds")},
    {"sprite", QT_TRANSLATE_NOOP("FileKind", "Sprite"), QT_TRANSLATE_NOOP("FileKind", "Sprites")},
    {"sound", QT_TRANSLATE_NOOP("FileKind", "Sound"), QT_TRANSLATE_NOOP("FileKind", "Sounds")},
    {"emitter", QT_TRANSLATE_NOOP("FileKind", "Emitter"), QT_TRANSLATE_NOOP("FileKind", "Emitters")},
    {"font", QT_TRANSLATE_NOOP("FileKind", "Font"), QT_TRANSLATE_NOOP("FileKind", "Fonts")},
    {"strings", QT_TRANSLATE_NOOP("FileKind", "Translation"), QT_TRANSLATE_NOOP("FileKind", "Translations")},
    {"take", QT_TRANSLATE_NOOP("FileKind", "Take"), QT_TRANSLATE_NOOP("FileKind", "Takes")},
}};

const KindWords& wordsFor(FileKind kind) {
    return kindWords[static_cast<std::size_t>(kind)];
}

} // namespace

ItemRef ItemRef::of(const Item& item) {
    return item.kind == FileKind::Game ? ItemRef{} : ItemRef{item.kind, item.name};
}

std::optional<ItemRef> ItemRef::ofPath(std::string_view path) {
    const std::optional<FileRole> role = roleOfPath(path);
    if (!role)
        return std::nullopt;
    return role->kind == FileKind::Game ? ItemRef{} : ItemRef{role->kind, role->name};
}

const Item* ItemRef::in(const Project& project) const {
    return kind == FileKind::Game ? project.settings() : project.find(kind, name);
}

std::optional<ItemRef> ItemRef::renamedBy(const Change& change) const {
    for (const FileChange& file : change.files) {
        if (file.kind == FileChange::Kind::Removed && !file.otherPath.empty() && ofPath(file.path) == *this)
            return ofPath(file.otherPath);
    }
    return std::nullopt;
}

QString kindName(FileKind kind) {
    return QCoreApplication::translate("FileKind", wordsFor(kind).one);
}

QString kindPlural(FileKind kind) {
    return QCoreApplication::translate("FileKind", wordsFor(kind).many);
}

QString kindIcon(FileKind kind) {
    return wordsFor(kind).icon;
}

QMimeData* toMimeData(std::span<const ItemRef> items) {
    QByteArrayList paths;
    for (const ItemRef& item : items)
        paths.append(QByteArray::fromStdString(pathOf(item.kind, item.name)));
    auto* data = new QMimeData;
    data->setData(itemsMimeType, paths.join('\0'));
    return data;
}

std::vector<ItemRef> itemsIn(const QMimeData* data) {
    std::vector<ItemRef> items;
    for (const QByteArray& path : data->data(itemsMimeType).split('\0')) {
        if (auto item = ItemRef::ofPath(path.toStdString()))
            items.push_back(std::move(*item));
    }
    return items;
}

} // namespace footlight
