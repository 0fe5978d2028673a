#pragma once

#include "editor/document/json_layout.h"
#include "engine/project/json_path.h"

#include <deque>

namespace footlight {

/// A JSON file that is changed value by value and keeps every other byte. Only the containers on the way to a change
/// are taken apart, so many changes to a long file cost one pass over it. `Edit` says what each operation does.
class JsonTree {
public:
    /// The value and its text must outlive the tree.
    explicit JsonTree(WrittenJson file);
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;

    // Each is false if the path leads nowhere.
    bool set(const JsonPath& path, const Json& value);
    bool insert(const JsonPath& list, std::size_t index, const Json& value);
    bool remove(const JsonPath& path);
    bool move(const JsonPath& item, const JsonPath& list, std::size_t index);
    bool reorder(const JsonPath& list, std::span<const std::size_t> order);
    /// Also false if another member has that key.
    bool renameKey(const JsonPath& member, std::string_view key);

    std::string text() const;

private:
    struct Node {
        WrittenJson written{};
        std::string_view indent{}; ///< Of the line on which it starts.
        std::string key{};
        std::string_view keyText{}; ///< With its quotes and colon.
        bool onOwnLine = false;
        /// Once a container is opened, these stand for its text: a gap before each item, and one after the last.
        std::vector<std::string_view> gaps{};
        std::vector<Node*> items{};

        Json::Kind kind() const { return written.value->kind; }
        bool isOpened() const { return !gaps.empty(); }
    };

    std::string_view keep(std::string text);
    Node* parse(std::string text, std::string_view indent);
    void open(Node& node);
    std::optional<std::size_t> indexOf(Node& container, const JsonStep& step);
    Node* find(const JsonPath& path);
    /// Makes what is missing; the last value on the path is made of the kind `last`.
    Node* reach(const JsonPath& path, Json::Kind last);

    void assign(Node& node, const Json& value);
    void assignItems(Node& list, const Json& value);
    void assignMembers(Node& object, const Json& value);
    Node* add(Node& container, std::size_t index, const Json& value);
    Node* addMember(Node& object, std::string_view key, const Json& value);
    /// Adds the gap for a new item, and gives the indent of its line.
    std::string_view makeRoom(Node& container, std::size_t index, const Json& value);
    void place(Node& container, std::size_t index, Node* item);
    void erase(Node& container, std::size_t index);
    std::string_view keyText(std::string_view key);

    static void write(std::string& out, const Node& node);
    static std::string textOf(const Node& node);

    WrittenJson file_;
    JsonLayout layout_;
    std::deque<std::string> texts_;
    std::deque<Json> values_;
    std::deque<Node> nodes_;
    Node* root_;
};

} // namespace footlight
