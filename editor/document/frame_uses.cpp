#include "editor/document/frame_uses.h"

#include "editor/document/edit.h"
#include "editor/document/items.h"
#include "editor/document/tiles/tile_edits.h"
#include "editor/document/written_numbers.h"
#include "engine/base/strings.h"
#include "engine/project/inheritance.h"
#include "engine/project/player_paths.h"
#include "engine/project/views.h"

namespace footlight {
namespace {

int newFrame(const Renumbering& numbers, int frame, bool isTile) {
    return isTile ? numbers.find(frame).value_or(-1) : numbers.nearest(frame);
}

/// Goes through the `frame` and `tiles` of every role, placed player and part.
class UseFinder {
public:
    /// Gives the new number; `isTile` may be answered with -1.
    using Renumber = std::function<int(int frame, bool isTile)>;
    using Write = std::function<void(const std::string& file, const JsonPath&, const Json&)>;

    UseFinder(std::string_view sprite, Renumber renumber, Write write)
        : sprite_(foldCase(sprite)), renumber_(std::move(renumber)), write_(std::move(write)) {}

    void visit(const Project& project) {
        for (const Item& role : project.items(FileKind::Role))
            visitPlayer(project, role.path, {}, role.json());
        for (const FileKind kind : {FileKind::Role, FileKind::Scene})
            for (const Item& holder : project.items(kind))
                for (const JsonPath& path : playerPathsIn(kind, holder.json()))
                    visitPlayer(project, holder.path, path, valueAt(holder.json(), path));
    }

private:
    bool showsSprite(const Inheritance& player) const { return foldCase(player.value("sprite")->textOr()) == sprite_; }

    /// Without a `frame` it shows frame 0, unless something else chooses.
    static Json stated(const Inheritance& player, std::string_view key) {
        const bool isChosen = player.value("animation") || player.value(PlayerView::tilesKey);
        return key == "frame" && !isChosen ? player.valueOrDefault(key) : *player.value(key);
    }

    Json renumbered(Json value, bool isTile) const {
        if (const TileCell cell = TileCell::of(value.integerOr(0)); value.is(Json::Kind::Number))
            value.number = TileCell{renumber_(cell.frame, isTile), cell.orientation}.number();
        for (Json& item : value.items)
            item = renumbered(std::move(item), isTile);
        return value;
    }

    void visitPlayer(const Project& project, const std::string& file, const JsonPath& path, const Json& own) {
        const Inheritance player(project, own);
        const Inheritance role(project, player.role(), {});
        const bool shows = showsSprite(player);
        const bool roleShows = showsSprite(role);
        if (!shows && !roleShows)
            return;
        for (const std::string_view key : {std::string_view("frame"), PlayerView::tilesKey}) {
            const bool isTile = key == PlayerView::tilesKey;
            const Json before = stated(player, key);
            const Json wanted = shows ? renumbered(before, isTile) : before;
            const Json after = !own[key] && roleShows ? renumbered(stated(role, key), isTile) : before;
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

FrameUses::FrameUses(Project project, const Item& sprite)
    : project_(std::move(project)), sprite_(sprite.name),
      code_(CodeUses(project_).ofFrames(SpriteId::at(sprite.index))) {}

void FrameUses::renumber(Edit& edit, const Renumbering& numbers) const {
    writeNumbers(edit, changedInCode(numbers));
    renumberProperties(edit, numbers);
}

std::vector<WrittenNumber> FrameUses::changedInCode(const Renumbering& numbers) const {
    return changedNumbers(code_.proven, [&](const WrittenNumber& number) {
        return newFrame(numbers, number.value, number.means == WrittenNumber::Means::Tile);
    });
}

void FrameUses::renumberProperties(Edit& edit, const Renumbering& numbers) const {
    const auto renumber = [&](int frame, bool isTile) { return newFrame(numbers, frame, isTile); };
    UseFinder(sprite_, renumber, [&](const std::string& file, const JsonPath& path, const Json& value) {
        edit.set(file, path, value);
    }).visit(project_);
    if (const Item& sprite = *project_.find(FileKind::Sprite, sprite_); sprite.json()[PlayerView::tilesKey]) {
        TileSetEdit tiles(edit, jsonPathOf(sprite));
        tiles.renumber(numbers);
        tiles.write();
    }
}

std::vector<Place> FrameUses::doubts(const Renumbering& numbers) const {
    std::vector<Place> places = code_.doubtful;
    for (const WrittenNumber& number : code_.proven) {
        if (number.means == WrittenNumber::Means::ComparedFrame && !numbers.find(number.value))
            places.push_back(number.place);
    }
    return places;
}

std::vector<Place> FrameUses::placesOf(const std::function<bool(int)>& isMeant) const {
    // They are the values that a change of just those frames would write.
    std::vector<Place> places;
    const auto change = [&](int frame, bool) { return frame >= 0 && isMeant(frame) ? frame + 1 : frame; };
    UseFinder(sprite_, change, [&](const std::string& file, const JsonPath& path, const Json&) {
        const SourceFile& source = *project_.source(file);
        const JsonPath whole = path.back().index ? parentOf(path) : path;
        const Json& value = valueAt(source.root(), whole);
        const Place place = source.place((value ? value : valueAt(source.root(), parentOf(whole) / "sprite")).span);
        if (place.span.size() > 0 && (places.empty() || places.back().span != place.span || places.back().file != file))
            places.push_back(place);
    }).visit(project_);
    for (const WrittenNumber& number : code_.proven) {
        if (isMeant(number.value))
            places.push_back(number.place);
    }
    return places;
}

int FrameUses::last() const {
    int last = 0;
    placesOf([&](int frame) {
        last = std::max(last, frame);
        return false;
    });
    return last;
}

} // namespace footlight
