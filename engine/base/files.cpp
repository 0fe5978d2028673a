#include "engine/base/files.h"

#include "engine/base/limits.h"

#include <cerrno>
#include <cstdio>
#include <random>

#ifdef _WIN32
#include <io.h>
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
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toText(const fs::path& path) {
    const std::u8string utf8 = path.generic_u8string();
    return {utf8.begin(), utf8.end()};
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
        fs::rename(draft, path, error);
    if (!error)
        return {};
    std::error_code ignored;
    fs::remove(draft, ignored);
    return fail(Diagnostic{"cannot be written: %1"_msg(error.message()), {toText(path)}});
}

} // namespace footlight
