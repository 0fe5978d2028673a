#include "editor/document/edit.h"

#include "editor/document/document.h"
#include "editor/document/draft.h"
#include "editor/document/file_delta.h"
#include "editor/document/items.h"
#include "editor/document/layer_versions.h"
#include "editor/document/load_limits.h"
#include "editor/document/tiles/made_tiles.h"
#include "engine/base/strings.h"

#include <QPointer>

namespace footlight {
namespace {

Diagnostic faultOf(std::string_view file, Message why) {
    return {std::move(why), {std::string(file)}};
}

/// Found now, on one pixel, rather than when the game is saved.
Result<> checkEncodable(const std::string& path, const Image& image) {
    const Image sample{{1, 1}, image.palette, Patch::of(image, {0, 0, 1, 1}).pixels, image.hasAlpha};
    if (sample.pixels.empty())
        return fail(faultOf(path, "would have no pixels"_msg));
    const Result<Bytes> encoded = encodeImage(sample, imageFormatOf(path));
    return encoded ? Result<>() : fail(encoded.error().in(path));
}

/// Many systems would save both as one file.
Result<> checkLetterCase(const GameFiles& files, const FileUpdates& updates) {
    std::map<std::string, std::string_view> added;
    for (const auto& [path, content] : updates) {
        if (content && !files.contains(path) && !added.emplace(foldCase(path), path).second)
            return fail(faultOf(path, "has the same name as '%1'"_msg(added[foldCase(path)])));
    }
    if (added.empty())
        return {};
    for (const auto& [path, content] : files) {
        const auto clash = added.find(foldCase(path));
        if (clash != added.end() && (!updates.contains(path) || updates.at(path)))
            return fail(faultOf(clash->second, "has the same name as '%1'"_msg(path)));
    }
    return {};
}

} // namespace

struct Edit::State {
    QPointer<Document> document;
    QString label;
    QString mergeKey;
    std::map<std::string, Draft, std::less<>> drafts{};
    std::set<std::string, std::less<>> shown{};
    std::optional<Diagnostic> fault{};
    bool open = true;

    bool isUsable() const { return open && document && !fault; }

    void refuse(std::string_view file, Message why) {
        if (!fault)
            fault = faultOf(file, std::move(why));
    }

    Draft& draft(std::string_view file) {
        if (const auto known = drafts.find(file); known != drafts.end())
            return known->second;
        return drafts.try_emplace(std::string(file), std::string(file), fileAt(document->files(), file)).first->second;
    }

    Draft* writable(std::string_view file) {
        if (isUsable() && !roleOfPath(file))
            refuse(file, "is not a name that a game's file can have"_msg);
        if (!isUsable())
            return nullptr;
        Draft& result = draft(file);
        // Undo could not bring it back.
        if (result.base() && !isReadable(result.base()))
            refuse(file, "cannot be read, so it is left alone"_msg);
        return fault ? nullptr : &result;
    }

    Draft* existing(std::string_view file) {
        Draft* result = writable(file);
        if (result && !result->exists())
            refuse(file, "is not in the game"_msg);
        return fault ? nullptr : result;
    }

    void changeJson(std::string_view file, const std::function<bool(JsonTree&)>& change) {
        Draft* json = writable(file);
        if (!json)
            return;
        if (!json->exists())
            json->replace(fileInMemory(share("{}\n")));
        JsonTree* tree = json->tree(document->project());
        if (!tree)
            refuse(file, "is not valid JSON, so it can only be edited as text"_msg);
        else if (!change(*tree))
            refuse(file, "has no place for that value"_msg);
    }

    /// Another step may have changed a file since this edit first looked at it.
    bool isCurrent(const std::string& path, const Draft& file) const {
        return shown.contains(path) || fileAt(document->files(), path) == file.base();
    }

    void remakeTiles(Edit& edit);
    Result<std::vector<FileDelta>> finish(FileUpdates& updates);
    FileChange changeOnScreen(const std::string& path, const SharedFile& content) const;
};

Edit::Edit(Document& document, QString label, QString mergeKey)
    : state_(new State{&document, std::move(label), std::move(mergeKey)}) {
    document.commitPreviewedEdit();
}

Edit::~Edit() {
    cancel();
}

Document& Edit::document() const {
    return *state_->document;
}

bool Edit::contains(std::string_view file) const {
    const auto draft = state_->drafts.find(file);
    return draft != state_->drafts.end() ? draft->second.exists() : document().contains(file);
}

std::string_view Edit::text(std::string_view file) {
    Draft& draft = state_->draft(file);
    return draft.image() ? std::string_view() : textOf(draft.content());
}

const Json& Edit::json(std::string_view file) {
    return state_->draft(file).json(document().project());
}

void Edit::set(std::string_view file, const JsonPath& path, const Json& value) {
    if (value.kind == Json::Kind::Missing)
        remove(file, path);
    else
        state_->changeJson(file, [&](JsonTree& tree) { return tree.set(path, value); });
}

void Edit::insert(std::string_view file, const JsonPath& list, std::size_t index, const Json& value) {
    state_->changeJson(file, [&](JsonTree& tree) { return tree.insert(list, index, value); });
}

void Edit::append(std::string_view file, const JsonPath& list, const Json& value) {
    insert(file, list, SIZE_MAX, value);
}

void Edit::remove(std::string_view file, const JsonPath& path) {
    if (!state_->isUsable() || !contains(file))
        return;
    state_->changeJson(file, [&](JsonTree& tree) {
        tree.remove(path);
        return true;
    });
}

void Edit::move(std::string_view file, const JsonPath& item, const JsonPath& list, std::size_t index) {
    state_->changeJson(file, [&](JsonTree& tree) { return tree.move(item, list, index); });
}

void Edit::reorder(std::string_view file, const JsonPath& list, std::span<const std::size_t> order) {
    state_->changeJson(file, [&](JsonTree& tree) { return tree.reorder(list, order); });
}

void Edit::renameKey(std::string_view file, const JsonPath& member, std::string_view key) {
    state_->changeJson(file, [&](JsonTree& tree) { return tree.renameKey(member, key); });
}

void Edit::splice(std::string_view file, Span span, std::string_view text) {
    Draft* draft = state_->existing(file);
    if (!draft)
        return;
    std::string whole(this->text(file));
    if (span.begin > span.end || span.end > whole.size())
        state_->refuse(file, "has no place for that text"_msg);
    else
        draft->replace(fileInMemory(share(whole.replace(span.begin, span.size(), text))));
}

void Edit::write(std::string_view file, SharedBytes bytes) {
    if (Draft* draft = state_->writable(file))
        draft->replace(fileInMemory(std::move(bytes)));
}

void Edit::writeJson(std::string_view file, const Json& value) {
    write(file, share(JsonLayout().writeFile(value)));
}

void Edit::writeImage(std::string_view file, Image image) {
    if (Draft* draft = state_->writable(file))
        draft->replace(paintedFile(std::move(image), imageFormatOf(file)));
}

void Edit::writeLayers(std::string_view file, layers::SharedStack stack) {
    if (Draft* draft = state_->writable(file))
        draft->replace(layerFile(std::move(stack)));
}

void Edit::removeFile(std::string_view file) {
    if (Draft* draft = state_->writable(file))
        draft->replace(nullptr);
}

void Edit::renameFile(std::string_view file, std::string_view to) {
    Draft* source = state_->existing(file);
    Draft* target = state_->writable(to);
    if (!target || source == target)
        return;
    if (target->exists()) {
        state_->refuse(to, "is already in the game"_msg);
        return;
    }
    target->replace(source->finish());
    source->replace(nullptr);
    target->otherPath = file;
    source->otherPath = to;
}

Image* Edit::paint(std::string_view file) {
    Draft* draft = state_->existing(file);
    if (!draft || draft->image())
        return draft ? draft->image() : nullptr;
    const SharedFile content = draft->content();
    const Result<SharedImage> image =
        content == fileAt(document().files(), file) ? document().image(file) : content->image();
    if (!image)
        refuse(image.error().in(std::string(file)));
    return image ? draft->startPainting(*image) : nullptr;
}

SharedImage Edit::original(std::string_view file) {
    const Draft& draft = state_->draft(file);
    if (draft.paintedBase())
        return draft.paintedBase();
    if (draft.base() == fileAt(document().files(), file))
        return document().image(file).value_or(nullptr);
    return draft.base() ? draft.base()->image().value_or(nullptr) : nullptr;
}

void Edit::touch(std::string_view file, Rect dirty) {
    if (state_->isUsable())
        state_->draft(file).touch(dirty);
}

void Edit::refuse(Diagnostic why) {
    if (!state_->fault)
        state_->fault = std::move(why);
}

void Edit::preview() {
    if (!state_->isUsable() || document().replaying_)
        return;
    if (document().previewed_ != this)
        document().commitPreviewedEdit();
    document().previewed_ = this;
    FileUpdates updates;
    Change change{Change::Cause::Preview};
    for (auto& [path, draft] : state_->drafts) {
        std::optional<Rect> dirty;
        const SharedFile shown = fileAt(document().files(), path);
        const SharedFile content = state_->isCurrent(path, draft) ? draft.preview(dirty) : shown;
        if (content == shown || (!isPainted(content) && !isPainted(shown) && sameContent(content, shown)))
            continue;
        state_->shown.insert(path);
        updates[path] = content;
        FileChange& file = change.files.emplace_back(describeChange(path, shown, content));
        file.dirty = dirty.value_or(file.dirty);
    }
    if (updates.empty())
        return;
    document().put(updates, change);
    document().announce(change);
}

void Edit::restart() {
    for (auto& [path, draft] : state_->drafts)
        draft.restart();
    state_->fault.reset();
}

void Edit::State::remakeTiles(Edit& edit) {
    std::vector<std::string> pictures;
    for (const auto& [path, file] : drafts) {
        const std::optional<FileRole> role = roleOfPath(path);
        if (role && role->kind == FileKind::Sprite && !path.ends_with(".json") && file.exists() && file.base())
            pictures.push_back(path);
    }
    for (const std::string& path : pictures) {
        const Item* sprite = document->project().find(FileKind::Sprite, roleOfPath(path)->name);
        if (!sprite || sprite->path != path || !sprite->source || fault ||
            sprite->source->text().find("\"made\"") == std::string_view::npos)
            continue;
        const std::string layered = layerPathOf(*sprite, document->files());
        if (const std::string settings = jsonPathOf(*sprite); edit.contains(settings))
            keepMadeTilesInStep(edit, {path, draft(path).content()}, {settings, draft(settings).content()},
                                {layered, drafts.contains(layered) ? draft(layered).content() : nullptr});
    }
}

Result<std::vector<FileDelta>> Edit::State::finish(FileUpdates& updates) {
    if (fault)
        return fail(*fault);
    std::vector<FileDelta> deltas;
    for (auto& [path, file] : drafts) {
        const SharedFile content = file.finish();
        std::optional<FileDelta> delta =
            content == file.base() ? std::nullopt : FileDelta::between(path, file.base(), content);
        if (!delta) {
            if (shown.contains(path) && fileAt(document->files(), path) != file.base())
                updates[path] = file.base();
            continue;
        }
        if (!isCurrent(path, file) || document->replaying_)
            return fail(faultOf(path, "was changed by something else meanwhile"_msg));
        if (const Result<> encodable = isPainted(content) ? checkEncodable(path, **content->image()) : Result<>();
            !encodable)
            return fail(encodable.error());
        if (const Result<> loadable = checkLoadLimits(delta->change(Toward::After), file.base(), content); !loadable)
            return fail(loadable.error());
        delta->setOtherPath(file.otherPath);
        deltas.push_back(std::move(*delta));
        updates[path] = content;
    }
    return checkLetterCase(document->files(), updates)
        .and_then([&] { return checkFileCount(document->files(), updates); })
        .map([&] { return std::move(deltas); });
}

FileChange Edit::State::changeOnScreen(const std::string& path, const SharedFile& content) const {
    const Draft& file = drafts.at(path);
    FileChange change = describeChange(path, fileAt(document->files(), path), content);
    change.otherPath = file.otherPath;
    change.dirty = file.previewedPixels().value_or(change.dirty);
    return change;
}

Result<> Edit::commit() {
    if (!isOpen())
        return {};
    Document& target = document();
    if (target.previewed_ != this)
        target.commitPreviewedEdit();
    state_->remakeTiles(*this);
    FileUpdates updates;
    Result<std::vector<FileDelta>> deltas = state_->finish(updates);
    if (!deltas) {
        cancel();
        emit target.refused(deltas.error());
        return fail(deltas.error());
    }
    if (deltas->empty()) {
        cancel();
        return {};
    }
    Change change;
    auto delta = deltas->begin();
    for (const auto& [path, content] : updates) {
        FileChange& file = change.files.emplace_back(state_->changeOnScreen(path, content));
        if (delta != deltas->end() && delta->path() == path)
            file.dirty = file.dirty.united((delta++)->change(Toward::After).dirty);
    }
    state_->open = false;
    target.previewed_ = nullptr;
    target.put(updates, change);
    target.record(state_->label, state_->mergeKey, std::move(*deltas));
    target.announce(change);
    return {};
}

void Edit::cancel() {
    const bool wasShown = isOpen() && document().previewed_ == this;
    state_->open = false;
    if (!wasShown)
        return;
    Document& target = document();
    target.previewed_ = nullptr;
    FileUpdates updates;
    Change change{Change::Cause::Preview};
    for (const std::string& path : state_->shown) {
        const SharedFile& base = state_->draft(path).base();
        if (base == fileAt(target.files(), path))
            continue;
        updates[path] = base;
        change.files.push_back(state_->changeOnScreen(path, base));
    }
    if (updates.empty())
        return;
    target.put(updates, change);
    target.announce(change);
}

bool Edit::isOpen() const {
    return state_->open && state_->document;
}

} // namespace footlight
