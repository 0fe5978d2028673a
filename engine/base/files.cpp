#include "engine/base/files.h"

#include "engine/base/limits.h"
#include "engine/base/system_paths.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <random>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace footlight {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

File open(const fs::path& path, bool forWriting) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), forWriting ? L"wb" : L"rb"));
#else
    return File(std::fopen(path.c_str(), forWriting ? "wb" : "rb"));
#endif
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeWhole(const fs::path& path, ByteView content) {
    const File file = open(path, true);
    const bool written = file && (content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1);
    return written && flushToDisk(file.get()) ? std::error_code() : lastError();
}

} // namespace

fs::path toPath(std::string_view utf8) {
#ifdef _WIN32
    // A name from a damaged file need not be UTF-8, and the standard library would throw.
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), utf8.size(), wide.data(), wide.size()));
    return wide;
#else
    return std::u8string(utf8.begin(), utf8.end());
#endif
}

std::string toText(const fs::path& path) {
#ifdef _WIN32
    // The standard library would drop the first slash of //server/share.
    const std::wstring& wide = path.native();
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), wide.size(), utf8.data(), utf8.size(), nullptr, nullptr));
    std::ranges::replace(utf8, '\\', '/');
    return utf8;
#else
    const std::u8string utf8 = path.generic_u8string();
    return {utf8.begin(), utf8.end()};
#endif
}

Result<Bytes> readFile(const fs::path& path, std::size_t atMost) {
    const auto refuse = [&](Message why) { return fail(Diagnostic{std::move(why), {toText(path)}}); };
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return refuse("cannot be read: %1"_msg(error.message()));
    if (size > limits::fileBytes)
        return refuse("is larger than the limit of %1 MiB"_msg(limits::fileBytes >> 20));
    Bytes bytes(std::min<std::size_t>(size, atMost));
    const File file = open(path, false);
    if (file && !bytes.empty())
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0)
        return refuse("cannot be read: %1"_msg(lastError().message()));
    return bytes;
}

Result<> writeFile(const fs::path& path, ByteView content) {
    const fs::path draft = path.parent_path() / (".footlight-" + std::to_string(std::random_device()()) + ".tmp");
    std::error_code error = writeWhole(draft, content);
    if (!error)
        error = moveFile(draft, path);
    if (!error)
        return {};
    std::error_code ignored;
    fs::remove(draft, ignored);
    return fail(Diagnostic{"cannot be written: %1"_msg(error.message()), {toText(path)}});
}

} // namespace footlight
