#include "player/web/menu_rows.h"

#include "engine/sim/state.h"
#include "engine/text/markup.h"

namespace footlight {
namespace {

/// Knows the stock roles by their variables and parts, so that copies which an author has renamed are served too.
class MenuReader {
public:
    MenuReader(const World& world, int finger) : world_(world), finger_(finger) {}

    void addAll(std::vector<PlayerId> controls) {
        for (const PlayerId control : inReadingOrder(std::move(controls)))
            add(control);
    }

    bool hasRows() const { return !rows_.empty(); }
    std::vector<MenuRow> rows() && { return hasSmallRow_ && rows_.size() > 1 ? std::move(rows_) : decltype(rows_)(); }

private:
    void add(PlayerId control) {
        const Json variables = world_.variables(Owner::of(control));
        if (!variables["enabled"].booleanOr(false))
            return;
        if (variables["first_row"])
            addList(control, variables);
        else if (const PlayerId track = part(control, "track"); track && variables["value"])
            addSlider(control, track, variables);
        else if (const PlayerId earlier = part(control, "earlier"); earlier && variables["items"])
            addRow(control, {{"←", middleOf(earlier)}, buttonFor(control), {"→", middleOf(control)}});
        else
            addRow(control, {buttonFor(control, variables["is_on"])});
    }

    void addList(PlayerId list, const Json& variables) {
        const std::size_t before = rows_.size();
        std::vector<PlayerId> cells = world_.players();
        std::erase_if(cells, [&](PlayerId one) { return world_.parentOf(one) != list || world_.wholeOf(one) != one; });
        for (const PlayerId cell : inReadingOrder(std::move(cells)))
            addRow(cell, {buttonFor(cell)});
        const auto shown = static_cast<double>(rows_.size() - before);
        if (shown > 0 && shown < static_cast<double>(variables["items"].items.size()))
            rows_.push_back({{"↑", middleOf(list), 1}, {"↓", middleOf(list), -1}});
    }

    void addSlider(PlayerId slider, PlayerId track, const Json& variables) {
        constexpr double freeStep = 0.05;
        const double lowest = variables["lowest"].numberOr(0);
        const double range = variables["highest"].numberOr(1) - lowest;
        if (!(range > 0))
            return;
        const Rect bar = onScreen(track);
        const double ownStep = variables["step"].numberOr(0);
        const double step = std::max(ownStep > 0 ? ownStep / range : freeStep, 1.0 / std::max(bar.width, 1));
        const double share = (variables["value"].numberOr(0) - lowest) / range;
        const auto pixelAt = [&](double wanted) {
            return Point{bar.x + toPixel(std::clamp(wanted, 0.0, 1.0) * bar.width + 0.5), middleOf(track).y};
        };
        // A tap on the label only takes the focus.
        const MenuButton label{wordsOf(slider), {onScreen(slider).x + 2, middleOf(slider).y}};
        addRow(slider, {{"−", pixelAt(share - step)}, label, {"+", pixelAt(share + step)}});
    }

    /// One that is only a picture, is covered, or has scrolled out of sight gets none.
    void addRow(PlayerId control, MenuRow row) {
        const Point middle = middleOf(control);
        if (wordsOf(control).empty() || !Rect::at({}, world_.game()->size).contains(middle))
            return;
        if (const PlayerId hit = world_.playerAt(middle); !hit || world_.wholeOf(hit) != world_.wholeOf(control))
            return;
        hasSmallRow_ = hasSmallRow_ || onScreen(control).height < finger_;
        rows_.push_back(std::move(row));
    }

    MenuButton buttonFor(PlayerId control, const Json& isOn = {}) const {
        return {wordsOf(control), middleOf(control), 0, isOn ? std::optional(isOn.booleanOr(false)) : std::nullopt};
    }

    std::string wordsOf(PlayerId control) const {
        std::vector<PlayerId> pieces = world_.partsOf(control);
        pieces.insert(pieces.begin(), control);
        std::string words;
        for (const PlayerId piece : pieces) {
            const Extras* extras = world_.state().cast.extrasOf(piece.slot);
            if (extras && !extras->caption.markup.empty() && world_.number(piece, Property::Visible) != 0)
                words += (words.empty() ? "" : " · ") + withoutMarkup(extras->caption.markup);
        }
        return words;
    }

    PlayerId part(PlayerId control, std::string_view name) const {
        for (const PlayerId one : world_.partsOf(control)) {
            if (world_.name(one).ends_with(name))
                return one;
        }
        return {};
    }

    std::vector<PlayerId> inReadingOrder(std::vector<PlayerId> players) const {
        std::ranges::sort(players, {}, [this](PlayerId one) { return std::pair(onScreen(one).y, onScreen(one).x); });
        return players;
    }

    Rect onScreen(PlayerId player) const {
        const Rect bounds = world_.pictureBounds(player).moved(Point() - world_.viewCorner(player));
        const int zoom = world_.zoomOf(player);
        return {bounds.x * zoom, bounds.y * zoom, bounds.width * zoom, bounds.height * zoom};
    }

    Point middleOf(PlayerId player) const {
        const Rect bounds = onScreen(player);
        return {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    }

    const World& world_;
    int finger_;
    std::vector<MenuRow> rows_;
    bool hasSmallRow_ = false;
};

} // namespace

std::vector<MenuRow> menuRowsFor(const World& world, int finger) {
    const WorldState& state = world.state();
    const Code& code = *world.game()->code;
    const Symbol tag = code.symbols.find("menu_control");
    MenuReader reader(world, finger);
    if (!tag || state.dialogue())
        return {};
    for (std::size_t i = state.stages.size(); i-- > state.firstRunningStage() && !reader.hasRows();) {
        std::vector<PlayerId> controls;
        for (const Slot slot : state.stages[i].drawOrder) {
            if (const Identity& identity = state.cast.identities[slot];
                identity.present() && identity.matches(code, tag))
                controls.push_back(state.cast.idOf(slot));
        }
        reader.addAll(std::move(controls));
    }
    return std::move(reader).rows();
}

} // namespace footlight
