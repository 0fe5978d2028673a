#include "editor/stage/edits/object_names.h"

#include "editor/document/rename.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/waiting.h"
#include <set>

namespace footlight {
namespace {

std::optional<Reference> referenceTo(StageContext& context, SceneObject object) {
    return referenceAt(context.document().compilation(), context.layout()->file(),
                       context.layout()->pathOf(object) / "name");
}

} // namespace

std::vector<Place> usesElsewhere(const SceneLayout& layout, const Compilation& compilation, const Selection& objects) {
    std::map<std::uint32_t, std::uint32_t> spans;
    std::set<std::uint32_t> names;
    for (const SceneObject object : objects) {
        spans[layout.json(object).span.end] = layout.json(object).span.begin;
        names.insert(layout.json(object)["name"].span.begin + 1);
    }
    std::set<int> identities;
    for (const Reference& reference : compilation.references) {
        if (reference.defines && names.contains(reference.span.begin) && reference.file == layout.file())
            identities.insert(reference.identity);
    }
    const auto isWithin = [&](const Reference& reference) {
        const auto span = spans.lower_bound(reference.span.end);
        return span != spans.end() && span->second <= reference.span.begin && reference.file == layout.file();
    };
    // A name that something else still defines, as another zone may, is not lost.
    for (const Reference& reference : compilation.references) {
        if (reference.defines && !isWithin(reference))
            identities.erase(reference.identity);
    }
    std::vector<Place> uses;
    for (const Reference& use : compilation.references) {
        if (identities.contains(use.identity) && !isWithin(use))
            uses.push_back(layout.project().source(use.file)->place(use.span));
    }
    return uses;
}

void showUsesOf(StageContext& context, SceneObject object) {
    if (const std::optional<Reference> thing = referenceTo(context, object))
        context.studio().navigation().showUses(toQt(thing->name), findUses(context.document().compilation(), *thing));
}

void renameObject(StageContext& context, SceneObject object, const QString& name) {
    const SharedLayout layout = context.layout();
    const std::string wanted = name.trimmed().toStdString();
    if (!layout || !layout->contains(object) || wanted.empty() || wanted == layout->name(object) ||
        !awaitCheck(context.document()))
        return;
    // A zone that shares its name leaves the others, and their uses, as they are.
    std::size_t namesakes = 0;
    for (std::size_t index = 0; index < layout->count(object.kind); ++index)
        namesakes += layout->name({object.kind, index}) == layout->name(object) ? 1 : 0;
    const std::optional<Reference> thing = namesakes == 1 ? referenceTo(context, object) : std::nullopt;
    if (thing) {
        renameAsking(context.studio(), *thing, wanted);
        return;
    }
    context.edit(StageContext::tr("Rename"), [&](Edit& edit, const SceneLayout& scene) {
        edit.set(scene.file(), scene.pathOf(object) / "name", Json::ofText(wanted));
    });
}

} // namespace footlight
