#pragma once

#include "engine/base/diagnostic.h"

#include <QTest>
#include <filesystem>

namespace footlight::test {

/// The checkout, for samples and docs.
std::filesystem::path sourceFolder();
/// Where `footlight` and `footlight-player` are built.
std::filesystem::path programFolder();

bool registerTest(const char* sourceFile, std::unique_ptr<QObject> (*create)());

/// The value of a result that must have one. Anything else fails the test with its diagnostic.
template <typename T>
T valueOf(Result<T> result) {
    if (!result)
        throw std::runtime_error(toText(result.error()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The text of a result's diagnostic; empty if it has a value.
template <typename T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(toText(result.error()));
}

} // namespace footlight::test

/// Ends a *_test.cpp, before the include of its .moc. `PROGRAM FILE_STEM [QtTest arguments]` runs it.
#define FOOTLIGHT_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered = footlight::test::registerTest(                                     \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
