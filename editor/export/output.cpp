#include "editor/export/output.h"

#include "engine/base/files.h"
#include "engine/base/system_paths.h"
#include "engine/project/zip.h"

#include <QScopeGuard>
#include <random>

namespace footlight {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Diagnostic> cannotWrite(const fs::path& path, std::error_code error) {
    return fail(Diagnostic{"cannot be written: %1"_msg(error.message()), {toText(path)}});
}

Result<> writeDraft(const fs::path& draft, const fs::path& destination, const OutputFile& file) {
    std::error_code error;
    const fs::file_status old = fs::status(destination, error);
    if (fs::exists(old) && !fs::is_regular_file(old))
        return fail(
            Diagnostic{"is in the way, and is not a file that an export can replace"_msg, {toText(destination)}});
    if (const Result<> written = writeFile(draft, *file.content); !written)
        return fail(written.error().in(toText(destination)));
    error.clear();
    if (file.executable)
        fs::permissions(draft, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add, error);
    // File systems without permissions, as on a memory stick, refuse the change but run any file.
    if (error && error != std::errc::operation_not_permitted)
        return cannotWrite(destination, error);
    return {};
}

} // namespace

Result<> writeOutput(const fs::path& folder, std::span<const OutputFile> files) {
    std::error_code error;
    const bool folderIsNew = fs::create_directories(folder, error);
    if (error)
        return cannotWrite(folder, error);
    std::vector<fs::path> drafts;
    const auto tidy = qScopeGuard([&] {
        std::error_code ignored;
        for (const fs::path& draft : drafts)
            fs::remove(draft, ignored);
        if (folderIsNew)
            fs::remove(folder, ignored); // Only goes if it is empty.
    });
    for (const OutputFile& file : files) {
        drafts.push_back(folder / (".export-" + std::to_string(std::random_device()()) + ".tmp"));
        if (const Result<> written = writeDraft(drafts.back(), folder / file.name, file); !written)
            return written;
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        error = moveFile(drafts[i], folder / files[i].name);
        if (error)
            return cannotWrite(folder / files[i].name, error);
    }
    return {};
}

Result<Bytes> zipOutput(const fs::path& folder, std::span<const OutputFile> files) {
    std::vector<ZipEntry> entries;
    for (const OutputFile& file : files)
        entries.push_back({toText(folder / file.name), fileInMemory(file.content), file.executable});
    return writeZip(entries);
}

} // namespace footlight
