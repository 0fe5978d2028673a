#include "editor/ui/studio/uses.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/document/rename.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/waiting.h"
#include "engine/project/views.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace footlight {
namespace {

template <typename Thing>
bool renameThing(Studio& studio, const Thing& thing, const std::string& name) {
    if (!awaitCheck(studio.document()))
        return false;
    const QString old = toQt(thing.name);
    std::optional<DoubtfulUses> doubts;
    bool goesOn = true;
    const Result<> renamed = renameEverywhere(studio.document(), thing, name, [&](const std::vector<Place>& places) {
        const QString danger = Studio::tr("This text may stand for “%1” in play, and a rename cannot follow it:");
        goesOn = doubts.emplace(studio, old, places).confirm(QApplication::activeWindow(), danger.arg(old));
        return goesOn;
    });
    if (!renamed)
        studio.showError(renamed.error());
    else if (doubts && goesOn)
        doubts->listAfterEdit([&](const std::string& path) { return withStem(path, name); });
    return renamed && goesOn;
}

} // namespace

std::vector<Place> usesOf(const Document& document, std::string_view file, const JsonPath& path) {
    const std::optional<Reference> thing = referenceAt(document.compilation(), file, path);
    return thing ? findUses(document.compilation(), *thing) : std::vector<Place>();
}

QString wayTo(const Document& document, const Place& place) {
    const std::optional<ItemRef> item = ItemRef::ofPath(place.file);
    if (!item)
        return toQt(place.file);
    QStringList names{item->kind == FileKind::Game ? kindName(item->kind) : toQt(item->name)};
    const auto holdsPlace = [&](const Json& part) {
        return part.span.begin <= place.span.begin && place.span.begin < part.span.end;
    };
    for (const Json* json = place.file.ends_with(".json") ? &document.json(place.file) : nullptr; json;) {
        const auto inner = std::ranges::find_if(json->items, holdsPlace);
        if (inner != json->items.end() && json->key == OwnerView::functionsKey)
            names.append(toQt(inner->key + "()"));
        json = inner == json->items.end() ? nullptr : &*inner;
        if (json && json->key.empty() && (*json)["name"].is(Json::Kind::Text))
            names.append(toQt((*json)["name"].text));
    }
    return names.join(" › ");
}

bool renameAsking(Studio& studio, const Reference& thing, const std::string& name) {
    return renameThing(studio, thing, name);
}

bool renameAsking(Studio& studio, const Item& item, const std::string& name) {
    return renameThing(studio, item, name);
}

void renameAt(Studio& studio, std::string_view file, const JsonPath& path, const QString& name) {
    Document& document = studio.document();
    if (name.isEmpty() || !awaitCheck(document))
        return;
    const std::optional<Reference> thing = referenceAt(document.compilation(), file, path);
    if ((thing ? thing->name : path.back().key) == name.toStdString())
        return;
    if (!thing)
        studio.showError(Studio::tr("This cannot be renamed until the problems in %1 are mended.").arg(toQt(file)));
    else
        renameAsking(studio, *thing, name.toStdString());
}

bool confirmRemoval(Studio& studio, QWidget* parent, const QString& name, const std::vector<Place>& uses) {
    if (uses.empty())
        return true;
    QStringList lines;
    for (const Place& use : uses)
        lines.append(wayTo(studio.document(), use));
    lines.removeDuplicates();
    constexpr int mostListed = 6;
    if (const int more = static_cast<int>(lines.size()) - mostListed; more > 0)
        lines = lines.first(mostListed) << Studio::tr("and %n more", nullptr, more);
    QMessageBox box(QMessageBox::Warning, Studio::tr("Still in Use"),
                    Studio::tr("“%1” is still used here:").arg(name) + "\n\n" + lines.join('\n'), QMessageBox::Cancel,
                    parent->window());
    box.setTextFormat(Qt::PlainText);
    const QPushButton* remove = box.addButton(Studio::tr("Delete Anyway"), QMessageBox::DestructiveRole);
    QPushButton* show = box.addButton(Studio::tr("Show Uses"), QMessageBox::ActionRole);
    box.setDefaultButton(show);
    box.exec();
    if (box.clickedButton() == show)
        studio.navigation().showUses(name, uses);
    return box.clickedButton() == remove;
}

} // namespace footlight
