#include "engine/sim/snapshot/footprint.h"

#include "engine/audio/sound.h"
#include "engine/sim/snapshot/fields.h"

namespace footlight {
namespace {

/// An allocator adds a word to each block, and rounds it up.
constexpr std::size_t allocated(std::size_t bytes) {
    return bytes == 0 ? 0 : std::max<std::size_t>(32, (bytes + 8 + 15) / 16 * 16);
}

constexpr std::size_t sharingBytes = 16;

} // namespace

/// Counts what a part holds outside itself.
class Footprint::Counter {
public:
    explicit Counter(Footprint& footprint) : footprint_(footprint) {}

    void visit(Integer auto) {}
    void visit(std::same_as<double> auto) {}
    void visit(const Random&) {}
    template <std::size_t Count>
    void visit(const std::bitset<Count>&) {}

    void visit(const std::string& text) {
        if (text.capacity() > std::string().capacity())
            count(text.capacity() + 1);
    }

    template <typename Item>
    void visit(const std::vector<Item>& items) {
        countRoom(items);
        if constexpr (!std::is_trivially_copy_constructible_v<Item>) {
            for (const Item& item : items)
                visitFields(*this, item);
        }
    }

    template <typename Item>
    void visit(const std::optional<Item>& item) {
        if (item)
            visitFields(*this, *item);
    }

    void visit(const Value& value) {
        if (value.isText()) {
            if (countShared(value.heap(), sizeof(Characters)))
                visit(value.text());
        } else if (countShared(value.heap(), sizeof(Items))) {
            count(value.heap().as<Items>().room() * sizeof(Value));
            if (value.type().item().isScalar())
                return;
            for (const Value& item : value.items())
                visit(item);
        }
    }

    template <typename Part>
    void visit(const Shared<Part>& part) {
        if (countShared(part, sizeof(Part)))
            visitFields(*this, *part);
    }

    void countWorld(const WorldState& world) {
        if (!countShared(&world, sizeof(WorldState)))
            return;
        visitFields(*this, static_cast<const PlainState&>(world));
        if (world.formerWorld)
            countWorld(*world.formerWorld);
        const TickReport& report = world.report;
        countRoom(report.sounds);
        visit(report.log);
        countRoom(report.messages);
        countRoom(report.cues);
        countRoom(report.calls);
        countRoom(report.entered);
        for (const TickReport::Sent& sent : report.messages)
            countJson(sent.value);
    }

    void countAssets(const LoadedAssets& assets) {
        if (!countShared(&assets, sizeof(LoadedAssets)))
            return;
        for (const std::vector<SharedSprite>* pictures : {&assets.backgrounds, &assets.sprites}) {
            countRoom(*pictures);
            for (const SharedSprite& picture : *pictures) {
                // A colour, an index and a bit of the mask for each pixel, and as much again for a flipped copy.
                if (countShared(picture.get(), sizeof(Sprite)))
                    count(static_cast<std::size_t>(picture->sheet().imageSize.area()) * 11);
            }
        }
        countRoom(assets.sounds);
        for (const SharedSound& sound : assets.sounds) {
            if (!countShared(sound.get(), sizeof(Sound)))
                continue;
            if (const auto* recording = std::get_if<RecordedSound>(&sound->content)) {
                countRoom(recording->file->pcm.samples);
                count(recording->file->ogg->size() + recording->file->wav->size());
            }
        }
    }

private:
    void count(std::size_t bytes) { footprint_.bytes_ += allocated(bytes); }

    template <typename Item>
    void countRoom(const std::vector<Item>& items) {
        count(items.capacity() * sizeof(Item));
    }

    /// Says whether the block is met for the first time.
    bool countShared(const void* block, std::size_t size) {
        const bool isNew = block && footprint_.counted_.insert(block).second;
        if (isNew)
            count(sharingBytes + size);
        return isNew;
    }

    bool countShared(const SharedHandle& handle, std::size_t size) {
        return countShared(handle.identity(), size + sizeof handle.stamp());
    }

    void countJson(const Json& json) {
        visit(json.text);
        countRoom(json.items.values());
        for (const Json& item : json.items)
            countJson(item);
    }

    Footprint& footprint_;
};

Footprint::Footprint(const Code& code) {
    Counter counter(*this);
    const auto meet = [&](const std::vector<Casting>& castings) {
        for (const Casting& casting : castings) {
            counter.visit(casting.tiles);
            visitFields(counter, casting.variables);
        }
    };
    visitFields(counter, code.gameVariables);
    meet(code.roles);
    std::ranges::for_each(code.parts, meet);
    for (const SceneCode& scene : code.scenes) {
        visitFields(counter, scene.variables);
        meet(scene.players);
    }
    bytes_ = 0;
}

void Footprint::add(const Snapshot& snapshot) {
    Counter counter(*this);
    counter.countWorld(*snapshot.state_);
    if (snapshot.assets_)
        counter.countAssets(*snapshot.assets_);
}

std::size_t Footprint::bytes() const {
    return bytes_ + counted_.size() * allocated(2 * sizeof(void*)) + counted_.bucket_count() * sizeof(void*);
}

} // namespace footlight
