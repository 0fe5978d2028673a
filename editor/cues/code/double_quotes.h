#pragma once

#include <QString>

namespace footlight {

/// Code as it was typed, with each "text" written as the language has it: 'text'.
QString withSingleQuotes(const QString& code);

} // namespace footlight
