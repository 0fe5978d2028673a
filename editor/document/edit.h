#pragma once

#include "engine/project/game_files.h"
#include "engine/project/json_path.h"

#include <QString>

namespace footlight {

class Document;
namespace layers {
struct Stack;
}

/// One undo step over any number of files. The document sees none of it until `preview` or `commit`, and an edit that
/// ends without `commit` leaves no trace.
///
///     Edit edit(document, tr("Move player"));
///     edit.set("scenes/pond.json", {"players", 3, "x"}, Json::ofNumber(40));
///     edit.commit();
///
/// Once an operation fails, the rest do nothing and `commit` reports why, so callers need not check each one.
class Edit {
public:
    /// Steps that follow each other with the same `mergeKey` become one, as typing and nudging should.
    Edit(Document& document, QString label, QString mergeKey = {});
    ~Edit();
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    Document& document() const;

    // The files as this edit has them so far. What is returned lasts until the file's next operation.
    bool contains(std::string_view file) const;
    std::string_view text(std::string_view file);
    /// Parses the file again after each operation on it, so do not call it between those of a long loop.
    const Json& json(std::string_view file);

    // JSON values. All other text stays as it is, and new values are laid out like their neighbours.
    // Each operation sees those before it. The file must be valid JSON.
    /// Makes the objects on the way that are missing, and the file too.
    void set(std::string_view file, const JsonPath& path, const Json& value);
    /// Makes the list if it is missing. An index past its end appends.
    void insert(std::string_view file, const JsonPath& list, std::size_t index, const Json& value);
    void append(std::string_view file, const JsonPath& list, const Json& value);
    /// Does nothing if there is no such value.
    void remove(std::string_view file, const JsonPath& path);
    /// Moves a list's item, with its formatting, to stand before the item that is now at `index` of `list`.
    /// Both paths are as they are before the move.
    void move(std::string_view file, const JsonPath& item, const JsonPath& list, std::size_t index);
    /// Item `i` of the list becomes the one that was at `order[i]`.
    void reorder(std::string_view file, const JsonPath& list, std::span<const std::size_t> order);
    /// Changes the key alone. rename.h changes a name's uses too.
    void renameKey(std::string_view file, const JsonPath& member, std::string_view key);

    /// Replaces bytes of a file, whether or not it is valid JSON.
    void splice(std::string_view file, Span span, std::string_view text);

    // Whole files. Each of these adds the file or replaces it. Its path must be one that a game can have.
    void write(std::string_view file, SharedBytes bytes);
    void writeJson(std::string_view file, const Json& value);
    /// It is encoded when it is saved, as the file's extension says.
    void writeImage(std::string_view file, Image image);
    /// The caller keeps the flat picture up to date.
    void writeLayers(std::string_view file, std::shared_ptr<const layers::Stack> stack);
    void removeFile(std::string_view file);
    void renameFile(std::string_view file, std::string_view to);

    /// This edit's own copy of an image, to change in any way; null if it cannot be decoded.
    /// It stays at one address until the edit is committed, cancelled or restarted.
    Image* paint(std::string_view file);
    /// The image as it was before this edit, for tools that redraw a shape; null if it cannot be decoded.
    SharedImage original(std::string_view file);
    /// Says which pixels `preview` must show anew. A change of palette or size is noticed without it, and `commit`
    /// finds all changes by itself.
    void touch(std::string_view file, Rect dirty);

    /// Fails the edit for a reason of the caller's.
    void refuse(Diagnostic why);

    /// Shows the edit so far in the document, as a stroke or a drag needs. From then on, another edit or a save
    /// commits this one first, and an undo cancels it.
    void preview();
    /// Forgets the operations so far. The document goes on showing the last preview.
    void restart();
    /// Makes no step if nothing has changed. A failure is also emitted as `Document::refused`.
    Result<> commit();
    void cancel();
    /// False once committed or cancelled. Operations then do nothing.
    bool isOpen() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace footlight
