#include "editor/ui/values/structure_source.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/value_editor.h"

namespace footlight {

StructureSource declaredAt(Studio& studio, const std::string& file, const JsonPath& path) {
    Document& document = studio.document();
    const QString name = toQt(path.back().key);
    const auto read = [&document, file, path]() -> std::optional<TypedLiteral> {
        const Json& literal = valueAt(document.json(file), path);
        const Result<Type> type = declaredType(literal);
        if (!literal || !type)
            return {};
        return TypedLiteral{*type, literal};
    };
    const auto write = [&document, file, path, name](const Json& literal) {
        Edit edit(document, ValueEditor::tr("Set %1").arg(name));
        edit.set(file, path, literal);
        edit.commit();
    };
    const auto reshape = [&document, file, path](Edit& edit, const Reshaping& change) {
        const Json& before = valueAt(document.json(file), path);
        setInOrder(edit, file, path, before, change(before));
    };
    return {name, read, write, true, reshape, file, path};
}

void setInOrder(Edit& edit, std::string_view file, const JsonPath& path, const Json& before, const Json& value) {
    if (sameValue(before, value) && toJsonText(before) != toJsonText(value))
        edit.set(file, path, Json::null());
    edit.set(file, path, value);
}

} // namespace footlight
