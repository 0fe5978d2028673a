#include "editor/sound/sound_adding.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/stock_library.h"
#include "editor/sound/effect/effect_presets.h"
#include "editor/sound/sound_chooser.h"
#include "editor/sound/tune/tune_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "engine/project/sound/sound_json.h"

#include <QRandomGenerator>

namespace footlight::sound {
namespace {

using Offer = SoundChooser::Offer;
using Origin = SoundRequest::Origin;

Offer offerOf(const QString& text, std::string name, const char* key, const auto& content) {
    Json file = Json::object();
    file.set(key, toJson(content));
    const auto add = [file](Edit& edit, const std::string& chosenName) {
        edit.writeJson(pathOf(FileKind::Sound, chosenName, ".json"), file);
    };
    return {text, {}, std::move(name), shareSound(content), add};
}

std::vector<Offer> effectOffers() {
    Random random(QRandomGenerator::global()->generate64());
    std::vector<Offer> offers;
    for (const EffectPreset& preset : effectPresets())
        offers.push_back(offerOf(preset.title(), preset.name, effectKey, preset.make(random)));
    return offers;
}

std::vector<Offer> tuneOffers() {
    return {offerOf(SoundChooser::tr("With a beat and a bass line"), "tune", tuneKey, tuneWithBacking()),
            offerOf(SoundChooser::tr("Empty"), "tune", tuneKey, emptyTune())};
}

std::vector<Offer> libraryOffers(const Project& game) {
    const Project library = stockLibrary();
    AssetCache cache;
    std::vector<Offer> offers;
    for (const Item& item : library.items(FileKind::Sound)) {
        if (const Result<SharedSound> sound = cache.sound(library, item))
            offers.push_back({toQt(item.name), toQt(item.json()["note"].text), item.name, *sound,
                              [item](Edit& edit, const std::string& name) { addStockItem(edit, item, name); },
                              hasStockItem(game, item)});
    }
    std::ranges::stable_partition(offers, [](const Offer& offer) { return !offer.sound->tune(); });
    return offers;
}

void tellAsker(const SoundRequest& request, const std::string& name) {
    if (request.added && request.asker)
        request.added(name);
}

void importSound(Workbench& workbench, const SoundRequest& request) {
    Studio& studio = workbench.studio();
    studio.importFiles({});
    // The asker hears of the first sound that comes in while the dialog is open.
    const QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog)
        return;
    QObject::connect(&studio.document(), &Document::changed, dialog, [&workbench, request](const Change& change) {
        for (const FileChange& file : change.files) {
            if (const std::optional<ItemRef> item = ItemRef::ofPath(file.path); item && item->kind == FileKind::Sound) {
                QTimer::singleShot(0, &workbench, [request, name = item->name] { tellAsker(request, name); });
                return;
            }
        }
    });
}

} // namespace

void addSound(Workbench& workbench, SoundAudition& audition, const SoundRequest& request) {
    if (request.origin == Origin::Import) {
        importSound(workbench, request);
        return;
    }
    Studio& studio = workbench.studio();
    const Project& project = studio.document().project();
    auto* chooser = new SoundChooser(project, audition,
                                     request.origin == Origin::NewEffect ? effectOffers()
                                     : request.origin == Origin::NewTune ? tuneOffers()
                                                                         : libraryOffers(project),
                                     request.name, &workbench);
    chooser->setWindowTitle(specOf(request.origin).text.remove(u'…'));
    QObject::connect(chooser, &QDialog::accepted, &workbench, [&studio, chooser, request] {
        const std::string name = chooser->name();
        Edit edit(studio.document(), SoundChooser::tr("Add %1").arg(toQt(name)));
        if (!studio.document().project().find(FileKind::Sound, name))
            chooser->offer().add(edit, name);
        if (!edit.commit())
            return;
        tellAsker(request, name);
        if (request.origin != Origin::Library)
            studio.navigation().open({FileKind::Sound, name});
    });
    chooser->open();
}

} // namespace footlight::sound
