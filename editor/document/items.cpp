#include "editor/document/items.h"

#include "editor/document/document.h"
#include "editor/document/layer_versions.h"
#include "editor/document/rename.h"
#include "engine/base/strings.h"
#include "engine/cues/syntax.h"
#include "engine/project/file_names.h"

#include <charconv>

namespace footlight {
namespace {

/// File systems allow 255, and an extension and a number must still fit.
constexpr std::size_t longestNameBytes = 200;

} // namespace

std::string pathOf(FileKind kind, std::string_view name, std::string_view extension) {
    const FileKindInfo& info = describe(kind);
    const std::string folder = info.folder.empty() ? std::string() : std::string(info.folder) + '/';
    return folder + std::string(name).append(extension.empty() ? info.extensions.front() : extension);
}

std::string jsonPathOf(const Item& item) {
    return item.source ? item.source->path() : item.path.substr(0, item.path.rfind('.')) + ".json";
}

std::vector<std::string> pathsOf(const Item& item, const GameFiles& files) {
    std::vector<std::string> paths{item.path};
    if (item.source && item.source->path() != item.path)
        paths.push_back(item.source->path());
    if (const std::string layers = layerPathOf(item, files); files.contains(layers))
        paths.push_back(layers);
    return paths;
}

std::string withStem(std::string_view path, std::string_view stem) {
    return std::string(path.substr(0, path.rfind('/') + 1)).append(stem).append(path.substr(path.rfind('.')));
}

NameKind nameKindOf(FileKind kind) {
    switch (kind) {
    case FileKind::Scene: return NameKind::Scene;
    case FileKind::Role: return NameKind::Role;
    case FileKind::Behaviour: return NameKind::Behaviour;
    case FileKind::Table: return NameKind::Table;
    case FileKind::Background: return NameKind::Background;
    case FileKind::Sprite: return NameKind::Sprite;
    case FileKind::Sound: return NameKind::Sound;
    case FileKind::Emitter: return NameKind::Emitter;
    case FileKind::Font: return NameKind::Font;
    case FileKind::Strings: return NameKind::Locale;
    case FileKind::Game:
    case FileKind::Take: break;
    }
    return NameKind::None;
}

Result<> checkFileName(std::string_view name) {
    if (trimmed(name).empty())
        return fail("a name cannot be empty"_msg);
    if (std::ranges::any_of(name, isForbiddenInFileNames))
        return fail("a file's name cannot hold any of %1"_msg(R"(/ \ : * ? " < > |)"));
    if (trimmed(name) != name || name.starts_with('.') || name.ends_with('.'))
        return fail("a file's name cannot begin or end with a space or a dot"_msg);
    if (name.size() > longestNameBytes)
        return fail("that name is too long for a file"_msg);
    if (isWindowsDevice(name))
        return fail("Windows cannot have a file named '%1'"_msg(name));
    return {};
}

Result<> checkItemName(const Project& project, FileKind kind, std::string_view name) {
    if (const Item* other = project.find(kind, name))
        return fail("there is already a '%1'"_msg(other->name));
    if (kind == FileKind::Table && !isIdentifier(name))
        return fail("cues use this name, so it must be a word of letters, digits and underscores"_msg);
    return checkFileName(name);
}

std::string freeName(std::string_view wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string name(wanted);
    // A copy of "rock_2" is "rock_3".
    int number = 1;
    if (const std::size_t mark = wanted.rfind('_'); mark != std::string_view::npos && mark > 0) {
        const char* const end = wanted.data() + wanted.size();
        int suffix = 0;
        if (std::from_chars(wanted.data() + mark + 1, end, suffix).ptr == end && suffix > 0 && suffix < 1'000'000) {
            number = suffix;
            wanted = wanted.substr(0, mark);
        }
    }
    while (isTaken(name))
        name = std::string(wanted) + '_' + std::to_string(++number);
    return name;
}

std::string freeItemName(const Project& project, FileKind kind, std::string_view wanted) {
    std::size_t length = 0;
    while (length < std::min(wanted.size(), longestNameBytes - 16))
        nextCharacter(wanted, length);
    std::string name(wanted.substr(0, length));
    std::ranges::replace_if(name, isForbiddenInFileNames, '_');
    name.erase(0, name.find_first_not_of(". "));
    name.erase(name.find_last_not_of(". ") + 1);
    if (!checkFileName(name))
        name = name.empty() ? "untitled" : '_' + name;
    return freeName(name, [&](const std::string& candidate) { return project.find(kind, candidate) != nullptr; });
}

void duplicateItem(Edit& edit, const Item& item, std::string_view name) {
    const Document& document = edit.document();
    if (const Result<> free = checkItemName(document.project(), item.kind, name); !free) {
        edit.refuse(free.error());
        return;
    }
    const Compilation& compilation = document.compilation();
    const std::optional<Reference> self = referenceTo(compilation, item);
    for (const std::string& path : pathsOf(item, document.files())) {
        std::vector<Respelling> names;
        for (const Reference& use : compilation.references) {
            if (self && use.identity == self->identity && use.file == path && use.context != Reference::Context::File)
                names.push_back({&use, std::string(name)});
        }
        const Result<SharedBytes> bytes = document.files().at(path)->read().and_then([&](const SharedBytes& original) {
            return respell(asText(*original), 0, names).map([](const std::string& text) { return share(text); });
        });
        if (bytes)
            edit.write(withStem(path, name), *bytes);
        else
            edit.refuse(bytes.error());
    }
}

void removeItem(Edit& edit, const Item& item) {
    for (const std::string& path : pathsOf(item, edit.document().files()))
        edit.removeFile(path);
}

} // namespace footlight
