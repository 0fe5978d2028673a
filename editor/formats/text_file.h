#pragma once

#include "engine/base/bytes.h"
#include "engine/base/diagnostic.h"

namespace footlight {

/// A text file as UTF-8, with "\n" between its lines. It is in UTF-8 unless a byte-order mark says otherwise.
Result<std::string> decodeTextFile(ByteView file);
/// As UTF-8: what Excel saves as plain "CSV" in western Europe and the Americas.
std::string fromWindows1252(ByteView file);

} // namespace footlight
