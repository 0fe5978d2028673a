#include "engine/cues/compiler/literals.h"

#include "engine/base/limits.h"
#include "engine/project/views.h"

#include <algorithm>

namespace footlight {
namespace {

using enum Type::Base;

/// `isDeclaration` is false for the rows of a table, whose keys are uses of its columns.
Value readRecord(const CompileContext& context, const SourceFile& file, const Json& literal, const Value& inherited,
                 bool isDeclaration = true) {
    const Type type = inherited.type();
    std::vector<Value> values(inherited.items().begin(), inherited.items().end());
    for (const Json& member : literal.items) {
        const bool isRemark = !findField(type, member.key) && (member.key == "note" || member.key == "editor");
        if (!member || isRemark)
            continue;
        context.findings.attempt([&] {
            const Mention name = Mention::ofKey(file, member);
            const RecordField* declared = isDeclaration ? findField(type, member.key) : nullptr;
            if (declared)
                context.findings.defineField(*declared, name);
            if (declared && !isIdentifier(member.key))
                refuse("'%1' cannot be a name in cues; use letters, digits and _"_msg(member.key), name.site);
            Value& value = values[declared ? static_cast<std::size_t>(declared - recordFields(type).data())
                                           : context.names.field(type, name)];
            value = readLiteral(context, file, member, member.key, value);
        });
    }
    return {type, std::move(values)};
}

Value readText(const CompileContext& context, const SourceFile& file, const Json& literal) {
    const std::string& text = literal.text;
    if (text.size() > 2 && text.front() == '\'' && text.find('\'', 1) == text.size() - 1) {
        context.findings.cautions.emplace_back(
            "the single quotes are part of this text; outside code, write \"%1\""_msg(text.substr(1, text.size() - 2)),
            siteOf(file, literal));
    }
    return Value(text);
}

void offerForTranslation(Findings& findings, const SourceFile& file, const Json& literal, Type type, bool isName) {
    if (type == Text && literal.is(Json::Kind::Text))
        findings.shownTexts.push_back({keyOfPlainText(literal.text), literal.text, siteOf(file, literal), !isName});
    if (type.isList() && literal.is(Json::Kind::List)) {
        for (const Json& item : literal.items)
            offerForTranslation(findings, file, item, type.item(), false);
    }
    if (type.isRecord()) {
        for (const Json& member : literal.items) {
            if (const RecordField* field = findField(type, member.key))
                offerForTranslation(findings, file, member, field->type, member.key == nameField);
        }
    }
}

Type rowTypeOf(const SourceFile& file, const TableView& table) {
    std::vector<RecordField> fields;
    for (const Json& column : table.columns().items) {
        if (!column)
            continue;
        const Type type = *declaredType(column);
        if (mayHold(type, Player))
            refuse("a table cannot hold players; for a picture write {\"sprite\": null}"_msg, siteOf(file, column));
        if (nestingOf(type) + 2 > limits::listDepth)
            refuse("this is nested deeper than the limit of %1 levels"_msg(limits::listDepth), siteOf(file, column));
        fields.push_back({column.key, type});
    }
    if (fields.size() > limits::recordFields)
        refuse("this table has more than the limit of %1 columns"_msg(limits::recordFields),
               startOf(file, table.columns()));
    const std::size_t rows = table.rows().items.size();
    if (rows > limits::listItems)
        refuse("this list is longer than the limit of %1 items"_msg(limits::listItems), startOf(file, table.rows()));
    if (rows * fields.size() > limits::tableCells)
        refuse("this table has more than the limit of %1 cells"_msg(limits::tableCells), startOf(file, table.rows()));
    return recordOf(std::move(fields));
}

void readTable(const CompileContext& context, const Item& item, Table& table) {
    const SourceFile& file = *item.source;
    const TableView view(item.json());
    const Type type = rowTypeOf(file, view);
    const Value defaults = readRecord(context, file, view.columns(), blankValue(type));
    offerForTranslation(context.findings, file, view.columns(), type, false);
    const bool isNamed = hasNamedItems(type.list());
    std::vector<Value> rows;
    for (const Json& row : view.rows().items) {
        if (!row)
            continue;
        if (const Json& name = row[nameField]; isNamed && !name.textOr().empty()) {
            const auto [entry, isNew] = table.rowByName.emplace(name.text, rows.size());
            context.findings.define(NameKind::Row, &*entry, Mention::of(file, name));
            if (!isNew)
                context.findings.error("this table has two rows called '%1'"_msg(name.text), siteOf(file, name));
        }
        rows.push_back(readRecord(context, file, row, defaults, false));
        offerForTranslation(context.findings, file, row, type, false);
    }
    table.rows = {type.list(), std::move(rows)};
}

} // namespace

std::string keyOfPlainText(std::string_view text) {
    std::string key;
    for (const char character : text)
        key.append(character == '\\' || character == '{' ? "\\" : "") += character;
    return key;
}

Value blankValue(Type type) {
    if (type.isScalar())
        return {type, type == Number || type == Boolean ? 0 : nullScalar};
    if (type == Text)
        return Value("");
    std::vector<Value> values;
    if (type.isRecord()) {
        for (const RecordField& field : recordFields(type))
            values.push_back(blankValue(field.type));
    }
    return {type, std::move(values)};
}

Value readLiteral(const CompileContext& context, const SourceFile& file, const Json& literal, std::string_view key,
                  const Value& inherited) {
    const Type type = inherited.type();
    if (type.isRecord() && literal.kind == Json::Kind::Object)
        return readRecord(context, file, literal, inherited);
    if (type.isList() && literal.kind == Json::Kind::List) {
        const Value blank = blankValue(type.item());
        std::vector<Value> items;
        for (const Json& item : literal.items)
            items.push_back(readLiteral(context, file, item, key, blank));
        return {type, std::move(items)};
    }
    const bool namesAsset = type.isAsset() && (literal.kind == Json::Kind::Text || literal.kind == Json::Kind::Null);
    if (!namesAsset && declaredType(literal) != type) {
        context.findings.error("in '%1': expected %2"_msg(key, describe(type)), siteOf(file, literal));
        return inherited;
    }
    if (type.isAsset()) {
        const Json& name = namesAsset ? literal : literal[keyOf(type.base)];
        return {type, static_cast<double>(context.names.itemOrNone(namesOf(type), file, name))};
    }
    // An empty list of records spells out their fields.
    if (type.isList() && type.base == Record)
        readLiteral(context, file, literal["list"], key, blankValue(type.item()));
    if (type.isList() || type == Player)
        return blankValue(type);
    if (type == Text)
        context.findings.heldTexts.hold(key, literal.text);
    return type == Text ? readText(context, file, literal) : Value(type, literal.number);
}

void readTables(const CompileContext& context, const Excerpt& excerpt, Code& code) {
    code.tables.resize(context.game.project.items(FileKind::Table).size());
    for (const Item* item : excerpt.items(FileKind::Table))
        context.findings.attempt([&] { readTable(context, *item, code.tables[item->index]); });
}

void checkLooseFields(Code& code, Findings& findings) {
    std::map<std::string_view, std::vector<const RecordField*>> byName;
    for (const RecordField* field : findings.fields) {
        code.fieldNames.insert(field->name);
        byName[field->name].push_back(field);
    }
    for (const auto& [mention, mustExist] : findings.looseFields) {
        if (const auto found = byName.find(mention.name); found != byName.end()) {
            std::vector<const RecordField*>& fields = found->second;
            for (; fields.size() > 1; fields.pop_back())
                findings.join(NameKind::Field, fields[0], fields.back());
            findings.refer(NameKind::Field, fields[0], mention);
        } else if (mustExist && findings.hasRoomIn(mention.site.file)) {
            std::vector<std::string_view> known = code.namesOf(NameKind::Variable);
            known.insert(known.end(), code.fieldNames.begin(), code.fieldNames.end());
            for (const PropertyInfo& property : properties())
                known.push_back(property.field.key);
            findings.error(findings.suggest("unknown variable or field '%1'"_msg(mention.name), mention.name, known),
                           mention.site);
        }
    }
}

} // namespace footlight
