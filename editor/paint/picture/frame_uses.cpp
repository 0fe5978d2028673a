#include "editor/paint/picture/frame_uses.h"

#include "editor/document/edit.h"
#include "engine/base/strings.h"

namespace footlight::paint {
namespace {

/// Goes through the `frame` and `tiles` of every role and placed player.
class UseFinder {
public:
    /// Gives the new number; `isTile` may be answered with -1.
    using Renumber = std::function<int(int frame, bool isTile)>;
    using Write = std::function<void(const std::string& file, const JsonPath&, const Json&)>;

    UseFinder(std::string_view sprite, Renumber renumber, Write write)
        : sprite_(foldCase(sprite)), renumber_(std::move(renumber)), write_(std::move(write)) {}

    void visit(const Project& project) {
        static const Json none;
        for (const Item& role : project.items(FileKind::Role))
            visitOwner(role.path, {}, role.json(), none);
        for (const Item& scene : project.items(FileKind::Scene))
            for (std::size_t i = 0; const Json& player : scene.json()["players"].items) {
                const Item* role = project.find(FileKind::Role, player["role"].textOr());
                visitOwner(scene.path, {"players", i++}, player, role ? role->json() : none);
            }
    }

private:
    bool showsSprite(const Json& owner) const { return foldCase(owner["sprite"].textOr()) == sprite_; }

    Json renumbered(Json value, bool isTile) const {
        if (value.is(Json::Kind::Number))
            value.number = renumber_(value.integerOr(0), isTile);
        for (Json& item : value.items)
            item = renumbered(std::move(item), isTile);
        return value;
    }

    void visitOwner(const std::string& file, const JsonPath& path, const Json& own, const Json& role) {
        const bool roleShows = showsSprite(role);
        const bool shows = own["sprite"] ? showsSprite(own) : roleShows;
        if (!shows && !roleShows)
            return;
        // Without a `frame` it shows frame 0, unless something else chooses.
        const auto stated = [](const Json& owner, const Json& fallback, std::string_view key) {
            const auto has = [&](const char* other) { return owner[other] || fallback[other]; };
            const Json& value = owner[key] ? owner[key] : fallback[key];
            return !value && key == "frame" && !has("animation") && !has("tiles") ? Json::ofNumber(0) : value;
        };
        for (const std::string_view key : {"frame", "tiles"}) {
            const bool isTile = key == "tiles";
            const Json before = stated(own, role, key);
            const Json wanted = shows ? renumbered(before, isTile) : before;
            const Json after = !own[key] && roleShows ? renumbered(stated(role, {}, key), isTile) : before;
            if (!wanted || sameValue(wanted, after))
                continue;
            if (!isTile || !own[key])
                write_(file, path / key, wanted);
            for (std::size_t row = 0; row < own[key].items.size(); ++row)
                if (!sameValue(wanted[row], before[row]))
                    write_(file, path / key / row, wanted[row]);
        }
    }

    std::string sprite_;
    Renumber renumber_;
    Write write_;
};

} // namespace

std::vector<FrameCode> renumberUses(Edit& edit, const Project& project, std::string_view sprite,
                                    const Renumbering& numbers) {
    const auto renumber = [&](int frame, bool isTile) {
        return isTile ? numbers.find(frame).value_or(-1) : numbers.nearest(frame);
    };
    const auto write = [&](const std::string& file, const JsonPath& path, const Json& value) {
        edit.set(file, path, value);
    };
    UseFinder(sprite, renumber, write).visit(project);

    std::vector<FrameCode> doubtful;
    for (FrameCode& use : findFrameCode(project, sprite)) {
        std::string code = use.code;
        for (const FrameNumber& number : use.numbers | std::views::reverse) {
            use.doubtful |= number.isCompared && !numbers.find(number.frame);
            if (const int now = renumber(number.frame, number.setsTile); now != number.frame)
                code.replace(number.span.begin, number.span.size(), std::to_string(now));
        }
        if (code != use.code)
            write(use.file, use.path, Json::ofText(code));
        if (use.doubtful)
            doubtful.push_back(std::move(use));
    }
    return doubtful;
}

int lastFrameInUse(const Project& project, std::string_view sprite) {
    int last = 0;
    const auto note = [&](int frame, bool) {
        last = std::max(last, frame);
        return frame;
    };
    UseFinder(sprite, note, [](const auto&...) {}).visit(project);
    for (const FrameCode& use : findFrameCode(project, sprite))
        for (const FrameNumber& number : use.numbers)
            note(number.frame, false);
    return last;
}

} // namespace footlight::paint
