#pragma once

#include "engine/cues/compiler/excerpt.h"
#include "engine/cues/compiler/routine_compiler.h"

/// The values that files hold: the first values of variables, and tables.
namespace footlight {

/// Reads a value of a type, and reports whatever in it is of another. What a record leaves out, or gets wrong, is as in
/// `inherited`. `key` names the place for messages.
Value readLiteral(const CompileContext& context, const SourceFile& file, const Json& literal, std::string_view key,
                  const Value& inherited);
/// Zero, empty or null.
Value blankValue(Type type);
/// As a key of strings/*.json spells a text that has nothing inserted.
std::string keyOfPlainText(std::string_view text);

void readTables(const CompileContext& context, const Excerpt& excerpt, Code& code);

/// When all code is compiled: reports each field that no record has, of values whose type only play can tell.
void checkLooseFields(Code& code, Findings& findings);

} // namespace footlight
